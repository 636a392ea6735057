package practice

import (
	"slices"
	"testing"

	"example.com/carrom/internal/game"
)

func TestDailyBoardsNeverChange(t *testing.T) {
	for day, want := range map[Day]string{
		{2026, 12, 25}: "aeacqg67caaj66eqdt4dplzw5abp6y4pc7aaztznwa3nax7xi2efjib53bfo6uphbt7sfscr3hm6goa",
		{2027, 1, 1}:   "aeacqg67caaj66eya6ybriabt4f66zmqmlmgh7y5y464atnhb6qblmajrat4othqmwpstiaqwmkvjqq",
		{2028, 2, 29}:  "aeacqg67caaj66eqisibzfzfu4ulorgqfcprlmbct5bmqbuhlg7sbp2i44n7qgpagcxsp3z52na5rsy",
	} {
		p, err := Daily(day)
		if err != nil {
			t.Fatal(err)
		}
		if got := link(t, p); got != want {
			t.Errorf("%v: %s", day, got)
		}
	}
}

func TestEveryDayHasABoardOfItsOwn(t *testing.T) {
	seen := map[string]bool{}
	for i := range 5 * 12 * 31 {
		day := Day{2026 + i/(12*31), 1 + i/31%12, 1 + i%31}
		p, err := Daily(day)
		if err != nil {
			t.Fatal(err)
		}
		code := link(t, p)
		if free := start(t, p).State().Free; seen[code] || len(p.Pieces) != 9 || len(free) != 1 {
			t.Fatalf("%v: repeated, or with the base line blocked: %+v", day, p)
		}
		seen[code] = true
	}
	if _, err := Daily(Day{2026, 13, 1}); err == nil {
		t.Error("a thirteenth month has a board")
	}
}

func TestMarks(t *testing.T) {
	g := start(t, Position{Shooter: Alone, Queen: QueenAbsent, Pieces: []game.Spot{
		{Piece: 1, X: -300, Y: -314.8}, {Piece: 2, X: 329, Y: -334.8}, {Piece: 3, X: 290, Y: -307.8}, {Piece: 4, Y: 300},
	}})
	for _, shot := range []game.Shot{{VY: 50}, {X: -210, VX: -345, VY: -238}, {X: 210, VX: 435, VY: -300}, {X: 210, VX: 690, VY: -475}} {
		if _, err := g.Do(g.Now().Play(shot)); err != nil {
			t.Fatal(err)
		}
	}
	if got := Marks(g); !slices.Equal(got, []StrokeMark{MarkMiss, MarkOne, MarkSeveral, MarkFoul}) {
		t.Errorf("marks %v", got)
	}
}
