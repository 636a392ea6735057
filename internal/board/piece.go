package board

import (
	"iter"
	"math/bits"
)

// Piece numbers a disc: the queen is 0, the white men 1 to 9, the black men
// 10 to 18 and the striker 19.
type Piece int

// The two discs that are not men.
const (
	Queen   Piece = 0
	Striker Piece = 19
)

// Pieces counts the queen and the men.
const Pieces = 19

// Set is a set of discs.
type Set uint32

// The sets that a board starts with.
const (
	Whites Set = 0x1ff << 1
	Blacks Set = 0x1ff << 10
	Men        = Whites | Blacks
	All        = Men | 1<<Queen
)

// Has reports whether p is in the set.
func (s Set) Has(p Piece) bool { return s>>uint(p)&1 != 0 }

// With returns the set with p in it.
func (s Set) With(p Piece) Set { return s | 1<<uint(p) }

// Without returns the set with p taken out.
func (s Set) Without(p Piece) Set { return s &^ (1 << uint(p)) }

// Len counts the discs.
func (s Set) Len() int { return bits.OnesCount32(uint32(s)) }

// First returns the lowest-numbered disc of a set that is not empty.
func (s Set) First() Piece { return Piece(bits.TrailingZeros32(uint32(s))) }

// Each yields the discs in order.
func (s Set) Each() iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}

// Position is where the pieces lie. At is meaningful only for the pieces in On.
type Position struct {
	At [Pieces]Vec
	On Set
}

// Put lays a piece on the board.
func (p *Position) Put(piece Piece, at Vec) {
	p.At[piece], p.On = at, p.On.With(piece)
}

// Lift takes a piece off the board.
func (p *Position) Lift(piece Piece) {
	p.At[piece], p.On = Vec{}, p.On.Without(piece)
}
