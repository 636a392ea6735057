package physics

import (
	"math"

	"example.com/carrom/internal/board"
)

// minParting is the least speed, in mm/s, at which two discs leave each other.
// With restitution alone, a touching cluster trades ever smaller impulses and
// the stroke never ends. A disc this slow slides less than a micrometre.
const minParting = 1.0

const discs = board.Pieces + 1

// Sim is the scratch space for strokes. The zero value is ready, and it can be
// used again and again, by one goroutine at a time.
type Sim struct {
	c           Constants
	perFriction float64 // 1 / Friction

	now           float64
	moving, still board.Set
	at            [discs]board.Vec // where a disc lies, or where its run began
	due           [discs]float64   // when a moving disc's run ends
	disc          [discs]disc

	fell, hit board.Set
	trace     *[]Event
}

// Run plays a stroke to rest. If trace is not nil it is emptied and given the
// events in order; nothing else allocates. The position and velocity must be
// finite, and discs that overlap are taken to touch.
func (s *Sim) Run(c Constants, stroke *Stroke, out *Result, trace *[]Event) {
	s.begin(c, stroke, trace)
	events := 0
	for s.moving != 0 && events < MaxEvents {
		if s.step() {
			events++
		}
	}
	for p := range s.moving.Each() {
		s.advance(p)
	}

	out.Position.On = stroke.Position.On
	out.Position.At = [board.Pieces]board.Vec(s.at[:])
	for p := range s.fell.Without(board.Striker).Each() {
		out.Position.Lift(p)
	}
	out.Striker = s.at[board.Striker]
	out.Fell, out.Moved = s.fell, s.hit.Without(board.Striker)
	out.Events, out.Seconds, out.Capped = events, s.now, s.moving != 0
}

func (s *Sim) begin(c Constants, stroke *Stroke, trace *[]Event) {
	s.c, s.perFriction = c, 1/c.Friction
	s.now, s.moving, s.still, s.fell, s.hit = 0, 0, stroke.Position.On, 0, 0
	s.trace = trace
	if trace != nil {
		*trace = (*trace)[:0]
	}
	*(*[board.Pieces]board.Vec)(s.at[:]) = stroke.Position.At
	s.at[board.Striker] = stroke.Striker
	s.disc[board.Striker].since = 0
	s.disc[board.Striker].setVelocity(stroke.Velocity)
	s.plan(board.Striker)
}

// step ends the run that is due first, and reports whether that was an event:
// it is none when the disc to be hit has been knocked away in the meantime.
func (s *Sim) step() bool {
	p := s.moving.First()
	s.now = s.due[p]
	for rest := s.moving & (s.moving - 1); rest != 0; rest &= rest - 1 {
		if q := rest.First(); s.due[q] < s.now {
			p, s.now = q, s.due[q]
		}
	}
	s.advance(p)
	s.moving = s.moving.Without(p)

	switch d := &s.disc[p]; d.ends {
	case Contact:
		if s.disc[d.partner].runs != d.partnerRuns {
			s.plan(p)
			return false
		}
		s.collide(max(p, d.partner), min(p, d.partner), d.partner)
	case Frame:
		s.rebound(p)
	case Pot:
		d.runs++
		s.fell = s.fell.With(p)
		s.record(Pot, p, d.speed)
	case Stop:
		d.runs++
		d.speed, d.dir = 0, board.Vec{}
		s.record(Stop, p, 0)
		s.settle(p)
	}
	return true
}

// advance brings a moving disc up to the present.
func (s *Sim) advance(p board.Piece) {
	d := &s.disc[p]
	distance, speed := d.after(s.now, s.c.Friction)
	s.at[p] = s.at[p].Add(d.dir.Scale(distance))
	d.since, d.speed = s.now, math.Abs(speed) // rounding can take it just below zero
}

// collide trades an impulse between a, which may be the striker, and b. Of the
// two, late has not been brought up to the present yet.
func (s *Sim) collide(a, b, late board.Piece) {
	if s.still.Has(late) {
		s.disc[late].since, s.disc[late].speed, s.disc[late].dir = s.now, 0, board.Vec{}
		s.still = s.still.Without(late)
	} else {
		s.advance(late)
		s.moving = s.moving.Without(late)
	}
	s.hit = s.hit.With(a).With(b)

	share := 0.5 // of the change in relative velocity, that a takes
	if a == board.Striker {
		share = board.ManMass / (board.ManMass + board.StrikerMass)
	}
	line := s.at[b].Sub(s.at[a])
	normal := line.Scale(1 / line.Len())
	va, vb := s.disc[a].velocity(), s.disc[b].velocity()
	closing := va.Sub(vb).Dot(normal)
	parting := float64(s.c.DiscBounce * closing)
	if parting < minParting {
		parting = minParting
	}
	change := normal.Scale(closing + parting)
	s.disc[a].setVelocity(va.Sub(change.Scale(share)))
	s.disc[b].setVelocity(vb.Add(change.Scale(1 - share)))

	if s.trace != nil {
		*s.trace = append(*s.trace, Event{Time: s.now, Kind: Contact, A: s.body(a), B: s.body(b), Impact: math.Abs(closing)})
	}
	s.plan(a)
	s.plan(b)
}

func (s *Sim) rebound(p board.Piece) {
	d := &s.disc[p]
	v := d.velocity()
	var impact float64
	if d.acrossX {
		impact, v.X = v.X, float64(v.X*-s.c.FrameBounce)
	} else {
		impact, v.Y = v.Y, float64(v.Y*-s.c.FrameBounce)
	}
	d.setVelocity(v)
	s.record(Frame, p, math.Abs(impact))
	s.plan(p)
}

func (s *Sim) record(kind EventKind, p board.Piece, impact float64) {
	if s.trace != nil {
		*s.trace = append(*s.trace, Event{Time: s.now, Kind: kind, A: s.body(p), Impact: impact})
	}
}

func (s *Sim) body(p board.Piece) Body {
	return Body{Piece: p, At: s.at[p], Velocity: s.disc[p].velocity()}
}
