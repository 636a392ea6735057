// Package record is the saved form of a game. Files, browsers and the server
// share it; docs/record.md describes it.
package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/carrom/internal/game"
	"example.com/carrom/internal/jsonerr"
	"example.com/carrom/internal/physics"
	"example.com/carrom/internal/rules"
)

const (
	format = "carrom"
	// Version is the newest format that can be read, and the one written.
	Version = 1
	// MaxSize is the largest record in bytes: some 30,000 strokes.
	MaxSize = 32 << 20
	// MaxName is the longest name of a player, in characters.
	MaxName = 200
)

// The reasons why a record does not open.
var (
	ErrForeign  = errors.New("this is not a carrom record")
	ErrCutOff   = errors.New("the record is cut off")
	ErrNewer    = errors.New("the record was saved by a newer version of carrom")
	ErrDamaged  = errors.New("the record is damaged")
	ErrTooLarge = errors.New("the file is larger than a record may be (32 MiB)")
)

// Player is who sits in a seat.
type Player struct {
	Name string `json:"name,omitempty"`
	// Bot is a bot's level, and empty for a person.
	Bot string `json:"bot,omitempty"`
}

// Record is a game and who played it.
type Record struct {
	Game *game.Game
	// Players has one entry for each seat.
	Players []Player
	// Engine is the version of the physics that the game began under.
	Engine int
}

// New makes the record of a game. Seats past the end of players go unnamed.
func New(g *game.Game, players []Player) (*Record, error) {
	seats := make([]Player, g.Now().Options.Players)
	if copy(seats, players) < len(players) {
		return nil, fmt.Errorf("%d players for %d seats", len(players), len(seats))
	}
	for _, p := range seats {
		if utf8.RuneCountInString(p.Name) > MaxName || utf8.RuneCountInString(p.Bot) > MaxName {
			return nil, fmt.Errorf("a player's name is longer than %d characters", MaxName)
		}
	}
	return &Record{g, seats, physics.Version}, nil
}

// label is the part that every version will have.
type label struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type header struct {
	label
	Engine  int               `json:"engine"`
	Options *rules.Options    `json:"options"`
	Physics physics.Constants `json:"physics"`
	Players []Player          `json:"players"`
}

// Read opens a record. It folds the stored outcomes and simulates nothing.
func Read(r io.Reader) (*Record, error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), MaxSize+1))
	if err != nil {
		return nil, fmt.Errorf("reading the record: %w", err)
	}
	if len(data) > MaxSize {
		return nil, ErrTooLarge
	}
	// An editor ends even a cut-off file with a newline, which no string or number may hold.
	// Half a character of UTF-16 has become U+FFFD.
	if err := recognise(bytes.TrimSuffix(bytes.TrimRight(data, " \t\r\n"), []byte("\ufffd"))); err != nil {
		return nil, err
	}
	rec, err := decode(data)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return rec, nil
}

// recognise tells a record of a known version from everything else.
func recognise(data []byte) error {
	var l label
	err := json.NewDecoder(bytes.NewReader(data)).Decode(&l)
	syntax, broken := errors.AsType[*json.SyntaxError](err)
	switch {
	case errors.Is(err, io.EOF):
		return fmt.Errorf("%w: the file is empty", ErrCutOff)
	case errors.Is(err, io.ErrUnexpectedEOF) && bytes.TrimSpace(data)[0] == '{':
		return fmt.Errorf("%w: it ends after %d bytes, before its last line", ErrCutOff, len(data))
	case broken && bytes.Contains(data, []byte(`"`+format+`"`)):
		return fmt.Errorf("%w: %w", ErrDamaged, atLine(data, syntax))
	case l.Format != format:
		return ErrForeign
	case l.Version > Version:
		return fmt.Errorf("%w: its format is %d, and this one reads up to %d", ErrNewer, l.Version, Version)
	case l.Version < 1:
		return fmt.Errorf("%w: its version is missing or is not a whole number", ErrDamaged)
	}
	return nil
}

func decode(data []byte) (*Record, error) {
	var file struct {
		header
		Events []game.Event `json:"events"`
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, locate(data, err)
	}
	if file.Options == nil {
		return nil, errors.New("it has no options")
	}
	g, err := game.Fold(*file.Options, file.Physics, file.Events)
	if err != nil {
		return nil, err
	}
	rec, err := New(g, file.Players)
	if err != nil {
		return nil, err
	}
	rec.Engine = file.Engine
	return rec, nil
}

// locate adds the line or the event to a complaint about a record's JSON. It
// parses again, so that only a damaged record pays for it.
func locate(data []byte, err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return atLine(data, syntax)
	}
	if err := json.Unmarshal(data, new(header)); err != nil {
		return jsonerr.Plain(err, "it")
	}
	var file struct {
		Events []json.RawMessage `json:"events"`
	}
	_ = json.Unmarshal(data, &file) // without a list of events, err is about something else
	for i, text := range file.Events {
		if err := json.Unmarshal(text, new(game.Event)); err != nil {
			return fmt.Errorf("event %d: %w", i+1, jsonerr.Plain(err, "it"))
		}
	}
	return jsonerr.Plain(err, "it")
}

func atLine(data []byte, err *json.SyntaxError) error {
	return fmt.Errorf("line %d: %w", 1+bytes.Count(data[:err.Offset-1], []byte("\n")), err)
}
