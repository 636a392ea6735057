package practice

import (
	"fmt"
	"math/rand/v2"

	"example.com/carrom/internal/board"
	"example.com/carrom/internal/game"
	"example.com/carrom/internal/rules"
)

// Day is a date in the player's own calendar.
type Day struct {
	Year  int `json:"year"`
	Month int `json:"month"`
	Day   int `json:"day"`
}

// Daily returns the solo board of a date: the queen and four men of each
// colour. It uses whole numbers only, so every target lays the same one. A
// change here changes boards that people have already compared results on.
func Daily(d Day) (Position, error) {
	if d.Year < 1 || d.Year > 9999 || d.Month < 1 || d.Month > 12 || d.Day < 1 || d.Day > 31 {
		return Position{}, fmt.Errorf("%d-%d-%d is not a date", d.Year, d.Month, d.Day)
	}
	const (
		reach = 330 // short of the pockets
		ahead = 200 // the base line stays clear
		apart = 40
	)
	source := rand.NewPCG(uint64(d.Year*10_000+d.Month*100+d.Day), 0)
	between := func(least, most int) float64 { return float64(least + int(source.Uint64()%uint64(most-least+1))) }

	var laid board.Position
	for _, piece := range []board.Piece{board.Queen, 1, 2, 3, 4, 10, 11, 12, 13} {
		for !laid.On.Has(piece) {
			at := board.Vec{X: between(-reach, reach), Y: between(-ahead, reach)}
			if _, near := laid.Overlap(at, apart-board.ManRadius); !near {
				laid.Put(piece, at)
			}
		}
	}
	return Position{Book: rules.Books()[0], Shooter: Alone, Queen: QueenUp, Pieces: spotsOf(&laid)}, nil
}

// StrokeMark sums up a solo stroke, for a result that gives nothing away.
type StrokeMark string

// The marks.
const (
	MarkMiss    StrokeMark = "miss"
	MarkOne     StrokeMark = "one"
	MarkSeveral StrokeMark = "several"
	MarkFoul    StrokeMark = "foul"
)

// Marks has one mark for each stroke of a game.
func Marks(g *game.Game) []StrokeMark {
	marks := []StrokeMark{}
	for _, e := range g.Events() {
		switch {
		case e.Kind != game.StrokeEvent:
		case e.Ruling.Foul:
			marks = append(marks, MarkFoul)
		default:
			marks = append(marks, []StrokeMark{MarkMiss, MarkOne, MarkSeveral}[min(2, len(e.Fell))])
		}
	}
	return marks
}
