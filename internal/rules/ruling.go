package rules

import (
	"errors"
	"slices"
)

// Stroke is what the referee is told about a stroke.
type Stroke struct {
	// Men, Queen and Striker are what fell. Their order is not asked for, so it
	// cannot matter.
	Men
	Queen   bool `json:"queen"`
	Striker bool `json:"striker"`
	// Missed says that the striker touched no piece.
	Missed bool `json:"missed"`
	// BaseLine says that the striker hit a man on or behind the shooter's
	// front base line before crossing it.
	BaseLine bool `json:"baseLine"`
	// Foul is any other foul, which only a real board can produce.
	Foul bool `json:"foul"`
}

// Ruling is the referee's answer.
type Ruling struct {
	// Reasons explain it. The first is the one to announce.
	Reasons []Reason `json:"reasons"`
	Foul    bool     `json:"foul,omitempty"`
	// Again says that the same player shoots next.
	Again bool `json:"again"`
	// Back and QueenBack are the pieces that go back on the board.
	Back      Men  `json:"back,omitzero"`
	QueenBack bool `json:"queenBack,omitempty"`
	// Result is set when the board has been decided.
	Result *Result `json:"result,omitempty"`
	// NewPack says that the next stroke is a break into a fresh pack.
	NewPack bool `json:"newPack,omitempty"`
}

// Result is a line of the score sheet.
type Result struct {
	Game  int `json:"game"`
	Board int `json:"board"`
	// Winner is the side that won the board, or -1 if the best were level.
	Winner int `json:"winner"`
	// Sums has one entry for each side.
	Sums []Sum `json:"sums"`
	// GameWinner is the side that won the game with this board, or -1.
	GameWinner int `json:"gameWinner"`
}

// Sum shows how a side's points for a board add up.
type Sum struct {
	Men   int `json:"men"`
	Queen int `json:"queen"`
	// Extra is the rest: a penalty on the other side, the least that a winner
	// gets or, when negative, the cap on a board.
	Extra  int `json:"extra"`
	Points int `json:"points"`
	// Score is the side's score in the game after this board.
	Score int `json:"score"`
}

// Has reports whether the ruling gives a reason.
func Has(r *Ruling, reason Reason) bool { return slices.Contains(r.Reasons, reason) }

// CopyRuling returns a ruling that shares no memory with r, with its reasons
// in order of weight.
func CopyRuling(r *Ruling) Ruling {
	c := *r
	c.Reasons = slices.DeleteFunc(AllReasons(), func(reason Reason) bool { return !Has(r, reason) })
	c.Reasons = slices.Clone(c.Reasons)
	if r.Result != nil {
		c.Result = new(CopyResult(*r.Result))
	}
	return c
}

// CopyResult returns a result that shares no memory with r.
func CopyResult(r Result) Result {
	r.Sums = slices.Clone(r.Sums)
	return r
}

// CheckRuling refuses a ruling from outside that could not be shown.
func CheckRuling(o *Options, r *Ruling) error {
	known := AllReasons()
	if len(r.Reasons) == 0 || slices.ContainsFunc(r.Reasons, func(r Reason) bool { return !slices.Contains(known, r) }) {
		return errors.New("a ruling without a known reason")
	}
	if result, sides := r.Result, SideCount(o); result != nil {
		winners := []int{result.Winner, result.GameWinner}
		if len(result.Sums) != sides || slices.Min(winners) < Nobody || slices.Max(winners) >= sides {
			return errors.New("a board's result for sides that are not in the game")
		}
	}
	return nil
}
