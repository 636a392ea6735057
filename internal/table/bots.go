package table

import (
	"cmp"
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"time"

	"example.com/carrom/internal/game"
)

// thinkers leaves half of the cores to people's strokes, however many bots are due.
func thinkers() int { return max(1, runtime.GOMAXPROCS(0)/2) }

func checkLevel(name string) (string, error) {
	name = cmp.Or(name, "medium")
	if !slices.Contains([]string{"easy", "medium", "hard", "expert"}, name) {
		return "", Refuse(BadLevel, "the levels are easy, medium, hard and expert")
	}
	return name, nil
}

// playBot thinks with the table unlocked, and plays only if the bot must still act on the same board.
func (n *Node) playBot(ctx context.Context, id string, s *state) error {
	began := time.Now()
	select {
	case n.thinkers <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	event, err := think(s.botToPlay(), &s.game)
	<-n.thinkers
	n.metrics.thinking.Observe(time.Since(began).Seconds())
	if err != nil {
		return err
	}
	return n.do(ctx, id, mustExist, func(d *draft) error {
		if d.played != s.played || d.botToPlay() == "" {
			return nil
		}
		return d.record(event, nil)
	})
}

func think(_ string, s *game.Situation) (game.Event, error) {
	if s.Hand != 0 {
		return s.Timeout()
	}
	for {
		if event, err := s.Play(game.Shot{X: rand.Float64()*400 - 200, VX: rand.Float64()*3000 - 1500, VY: 3000}); err == nil {
			return event, nil
		}
	}
}
