package engine

import (
	"errors"

	"example.com/carrom/internal/umpire"
)

var errNoCard = errors.New("no score is being kept")

// Scored is the card of a wooden board after a change.
type Scored struct {
	View umpire.CardView `json:"view"`
	// Record is the whole card as text, to be stored.
	Record string `json:"record"`
}

func (e *Engine) scoreNew(p NewGame) (Scored, error) {
	return e.holdCard(umpire.New(p.Options, p.Players))
}

func (e *Engine) scoreOpen(p Saved) (Scored, error) {
	return e.holdCard(umpire.Open([]byte(p.Record)))
}

func (e *Engine) scoreEnter(call umpire.Call) (Scored, error) {
	if e.card == nil {
		return Scored{}, errNoCard
	}
	return e.holdCard(e.card, e.card.Enter(call))
}

func (e *Engine) scoreUndo(None) (Scored, error) {
	if e.card == nil {
		return Scored{}, errNoCard
	}
	e.card.Undo()
	return e.holdCard(e.card, nil)
}

func (e *Engine) scoreCSV(h umpire.Headings) (string, error) {
	if e.card == nil {
		return "", errNoCard
	}
	return e.card.CSV(h)
}

func (e *Engine) holdCard(card *umpire.Card, err error) (Scored, error) {
	if err != nil {
		return Scored{}, err
	}
	e.card = card
	text, err := card.Marshal()
	return Scored{card.View(), string(text)}, err
}
