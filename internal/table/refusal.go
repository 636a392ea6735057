package table

import (
	"errors"
	"fmt"

	"example.com/carrom/internal/game"
	"example.com/carrom/internal/rules"
	"example.com/carrom/internal/store"
)

// A Refusal is a command's fault and not the server's. Nothing has changed.
type Refusal struct {
	Code   Code
	Detail string
}

func (r *Refusal) Error() string { return r.Detail }

// Refuse makes a Refusal.
func Refuse(code Code, format string, args ...any) error {
	return &Refusal{code, fmt.Sprintf(format, args...)}
}

// ErrToken refuses a caller who has no seat at the table.
var ErrToken = Refuse(BadToken, "the token of a seat at this table is needed, as Authorization: Bearer")

var errNoTable = Refuse(NotFound, "there is no such table; one that never starts is removed after a day")

// AsRefusal returns the refusal that err amounts to, or nil if it is the server's own failure.
func AsRefusal(err error) *Refusal {
	if errors.Is(err, store.ErrNotFound) {
		err = errNoTable
	}
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal
	}
	for cause, code := range map[error]Code{
		game.ErrIllegalShot: IllegalShot, game.ErrIllegalPlace: IllegalPlacement, rules.ErrOptions: BadOptions,
	} {
		if errors.Is(err, cause) {
			return &Refusal{code, err.Error()}
		}
	}
	return nil
}
