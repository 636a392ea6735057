package cli

import (
	"github.com/spf13/cobra"

	"example.com/carrom/internal/rules"
)

func newRefereeCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "referee [FILE]",
		Short: "Rule on strokes of an own-colour game",
		Long: `Reads JSON Lines from FILE or standard input and rules on each, from the shooter's side.

own and other count the men on the board. queen is board, pending, or own or
other for who covered her. opened says that one of the shooter's men has been
down in this board. score is the shooter's, then the other side's. foul is any
foul that fell does not show.`,
		Example: `  echo '{"book":"standard","own":5,"other":3,"queen":"pending","fell":{"own":1}}' | carrom referee`,
		Args:    cobra.MaximumNArgs(1),
		RunE:    answerLines(rules.Decide),
	}
}
