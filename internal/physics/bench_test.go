package physics_test

import (
	"testing"

	"example.com/carrom/internal/physics"
	"example.com/carrom/internal/physics/workload"
)

func load(tb testing.TB) workload.Workload {
	tb.Helper()
	w, err := workload.Load()
	if err != nil {
		tb.Fatal(err)
	}
	return w
}

func BenchmarkStroke(b *testing.B) {
	w := load(b)
	b.Run("break", func(b *testing.B) { cycle(b, w.Break) })
	b.Run("mid", func(b *testing.B) { cycle(b, w.Mid) })
}

func cycle(b *testing.B, cases []workload.Case) {
	b.Helper()
	var (
		sim          physics.Sim
		out          physics.Result
		next, events int
	)
	b.ReportAllocs()
	before := cpuTime()
	for b.Loop() {
		sim.Run(physics.Standard(), &cases[next].Stroke, &out, nil)
		events += out.Events
		if next++; next == len(cases) {
			next = 0
		}
	}
	b.ReportMetric(float64(events)/float64(b.N), "events/op")
	// The peers in bench/ count processor time too, so a busy machine slows neither more.
	b.ReportMetric(float64(b.N)/(cpuTime()-before).Seconds(), "strokes/cpu-s")
}
