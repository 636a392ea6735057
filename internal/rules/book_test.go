package rules

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
)

const (
	standardBook = `{}`
	clubBook     = `{"book":"club"}`
	icfBook      = `{"book":"icf"}`
)

func TestTheBreak(t *testing.T) {
	t.Run("has three tries, and then passes with the colours as they were", func(t *testing.T) {
		tb := sit(t, standardBook).play(miss, miss).says(BreakMissed).turn(0).play(miss).says(BreakPassed).turn(1).holds(0, Men{}, 0)
		is(tb, "seat 1 plays", tb.Sides[1].Colour, Black).play(miss, miss).turn(1)
	})
	t.Run("missed three times is a foul in club", func(t *testing.T) {
		sit(t, clubBook).play(miss, miss, miss).says(BreakFoul).turn(1).holds(0, Men{}, 1)
	})
	t.Run("with the striker pocketed ends the tries, at a due but for icf", func(t *testing.T) {
		sit(t, standardBook).play(miss.and(striker)).says(StrikerFoul).turn(1).holds(0, Men{}, 1).play(miss).says(BreakMissed)
		sit(t, clubBook).play(miss, miss, miss.and(striker)).turn(1).holds(0, Men{}, 1)
		sit(t, icfBook).play(miss.and(striker)).says(BreakStriker).turn(1).holds(0, Men{}, 0)
	})
	t.Run("once made leaves a miss to end the turn", func(t *testing.T) {
		sit(t, standardBook).play(nothing, miss).says(NothingFell).turn(0)
	})
	t.Run("moves one seat on after each board, and white with it", func(t *testing.T) {
		tb := sit(t, `{"players":4,"target":0}`)
		for board := 1; board <= 4; board++ {
			is(tb.clear(8).turn(board%4), "the breaker plays", tb.Sides[board%2].Colour, White)
		}
	})
}

func TestPartnersShareColourDuesAndScore(t *testing.T) {
	sit(t, `{"players":4}`).play(striker, nothing).turn(2).play(whites(2)).holds(0, Men{White: 1}, 0).
		play(whites(8).and(queen)).score(12, 0)
}

func TestADueIsPaidWhoeverPocketsTheMan(t *testing.T) {
	sit(t, standardBook).play(striker, whites(1)).says(DuePaid).holds(0, Men{}, 0).play(queen).says(QueenPending)
}

func TestALastManBeforeTheQueenEndsTheBoardOnce(t *testing.T) {
	tb := sit(t, standardBook).play(whites(8), whites(1)).says(QueenLeft).score(0, 3)
	is(tb, "the board", tb.Board, 2).play(whites(1)).score(0, 3)
	sit(t, clubBook).play(whites(8), whites(1)).says(EarlyLastManFoul).score(0, 0).holds(0, Men{White: 7}, 0)
}

func TestAFoulOnTheWinningStrokeDoesNotWin(t *testing.T) {
	for book, turn := range map[string]int{standardBook: 1, clubBook: 1, icfBook: 0} {
		sit(t, book).play(whites(8).and(queen), whites(1).and(striker)).says(StrikerFoul).score(0, 0).turn(turn)
	}
}

func TestAGame(t *testing.T) {
	t.Run("ends at 25 points, and the queen stops paying at 22", func(t *testing.T) {
		tb := sit(t, standardBook).clear(0).play(nothing).clear(2).score(22, 0).clear(7).score(24, 0).play(nothing).clear(8).score(25, 0)
		is(tb, "the winner", tb.Winner, 0)
	})
	t.Run("level after eight boards gets a ninth", func(t *testing.T) {
		tb := sit(t, standardBook)
		for range 8 {
			tb.clear(8)
		}
		is(tb.score(16, 16).also(Tied), "over", tb.Over, false)
		is(tb.clear(8), "the winner", tb.Winner, 0)
	})
	t.Run("in club has no last board", func(t *testing.T) {
		tb := sit(t, clubBook)
		// Each breaker wins by one man, and by the queen's 5 until they have 24.
		for range 17 {
			tb.play(nothing, blacks(8), nothing, whites(9).and(queen))
		}
		is(is(tb.score(29, 28), "the last board", tb.Board, 17), "the winner", tb.Winner, 0)
	})
	t.Run("in icf is one of three, whose first breaks alternate", func(t *testing.T) {
		tb := sit(t, `{"book":"icf","boards":1}`).clear(0).says(WhiteSlam).turn(1).score(0, 0)
		tb.clear(0).turn(0).play(nothing).clear(0).says(BlackSlam)
		is(tb, "the winner", tb.Winner, 1)
		sit(t, icfBook).play(nothing, nothing).clear(0).says(Cleared)
	})
}

func TestAStalledBoardIsReplayed(t *testing.T) {
	tb := sit(t, standardBook).play(whites(1)).play(slices.Repeat([]Stroke{nothing}, 99)...).holds(0, Men{White: 1}, 0)
	tb.play(nothing).says(Stalled).turn(0).holds(0, Men{}, 0)
	is(tb, "the board", tb.Board, 1)
}

func TestTheClock(t *testing.T) {
	tb := sit(t, icfBook).play(whites(1), queen)
	tb.Timeout(&tb.o, &tb.last)
	is(tb.says(TimedOut).turn(1).holds(0, Men{White: 1}, 0), "the queen", tb.Queen, OnBoard)
	for range 2 {
		is(tb.play(nothing), "away", tb.Away(0), false)
		tb.Timeout(&tb.o, &tb.last)
	}
	is(tb, "away after three", tb.Away(0), true)
	is(tb.play(nothing, nothing), "away after a stroke", tb.Away(0), false)
}

