// Package board holds the measures of a carrom board and the geometry of
// pieces at rest: the edges that players sit at, the pack and free spots.
//
// Lengths are millimetres. The origin is the board's centre, with x to the
// right of seat 0 and y away from it.
package board

// The playing surface and the discs.
const (
	Half         = 370.0 // from the centre to the frame
	PocketRadius = 22.25
	PocketCentre = Half - PocketRadius // on both axes

	ManRadius     = 15.9
	ManMass       = 5.5 // grams
	StrikerRadius = 20.65
	StrikerMass   = 15.0
)

// The markings, as distances from the centre where nothing else is said.
const (
	BaseLineLength    = 470.0
	RearLine          = Half - 101.5 // its outer edge
	RearLineThickness = 5.5
	FrontLine         = RearLine - 31.8
	StrikerLine       = 252.6 // where the striker's centre starts
	BaseCircle        = 219.1 // along the base line
	BaseCircleRadius  = 15.9
	BaseCoreRadius    = 12.7

	CentreCircleRadius = 15.9
	OuterCircleRadius  = 85.0

	FoulLineLength    = 267.0
	FoulLineClearance = 50.0 // from the pocket's rim
	FoulArcRadius     = 31.75
)

// FullPower is the fastest that a player can send the striker, in mm/s.
const FullPower = 4000.0

// Tolerance is how far two discs may overlap and still count as touching.
// Positions are never rounded, so it only has to absorb floating-point error.
const Tolerance = 1e-3
