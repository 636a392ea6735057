package physics_test

import (
	"slices"
	"testing"

	"example.com/carrom/internal/board"
	"example.com/carrom/internal/physics"
)

func play(stroke physics.Stroke) (physics.Result, []physics.Event) {
	var (
		sim   physics.Sim
		out   physics.Result
		trace []physics.Event
	)
	sim.Run(physics.Standard(), &stroke, &out, &trace)
	return out, trace
}

func TestCutsEndAtTheirExactPlaces(t *testing.T) {
	w := load(t)
	cuts := slices.Concat(w.CutSoft, w.CutFirm)
	if len(cuts) != 80 {
		t.Fatalf("the workload has %d cuts, want 80", len(cuts))
	}
	worst := 0.0
	for i, cut := range cuts {
		out, _ := play(cut.Stroke)
		off := max(out.Striker.Dist(cut.Rest[0]), out.Position.At[0].Dist(cut.Rest[1]))
		if !(off <= 0.01) {
			t.Errorf("cut %d ends %g mm from its exact place", i, off)
		}
		worst = max(worst, off)
	}
	t.Logf("worst error: %.2g mm", worst)
}

func TestFullPowerMakesThreeAndAHalfRuns(t *testing.T) {
	at := board.South.StrikerAt(0)
	_, trace := play(physics.Stroke{Striker: at, Velocity: board.Vec{Y: board.FullPower}})
	slid := 0.0
	for _, e := range trace {
		slid, at = slid+at.Dist(e.A.At), e.A.At
	}
	runs := slid / (2 * (board.Half - board.StrikerRadius))
	if runs < 3.5 {
		t.Errorf("the striker made %.2f runs", runs)
	}
	t.Logf("%.2f runs", runs)
}
