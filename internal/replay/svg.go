package replay

import (
	"encoding/xml"
	"fmt"
	"strings"

	"example.com/carrom/internal/board"
	"example.com/carrom/internal/game"
	"example.com/carrom/internal/record"
)

var paints = map[string]string{"queen": "#c62828", "white": "#fff6dd", "black": "#26201c", "striker": "#cfe3f7"}

// SVG draws a stroke: the discs as they lay, their paths, and outlines where they stopped.
func SVG(rec *record.Record, before *game.Situation, e *game.Event) string {
	var svg strings.Builder
	add := func(format string, args ...any) { fmt.Fprintf(&svg, format+"\n", args...) }
	circle := func(at board.Vec, radius float64, fill string) {
		add(`<circle cx="%.2f" cy="%.2f" r="%g" fill="%s"/>`, at.X, at.Y, radius, fill)
	}

	add(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-410 -410 820 820">`)
	_ = xml.NewEncoder(&svg).EncodeElement(strings.TrimSpace(line(rec, before, e)), xml.StartElement{Name: xml.Name{Local: "title"}}) // a Builder does not fail
	add(`<rect x="-410" y="-410" width="820" height="820" rx="24" fill="#4a2c17"/>`)
	add(`<g transform="scale(1 -1)" stroke="#26201c">`)
	add(`<rect x="%[1]g" y="%[1]g" width="%[2]g" height="%[2]g" fill="#ebd3a2"/>`, -board.Half, 2*board.Half)
	circle(board.Vec{}, board.OuterCircleRadius, "none")
	circle(board.Vec{}, board.CentreCircleRadius, "none")
	for edge := range board.West + 1 {
		add(`<path transform="rotate(%d)" d="M%[2]g %[3]gh%[4]gM%[2]g %[5]gh%[4]g"/>`,
			90*edge, -board.BaseCircle, -board.RearLine, 2*board.BaseCircle, -board.FrontLine)
		circle(edge.StrikerAt(-board.BaseCircle), board.BaseCircleRadius, "#d9917a")
		circle(edge.StrikerAt(board.BaseCircle), board.BaseCircleRadius, "#d9917a")
		circle(edge.ToBoard(board.Vec{X: board.PocketCentre, Y: board.PocketCentre}), board.PocketRadius, "#120c08")
	}

	for _, leg := range before.Motion(*e.Shot).Legs {
		add(`<path d="M%.2f %.2fL%.2f %.2f" stroke="%s" stroke-width="3"/>`,
			leg.From.X, leg.From.Y, leg.To.X, leg.To.Y, pathPaint(leg.Piece))
	}
	for _, spot := range e.Moved {
		circle(board.Vec{X: spot.X, Y: spot.Y}, board.ManRadius, "none")
	}
	for piece := range before.Position.On.Each() {
		circle(before.Position.At[piece], board.ManRadius, paints[kindOf(piece)])
	}
	circle(before.Edge().StrikerAt(e.Shot.X), board.StrikerRadius, paints["striker"])
	add("</g>\n</svg>")
	return svg.String()
}

func pathPaint(piece board.Piece) string {
	if piece == board.Striker {
		return "#1d5fa8" // its own paint is too pale for a line
	}
	return paints[kindOf(piece)]
}
