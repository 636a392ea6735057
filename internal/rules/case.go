package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// Counts are the men, dues and queen of an own-colour board, seen from the
// shooter's side. Queen is board, pending, or own or other for who covered her.
type Counts struct {
	Own       int    `json:"own"`
	Other     int    `json:"other"`
	Queen     string `json:"queen"`
	Owed      int    `json:"owed"`
	OtherOwed int    `json:"otherOwed"`
}

// Case is one stroke put to the referee on its own.
type Case struct {
	Book string `json:"book"`
	Counts
	// Opened may be left out; it is then true if one of the shooter's men is down.
	Opened *bool `json:"opened"`
	Score  []int `json:"score"`
	Fell   struct {
		Own     int  `json:"own"`
		Other   int  `json:"other"`
		Queen   bool `json:"queen"`
		Striker bool `json:"striker"`
	} `json:"fell"`
	Foul bool `json:"foul"`
}

// Verdict answers a case.
type Verdict struct {
	Counts
	Again   bool          `json:"again"`
	Board   *BoardVerdict `json:"board"`
	Reasons []Reason      `json:"reasons"`
}

// BoardVerdict says who won the board, and the shooter's and the other side's points.
type BoardVerdict struct {
	Winner string `json:"winner"`
	Points [2]int `json:"points"`
}

// Decide rules on a case, or says why it cannot have happened.
func Decide(c Case) (Verdict, error) {
	o, err := Complete(Options{Book: c.Book})
	if err != nil {
		return Verdict{}, err
	}
	s, err := c.standing(&o)
	if err != nil {
		return Verdict{}, fmt.Errorf("impossible case: %w", err)
	}

	// Only the stroke is ruled, so that the counts are not those of the next board.
	var ruling Ruling
	r := s.open(&o, &ruling)
	r.playColour(Stroke{Men: Men{c.Fell.Own, c.Fell.Other}, Queen: c.Fell.Queen, Striker: c.Fell.Striker, Foul: c.Foul})

	names := [2]string{"own", "other"}
	v := Verdict{
		Counts:  Counts{r.up(0), r.up(1), string(s.Queen), s.Sides[0].Owed, s.Sides[1].Owed},
		Again:   ruling.Again,
		Reasons: CopyRuling(&ruling).Reasons,
	}
	if s.Queen == Covered {
		v.Queen = names[s.QueenSide]
	}
	if result := ruling.Result; result != nil {
		v.Again, v.Board = false, &BoardVerdict{Winner: names[result.Winner]}
		for i, sum := range result.Sums {
			v.Board.Points[i] = sum.Men + sum.Queen + sum.Extra
		}
	}
	return v, nil
}

// standing seats the shooter at 0, playing white.
func (c Case) standing(o *Options) (Standing, error) {
	s := Begin(o, 0)
	s.Broken = true
	switch cmp.Or(c.Queen, "board") {
	case "board":
	case "pending":
		s.Queen, s.QueenSide = Pending, 0
	case "own":
		s.Queen, s.QueenSide = Covered, 0
	case "other":
		s.Queen, s.QueenSide = Covered, 1
	default:
		return s, fmt.Errorf("queen must be board, pending, own or other, not %q", c.Queen)
	}
	if c.Score == nil {
		c.Score = []int{0, 0}
	}
	opened := *cmp.Or(c.Opened, new(c.Own < MenPerColour))

	switch {
	case min(c.Own, c.Other) < 1 || max(c.Own, c.Other) > MenPerColour:
		return s, errors.New("own and other must each count 1 to 9 men on the board")
	case min(c.Fell.Own, c.Fell.Other) < 0 || c.Fell.Own > c.Own || c.Fell.Other > c.Other:
		return s, errors.New("the men that fell must be between none and all of those on the board")
	case c.Fell.Queen && s.Queen != OnBoard:
		return s, errors.New("the queen fell although she was not on the board")
	case min(c.Owed, c.OtherOwed) < 0 || max(c.Owed, c.OtherOwed) > 1000:
		return s, errors.New("owed and otherOwed must be from 0 to 1000")
	case len(c.Score) != 2 || slices.Min(c.Score) < 0:
		return s, errors.New("score must be two numbers, neither below 0")
	case c.Owed > 0 && c.Own < MenPerColour, c.OtherOwed > 0 && c.Other < MenPerColour:
		return s, errors.New("a side with a man down would have paid its due")
	case !opened && c.Own < MenPerColour:
		return s, errors.New("a side with a man down is opened")
	}

	s.Sides[0] = Side{Colour: White, Score: c.Score[0], Down: Men{White: MenPerColour - c.Own}, Owed: c.Owed, Opened: opened}
	s.Sides[1] = Side{Colour: Black, Score: c.Score[1], Down: Men{Black: MenPerColour - c.Other}, Owed: c.OtherOwed}
	return s, nil
}
