package board

import "math/rand/v2"

// Neighbours in the pack lie 0.3 ± 0.1 mm apart. In a perfect pack the result
// of a break depends on the order of simultaneous contacts, and one memorised
// break pots four men.
const (
	packGap    = 0.3
	packJitter = 0.035 // on each axis, so that two men close in by under 0.1
)

// Pack lays the nineteen pieces for a break from the given edge.
func Pack(breaker Edge, rng *rand.Rand) Position {
	const spacing = 2*ManRadius + packGap
	sixth := Vec{0.5, 0.8660254037844386}

	var pack Position
	pack.Put(Queen, Vec{})
	lay := func(colour Set, at Vec) {
		jitter := Vec{spread(rng), spread(rng)}.Scale(packJitter)
		pack.Put((colour &^ pack.On).First(), breaker.ToBoard(at.Add(jitter)))
	}
	arm := Vec{0, -spacing} // the first white arm points at the breaker
	for i := range 6 {
		inner, next := [2]Set{Whites, Blacks}[i%2], arm.Turn(sixth)
		lay(inner, arm)
		lay(Whites, arm.Scale(2))
		lay(Blacks, arm.Add(next))
		arm = next
	}
	return pack
}

// spread draws evenly from [−1, 1).
func spread(rng *rand.Rand) float64 {
	// Float64 ends in a product too, which the inner conversion keeps unfused.
	return float64(float64(rng.Float64())*2) - 1
}
