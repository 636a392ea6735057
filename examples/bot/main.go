// Bot is the smallest outside player for carrom arena. It tries the straightest
// line from the base line, through one of its pieces, into a far pocket.
//
//	go build -o mybot ./examples/bot
//	carrom arena --players exec:./mybot,easy
package main

import (
	"encoding/json"
	"fmt"
	"math"
	"math/cmplx"
	"os"
)

// state is the part of the arena's message that this bot reads.
type state struct {
	Turn   int
	Seats  []struct{ Side, Edge int }
	Sides  []struct{ Colour string }
	Free   []struct{ From, To float64 }
	Pieces []struct {
		Piece int
		X, Y  float64
	}
}

const (
	strikerLine = -252.6
	reach       = 36.55 // between the centres of a striker and a man that touch
	pocket      = 347.75
	speed       = 1600
)

func main() {
	for in := json.NewDecoder(os.Stdin); ; {
		var s state
		if in.Decode(&s) != nil {
			return
		}
		x, velocity := choose(&s)
		fmt.Printf(`{"x":%g,"vx":%g,"vy":%g}`+"\n", x, real(velocity), imag(velocity))
	}
}

// choose treats points as complex numbers, as the shooter sees the board.
func choose(s *state) (x float64, velocity complex128) {
	seat := s.Seats[s.Turn]
	toShooter := cmplx.Rect(1, -math.Pi/2*float64(seat.Edge))
	x, velocity = s.Free[0].From, speed*cmplx.Rect(1, 1.3)

	leastCut := math.Inf(1)
	for _, p := range s.Pieces {
		if colour := s.Sides[seat.Side].Colour; colour == "white" && p.Piece > 9 || colour == "black" && p.Piece >= 1 && p.Piece <= 9 {
			continue
		}
		man := complex(p.X, p.Y) * toShooter
		for _, corner := range []complex128{complex(-pocket, pocket), complex(pocket, pocket)} {
			ghost := man - cmplx.Rect(reach, cmplx.Phase(corner-man)) // the striker at contact
			for _, free := range s.Free {
				for from := free.From; from <= free.To; from += 5 {
					line := ghost - complex(from, strikerLine)
					if cut := math.Abs(cmplx.Phase((corner - man) / line)); cut < leastCut && imag(line) > 0 {
						leastCut, x, velocity = cut, from, cmplx.Rect(speed, cmplx.Phase(line))
					}
				}
			}
		}
	}
	return x, velocity
}
