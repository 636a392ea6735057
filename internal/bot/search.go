package bot

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/carrom/internal/board"
	"example.com/carrom/internal/game"
	"example.com/carrom/internal/rules"
)

var (
	// overhead is the effort of ruling on a stroke and valuing it, in events.
	overhead = 12
	// Full power costs this many men, so that of equal shots the softer wins.
	powerCost = 0.1
	trust     = 1.0

	aimedShare, scatterShare, firstShare, varyShare = 0.2, 0.4, 0.6, 0.75
)

// Choice is a shot and how it fared in a number of tries.
type Choice struct {
	Shot game.Shot
	// Value is the mean of what the function Value gave, and Chance the share
	// of tries for which Pots held.
	Value, Chance float64
	Tries         int

	merit float64 // added to Value in ranking
}

func (c *Choice) add(value float64, pots bool) {
	hit := 0.0
	if pots {
		hit = 1
	}
	c.Tries++
	c.Value += (value - c.Value) / float64(c.Tries)
	c.Chance += (hit - c.Chance) / float64(c.Tries)
}

// Rate tries a legal shot so many times, over an even spread of the hand's errors.
func Rate(s *game.Situation, shot game.Shot, hand Hand, tries int) Choice {
	c := Choice{Shot: shot}
	newSearch(s, Skill{Hand: hand}).try(&c, tries)
	return c
}

// Think returns the best shots that the bot can find, as meant and before its
// hand errs. There is at least one, and the first is its choice. The shooter
// must be free to strike.
func (b *Bot) Think(s *game.Situation) []Choice {
	search := newSearch(s, b.Skill)
	search.rng, search.aimer = b.rand(thinking, s), newAimer(s)
	if !b.Careful {
		return rank(search.scatter(search.aimed(nil, 0.7), 1))
	}
	choices := search.scatter(search.aimed(nil, aimedShare), scatterShare)
	choices = search.sift(choices, firstShare, 6)
	return search.sift(search.vary(choices, varyShare), 1, 2)
}

// search is one decision in the making. Each stage goes on until a given share
// of the whole effort is spent.
type search struct {
	Skill
	s     *game.Situation
	judge *judge
	aimer *aimer
	rng   *rand.Rand

	out          game.Outcome
	spent, tried int
}

func newSearch(s *game.Situation, skill Skill) *search {
	return &search{Skill: skill, s: s, judge: newJudge(s.Options, rules.SideOf(s.Options, s.Standing.Shooter), skill.Hand)}
}

// left returns the effort that remains of a share.
func (z *search) left(share float64) int { return int(share*float64(z.Effort)) - z.spent }

// try plays a choice until it has had so many tries.
func (z *search) try(c *Choice, tries int) {
	for c.Tries < tries {
		z.s.Strike(z.Hand.Attempt(z.s, c.Shot, c.Tries), &z.out)
		z.spent += z.out.Result.Events + overhead
		z.tried++
		pots := potted(z.s, &z.out)
		if z.Greedy {
			c.add(float64(pots), pots > 0)
		} else {
			c.add(z.judge.outcome(&z.out), pots > 0)
		}
	}
}

// propose plays a shot once, as meant. Forgives is what geometry promises for it.
func (z *search) propose(x float64, velocity board.Vec, forgives float64) Choice {
	c := Choice{Shot: legal(z.s, x, velocity)}
	c.merit = float64(trust*forgives)/math.Sqrt(float64(forgives*forgives)+z.judge.shake) - float64(powerCost/board.FullPower*velocityOf(c.Shot).Len())
	z.try(&c, 1)
	return c
}

func (z *search) between(lo, hi float64) float64 { return lo + float64((hi-lo)*z.rng.Float64()) }

// aimed adds the candidates of geometry, both gently and firmly struck.
func (z *search) aimed(choices []Choice, share float64) []Choice {
	for _, c := range Candidates(z.s) {
		if z.left(share) <= 0 {
			break
		}
		velocity := velocityOf(c.Shot)
		choices = append(choices,
			z.propose(c.Shot.X, velocity.Scale(1+z.Hand.Power), c.Forgives),
			z.propose(c.Shot.X, velocity.Scale(z.between(1.2, 2.2)), c.Forgives))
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
		choices = append(choices, z.propose(x, dir.Scale(z.between(900, 1.1*board.FullPower)), 0))
	}
	return choices
}

// vary adds shots that differ a little from the best so far.
func (z *search) vary(best []Choice, share float64) []Choice {
	choices := slices.Clone(best)
	for i := 0; z.left(share) > 0; i++ {
		shot := best[i%len(best)].Shot
		velocity := turn(velocityOf(shot), z.between(-1, 1)*(z.Hand.Aim+0.2)*degree)
		c := z.propose(shot.X, velocity.Scale(z.between(0.8, 1.35)), 0)
		z.try(&c, 3)
		choices = append(choices, c)
	}
	return choices
}

// sift tries the choices under the hand's error, in rounds. Each round drops
// the worse half and gives the rest more tries, until only keep are left.
func (z *search) sift(choices []Choice, share float64, keep int) []Choice {
	const fewestTries = 3
	sims := z.left(share) * z.tried / z.spent
	field, rounds := keep, 1
	for 2*field*fewestTries*(rounds+1) <= sims && field < len(choices) {
		field, rounds = 2*field, rounds+1
	}
	for ; rounds > 0; field, rounds = field/2, rounds-1 {
		choices = rank(choices)[:min(field, len(choices))]
		more := max(1, z.left(share)*z.tried/z.spent/rounds/len(choices))
		for i := range choices {
			c := &choices[i]
			z.try(c, c.Tries+more)
			c.merit = -powerCost / board.FullPower * velocityOf(c.Shot).Len()
		}
	}
	return rank(choices)
}

func rank(choices []Choice) []Choice {
	slices.SortStableFunc(choices, func(a, b Choice) int { return cmp.Compare(b.Value+b.merit, a.Value+a.merit) })
	return choices
}
