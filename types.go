package carrom

import (
	"example.com/carrom/internal/bot"
	"example.com/carrom/internal/game"
	"example.com/carrom/internal/record"
	"example.com/carrom/internal/rules"
)

// These are plain data, shared with the HTTP API and the record format.
// docs/rules.md lists every option, and docs/record.md the state and the ruling.
type (
	// Options say who plays and by which rules: Book, Players, Scoring
	// ("colour", "points" or "solo"), Seed, FirstBreak, and the house rules.
	Options = rules.Options

	// Shot is the striker's place X along the base line and its velocity VX,
	// VY, as the shooter sees the board: x to the right and y ahead.
	Shot = game.Shot

	// State is a snapshot: Phase ("stroke", "place" or "over"), whose Turn it
	// is, the Pieces on the board, the Free stretches of the base line, the
	// Queen, the Sides with their men, dues and scores, and the score Sheet.
	State = game.State

	// Ruling is the referee's answer to a stroke: its Reasons, whether it was
	// a Foul, whether the shooter plays Again, and any Result of the board.
	Ruling = rules.Ruling
)

// Errors wrap one of these, and add the cause.
var (
	ErrOptions      = rules.ErrOptions
	ErrIllegalShot  = game.ErrIllegalShot
	ErrIllegalPlace = game.ErrIllegalPlace
	ErrNoSeat       = game.ErrNoSeat
	ErrOver         = game.ErrOver
	ErrLevel        = bot.ErrLevel
	// ErrImpossible is a bot's answer to a State that no game can be in.
	ErrImpossible = game.ErrImpossible

	ErrForeignRecord = record.ErrForeign
	ErrCutOffRecord  = record.ErrCutOff
	ErrNewerRecord   = record.ErrNewer
	ErrDamagedRecord = record.ErrDamaged
	ErrLargeRecord   = record.ErrTooLarge
)
