package engine

import (
	"example.com/carrom/internal/board"
	"example.com/carrom/internal/bot"
	"example.com/carrom/internal/game"
)

// Move is a bot's choice: a shot, or a spot for the man in hand.
type Move struct {
	Shot *game.Shot `json:"shot,omitempty"`
	At   *board.Vec `json:"at,omitempty"`
}

// botMove chooses for the bot whose turn it is, and plays nothing.
func (e *Engine) botMove(None) (Move, error) {
	if e.record == nil {
		return Move{}, errNoGame
	}
	s := e.record.Game.Now()
	if s.Standing.Over {
		return Move{}, game.ErrOver
	}
	b, err := bot.New(bot.Level(e.record.Players[s.Turn()].Bot), s.Options.Seed)
	switch {
	case err != nil:
		return Move{}, err
	case s.Hand != 0:
		return Move{At: new(b.Place(s))}, nil
	default:
		return Move{Shot: new(b.Shot(s))}, nil
	}
}
