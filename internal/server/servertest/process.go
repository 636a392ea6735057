package servertest

import (
	"bufio"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"syscall"
)

// A Process is a server that runs as a program of its own.
type Process struct {
	URL string
	cmd *exec.Cmd
}

// Start runs a server's command and waits until it has printed its address.
func Start(cmd *exec.Cmd) (*Process, error) {
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		return nil, fmt.Errorf("the server did not start: %w", errors.Join(err, cmd.Wait()))
	}
	words := strings.Fields(line)
	return &Process{words[len(words)-1], cmd}, nil
}

// Kill ends the process with no warning.
func (p *Process) Kill() error {
	err := p.cmd.Process.Kill()
	_ = p.cmd.Wait()
	if p.cmd.ProcessState.ExitCode() > 1 {
		return fmt.Errorf("the server had ended by itself, with %v", p.cmd.ProcessState)
	}
	return err
}

// Stop asks the process to drain, and waits for it.
func (p *Process) Stop() error {
	return errors.Join(p.cmd.Process.Signal(syscall.SIGTERM), p.cmd.Wait())
}
