package practice

import (
	"example.com/carrom/internal/board"
	"example.com/carrom/internal/game"
	"example.com/carrom/internal/rules"
)

// at lists x and y for each of some pieces in turn.
type at []float64

// shots lists x, vx and vy for each stroke in turn.
type shots []float64

// The first white man is the target, unless there is a queen. Each skill's
// drills run from the solution that forgives most to the one that forgives least.
var course = []struct {
	skill               Skill
	id                  string
	queen, white, black at
	solution            shots
}{
	{Straight, "doorstep", nil, at{302, 285}, at{-150, 200}, shots{-60, 614, 913}},
	{Straight, "lineUp", nil, at{-130, -20}, at{150, 200}, shots{-30, -336, 835}},
	{Straight, "gate", nil, at{-190, 120}, at{-148, -34, -58, 28}, shots{30, -652, 1125}},
	{Straight, "longPot", nil, at{150, 90}, at{-150, 200}, shots{-60, 565, 944}},

	{Cut, "firstCut", nil, at{270, 300}, at{-150, 200}, shots{90, 301, 1058}},
	{Cut, "halfMan", nil, at{-170, 240}, at{150, 200}, shots{60, -505, 1198}},
	{Cut, "centreCut", nil, at{0, 110}, at{-150, 220}, shots{-210, 606, 1150}},
	{Cut, "thinCut", nil, at{140, 290}, at{-60, 20, -150, 200}, shots{-120, 625, 1473}},

	{AlongFrame, "nearFrame", nil, at{340, 220}, at{-150, 200}, shots{180, 368, 1037}},
	{AlongFrame, "longFrame", nil, at{348, -20}, at{-150, 200}, shots{210, 514, 739}},
	{AlongFrame, "farFrame", nil, at{-250, 346}, at{150, 200}, shots{180, -722, 1081}},
	{AlongFrame, "frozen", nil, at{-354.1, 190}, at{150, 200}, shots{-90, -533, 962}},

	{Rebound, "sideFrame", nil, at{-318, 318}, at{-235, 215, -200, 240, -272, 200}, shots{-210, -461, 1216}},
	{Rebound, "farRebound", nil, at{318, -305}, at{-150, 200}, shots{180, 167, 1993}},
	{Rebound, "behindLine", nil, at{-270, -215}, at{150, 200}, shots{-210, -371, -1556}},
	{Rebound, "roundWall", nil, at{285, 300}, at{190, 190, 230, 170, 270, 150}, shots{30, -1458, 659}},

	{Double, "firstDouble", nil, at{120, -140}, at{-150, 200}, shots{120, -98, 1296}},
	{Double, "crossDouble", nil, at{-230, -150}, at{-320, 300}, shots{-90, -1009, 820}},
	{Double, "centreDouble", nil, at{20, -90}, at{-305, 305, 305, 305}, shots{0, 178, 1992}},
	{Double, "otherCorner", nil, at{300, -130}, at{320, 300}, shots{90, 1114, 671}},

	{ManIntoMan, "touching", nil, at{220, 220, 197, 197}, at{-150, 200}, shots{150, 112, 1295}},
	{ManIntoMan, "shortGap", nil, at{-300, 290, -255, 225}, at{150, 200}, shots{-120, -277, 1065}},
	{ManIntoMan, "borrowBlack", nil, at{290, 280}, at{235, 205}, shots{60, 374, 1034}},
	{ManIntoMan, "longGap", nil, at{-305, 300, -160, 110}, at{150, 200}, shots{-60, -206, 876}},

	{BackShot, "thumb", nil, at{285, -315}, at{-150, 200}, shots{210, 378, -327}},
	{BackShot, "backCut", nil, at{-290, -280}, at{150, 200}, shots{-210, -497, -50}},
	{BackShot, "longBack", nil, at{40, -305}, at{-150, 200}, shots{-30, 529, -728}},
	{BackShot, "backFrame", nil, at{-120, -350}, at{150, 200}, shots{-60, -484, -759}},

	{QueenCover, "easyCover", at{270, 240}, at{-295, 280, 0, 330}, at{-60, 150}, shots{30, 465, 997, -150, -261, 1069}},
	{QueenCover, "lastMan", at{-230, 190}, at{290, 270}, at{60, 200}, shots{30, -645, 1129, 30, 476, 992}},
	{QueenCover, "centreQueen", at{0, 0}, at{-290, -310, 40, 330}, at{-150, 220}, shots{-120, 422, 1016, -210, -391, -312}},
	{QueenCover, "hardCover", at{295, 285}, at{-350, 120}, at{60, 200}, shots{0, 513, 973, -210, -489, 1205}},

	{StrikerOut, "nearPocket", nil, at{326, -330}, at{-150, 200}, shots{180, 448, -222}},
	{StrikerOut, "softly", nil, at{312, 305}, at{-150, 200}, shots{180, 228, 1076}},
	{StrikerOut, "onTheLip", nil, at{-329, 329}, at{150, 200}, shots{-210, -184, 1084}},
	{StrikerOut, "corridor", nil, at{-275, 255}, at{-232, 128, -160, 185}, shots{120, -674, 869}},
}

// Drills returns the course, the easiest first.
func Drills() []Drill {
	drills := make([]Drill, len(course))
	for i, c := range course {
		d := Drill{ID: c.id, Skill: c.skill, Target: board.Whites.First()}
		d.Position = Position{Book: rules.Books()[0], Shooter: White, Queen: QueenAbsent}
		if c.queen != nil {
			d.Position.Queen, d.Target = QueenUp, board.Queen
		}
		d.Position.put(board.Queen, c.queen)
		d.Position.put(board.Whites.First(), c.white)
		d.Position.put(board.Blacks.First(), c.black)
		for s := c.solution; len(s) > 0; s = s[3:] {
			d.Solution = append(d.Solution, game.Shot{X: s[0], VX: s[1], VY: s[2]})
		}
		drills[i] = d
	}
	return drills
}

func (p *Position) put(piece board.Piece, places at) {
	for ; len(places) > 0; piece, places = piece+1, places[2:] {
		p.Pieces = append(p.Pieces, game.Spot{Piece: piece, X: places[0], Y: places[1]})
	}
}
