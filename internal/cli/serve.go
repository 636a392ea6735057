package cli

import (
	"context"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"example.com/carrom/internal/server"
	"example.com/carrom/web"
)

// client is the web app that serve serves.
var client fs.FS = web.Dist()

func newServeCommand() *cobra.Command {
	var listen string
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the game and print its address",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			handler, err := server.New(client)
			if err != nil {
				return err
			}
			listener, err := net.Listen("tcp", listen)
			if err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Play carrom at http://%s\n", listener.Addr())
			srv := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
			context.AfterFunc(ctx, func() { _ = srv.Close() })
			if err := srv.Serve(listener); ctx.Err() == nil {
				return err
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&listen, "listen", "127.0.0.1:8080", "address to listen on, as `HOST:PORT`")
	return cmd
}
