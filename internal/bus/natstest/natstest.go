// Package natstest runs a NATS server in this process, for tests and the load tool.
package natstest

import (
	"errors"
	"fmt"
	"net"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

// A Server listens on loopback. The zero value is a stopped one.
type Server struct {
	port    int
	running *server.Server
}

// Start starts the server, on the port that it had before if it has run.
func (s *Server) Start() error {
	if s.port == 0 {
		s.port = server.RANDOM_PORT
	}
	running, err := server.NewServer(&server.Options{Host: "127.0.0.1", Port: s.port, NoLog: true, NoSigs: true})
	if err != nil {
		return err
	}
	running.Start()
	if !running.ReadyForConnections(30 * time.Second) {
		return errors.New("NATS did not start")
	}
	s.running, s.port = running, running.Addr().(*net.TCPAddr).Port
	return nil
}

// Stop ends a server that has been started.
func (s *Server) Stop() {
	s.running.Shutdown()
	s.running.WaitForShutdown()
}

// URL is where clients connect.
func (s *Server) URL() string { return fmt.Sprintf("nats://127.0.0.1:%d", s.port) }
