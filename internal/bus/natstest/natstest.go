// Package natstest runs a NATS server, for tests and the load tool.
//
// The server is a tool of this module and a process of its own. As an import,
// it would also be compiled for the race detector and analysed by the linter.
package natstest

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A Server listens on loopback. The zero value is a stopped one.
type Server struct {
	port    string
	running *exec.Cmd
}

// Start starts the server, on the port that it had before if it has run.
func (s *Server) Start() error {
	folder, err := os.MkdirTemp("", "carrom-nats-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	// Unlike go tool, go build shares the libraries that the tests have compiled.
	program := filepath.Join(folder, "nats-server.exe")
	build := exec.Command("go", "build", "-ldflags=-s -w", "-o", program, "github.com/nats-io/nats-server/v2")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if said, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("build NATS: %w: %s", err, said)
	}
	if s.port == "" {
		s.port = "-1" // any free one
	}
	s.running = exec.Command(program, "--addr", "127.0.0.1", "--port", s.port)
	log, err := s.running.StderrPipe()
	if err == nil {
		err = s.running.Start()
	}
	if err != nil {
		return fmt.Errorf("start NATS: %w", err)
	}

	var last string
	for lines := bufio.NewScanner(log); lines.Scan(); {
		last = lines.Text()
		if _, port, ok := strings.Cut(last, "Listening for client connections on 127.0.0.1:"); ok {
			s.port = port
			go func() { _, _ = io.Copy(io.Discard, log) }() // a full pipe would stall the server
			return nil
		}
	}
	s.Stop()
	return fmt.Errorf("NATS did not start: %s", last)
}

// Stop kills a server that has been started.
func (s *Server) Stop() {
	_ = s.running.Process.Kill() // fails if it has stopped already
	_ = s.running.Wait()
}

// URL is where clients connect.
func (s *Server) URL() string { return "nats://127.0.0.1:" + s.port }
