package coach_test

import (
	"math"
	"testing"

	"example.com/carrom/internal/board"
	"example.com/carrom/internal/bot"
	"example.com/carrom/internal/coach"
	"example.com/carrom/internal/game"
	"example.com/carrom/internal/rules"
)

// modes has every book and every way to play.
var modes = []rules.Options{
	{Book: "standard"},
	{Book: "club"},
	{Book: "icf"},
	{Book: "standard", Players: 4},
	{Book: "standard", Players: 3, Scoring: rules.Points},
	{Book: "club", Players: 2, Scoring: rules.Points},
	{Book: "standard", Players: 1, Scoring: rules.Solo},
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// playGame has Medium play Easy until so many boards are decided.
func playGame(tb testing.TB, o rules.Options, seed uint64, boards int) *game.Game {
	tb.Helper()
	o.Seed = seed
	g := must(game.New(o))
	bots := []*bot.Bot{must(bot.New(bot.Medium, seed)), must(bot.New(bot.Easy, seed))}
	for s := g.Now(); !s.Standing.Over && len(g.State().Sheet) < boards; s = g.Now() {
		if _, err := g.Do(bots[s.Turn()%2].Move(s)); err != nil {
			tb.Fatal(err)
		}
	}
	return g
}

func playBoard(tb testing.TB, o rules.Options, seed uint64) []coach.Moment {
	tb.Helper()
	return coach.Boards(playGame(tb, o, seed, 1))[0]
}

// layout is a position with white to play from the south. Without a queen on
// the board, white has covered her.
type layout struct {
	book                 string
	white, black, queens []board.Vec
}

func at(xy ...float64) (spots []board.Vec) {
	for i := 0; i < len(xy); i += 2 {
		spots = append(spots, board.Vec{X: xy[i], Y: xy[i+1]})
	}
	return spots
}

func (l layout) situation() *game.Situation {
	s := must(game.New(rules.Options{Book: l.book, FirstBreak: new(0)})).Now()
	s.Position, s.Standing.Broken = board.Position{}, true
	for first, spots := range map[board.Piece][]board.Vec{board.Queen: l.queens, board.Whites.First(): l.white, board.Blacks.First(): l.black} {
		for i, spot := range spots {
			s.Position.Put(first+board.Piece(i), spot)
		}
	}
	if len(l.queens) == 0 {
		s.Standing.Queen, s.Standing.QueenSide = rules.Covered, 0
	}
	white, black := &s.Standing.Sides[0], &s.Standing.Sides[1]
	white.Down.White, white.Opened = rules.MenPerColour-len(l.white), len(l.white) < rules.MenPerColour
	black.Down.Black, black.Opened = rules.MenPerColour-len(l.black), len(l.black) < rules.MenPerColour
	return must(game.From(*s)).Now()
}

// towards aims from x straight at a point, and then some degrees to the right.
func towards(x float64, to board.Vec, degrees, speed float64) game.Shot {
	angle := math.Atan2(to.X-x, to.Y+board.StrikerLine) + degrees*math.Pi/180
	return game.Shot{X: x, VX: speed * math.Sin(angle), VY: speed * math.Cos(angle)}
}

func review(s *game.Situation, shot game.Shot) coach.Finding {
	return must(coach.Review(s, new(must(s.Play(shot)))))
}
