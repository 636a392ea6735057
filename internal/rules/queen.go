package rules

func (r referee) returnQueen(reason Reason) {
	r.Queen, r.QueenSide, r.ruling.QueenBack = OnBoard, Nobody, true
	r.because(reason)
}

func (r referee) takeQueen(state QueenState, reason Reason) {
	r.Queen, r.QueenSide = state, r.side
	r.because(reason)
}

// queenInPlay reports whether she fell in this stroke or was waiting for it.
func (r referee) queenInPlay(stroke Stroke) bool { return stroke.Queen || r.Queen == Pending }

// queenAfter is the stroke table for a stroke without a foul in which m of the
// shooter's men fell. It gives her state and the reason, which is empty if the
// stroke did not concern her. before is the shooter's side as it stood.
func (r referee) queenAfter(before *Side, fell bool, m int) (QueenState, Reason) {
	strict := r.o.QueenNeedsMan && r.o.StrictQueen
	unopened := r.o.QueenNeedsMan && !before.Opened
	switch {
	case r.Queen == Pending && m > 0:
		return Covered, QueenCovered
	case r.Queen == Pending:
		return OnBoard, QueenUncovered
	case !fell:
		return r.Queen, ""
	case strict && before.Owed > 0:
		return OnBoard, QueenBarred
	case m == 0 && unopened:
		return OnBoard, QueenTooEarly
	case m == 0, m == 1 && (unopened || strict && before.Down.total() == 0):
		return Pending, QueenPending
	default:
		return Covered, QueenCovered
	}
}

// settleClean applies the stroke table to the queen and the turn.
func (r referee) settleClean(before *Side, fell bool, m int) {
	switch state, reason := r.queenAfter(before, fell, m); {
	case reason == "":
		r.ruling.Again = m > 0
	case state == OnBoard:
		r.returnQueen(reason)
	default:
		r.takeQueen(state, reason)
		r.ruling.Again = true
	}
	if m > 0 {
		r.because(Pocketed)
	}
	if len(r.ruling.Reasons) == 0 {
		r.because(NothingFell)
	}
}

// queenPoints returns what she is worth to a side at its score before this board.
func (r referee) queenPoints(side int) int {
	if r.o.NoQueen || r.o.QueenLimit > 0 && r.Sides[side].Score >= r.o.QueenLimit {
		return 0
	}
	return r.o.QueenValue
}

// coveredBy reports whether a side has covered her. With no queen, both have.
func (r referee) coveredBy(side int) bool {
	return r.Queen == Absent || r.Queen == Covered && r.QueenSide == side
}
