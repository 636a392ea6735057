package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/carrom/internal/site"
	"example.com/carrom/web"
)

func newExportSiteCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "export-site DIR",
		Short: "Write the offline game for a static host",
		Long: "Write the offline game, with online play hidden, for any static host and under any path.\n" +
			"It replaces an earlier export in DIR and no other file.",
		Example: "  carrom export-site public/carrom",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			files, err := site.Export(web.Dist(), args[0])
			if err != nil {
				return fmt.Errorf("cannot export to %s: %w", args[0], err)
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Wrote %d files to %s\n", files, args[0])
			return nil
		},
	}
}
