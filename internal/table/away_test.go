package table

import (
	"strings"
	"testing"
	"time"
)

func TestWhenAnyoneLeavesTheRestCanWaitSeatABotOrEnd(t *testing.T) {
	for name, leaver := range map[string]int{"the host": 0, "the guest": 1} {
		leaves := func(r *rig) (gone, stays Ticket, s *screen) {
			p := r.seat(2, "")
			gone, stays = p[leaver], p[1-leaver]
			theirs := r.watch(gone)
			s = r.watch(stays)
			r.miss(stays)
			pass(2 * time.Minute)
			r.gives(r.End(r.Context(), stays.Table, stays.Token))(NotAway) // thinking is not leaving

			theirs.leave()
			r.equal(s.last(PresenceNotice).Absent, []Absence{{gone.Player, time.Now().UnixMilli(), time.Now().Add(time.Minute).UnixMilli()}})
			pass(time.Minute - time.Millisecond)
			r.gives(r.seatBot(stays, gone.Seat))(NotAway)
			r.gives(r.End(r.Context(), stays.Table, stays.Token))(NotAway)
			pass(time.Millisecond)
			return gone, stays, s
		}
		t.Run(name+" is waited for", func(t *testing.T) {
			inBubble(t, func(r *rig) {
				gone, stays, s := leaves(r)
				r.watch(gone)
				r.equal(s.absent(), []int{})
				r.gives(r.End(r.Context(), stays.Table, stays.Token))(NotAway)
				r.gives(r.strike(gone, r.view(gone).Seq))("")
			})
		})
		t.Run(name+" is played for", func(t *testing.T) {
			inBubble(t, func(r *rig) {
				gone, stays, s := leaves(r)
				seq := r.view(stays).Seq
				r.gives(r.seatBot(stays, gone.Seat))("")
				pass(time.Second)
				r.watch(gone)
				pass(time.Minute)
				r.equal(s.since(seq), strings.Replace("standIn strokeN returned", "N", "01"[leaver:leaver+1], 1))
				r.equal(r.view(gone).Players[gone.Seat].Level, "")
			})
		})
		t.Run(name+" is given up", func(t *testing.T) {
			inBubble(t, func(r *rig) {
				gone, stays, _ := leaves(r)
				r.gives(r.End(r.Context(), stays.Table, stays.Token))("")
				r.equal(r.view(gone).Status, Abandoned)
				r.gives(r.strike(gone, r.view(gone).Seq))(GameOver)
				r.gives(r.Find(r.Context(), r.view(gone).Code))(NotFound)
			})
		})
	}
}

func TestASecondTabKeepsAPersonPresent(t *testing.T) {
	inBubble(t, func(r *rig) {
		p := r.seat(2, "")
		first, second, s := r.watch(p[0]), r.watch(p[0]), r.watch(p[1])
		first.leave()
		r.equal(s.absent(), []int{})
		second.leave()
		r.equal(s.absent(), []int{p[0].Player})
	})
}

func TestDowntimeIsNotAbsence(t *testing.T) {
	inBubble(t, func(r *rig) {
		p := r.seat(2, "")
		r.Close()
		pass(time.Hour)
		r = r.another()
		r.gives(r.End(r.Context(), p[1].Table, p[1].Token))(NotAway)
		pass(time.Minute)
		r.gives(r.End(r.Context(), p[1].Table, p[1].Token))("")
	})
}

func TestAReturnDoesNotSpoilAnothersStroke(t *testing.T) {
	inBubble(t, func(r *rig) {
		p := r.seat(2, "")
		pass(time.Minute)
		r.gives(r.seatBot(p[0], 1))("")
		seq := r.view(p[0]).Seq
		r.gives(r.Return(r.Context(), p[1].Table, p[1].Token))("")
		r.equal(r.view(p[0]).Seq, seq+1)
		r.gives(r.strike(p[0], seq))("")
	})
}
