package physics

import "example.com/carrom/internal/board"

// box is an upright rectangle in whole millimetres, rounded outwards. Its four
// sides lie in the 16-bit lanes of a word, so that one addition compares two
// boxes. Most pairs of discs are far apart, and a branch for each side would
// cost more than the contacts do.
type box uint64

const (
	// nowhere meets no other box.
	nowhere box = 0
	// laneZero is what a lane holds for a side that passes through the centre.
	laneZero = 1 << 12
	// lanesMeet has the bit that is set, in a sum of two lanes, when the sides
	// that they stand for have crossed.
	lanesMeet = 2 * laneZero * 0x0001_0001_0001_0001
)

// sweep returns the box around a disc that slides from one point to another.
// The lanes say how far it reaches to the right, up, to the left and down.
func sweep(from, to board.Vec, radius float64) box {
	pad := laneZero + int64(radius) + 2 // covers both roundings towards zero
	x0, y0, x1, y1 := int64(from.X), int64(from.Y), int64(to.X), int64(to.Y)
	return box(pad+max(x0, x1)) | box(pad+max(y0, y1))<<16 |
		box(pad-min(x0, x1))<<32 | box(pad-min(y0, y1))<<48
}

// meets reports whether two boxes share a point: whether each reaches past the
// other's opposite side.
func (b box) meets(o box) bool {
	return ((b<<32|b>>32)+o)&lanesMeet == lanesMeet
}
