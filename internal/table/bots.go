package table

import (
	"cmp"
	"context"
	"runtime"
	"time"

	"example.com/carrom/internal/bot"
	"example.com/carrom/internal/game"
)

// thinkers leaves half of the cores to people's strokes, however many bots are due.
func thinkers() int { return max(1, runtime.GOMAXPROCS(0)/2) }

func checkLevel(name string) (string, error) {
	level, err := bot.ParseLevel(cmp.Or(name, string(bot.Medium)))
	if err != nil {
		return "", Refuse(BadLevel, "%v", err)
	}
	return string(level), nil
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

// think depends on the table's seed and not on the node, so racing nodes offer the same event.
func think(level string, s *game.Situation) (game.Event, error) {
	b, err := bot.New(bot.Level(level), s.Options.Seed)
	if err != nil {
		return game.Event{}, err
	}
	if s.Hand != 0 {
		return s.Place(b.Place(s))
	}
	return s.Play(b.Shot(s))
}
