package umpire

import (
	"encoding/csv"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/carrom/internal/rules"
)

// Headings are the words of a score sheet, in the players' language.
type Headings struct {
	Game    string `json:"game"`
	Board   string `json:"board"`
	Breaker string `json:"breaker"`
	Winner  string `json:"winner"`
	// Seats and Sides name the players, and Scores heads each side's running score.
	Seats  []string `json:"seats"`
	Sides  []string `json:"sides"`
	Scores []string `json:"scores"`
}

// CSV returns the score sheet for a spreadsheet, with a row for each board.
func (c *Card) CSV(h Headings) (string, error) {
	if sides := rules.SideCount(&c.options); len(h.Seats) != c.options.Players || len(h.Sides) != sides || len(h.Scores) != sides {
		return "", errors.New("the headings must name every seat and side")
	}
	var head []string
	for _, heading := range slices.Concat([]string{h.Game, h.Board, h.Breaker, h.Winner}, h.Sides, h.Scores) {
		head = append(head, asText(heading))
	}
	rows := [][]string{head}
	for breaker, result := range c.results {
		var winner string
		if result.Winner != rules.Nobody {
			winner = h.Sides[result.Winner]
		}
		var points, scores []string
		for _, sum := range result.Sums {
			points, scores = append(points, strconv.Itoa(sum.Points)), append(scores, strconv.Itoa(sum.Score))
		}
		board := []string{strconv.Itoa(result.Game), strconv.Itoa(result.Board), asText(h.Seats[breaker]), asText(winner)}
		rows = append(rows, slices.Concat(board, points, scores))
	}

	var text strings.Builder
	text.WriteString("\ufeff") // without the mark, Excel reads UTF-8 as a local code page
	w := csv.NewWriter(&text)
	w.UseCRLF = true
	err := w.WriteAll(rows)
	return text.String(), err
}

// asText keeps a spreadsheet from reading a name as a formula, a number or a
// date, by putting an apostrophe before one that does not begin like a word.
// Some split cells at tabs and semicolons too, so each part is guarded.
func asText(name string) string {
	parts := strings.Split(strings.Join(strings.Fields(name), " "), ";")
	for i, part := range parts {
		first, size := utf8.DecodeRuneInString(strings.TrimSpace(part))
		if size > 0 && !unicode.In(first, unicode.Letter, unicode.So) {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