func TestResigning(t *testing.T) {
	tb := sit(t, `{"players":4}`)
	tb.Resign(&tb.o, 2, &tb.last)
	is(tb, "the winner of doubles", tb.Winner, 1)

	tb = sit(t, `{"players":3}`).play(whites(9), queen)
	tb.Resign(&tb.o, 0, &tb.last)
	tb.also(QueenReturned).turn(1).play(nothing, nothing).turn(1).play(blacks(9))
	is(tb, "the winner of the board", tb.last.Result.Winner, 1)
}

func TestPointsScoring(t *testing.T) {
	const three, family = `{"players":3}`, `{"scoring":"points","whiteValue":20,"blackValue":10,"queenValue":50}`
	t.Run("counts any man as the shooter's, and the covered queen as 3", func(t *testing.T) {
		sit(t, three).play(whites(2), queen, blacks(1), nothing, blacks(8), nothing, whites(7)).says(Cleared).score(6, 8, 7).turn(1)
	})
	t.Run("opens each player by their own first man", func(t *testing.T) {
		sit(t, three).play(whites(1), nothing, queen).says(QueenTooEarly).turn(2)
	})
	t.Run("returns a foul's men and the cheapest one held, or leaves one owed", func(t *testing.T) {
		sit(t, family).play(whites(1).and(blacks(1)), whites(2).and(striker)).holds(0, Men{White: 1}, 0).turn(1).
			play(blacks(1).and(striker)).holds(1, Men{}, 1).play(nothing, whites(2)).holds(1, Men{White: 1}, 0)
	})
	t.Run("gives an uncovered queen to nobody", func(t *testing.T) {
		sit(t, three).play(whites(9), blacks(8), nothing, blacks(1).and(queen)).score(17, 1, 0)
	})
	t.Run("with 20, 10 and 50 is one board", func(t *testing.T) {
		tb := sit(t, family).play(whites(9), nothing, blacks(9).and(queen)).score(180, 140)
		is(tb, "over", tb.Over, true)
	})
	t.Run("adds a board for tied leaders", func(t *testing.T) {
		sit(t, `{"players":3,"boards":1}`).play(whites(9), nothing, blacks(9)).also(Tied).turn(1)
	})
	t.Run("keeps a book's striker and length but not its rulings", func(t *testing.T) {
		tb := sit(t, `{"book":"club","players":3}`).play(queen).says(QueenTooEarly)
		is(tb, "the target", tb.o.Target, 29)
		is(tb, "back shots", tb.o.BackShots, false)
	})
}

func TestSolo(t *testing.T) {
	tb := sit(t, `{"players":1}`).play(striker).holds(0, Men{}, 0).play(queen).says(QueenTaken).play(striker).also(QueenReturned)
	tb.play(whites(3), blacks(2).and(striker)).holds(0, Men{White: 2}, 0).play(whites(7).and(blacks(9)))
	is(tb, "over with the queen up", tb.Over, false)
	is(tb.play(queen), "over", tb.Over, true)
}

func TestHouseRules(t *testing.T) {
	t.Run("a queen at any time is covered by one man", func(t *testing.T) {
		sit(t, `{"queenNeedsMan":false}`).play(queen.and(whites(1))).says(QueenCovered)
		sit(t, `{"book":"icf","queenNeedsMan":false}`).play(striker, nothing, queen).says(QueenPending)
	})
	t.Run("her value stands for every 3", func(t *testing.T) {
		sit(t, `{"queenValue":5}`).play(whites(9)).score(0, 5)
		sit(t, `{"book":"icf","queenValue":5}`).play(blacks(9).and(striker)).score(0, 14)
	})
	t.Run("without her both sides have covered for nothing", func(t *testing.T) {
		for _, book := range Books() {
			sit(t, `{"noQueen":true,"book":"`+book+`"}`).play(whites(9)).score(9, 0)
		}
	})
	t.Run("a loser may be denied her", func(t *testing.T) {
		lose := []Stroke{whites(2).and(queen), nothing, blacks(9)}
		sit(t, standardBook).play(lose...).score(3, 7)
		sit(t, `{"loserScoresQueen":false}`).play(lose...).score(0, 7)
	})
	t.Run("a limit on strokes spares the cover", func(t *testing.T) {
		sit(t, `{"strokesPerTurn":2}`).play(miss, whites(1), queen).turn(0).play(whites(1)).also(StrokeLimit).turn(1)
	})
}

func TestBadOptionsAreRefusedWithTheReason(t *testing.T) {
	for text, cause := range map[string]string{
		`{"book":"pub"}`:                          `no book "pub"`,
		`{"players":5}`:                           "players must be from 1 to 4",
		`{"players":3,"scoring":"colour"}`:        "three players",
		`{"players":2,"scoring":"solo"}`:          "solo is for one",
		`{"target":0,"boards":0}`:                 "never ends",
		`{"games":2}`:                             "odd number",
		`{"whiteValue":2}`:                        "only in points",
		`{"firstBreak":2}`:                        "one of the seats",
		`{"surface":"ice"}`:                       "surface must be",
		`{"players":3,"lastManLaws":true}`:        "own-colour",
		`{"book":"club","strikerKeepsTurn":true}`: "cannot go with",
		`{"book":"icf","opposingManFoul":true}`:   "cannot go with",
		`{"queenvalu":4}`:                         "queenvalu",
		`{"clock":"slow"}`:                        "options: clock cannot be this string",
	} {
		var o Options
		if err := json.Unmarshal([]byte(text), &o); !errors.Is(err, ErrOptions) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want an error about %q", text, err, cause)
		}
	}
}
