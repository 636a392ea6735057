package physics

import (
	"math"

	"example.com/carrom/internal/board"
)

// plan finds what ends the run that p begins now, and adds p to the moving
// discs. It keeps one promise: no two discs meet before the earlier of their
// two runs ends. So nobody need look further ahead than that.
func (s *Sim) plan(p board.Piece) {
	d, from, r := &s.disc[p], s.at[p], radius(p)

	d.ends = Stop
	squared := float64(d.speed * d.speed)
	length := float64(squared * float64(0.5*s.perFriction))
	length = d.toFrame(from, board.Half-r, length)
	length = d.toPocket(from, length)
	length = s.toStill(p, length)

	s.due[p] = s.now + s.timeToSlide(d, length)
	d.swept = sweep(from, from.Add(d.dir.Scale(length)), r)
	for rest := s.moving; rest != 0; rest &= rest - 1 {
		if q := rest.First(); d.swept.meets(&s.disc[q].swept) {
			s.meet(p, q)
		}
	}
	s.moving = s.moving.With(p)
}

// timeToSlide returns how long the disc takes over the first length of its run.
func (s *Sim) timeToSlide(d *disc, length float64) float64 {
	lost := d.speed
	if d.ends != Stop {
		lost -= math.Sqrt(math.Abs(float64(d.speed*d.speed) - float64(float64(2*s.c.Friction)*length)))
	}
	return float64(lost * s.perFriction)
}

// toFrame cuts a run short where the disc's centre is limit from the middle.
func (d *disc) toFrame(from board.Vec, limit, length float64) float64 {
	if room := roomAhead(from.X, d.dir.X, limit); room < float64(length*math.Abs(d.dir.X)) {
		length, d.ends, d.acrossX = room/math.Abs(d.dir.X), Frame, true
	}
	if room := roomAhead(from.Y, d.dir.Y, limit); room < float64(length*math.Abs(d.dir.Y)) {
		length, d.ends, d.acrossX = room/math.Abs(d.dir.Y), Frame, false
	}
	return length
}

// roomAhead measures along one axis to the limit that the disc is heading for.
func roomAhead(at, heading, limit float64) float64 {
	room := limit - float64(at*math.Copysign(1, heading))
	if room < 0 {
		return 0
	}
	return room
}

// toPocket cuts a run short where the disc's centre comes over a pocket.
func (d *disc) toPocket(from board.Vec, length float64) float64 {
	const (
		c    = board.PocketCentre
		near = c - board.PocketRadius
	)
	to := from.Add(d.dir.Scale(length))
	if math.Abs(from.X) < near && math.Abs(to.X) < near || math.Abs(from.Y) < near && math.Abs(to.Y) < near {
		return length
	}
	for _, pocket := range [...]board.Vec{{X: -c, Y: -c}, {X: c, Y: -c}, {X: c, Y: c}, {X: -c, Y: c}} {
		offset := pocket.Sub(from)
		if offset.Dot(offset) < board.PocketRadius*board.PocketRadius {
			d.ends = Pot
			return 0
		}
		if at, ok := enters(d.dir, offset, board.PocketRadius, length); ok {
			length, d.ends = at, Pot
		}
	}
	return length
}

// toStill cuts p's run short at the first disc that lies in its way.
func (s *Sim) toStill(p board.Piece, length float64) float64 {
	d, from, r := &s.disc[p], s.at[p], radius(p)
	for rest := s.still; rest != 0; rest &= rest - 1 {
		q := rest.First()
		offset, reach := s.at[q].Sub(from), r+radius(q)
		if math.Abs(d.dir.Cross(offset)) >= reach {
			continue
		}
		if at, ok := enters(d.dir, offset, reach, length); ok {
			length = at
			s.expect(p, q)
		}
	}
	return length
}

// enters returns how far a point goes along dir before it comes within reach
// of offset, if that is less than length. One that is within reach already,
// and heading further in, enters at once.
func enters(dir, offset board.Vec, reach, length float64) (float64, bool) {
	ahead, aside := dir.Dot(offset), dir.Cross(offset)
	chord := float64(reach*reach) - float64(aside*aside)
	if chord <= 0 || ahead <= 0 || ahead-reach >= length {
		return 0, false
	}
	at := ahead - math.Sqrt(chord)
	if at < 0 {
		at = 0
	}
	return at, at < length
}

// settle adds p to the still discs, and cuts short the runs that it blocks.
func (s *Sim) settle(p board.Piece) {
	s.still = s.still.With(p)
	r := radius(p)
	for rest := s.moving; rest != 0; rest &= rest - 1 {
		q := rest.First()
		d := &s.disc[q]
		offset, reach := s.at[p].Sub(s.at[q]), r+radius(q)
		if math.Abs(d.dir.Cross(offset)) >= reach {
			continue
		}
		slid, speed := d.after(s.now, s.c.Friction)
		length, _ := d.after(s.due[q], s.c.Friction)
		if at, ok := enters(d.dir, offset.Sub(d.dir.Scale(slid)), reach, length-slid); ok {
			s.expect(q, p)
			s.due[q] = s.now + s.timeToSlide(&disc{speed: speed, ends: Contact}, at)
		}
	}
}

// expect notes that p's run ends on q.
func (s *Sim) expect(p, q board.Piece) {
	d := &s.disc[p]
	d.ends, d.partner, d.partnerRuns = Contact, q, s.disc[q].runs
}

const (
	// touching is the gap, in mm, at which two moving discs count as having met.
	touching = 1e-9
	// minStep, in seconds, gets the search past discs that touch without closing.
	minStep = 1e-5
)

// meet cuts p's run short if it hits the moving disc q on the way.
//
// The gap between two slowing discs is a quartic in time. Along any fixed
// direction it is only a quadratic, and never larger than the true gap. So the
// search steps to the root along the line of centres, turns the line, and
// repeats. It cannot overshoot, and it converges as fast as Newton's method.
func (s *Sim) meet(p, q board.Piece) {
	a, b := &s.disc[p], &s.disc[q]
	until := s.due[p]
	if s.due[q] < until {
		until = s.due[q]
	}
	slid, speed := b.after(s.now, s.c.Friction)
	apart := s.at[q].Add(b.dir.Scale(slid)).Sub(s.at[p])
	velocity := b.dir.Scale(speed).Sub(a.velocity())
	pull := a.dir.Sub(b.dir).Scale(s.c.Friction) // relative acceleration
	reach := radius(p) + radius(q)

	for t := s.now; ; {
		// All three are scaled by the distance, which saves a division.
		distance := apart.Len()
		gap, opening, bend := float64(distance*(distance-reach)), apart.Dot(velocity), apart.Dot(pull)
		if distance-reach < touching {
			if opening < 0 {
				s.due[p] = t
				s.expect(p, q)
				return
			}
			gap = 0
		}
		discriminant := float64(opening*opening) - float64(float64(2*gap)*bend)
		var step float64
		switch {
		case opening < 0 && discriminant >= 0:
			step = float64(2*gap) / (math.Sqrt(discriminant) - opening)
		case bend < 0:
			step = (math.Sqrt(discriminant) + opening) / -bend
			if step < minStep {
				step = minStep
			}
		default:
			return
		}
		if t += step; t > until {
			return
		}
		gained := pull.Scale(step)
		apart = apart.Add(velocity.Add(gained.Scale(0.5)).Scale(step))
		velocity = velocity.Add(gained)
	}
}
