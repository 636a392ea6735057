package board

// Edge is a side of the board that a player can sit at.
type Edge int

// The edges, anticlockwise from seat 0.
const (
	South Edge = iota
	East
	North
	West
)

// ToBoard turns a point or velocity as the player at e sees it (x to their
// right, y ahead) into board coordinates. It is exact.
func (e Edge) ToBoard(v Vec) Vec {
	// Subtracting from zero, unlike negating, never makes a −0.
	switch e {
	case East:
		return Vec{0 - v.Y, v.X}
	case North:
		return Vec{0 - v.X, 0 - v.Y}
	case West:
		return Vec{v.Y, 0 - v.X}
	default:
		return v
	}
}

// FromBoard is the inverse of ToBoard.
func (e Edge) FromBoard(v Vec) Vec { return ((4 - e) % 4).ToBoard(v) }

// StrikerAt returns where a striker placed at x along e's base line stands.
func (e Edge) StrikerAt(x float64) Vec { return e.ToBoard(Vec{x, -StrikerLine}) }
