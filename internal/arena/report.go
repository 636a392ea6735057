package arena

import (
	"fmt"
	"io"
	"math"
	"text/tabwriter"
)

// Report is the outcome of a match.
type Report struct {
	Boards  int     `json:"boards"`
	Players []Tally `json:"players"`
	// Stalls counts the boards replayed after 100 strokes with no man pocketed.
	Stalls int `json:"stalls"`
}

// Tally is what one player did.
type Tally struct {
	Name      string `json:"name"`
	BoardsWon int    `json:"boardsWon"`
	Strokes   int    `json:"strokes"`
	// PotStrokes counts strokes without a foul in which an own man or the queen fell.
	PotStrokes int `json:"potStrokes"`
	Fouls      int `json:"fouls"`
	Forfeits   int `json:"forfeits"`

	strokesSquared int // summed over boards, for the spread
}

func (r *Report) add(g *Game) {
	r.Stalls += g.stalls
	for seat, t := range g.seats {
		sum := &r.Players[g.Player+seat]
		sum.BoardsWon += t.BoardsWon
		sum.Strokes += t.Strokes
		sum.PotStrokes += t.PotStrokes
		sum.Fouls += t.Fouls
		sum.Forfeits += t.Forfeits
		sum.strokesSquared += t.Strokes * t.Strokes
	}
}

// WriteTable prints the report for people.
func (r *Report) WriteTable(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "Player\tBoards\tWon\tStrokes a board\tStrokes that pot\tFouls\tForfeits")
	for _, t := range r.Players {
		fmt.Fprintf(table, "%s\t%d of %d\t%s\t%s\t%s\t%d\t%d\n", t.Name, t.BoardsWon, r.Boards, share(t.BoardsWon, r.Boards),
			mean(t.Strokes, t.strokesSquared, r.Boards), share(t.PotStrokes, t.Strokes), t.Fouls, t.Forfeits)
	}
	fmt.Fprintf(table, "\nRanges are 95%% confidence intervals. Stalled boards: %d.\n", r.Stalls)
	return table.Flush()
}

// z is the normal deviate of a 95% confidence interval.
const z = 1.96

// share gives a percentage with Wilson's interval, which holds near 0 and 100 too.
func share(count, of int) string {
	if of == 0 {
		return "-"
	}
	k, n := float64(count), float64(of)
	centre, half := (k+z*z/2)/(n+z*z), z*math.Sqrt(k*(n-k)/n+z*z/4)/(n+z*z)
	return fmt.Sprintf("%.1f%% (%.1f–%.1f)", 100*k/n, 100*max(0, centre-half), 100*(centre+half))
}

func mean(sum, squares, of int) string {
	n := float64(of)
	average := float64(sum) / n
	if of < 2 {
		return fmt.Sprintf("%.1f", average)
	}
	half := z * math.Sqrt(max(0, float64(squares)/n-average*average)/(n-1))
	return fmt.Sprintf("%.1f (%.1f–%.1f)", average, max(0, average-half), average+half)
}
