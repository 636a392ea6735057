package bot

import (
	"cmp"
	"slices"

	"example.com/carrom/internal/board"
	"example.com/carrom/internal/game"
)

// propose plays a shot once, as meant.
func (z *search) propose(x float64, velocity board.Vec) Choice {
	c := Choice{Shot: legal(z.s, x, velocity)}
	z.try(&c, 1)
	return c
}

func (z *search) between(lo, hi float64) float64 { return lo + float64((hi-lo)*z.rng.Float64()) }

// aimed proposes the candidates of geometry, struck gently and at up to firmest
// times the speed that they need.
func (z *search) aimed(share, firmest float64) (choices []Choice) {
	add := func(c Candidate, power float64) {
		choice := z.propose(c.Shot.X, velocityOf(c.Shot).Scale(power))
		choice.forgives = c.Forgives
		choices = append(choices, choice)
	}
	candidates := z.aimer.candidates(targets(z.s, z.s.Standing.Shooter))
	for i := 0; len(candidates) > 0 && z.left(share) > 0; i++ {
		if i < len(candidates) {
			add(candidates[i], 1+z.Hand.Power)
		}
		// The most forgiving, which come first, are worth trying at many speeds.
		c := candidates[z.rng.IntN(min(i+1, len(candidates)))]
		add(c, z.between(1, min(firmest, board.FullPower/velocityOf(c.Shot).Len())))
	}
	return choices
}

// scatter adds shots that only set out to hit a piece. They are the break, the
// shot that frees a man, the safe shot, and the pot that geometry cannot see.
func (z *search) scatter(choices []Choice, share float64) []Choice {
	const reach = board.ManRadius + board.StrikerRadius
	a := z.aimer
	own := slices.Collect(cmp.Or(targets(z.s, z.s.Standing.Shooter), z.s.Position.On).Each())
	all := slices.Collect(z.s.Position.On.Each())

	for len(choices) == 0 || z.left(share) > 0 {
		piece, way := own[z.rng.IntN(len(own))], ways[0]
		if z.rng.IntN(4) == 0 {
			piece = all[z.rng.IntN(len(all))]
		}
		if behind := a.position.At[piece].Y < -board.FrontLine+board.ManRadius; behind && (a.baseLineFoul || !a.backShots) {
			way = ways[1]
		} else if z.s.Standing.Broken && z.rng.IntN(4) == 0 {
			way = ways[z.rng.IntN(len(ways))]
		}
		x := a.spots[z.rng.IntN(len(a.spots))]
		to := a.position.At[piece].Add(board.Vec{X: z.between(-1, 1), Y: z.between(-1, 1)}.Scale(0.8 * reach))
		dir := board.Vec{Y: 1}
		if r, ok := findRoute(board.South.StrikerAt(x), to, way, board.StrikerRadius, a.c); ok {
			dir = r.leaves
		}
		choices = append(choices, z.propose(x, dir.Scale(z.between(1000, 1.1*board.FullPower))))
	}
	return choices
}

// vary adds shots that differ a little, in place, aim and power, from the best so far.
func (z *search) vary(best []Choice, share float64) []Choice {
	const furthest = 60 // along the base line
	marks := make([]board.Vec, len(best))
	for i, c := range best {
		marks[i] = z.s.Edge().FromBoard(z.s.Guide(c.Shot).Striker.To)
	}
	choices := slices.Clone(best)
	for i := 0; z.left(share) > 0; i = (i + 1) % len(best) {
		shot := best[i].Shot
		if moved := from(shot.X+z.between(-furthest, furthest), shot, marks[i]); z.s.Check(moved) == nil {
			shot = moved
		}
		velocity := turn(velocityOf(shot), z.between(-1, 1)*(z.Hand.Aim+0.2)*degree)
		choices = append(choices, z.propose(shot.X, velocity.Scale(z.between(0.75, 1.35))))
	}
	return choices
}

// from returns a shot as fast as the given one, from x towards a mark.
func from(x float64, shot game.Shot, mark board.Vec) game.Shot {
	line := mark.Sub(board.South.StrikerAt(x))
	velocity := line.Scale(velocityOf(shot).Len() / line.Len())
	return game.Shot{X: x, VX: velocity.X, VY: velocity.Y}
}
