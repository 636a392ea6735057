package main

import (
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"os/exec"
	"path/filepath"
	"slices"

	"example.com/carrom/internal/bus/natstest"
	"example.com/carrom/internal/server/servertest"
	"example.com/carrom/internal/store/postgres/pgtest"
)

type setup struct {
	title    string
	nodes    int
	postgres bool
}

var setups = map[string]setup{
	"sqlite":    {"1 node, SQLite", 1, false},
	"postgres":  {"1 node, PostgreSQL and NATS", 1, true},
	"postgres3": {"3 nodes, PostgreSQL and NATS", 3, true},
}

// start runs the setup's servers on an empty database. The caller calls stop, also after an error.
func (s setup) start(ctx context.Context, program string) (nodes []servertest.Client, stop func() error, err error) {
	var stops []func() error
	stop = func() (err error) {
		for _, one := range slices.Backward(stops) {
			err = errors.Join(err, one())
		}
		return err
	}
	db, bus := filepath.Join(filepath.Dir(program), rand.Text()+".db"), ""
	if s.postgres {
		postgres, err := pgtest.New(ctx)
		if err != nil {
			return nil, stop, err
		}
		stops = append(stops, postgres.Close)
		var nats natstest.Server
		if db, err = postgres.NewDatabase(ctx); err == nil {
			err = nats.Start()
		}
		if err != nil {
			return nil, stop, err
		}
		stops = append(stops, func() error { nats.Stop(); return nil })
		bus = nats.URL()
	}
	for range s.nodes {
		// Every flag is given, so that no CARROM_ variable can point the node elsewhere.
		node, err := servertest.Start(exec.Command(program, "serve", "--listen=127.0.0.1:0", "--lan=false", "--db="+db, "--nats="+bus))
		if err != nil {
			return nil, stop, err
		}
		stops = append(stops, node.Kill)
		transport := &http.Transport{MaxIdleConnsPerHost: 1000, DisableCompression: true}
		nodes = append(nodes, servertest.Client{URL: node.URL, HTTP: &http.Client{Transport: transport}})
	}
	return nodes, stop, nil
}
