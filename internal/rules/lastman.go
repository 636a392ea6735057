package rules

// judgeByLaws ends the board as the tournament Laws 102 to 112 do: on what
// fell, before anything returns. It reports whether the board is over.
func (r referee) judgeByLaws(stroke Stroke) bool {
	own, other := r.side, r.opponent()
	ownGone, otherGone := r.up(own) == 0, r.up(other) == 0
	if !ownGone && !otherGone {
		return false
	}

	penalty := count(stroke.Striker) + count(r.declared(stroke))
	clean := penalty == 0
	// covered is settled before this stroke; claimed includes this stroke.
	covered := r.coveredBy(own)
	claimed := covered || r.queenInPlay(stroke)
	staysUp := r.Queen == OnBoard && !stroke.Queen
	// The Laws' "three points" are the queen's, and shrink to one when she no longer pays.
	fixed := func(winner int) int { return max(1, r.queenPoints(winner)) }

	switch {
	case ownGone && otherGone && clean && claimed:
		r.award(own, 0, Nobody, fixed(own))
	case ownGone && otherGone && covered:
		r.award(other, 0, Nobody, 1+penalty)
	case ownGone && otherGone:
		r.award(other, 0, Nobody, fixed(other)+penalty)
	case otherGone && covered:
		r.award(other, r.up(own), own, penalty)
	case otherGone:
		r.award(other, r.up(own), other, penalty)
	case staysUp:
		r.award(other, 0, Nobody, fixed(other)+penalty)
	case !clean:
		return false
	case claimed:
		r.award(own, r.up(other), own, 0)
	default:
		r.award(own, r.up(other), other, 0)
	}

	won := r.ruling.Result.Winner == own
	if won && r.queenInPlay(stroke) {
		r.takeQueen(Covered, QueenCovered)
	}
	switch {
	case otherGone:
		r.because(r.lastMenReason())
	case won:
		r.because(Cleared)
	default:
		r.because(QueenLeft)
	}
	return true
}

func (r referee) boardCap() int {
	if r.o.NoQueen {
		return MenPerColour
	}
	return MenPerColour + r.o.QueenValue
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}
