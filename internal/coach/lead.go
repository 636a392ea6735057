package coach

import (
	"math"

	"example.com/carrom/internal/board"
	"example.com/carrom/internal/bot"
	"example.com/carrom/internal/game"
	"example.com/carrom/internal/rules"
)

// squash brings a lead in men between −1 and 1. A man counts for most while
// the board is close.
func squash(men float64) float64 {
	const scale = 8
	return men / math.Sqrt(scale*scale+float64(men*men))
}

// leads returns each side's lead after an outcome. In solo it is the share of
// the pieces that are down.
func leads(out *game.Outcome) []float64 {
	s, result := out.After, out.Ruling.Result
	lead := make([]float64, rules.SideCount(s.Options))
	for side := range lead {
		switch {
		case result == nil && out.Ruling.NewPack: // the board is replayed
		case result != nil && result.Winner == side, result != nil && len(lead) == 1:
			lead[side] = 1
		case result != nil && result.Winner != rules.Nobody:
			lead[side] = -1
		case s.Options.Scoring == rules.Solo:
			lead[side] = 1 - float64(s.Position.On.Len())/board.Pieces
		default:
			s.Standing.Shooter = side // a side's first seat has its number
			lead[side] = squash(bot.Value(&s, out, Human()))
		}
	}
	return lead
}

// swing compares what came of a stroke with the value that was to be expected.
func swing(s *game.Situation, out *game.Outcome, expected float64) float64 {
	value := bot.Value(s, out, Human())
	if s.Options.Scoring == rules.Solo {
		return squash(value - expected) // every stroke counts alike
	}
	return squash(value) - squash(expected)
}
