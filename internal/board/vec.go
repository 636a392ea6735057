package board

import "math"

// Vec is a point in mm or a velocity in mm/s.
//
// Every product below is wrapped in float64(…). That forbids the fused
// multiply-add which Go uses on some targets only, and so keeps the bits of a
// stroke the same everywhere.
type Vec struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v − w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v times k.
func (v Vec) Scale(k float64) Vec { return Vec{float64(v.X * k), float64(v.Y * k)} }

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float64 { return float64(v.X*w.X) + float64(v.Y*w.Y) }

// Cross is positive when w points to the left of v.
func (v Vec) Cross(w Vec) float64 { return float64(v.X*w.Y) - float64(v.Y*w.X) }

// Len returns the length.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Dist returns the distance to w.
func (v Vec) Dist(w Vec) float64 { return v.Sub(w).Len() }

// Turn rotates v anticlockwise by the angle of the unit vector by.
func (v Vec) Turn(by Vec) Vec {
	return Vec{float64(v.X*by.X) - float64(v.Y*by.Y), float64(v.X*by.Y) + float64(v.Y*by.X)}
}
