package coach

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/carrom/internal/bot"
	"example.com/carrom/internal/game"
)

// The effort of the two searches, in events.
const (
	planningEffort = 140_000
	pottingEffort  = 40_000
)

// Advice is a shot, and what a person who means to play it can expect.
type Advice struct {
	Shot game.Shot `json:"shot"`
	// Chance is the share of tries that succeed, and Foul the share that foul.
	Chance float64 `json:"chance"`
	Foul   float64 `json:"foul"`
	// Margin is all zero for a shot that pockets nothing, such as a safe one.
	Margin Margin `json:"margin"`
}

// Hint returns the best stroke that the coach can find for the shooter.
func Hint(s *game.Situation) (Advice, error) {
	switch {
	case s.Standing.Over:
		return Advice{}, game.ErrOver
	case s.Hand != 0:
		return Advice{}, fmt.Errorf("%w: a returned man must be placed first", game.ErrIllegalShot)
	}
	b := bench{s: s}
	return b.advise(b.rate(b.best().shot)), nil
}

func (b *bench) advise(t trial) Advice {
	return Advice{t.shot, t.chance, t.foul, b.margin(t.shot, Succeeds)}
}

// best holds a contest between a bot that plans ahead and one that only pots,
// both with a person's hand.
func (b *bench) best() trial {
	var field []trial
	for _, skill := range []bot.Skill{
		{Hand: Human(), Effort: planningEffort, Careful: true},
		{Hand: Human(), Effort: pottingEffort, Careful: true, Greedy: true},
	} {
		choices := (&bot.Bot{Skill: skill}).Think(b.s)
		for _, choice := range choices[:min(2, len(choices))] {
			field = append(field, b.sample(choice.Shot))
		}
	}
	best := strongest(field...)

	// Advice that is followed exactly has to work, and should have room on both sides.
	degrees, found := b.correct(best.shot, 1)
	if !found {
		return best
	}
	centred := b.sample(bot.Nudge(b.s, best.shot, degrees, 1))
	if centred.merit() > best.merit()-level && b.does(centred.shot, Succeeds) {
		return centred
	}
	return best
}

// level is the difference in merit that so few tries cannot tell from none.
const level = 0.25

func strongest(field ...trial) trial {
	return slices.MaxFunc(field, func(a, b trial) int { return cmp.Compare(a.merit(), b.merit()) })
}
