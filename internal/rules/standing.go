package rules

import (
	"errors"
	"fmt"
	"slices"
)

const (
	// MaxSides is the most sides, and seats, at a board.
	MaxSides = 4
	// MenPerColour is how many white men there are, and how many black.
	MenPerColour = 9
	// Nobody stands for no seat or side.
	Nobody = -1
)

// Hue is the colour of a side's men.
type Hue string

// The colours. In points scoring and solo a side has none.
const (
	White Hue = "white"
	Black Hue = "black"
)

// QueenState says where the queen is.
type QueenState string

// The queen's states.
const (
	OnBoard QueenState = "board"
	Pending QueenState = "pending" // down, and waiting for the shooter's cover
	Covered QueenState = "covered"
	Absent  QueenState = "absent" // the game is played without her
)

// Men counts men by colour.
type Men struct {
	White int `json:"white"`
	Black int `json:"black"`
}

func menOf(hue Hue, n int) Men {
	if hue == White {
		return Men{White: n}
	}
	return Men{Black: n}
}

func (m Men) of(hue Hue) int {
	if hue == White {
		return m.White
	}
	return m.Black
}

func (m Men) total() int      { return m.White + m.Black }
func (m Men) plus(n Men) Men  { return Men{m.White + n.White, m.Black + n.Black} }
func (m Men) minus(n Men) Men { return Men{m.White - n.White, m.Black - n.Black} }

// Side is a player, or two partners.
type Side struct {
	Colour Hue `json:"colour,omitempty"`
	Score  int `json:"score"`
	// Games counts the games that it has won in this match.
	Games int `json:"games,omitempty"`
	// Down are the pocketed men that count for it.
	Down Men `json:"down"`
	// Owed counts its unpaid dues.
	Owed int `json:"owed"`
	// Opened says that one of its men has fallen in this board.
	Opened bool `json:"opened,omitempty"`
	// Played says that it has finished a turn in this board.
	Played   bool `json:"played,omitempty"`
	Resigned bool `json:"resigned,omitempty"`
}

// Progress is the part of a standing that belongs to no one side.
type Progress struct {
	// Game and Board count from 1.
	Game  int `json:"game"`
	Board int `json:"board"`
	// Opener broke this game's first board, and Breaker this board.
	Opener  int `json:"opener"`
	Breaker int `json:"breaker"`
	// Shooter is the seat whose stroke comes next.
	Shooter int        `json:"shooter"`
	Queen   QueenState `json:"queen"`
	// QueenSide is the side that covered her or has her pending, or -1.
	QueenSide int `json:"queenSide"`
	// Broken says that the pack has been hit. Until then, Tries counts the
	// shooter's misses.
	Broken bool `json:"broken"`
	Tries  int  `json:"tries,omitempty"`
	// Run counts the strokes of this turn, and Idle those since a man fell.
	Run  int `json:"run,omitempty"`
	Idle int `json:"idle,omitempty"`
	// Timeouts counts, for each seat, how often running its clock has run out.
	Timeouts [MaxSides]int `json:"timeouts,omitzero"`
	Over     bool          `json:"over"`
	// Winner is the side that won the match, or -1.
	Winner int `json:"winner"`
}

// Standing is all that the referee knows between strokes. It is a plain value,
// so a copy can be played on without touching the original.
type Standing struct {
	Progress
	Sides [MaxSides]Side
}

// Tally is a standing as it is shown and stored: with only the sides in play.
type Tally struct {
	Progress
	Sides []Side `json:"sides"`
}

// Tally returns the standing's outward form.
func (s *Standing) Tally(o *Options) Tally {
	return Tally{s.Progress, slices.Clone(s.Sides[:SideCount(o)])}
}

// Left counts the men on the board.
func (s *Standing) Left() Men {
	left := Men{MenPerColour, MenPerColour}
	for i := range s.Sides {
		left = left.minus(s.Sides[i].Down)
	}
	return left
}

