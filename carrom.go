// Package carrom plays the board game of carrom: exact physics, a referee for
// three rule books, bots, and saved games.
//
// Lengths are millimetres and speeds millimetres a second. The origin is the
// board's centre, with x to the right of seat 0 and y away from it. Seats are
// numbered from 0 in order of play.
//
// The same options and shots give the same game, bit for bit, on every platform.
package carrom

import (
	"fmt"
	"io"

	"example.com/carrom/internal/board"
	"example.com/carrom/internal/game"
	"example.com/carrom/internal/record"
	"example.com/carrom/internal/rules"
)

// FullPower is the fastest that the striker may be sent.
const FullPower = board.FullPower

// Game is a match in progress or finished. Its methods either make a legal
// change or return an error and change nothing.
//
// The zero value is a game by the default options. A Game is not safe for
// concurrent use; give each goroutine a Clone.
type Game struct {
	rec *record.Record
}

// NewGame starts a game. Options are filled in as by [Preset].
//
// A Game keeps no time, so the options' Clock is only stored.
func NewGame(options Options) (*Game, error) {
	options, err := Preset(options)
	if err != nil {
		return nil, err
	}
	g, err := game.New(options)
	if err != nil {
		return nil, err
	}
	return open(record.New(g, nil))
}

// Preset fills in what options leave at zero: two players, the scoring that
// suits their number, and the rules of the book, which is "standard" unless
// "club" or "icf" is named. The rules are filled in as a whole or not at all:
// to play by house rules, change the result and pass it to [NewGame].
func Preset(options Options) (Options, error) {
	// No whole set of rules lacks both of these.
	if options.Rules != (rules.Rules{}) && options.Games == 0 && options.Surface == "" {
		return options, fmt.Errorf("%w: only some of the rules are set; make house rules by changing what Preset returns", ErrOptions)
	}
	return rules.Complete(options)
}

// Load opens a game that [Game.Save], the page or a server has saved.
func Load(r io.Reader) (*Game, error) { return open(record.Read(r)) }

func open(rec *record.Record, err error) (*Game, error) {
	if err != nil {
		return nil, err
	}
	return &Game{rec}, nil
}

func (g *Game) record() *record.Record {
	if g.rec == nil {
		fresh, _ := NewGame(Options{}) // the defaults are valid
		g.rec = fresh.rec
	}
	return g.rec
}

// State returns a snapshot of the game.
func (g *Game) State() State { return g.record().Game.State() }

// Play plays the next stroke and returns the referee's ruling.
//
// Where the rules have an opponent place returned men, the state's phase may
// then be "place", and [Game.Place] comes before the next stroke.
func (g *Game) Play(shot Shot) (Ruling, error) {
	match := g.record().Game
	e, err := match.Do(match.Now().Play(shot))
	if err != nil {
		return Ruling{}, err
	}
	return rules.CopyRuling(e.Ruling), nil
}

// Place puts the next returned man at a point inside the outer circle.
func (g *Game) Place(x, y float64) error {
	match := g.record().Game
	_, err := match.Do(match.Now().Place(board.Vec{X: x, Y: y}))
	return err
}

// Resign takes a seat, and its partner, out of the game.
func (g *Game) Resign(seat int) error {
	match := g.record().Game
	_, err := match.Do(match.Now().Resign(seat))
	return err
}

// Clone returns an independent copy, on which to try strokes.
func (g *Game) Clone() *Game {
	rec := *g.record()
	rec.Game = rec.Game.Clone()
	return &Game{&rec}
}

// Save writes the whole game as a record, which every later version can load.
func (g *Game) Save(w io.Writer) error {
	text, err := g.record().Marshal()
	if err == nil {
		_, err = w.Write(text)
	}
	return err
}
