package game

import (
	"cmp"

	"example.com/carrom/internal/board"
	"example.com/carrom/internal/rules"
)

// carryOut puts back what a ruling returns, and has the board replayed if that
// leaves the shooter no room for the striker.
func (s *Situation) carryOut(ruling *rules.Ruling, fell board.Set) {
	if s.Standing.Over || ruling.NewPack {
		return
	}
	if ruling.QueenBack {
		s.Position.Put(board.Queen, s.Position.CentreSpot())
	}
	s.pickUp(board.Whites, ruling.Back.White, fell)
	s.pickUp(board.Blacks, ruling.Back.Black, fell)
	if !s.Options.OpponentPlaces || s.Hand != 0 && !s.roomInRing() {
		s.CentreHand()
	}
	if s.blocked() {
		s.Hand = 0
		s.Standing.Block(s.Options, ruling)
	}
}

// pickUp takes n pocketed men of a colour in hand, those that just fell first.
func (s *Situation) pickUp(colour board.Set, n int, fell board.Set) {
	for range n {
		down := colour &^ s.Position.On &^ s.Hand
		s.Hand = s.Hand.With(cmp.Or(down&fell, down).First())
	}
}

// CentreHand puts every man in hand on the free spot nearest the centre.
func (s *Situation) CentreHand() {
	for man := range s.Hand.Each() {
		s.Position.Put(man, s.Position.CentreSpot())
	}
	s.Hand = 0
}

func (s *Situation) roomInRing() bool {
	_, room := s.Position.RingSpot(board.Vec{})
	return room
}

// placer returns who places a returned man: the player on the shooter's right,
// or the shooter if the man is the other side's.
func (s *Situation) placer(man board.Piece) int {
	if !s.MenOf(s.LastShooter).Has(man) {
		return s.LastShooter
	}
	players, toRight := s.Options.Players, 1
	if s.Options.Clockwise {
		toRight = players - 1
	}
	seat := (s.LastShooter + toRight) % players
	for s.Standing.Sides[rules.SideOf(s.Options, seat)].Resigned {
		seat = (seat + toRight) % players
	}
	return seat
}
