package coach

import (
	"example.com/carrom/internal/board"
	"example.com/carrom/internal/bot"
	"example.com/carrom/internal/game"
)

// Margin is how much error a shot forgives, in one thing at a time.
type Margin struct {
	// Left and Right are in degrees.
	Left  float64 `json:"left"`
	Right float64 `json:"right"`
	// Softer and Harder are shares of the shot's speed.
	Softer float64 `json:"softer"`
	Harder float64 `json:"harder"`
}

// Margins are measured in so many steps to the degree or to the whole speed,
// and no further than so many steps.
const (
	perDegree, mostAimSteps  = 20, 100
	perSpeed, mostPowerSteps = 50, 25
)

// Forgives measures how far a legal shot may be off before it first fails a
// goal, in steps of 0.05° up to 5° and of 2% up to half its speed. A shot that
// fails as it stands forgives nothing.
func Forgives(s *game.Situation, shot game.Shot, goal Goal) Margin {
	return (&bench{s: s}).margin(shot, goal)
}

func (b *bench) margin(shot game.Shot, goal Goal) Margin {
	if !b.does(shot, goal) {
		return Margin{}
	}
	walk := func(most int, degrees, power float64) float64 {
		steps := 0.0
		for range most {
			next := steps + 1
			if !b.does(bot.Nudge(b.s, shot, degrees*next/perDegree, 1+power*next/perSpeed), goal) {
				break
			}
			steps = next
		}
		return steps
	}
	room := perSpeed * (board.FullPower/speedOf(shot) - 1)
	return Margin{
		Left:   walk(mostAimSteps, -1, 0) / perDegree,
		Right:  walk(mostAimSteps, 1, 0) / perDegree,
		Softer: walk(mostPowerSteps, 0, -1) / perSpeed,
		Harder: walk(int(min(mostPowerSteps, room)), 0, 1) / perSpeed,
	}
}

// centre aims a shot at the middle of its margin.
func (b *bench) centre(shot game.Shot) game.Shot {
	m := b.margin(shot, Succeeds)
	return bot.Nudge(b.s, shot, (m.Right-m.Left)/2, 1)
}

func speedOf(shot game.Shot) float64 { return board.Vec{X: shot.VX, Y: shot.VY}.Len() }
