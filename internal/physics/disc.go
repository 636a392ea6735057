package physics

import (
	"math"

	"example.com/carrom/internal/board"
)

// disc is the current straight run of a moving disc.
type disc struct {
	since float64 // when it was at Sim.at, with this speed
	speed float64
	dir   board.Vec // a unit vector, or zero if speed is
	swept box       // holds the disc until its next event

	// What ends the run. The time is in Sim.due.
	ends        EventKind
	acrossX     bool        // for a Frame: it is the left or right one
	partner     board.Piece // for a Contact
	partnerRuns int32       // the Contact is off if the partner has begun another run

	runs int32 // counts changes of course
}

func (d *disc) velocity() board.Vec { return d.dir.Scale(d.speed) }

func (d *disc) setVelocity(v board.Vec) {
	d.speed, d.dir = v.Len(), board.Vec{}
	if d.speed > 0 {
		d.dir = v.Scale(1 / d.speed)
	}
	d.runs++
}

// after returns how far the disc has slid by time t, and its speed then.
func (d *disc) after(t, friction float64) (distance, speed float64) {
	dt := t - d.since
	speed = d.speed - float64(friction*dt)
	return float64(float64(0.5*dt) * (d.speed + speed)), speed
}

// box is a rectangle with sides along the axes.
type box struct{ left, right, bottom, top float64 }

// sweep returns the box around a disc that slides from one point to another.
func sweep(from, to board.Vec, radius float64) box {
	mid, span := from.Add(to).Scale(0.5), to.Sub(from).Scale(0.5)
	w, h := math.Abs(span.X)+radius, math.Abs(span.Y)+radius
	return box{mid.X - w, mid.X + w, mid.Y - h, mid.Y + h}
}

func (b *box) meets(o *box) bool {
	return b.left <= o.right && o.left <= b.right && b.bottom <= o.top && o.bottom <= b.top
}

func radius(p board.Piece) float64 {
	if p == board.Striker {
		return board.StrikerRadius
	}
	return board.ManRadius
}
