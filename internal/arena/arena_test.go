package arena_test

import (
	"bytes"
	"runtime"
	"strings"
	"testing"

	"example.com/carrom/internal/arena"
	"example.com/carrom/internal/record"
	"example.com/carrom/internal/rules"
)

func match(tb testing.TB, boards int, names ...string) *arena.Match {
	tb.Helper()
	m := &arena.Match{Boards: boards, Seed: 1}
	for _, name := range names {
		p, err := arena.NewPlayer(name)
		if err != nil {
			tb.Fatal(err)
		}
		m.Players = append(m.Players, p)
	}
	return m
}

func play(tb testing.TB, m *arena.Match) *arena.Report {
	tb.Helper()
	report, err := m.Play(tb.Context())
	if err != nil {
		tb.Fatal(err)
	}
	return report
}

func table(t *testing.T, r *arena.Report) string {
	t.Helper()
	var text strings.Builder
	if err := r.WriteTable(&text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestTheSeedAloneDecidesAMatch(t *testing.T) {
	m := match(t, 6, "medium", "easy")
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := table(t, play(t, m))
	runtime.GOMAXPROCS(4)
	if together := table(t, play(t, m)); together != alone {
		t.Errorf("on one core:\n%son four:\n%s", alone, together)
	}
	m.Seed++
	if table(t, play(t, m)) == alone {
		t.Error("another seed gives the same match")
	}
}

func TestTheReportAgreesWithTheRecords(t *testing.T) {
	m := match(t, 8, "easy", "medium", "medium", "easy")
	m.Options.Book = "icf"
	var won, strokes [4]int
	m.Finished = func(g *arena.Game) error {
		data, err := g.Record.Marshal()
		if err != nil {
			return err
		}
		saved, err := record.Read(bytes.NewReader(data))
		if err != nil {
			return err
		}
		events := saved.Game.Events()
		if breaker := events[0].Seat; breaker != (g.Board-1)%4 {
			t.Errorf("seat %d broke board %d", breaker, g.Board)
		}
		for _, e := range events {
			if e.Shot != nil {
				strokes[e.Seat]++
			}
		}
		winner := saved.Game.State().Sheet[0].Winner
		won[winner]++
		won[winner+2]++
		return nil
	}
	for seat, tally := range play(t, m).Players {
		if tally.BoardsWon != won[seat] || tally.Strokes != strokes[seat] {
			t.Errorf("seat %d: %+v, but the records have %d boards and %d strokes", seat, tally, won[seat], strokes[seat])
		}
	}
}

func TestSoloPlayersGetTheSameBoards(t *testing.T) {
	m := match(t, 2, "medium", "medium")
	m.Options.Scoring = rules.Solo
	if p := play(t, m).Players; p[0] != p[1] || p[0].BoardsWon != 2 {
		t.Errorf("got %+v", p)
	}
}

func TestTheTableGivesWilsonIntervals(t *testing.T) {
	text := table(t, &arena.Report{Boards: 100, Players: []arena.Tally{{Name: "hard", BoardsWon: 80, Strokes: 10}}})
	for _, want := range []string{"80.0% (71.1–86.7)", "0.0% (0.0–27.8)"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
}
