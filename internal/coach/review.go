package coach

import (
	"fmt"
	"math"

	"example.com/carrom/internal/bot"
	"example.com/carrom/internal/game"
)

// Finding is what the coach makes of one stroke.
type Finding struct {
	// Stroke counts from 1 through the whole match.
	Stroke    int     `json:"stroke"`
	Seat      int     `json:"seat"`
	Succeeded bool    `json:"succeeded"`
	Verdict   Verdict `json:"verdict"`
	Remark    Remark  `json:"remark"`
	// Played is the shot as it was struck. Meant is the same idea better struck,
	// where there is such a shot and it is not the best one.
	Played Advice  `json:"played"`
	Meant  *Advice `json:"meant,omitempty"`
	Best   Advice  `json:"best"`
	// Before and After are each side's lead in the board, from −1 to 1.
	Before []float64 `json:"before"`
	After  []float64 `json:"after"`
	// Swing is the shooter's lead after the stroke, less the lead that the best
	// stroke promised.
	Swing float64 `json:"swing"`
}

// Review judges a stroke. What came of it is read from the event, and so is
// what the players saw.
func Review(s *game.Situation, e *game.Event) (Finding, error) {
	out, err := outcomeOf(s, e)
	if err != nil {
		return Finding{}, err
	}
	b := bench{s: s}
	c := b.compare(*e.Shot)
	c.succeeded, c.fouled, c.breaking = Succeeds(s, out), out.Ruling.Foul, !s.Standing.Broken
	if c.succeeded && c.played.merit() >= c.best.merit() {
		c.meant, c.best = c.played, c.played // the closer look of the rating overturns the contest
	}

	f := Finding{
		Stroke: s.Strokes + 1, Seat: e.Seat, Succeeded: c.succeeded,
		Verdict: c.verdict(), Remark: c.remark(),
		Played: b.advise(c.played), Best: b.advise(c.best),
		Before: leads(&game.Outcome{After: *s}), After: leads(out),
		Swing: swing(s, out, c.best.value),
	}
	if c.meant.shot != c.played.shot && c.meant.shot != c.best.shot {
		f.Meant = new(b.advise(c.meant))
	}
	return f, nil
}

func outcomeOf(s *game.Situation, e *game.Event) (*game.Outcome, error) {
	out := &game.Outcome{After: *s}
	if err := out.After.Apply(e); err != nil {
		return nil, err
	}
	if e.Kind != game.StrokeEvent {
		return nil, fmt.Errorf("a %s is not a stroke", e.Kind)
	}
	out.Ruling = *e.Ruling
	for _, piece := range e.Fell {
		out.Result.Fell = out.Result.Fell.With(piece)
	}
	return out, s.Check(*e.Shot)
}

// comparison sets a stroke beside its alternatives.
type comparison struct {
	played, meant, best trial
	// degrees to the right and a factor of power lead from played to meant.
	degrees, power float64

	succeeded, fouled, breaking bool
}

// A record has the shot as it was struck, not as it was meant. The shot meant
// is taken to be the best one nearby, from the same spot, where each degree
// and any change of power cost so much merit.
const degreeCost, powerCost = 0.15, 0.8

func (b *bench) compare(shot game.Shot) comparison {
	c := comparison{power: 1}
	meant := b.sample(shot)
	most := meant.merit() + level
	for _, power := range []float64{1, 0.7, 0.5, 1.4} {
		if !b.s.Standing.Broken {
			break // no one means a particular pot at the break
		}
		// The nearest aim that works may be a fluke that lies beside the pot meant.
		aims, cost := 4, 0.0
		if power != 1 {
			aims, cost = 1, powerCost
		}
		for _, degrees := range b.corrections(shot, power, aims) {
			near := b.sample(bot.Nudge(b.s, shot, degrees, power))
			if merit := near.merit() - float64(degreeCost*math.Abs(degrees)) - cost; merit > most {
				meant, most = near, merit
				c.degrees, c.power = degrees, speedOf(near.shot)/speedOf(shot)
			}
		}
	}
	best := strongest(meant, b.best())

	c.played = b.rate(shot)
	c.meant = b.rateUnless(meant.shot, c.played)
	c.best = b.rateUnless(best.shot, c.meant)
	return c
}

func (b *bench) rateUnless(shot game.Shot, rated trial) trial {
	if shot == rated.shot {
		return rated
	}
	return b.rate(shot)
}
