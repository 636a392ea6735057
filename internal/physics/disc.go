package physics

import "example.com/carrom/internal/board"

const discs = board.Pieces + 1

// run is the straight slide that a moving disc is on.
type run struct {
	since, until float64
	speed        float64   // at since
	dir          board.Vec // a unit vector, or zero if speed is
	swept        box       // holds the disc until the run ends

	partner    board.Piece // of a Contact
	partnerRun uint16      // the Contact is off if the partner has begun another run
	number     uint16      // rises with each change of course
	ends       EventKind
	axis       uint8 // of a Frame: the index of its normal in axes
}

var axes = [2]board.Vec{{X: 1}, {Y: 1}}

func (r *run) velocity() board.Vec { return r.dir.Scale(r.speed) }

// after returns how far the disc has slid by time t, and its speed then.
func (r *run) after(t, friction float64) (distance, speed float64) {
	dt := t - r.since
	lost := float64(friction * dt)
	return float64(dt * (r.speed - float64(0.5*lost))), r.speed - lost
}

// Measures come from a table because a test for the striker is hard to predict.
var measures = func() (table [discs]struct{ radius, mass float64 }) {
	for p := range table {
		table[p].radius, table[p].mass = board.ManRadius, board.ManMass
	}
	table[board.Striker].radius, table[board.Striker].mass = board.StrikerRadius, board.StrikerMass
	return table
}()

func radius(p board.Piece) float64 { return measures[p].radius }
func mass(p board.Piece) float64   { return measures[p].mass }
