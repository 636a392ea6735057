// Package workload holds the strokes on which the engine is measured beside
// others: 200 breaks, 200 mid-board strokes, and 80 cuts whose resting places
// are known in closed form.
package workload

import (
	_ "embed"
	"encoding/json"
	"fmt"

	"example.com/carrom/internal/board"
	"example.com/carrom/internal/physics"
)

//go:embed workload.json
var file []byte

// Workload is workload.json in millimetres.
type Workload struct {
	Break, Mid       []Case
	CutSoft, CutFirm []Case
}

// Case is one stroke. For a cut, Rest is where the striker and the man stop.
type Case struct {
	physics.Stroke
	Rest []board.Vec
}

// Load reads the workload.
func Load() (Workload, error) {
	var w Workload
	if err := json.Unmarshal(file, &w); err != nil {
		return w, fmt.Errorf("read the workload: %w", err)
	}
	return w, nil
}

// UnmarshalJSON reads a stroke that is given in metres.
func (c *Case) UnmarshalJSON(data []byte) error {
	var metres struct {
		Striker   [4]float64
		Men, Rest [][2]float64
	}
	if err := json.Unmarshal(data, &metres); err != nil {
		return err
	}
	mm := func(xy []float64) board.Vec { return board.Vec{X: xy[0], Y: xy[1]}.Scale(1000) }
	c.Striker, c.Velocity = mm(metres.Striker[:2]), mm(metres.Striker[2:])
	for i, man := range metres.Men {
		c.Position.Put(board.Piece(i), mm(man[:]))
	}
	for _, rest := range metres.Rest {
		c.Rest = append(c.Rest, mm(rest[:]))
	}
	return nil
}
