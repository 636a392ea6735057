package rules

func (r referee) opponent() int { return 1 - r.side }

// up counts the men that a side has on the board.
func (r referee) up(side int) int { return MenPerColour - r.Sides[side].Down.total() }

// playColour settles a stroke of an own-colour game, and then judges the board.
func (r referee) playColour(stroke Stroke) {
	own, other := r.own(), &r.Sides[r.opponent()]
	before := *own
	m, opposing := stroke.of(own.Colour), stroke.of(other.Colour)
	own.pocket(menOf(own.Colour, m))
	other.pocket(menOf(other.Colour, opposing))

	r.commonFouls(stroke)
	r.foul(opposing > 0 && r.o.OpposingManFoul, OpposingFoul)
	if r.o.LastManFoul && r.up(r.side) == 0 {
		queen, _ := r.queenAfter(&before, stroke.Queen, m)
		r.foul(queen == OnBoard || queen == Pending, EarlyLastManFoul)
	}
	if r.o.LastManLaws && r.judgeByLaws(stroke) {
		return
	}

	if r.ruling.Foul {
		r.settleFoul(&before, stroke, m)
	} else {
		if opposing > 0 {
			r.because(OpposingMan)
		}
		r.settleClean(&before, stroke.Queen, m)
	}
	r.payDues(own)
	r.payDues(other)
	r.judge()
}

func (s *Side) pocket(men Men) {
	s.Down = s.Down.plus(men)
	s.Opened = s.Opened || men.total() > 0
}

func (r referee) settleFoul(before *Side, stroke Stroke, m int) {
	own, other := r.own(), &r.Sides[r.opponent()]
	own.Owed++
	if r.o.StrikerKeepsTurn && stroke.Striker {
		if r.declared(stroke) {
			own.Owed++
		} else {
			r.ruling.Again = r.playsOnAfterStriker(before, stroke.Queen, m)
		}
	}

	switch {
	case r.Queen == Pending && r.ruling.Again:
		r.because(QueenPending)
	case r.queenInPlay(stroke):
		r.returnQueen(QueenReturned)
	}

	if !r.o.FoulKeepsMen {
		r.putBack(own, menOf(own.Colour, m), MenReturned)
	} else if r.up(r.side) == 0 && r.Queen == OnBoard {
		r.putBack(own, menOf(own.Colour, 1), LastManReturned)
	}
	if r.o.OpposingManFoul && r.up(r.opponent()) == 0 {
		r.putBack(other, menOf(other.Colour, 1), LastManReturned)
	}
}

// declared reports a foul other than by what fell.
func (r referee) declared(stroke Stroke) bool {
	return stroke.Foul || stroke.BaseLine && r.o.BaseLineFoul
}

// playsOnAfterStriker follows Laws 72 to 75 and 95 to 101.
func (r referee) playsOnAfterStriker(before *Side, queenFell bool, m int) bool {
	switch {
	case !queenFell:
		return m > 0
	case m == 0:
		return before.Down.total() > 0
	default:
		return before.Owed == 0 || !r.o.QueenNeedsMan
	}
}

// judge ends the board if the settled stroke has left a side without men.
func (r referee) judge() {
	own, other := r.side, r.opponent()
	switch {
	case r.up(other) == 0:
		// A queen that nobody has covered goes with the board.
		queenSide := other
		if r.coveredBy(own) {
			queenSide = own
		}
		r.award(other, r.up(own), queenSide, 0)
		r.because(r.lastMenReason())
	case r.up(own) > 0:
	case r.coveredBy(own) || r.coveredBy(other):
		r.award(own, r.up(other), r.QueenSide, 0)
		r.because(Cleared)
	default:
		r.award(other, 0, Nobody, r.o.QueenValue)
		r.because(QueenLeft)
	}
}

func (r referee) lastMenReason() Reason {
	if r.up(r.side) == 0 {
		return ClearedBoth
	}
	return ClearedOpponent
}

// award gives the board to a side for so many men and a penalty, and the queen
// to queenSide if the rules let it have her.
func (r referee) award(winner, men, queenSide, penalty int) {
	sums := make([]Sum, 2)
	if queenSide == winner || queenSide != Nobody && r.o.LoserScoresQueen {
		sums[queenSide].Queen = r.queenPoints(queenSide)
	}
	earned := men + sums[winner].Queen
	points := max(1, earned+penalty)
	if r.o.LastManLaws {
		points = min(points, r.boardCap())
	}
	sums[winner].Men, sums[winner].Extra = men, points-earned
	r.ruling.Result = &Result{Winner: winner, Sums: sums}
}
