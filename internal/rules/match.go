package rules

// rack sets up a board, keeping what belongs to the game.
func (s *Standing) rack(o *Options, breaker int) {
	s.Breaker, s.Shooter = breaker, breaker
	s.Queen, s.QueenSide = OnBoard, Nobody
	if o.NoQueen {
		s.Queen = Absent
	}
	s.Broken, s.Tries, s.Run, s.Idle = false, 0, 0, 0
	for i := range SideCount(o) {
		was := s.Sides[i]
		s.Sides[i] = Side{Colour: s.hueOf(o, i), Score: was.Score, Games: was.Games, Resigned: was.Resigned}
	}
}

func (r referee) newPack(breaker int) {
	r.rack(r.o, breaker)
	r.ruling.Again, r.ruling.Back, r.ruling.QueenBack, r.ruling.NewPack = false, Men{}, false, true
}

// replay abandons the board. The same player breaks, if still in the game.
func (r referee) replay(reason Reason) {
	r.because(reason)
	r.newPack(r.seatAfter(r.Breaker + r.o.Players - 1))
}

// closeBoard enters the ruling's result on the score sheet and moves on to the
// next board or game, if there is one.
func (r referee) closeBoard() {
	result := r.ruling.Result
	result.Game, result.Board, result.GameWinner = r.Game, r.Board, Nobody
	for i := range result.Sums {
		sum := &result.Sums[i]
		sum.Points = sum.Men + sum.Queen + sum.Extra
		r.Sides[i].Score += sum.Points
		sum.Score = r.Sides[i].Score
	}
	if r.o.Slams && result.Winner == r.side && !r.own().Played {
		r.because(map[Hue]Reason{White: WhiteSlam, Black: BlackSlam}[r.own().Colour])
	}

	leader, score := r.leader(func(side int) int { return r.Sides[side].Score })
	last := r.o.Target > 0 && score >= r.o.Target || r.o.Boards > 0 && r.Board >= r.o.Boards
	if last && leader != Nobody {
		r.closeGame(leader)
		return
	}
	if last {
		r.because(Tied)
	}
	r.Board++
	r.newPack(r.seatAfter(r.Breaker))
}

func (r referee) closeGame(winner int) {
	r.ruling.Result.GameWinner = winner
	r.Sides[winner].Games++
	if r.Sides[winner].Games > r.o.Games/2 {
		r.Over, r.Winner, r.ruling.Again = true, winner, false
		return
	}
	for i := range r.Sides {
		r.Sides[i].Score = 0
	}
	r.Game, r.Board, r.Opener = r.Game+1, 1, r.seatAfter(r.Opener)
	r.newPack(r.Opener)
}

// leader returns the highest count among the sides still playing, and the side
// that has it, or Nobody if several do.
func (r referee) leader(count func(side int) int) (side, most int) {
	side, most = Nobody, -1
	for i := range SideCount(r.o) {
		switch n := count(i); {
		case r.Sides[i].Resigned:
		case n > most:
			side, most = i, n
		case n == most:
			side = Nobody
		}
	}
	return side, most
}
