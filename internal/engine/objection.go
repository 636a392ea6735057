package engine

import (
	"encoding/json"
	"errors"

	"example.com/carrom/internal/rules"
)

// Proposal is a set of options that may be refused.
type Proposal struct {
	Options json.RawMessage `json:"options" ts:"Partial<Options>"`
}

// Objection holds the reason why no game can be played by some options, if there is one.
type Objection struct {
	Fault *rules.ConflictError `json:"fault,omitempty"`
}

func objection(_ *Engine, p Proposal) (Objection, error) {
	err := json.Unmarshal(p.Options, new(rules.Options))
	if fault, ok := errors.AsType[*rules.ConflictError](err); ok {
		return Objection{fault}, nil
	}
	return Objection{}, err
}
