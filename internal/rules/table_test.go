package rules

import (
	"encoding/json"
	"slices"
	"testing"
)

// table lets a test read like the rule book. Seat 0 breaks, and so plays white.
type table struct {
	*testing.T
	Standing
	o    Options
	last Ruling
}

func sit(t *testing.T, options string) *table {
	t.Helper()
	tb := &table{T: t}
	if err := json.Unmarshal([]byte(options), &tb.o); err != nil {
		t.Fatal(err)
	}
	tb.Standing = Begin(&tb.o, 0)
	return tb
}

var (
	miss    = Stroke{Missed: true}
	nothing = Stroke{}
	queen   = Stroke{Queen: true}
	striker = Stroke{Striker: true}
)

func whites(n int) Stroke { return Stroke{Men: Men{White: n}} }
func blacks(n int) Stroke { return Stroke{Men: Men{Black: n}} }

func (s Stroke) and(more Stroke) Stroke {
	s.Men = s.plus(more.Men)
	s.Queen, s.Striker = s.Queen || more.Queen, s.Striker || more.Striker
	return s
}

func (tb *table) play(strokes ...Stroke) *table {
	tb.Helper()
	for _, stroke := range strokes {
		tb.Stroke(&tb.o, stroke, &tb.last)
		if _, err := Restore(&tb.o, tb.Tally(&tb.o)); err != nil {
			tb.Fatalf("after %+v: %v", stroke, err)
		}
	}
	return tb
}

// clear has the shooter pocket the queen and all their men, after so many opposing ones.
func (tb *table) clear(opposing int) *table {
	tb.Helper()
	if tb.Sides[SideOf(&tb.o, tb.Shooter)].Colour == White {
		return tb.play(whites(9).and(blacks(opposing)).and(queen))
	}
	return tb.play(blacks(9).and(whites(opposing)).and(queen))
}

func (tb *table) says(want Reason) *table {
	tb.Helper()
	if got := CopyRuling(&tb.last).Reasons; got[0] != want {
		tb.Errorf("the ruling is %v, want %v first", got, want)
	}
	return tb
}

func (tb *table) also(want Reason) *table {
	tb.Helper()
	if !Has(&tb.last, want) {
		tb.Errorf("the ruling is %v, want %v in it", tb.last.Reasons, want)
	}
	return tb
}

func (tb *table) turn(seat int) *table { tb.Helper(); return is(tb, "the shooter", tb.Shooter, seat) }

func (tb *table) holds(side int, men Men, owed int) *table {
	tb.Helper()
	is(tb, "the men down", tb.Sides[side].Down, men)
	return is(tb, "the dues owed", tb.Sides[side].Owed, owed)
}

func (tb *table) score(want ...int) *table {
	tb.Helper()
	var got []int
	for _, side := range tb.Tally(&tb.o).Sides {
		got = append(got, side.Score)
	}
	if !slices.Equal(got, want) {
		tb.Errorf("the score is %v, want %v", got, want)
	}
	return tb
}

func is[T comparable](tb *table, what string, got, want T) *table {
	tb.Helper()
	if got != want {
		tb.Errorf("%s: %v, want %v", what, got, want)
	}
	return tb
}
