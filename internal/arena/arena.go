// Package arena plays bots against each other and keeps the score.
package arena

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"example.com/carrom/internal/record"
	"example.com/carrom/internal/rules"
)

// Match is a series of boards, each a game of its own. The break moves one seat
// on with each.
type Match struct {
	// Players sit in this order. In solo each plays every board alone.
	Players []Player
	// Options give the book, the scoring and any house rules. The match sets
	// the length of a game, its seed and its first break.
	Options rules.Options
	Boards  int
	Seed    uint64
	// Finished, if set, is told of each game as it ends, by one goroutine at a
	// time. An error from it ends the match.
	Finished func(*Game) error
}

// Game is one board of a match.
type Game struct {
	Board  int // from 1
	Player int // whose it is, in solo
	Record *record.Record
	// Forfeits say why outside programs gave the board up.
	Forfeits []error

	seats           []Tally
	stalls, blocked int
}

// Games returns how many games the match has.
func (m *Match) Games() int {
	if m.Options.Scoring == rules.Solo {
		return m.Boards * len(m.Players)
	}
	return m.Boards
}

// Check says why the match cannot be played, if it cannot.
func (m *Match) Check() error {
	switch solo := m.Options.Scoring == rules.Solo; {
	case m.Boards < 1:
		return errors.New("a match has at least one board")
	case len(m.Players) == 0, len(m.Players) == 1 && !solo:
		return errors.New("a match needs two to four players, unless it is solo")
	}
	_, err := m.options(0)
	return err
}

// options returns those of the nth board, counting from 0.
func (m *Match) options(n int) (rules.Options, error) {
	o := m.Options
	if o.Scoring != rules.Solo {
		o.Players = len(m.Players)
	}
	o, err := rules.Complete(o)
	if err != nil {
		return o, err
	}
	const safeInJavaScript = 1<<53 - 1
	o.Seed = rand.NewPCG(m.Seed, uint64(n)).Uint64() & safeInJavaScript
	o.Target, o.Boards, o.Games, o.Clock, o.FirstBreak = 0, 1, 1, 0, new(n%o.Players)
	return o, nil
}

// Play plays the match on all cores. The report depends only on the match, not
// on the order in which its games end.
func (m *Match) Play(ctx context.Context) (*Report, error) {
	if err := m.Check(); err != nil {
		return nil, err
	}
	report := &Report{Boards: m.Boards}
	for _, p := range m.Players {
		report.Players = append(report.Players, Tally{Name: p.Name})
	}

	var mu sync.Mutex
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < m.Games() && running.Err() == nil; i++ {
		group.Go(func() error {
			g, err := m.play(running, i%m.Boards, i/m.Boards)
			if err != nil {
				return err
			}
			mu.Lock()
			defer mu.Unlock()
			report.add(g)
			if m.Finished == nil {
				return nil
			}
			return m.Finished(g)
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return report, ctx.Err()
}

// play plays the nth board, with the players from first on.
func (m *Match) play(ctx context.Context, n, first int) (*Game, error) {
	o, err := m.options(n)
	if err != nil {
		return nil, err
	}
	g := &Game{Board: n + 1, Player: first}
	if err := g.play(ctx, o, m.Players[first:first+o.Players]); err != nil {
		return nil, fmt.Errorf("board %d: %w", g.Board, err)
	}
	return g, nil
}
