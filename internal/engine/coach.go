package engine

import (
	"example.com/carrom/internal/coach"
	"example.com/carrom/internal/game"
)

// Question is a position in which the shooter wants advice.
type Question struct {
	State game.State `json:"state"`
}

func hint(_ *Engine, p Question) (coach.Advice, error) {
	s, err := game.SituationOf(&p.State)
	if err != nil {
		return coach.Advice{}, err
	}
	return coach.Hint(s)
}