// Away reports whether a seat's clock has run out three times running.
func (s *Standing) Away(seat int) bool { return s.Timeouts[seat] >= timeoutsToAway }

// Placer returns who places a man that the shooter's stroke returned: the
// player on the shooter's right, or the shooter if the man is the other side's.
func (s *Standing) Placer(o *Options, shooter int, man Hue) int {
	if own := s.Sides[SideOf(o, shooter)].Colour; own != "" && own != man {
		return shooter
	}
	toRight := 1
	if o.Clockwise {
		toRight = o.Players - 1
	}
	seat := (shooter + toRight) % o.Players
	for s.Sides[SideOf(o, seat)].Resigned {
		seat = (seat + toRight) % o.Players
	}
	return seat
}

// Restore turns a tally from outside into a standing that is safe to play on.
func Restore(o *Options, t Tally) (Standing, error) {
	s, sides := Standing{Progress: t.Progress}, SideCount(o)
	if len(t.Sides) != sides {
		return s, fmt.Errorf("%d sides in a game for %d", len(t.Sides), sides)
	}
	copy(s.Sides[:], t.Sides)

	within := func(least, most int, values ...int) bool {
		return slices.Min(values) >= least && slices.Max(values) <= most
	}
	const plenty = 1 << 20
	playing := 0
	for i, side := range t.Sides {
		if !within(0, plenty, side.Score, side.Games, side.Owed) || !within(0, MenPerColour, side.Down.White, side.Down.Black) {
			return s, fmt.Errorf("side %d has an impossible score or count of men", i)
		}
		if !side.Resigned {
			playing++
		}
	}
	if !within(0, o.Players-1, s.Opener, s.Breaker, s.Shooter) || !within(Nobody, sides-1, s.QueenSide, s.Winner) {
		return s, errors.New("a seat or side that is not in the game")
	}

	left, taken := s.Left(), s.Queen == Pending || s.Queen == Covered
	switch {
	case !within(1, plenty, s.Game, s.Board) || !within(0, plenty, append(s.Timeouts[:], s.Tries, s.Run, s.Idle)...):
		return s, errors.New("an impossible count of games, boards or strokes")
	case !within(0, MenPerColour, left.White, left.Black):
		return s, errors.New("more men are down than there are")
	case !s.coloursFit(o):
		return s, errors.New("the sides' colours do not fit the break")
	case !taken && s.Queen != OnBoard && s.Queen != Absent, taken != (s.QueenSide != Nobody), o.NoQueen != (s.Queen == Absent):
		return s, fmt.Errorf("the queen cannot be %q with queenSide %d", s.Queen, s.QueenSide)
	case s.Over:
		return s, nil
	case s.Queen == Pending && s.QueenSide != SideOf(o, s.Shooter):
		return s, errors.New("the queen is pending for a side that is not to play")
	case s.Winner != Nobody || playing < min(2, sides) || s.Sides[SideOf(o, s.Shooter)].Resigned || s.cleared(o):
		return s, errors.New("play goes on although the board or the game is decided")
	}
	return s, nil
}

func (s *Standing) coloursFit(o *Options) bool {
	for i, side := range s.Sides[:SideCount(o)] {
		hue := s.hueOf(o, i)
		if side.Colour != hue || hue != "" && side.Down.total() != side.Down.of(hue) {
			return false
		}
	}
	return true
}

// hueOf gives white to the side that breaks.
func (s *Standing) hueOf(o *Options, side int) Hue {
	switch {
	case o.Scoring != Colour:
		return ""
	case side == SideOf(o, s.Breaker):
		return White
	default:
		return Black
	}
}

// cleared reports whether too few pieces are up for the board to go on.
func (s *Standing) cleared(o *Options) bool {
	left := s.Left()
	switch o.Scoring {
	case Colour:
		return left.White == 0 || left.Black == 0
	case Solo:
		return left.total() == 0 && s.Queen != OnBoard
	default:
		return left.total() == 0
	}
}
