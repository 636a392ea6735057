package carrom

import (
	"fmt"

	"example.com/carrom/internal/bot"
	"example.com/carrom/internal/game"
)

// Bot chooses for the seat whose turn it is.
type Bot interface {
	// Shot answers a state whose phase is "stroke".
	Shot(State) (Shot, error)
	// Place answers a state whose phase is "place" with a spot for the returned man.
	Place(State) (x, y float64, err error)
}

// Level is a bot's strength.
type Level = bot.Level

// The levels, which rise in how many shots they try and how steady their hand is.
const (
	Easy   = bot.Easy
	Medium = bot.Medium
	Hard   = bot.Hard
	Expert = bot.Expert
)

// NewBot returns a bot whose choice depends only on the seed and the state.
// It is safe for concurrent use.
func NewBot(level Level, seed uint64) (Bot, error) {
	b, err := bot.New(level, seed)
	if err != nil {
		return nil, err
	}
	return builtIn{b}, nil
}

type builtIn struct{ bot *bot.Bot }

func (b builtIn) Shot(state State) (Shot, error) {
	s, err := unfinished(&state)
	if err != nil {
		return Shot{}, err
	}
	if s.Hand != 0 {
		return Shot{}, fmt.Errorf("%w: a returned man must be placed first", ErrIllegalShot)
	}
	return b.bot.Shot(s), nil
}

func (b builtIn) Place(state State) (x, y float64, err error) {
	s, err := unfinished(&state)
	if err != nil {
		return 0, 0, err
	}
	if s.Hand == 0 {
		return 0, 0, fmt.Errorf("%w: no man is waiting to be placed", ErrIllegalPlace)
	}
	at := b.bot.Place(s)
	return at.X, at.Y, nil
}

func unfinished(state *State) (*game.Situation, error) {
	if state.Over {
		return nil, ErrOver
	}
	return game.SituationOf(state)
}
