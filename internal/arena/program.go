package arena

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"time"

	"example.com/carrom/internal/board"
	"example.com/carrom/internal/game"
)

const (
	// DefaultTimeLimit is how long a program has for each answer.
	DefaultTimeLimit = 5 * time.Second
	// grace is how long it has to exit once its input is closed.
	grace = 200 * time.Millisecond
)

// program is an outside bot, running for one board.
type program struct {
	cmd     *exec.Cmd
	kill    context.CancelFunc
	done    <-chan struct{}
	in      io.WriteCloser
	answers *bufio.Scanner
	limit   time.Duration
}

func startProgram(ctx context.Context, p *Player) (mover, error) {
	ctx, kill := context.WithCancel(ctx)
	cmd := exec.CommandContext(ctx, p.Command[0], p.Command[1:]...)
	cmd.Stderr, cmd.WaitDelay = p.Stderr, grace
	killWithChildren(cmd)
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		kill()
		return nil, fmt.Errorf("it cannot be started: %w", err)
	}
	return &program{cmd, kill, ctx.Done(), in, bufio.NewScanner(out), p.TimeLimit}, nil
}

func (p *program) Move(s *game.Situation) (game.Event, error) {
	answer, err := p.ask(s.State())
	if err != nil {
		return game.Event{}, err
	}
	if s.Hand != 0 {
		return place(s, answer)
	}
	var shot game.Shot
	if err := json.Unmarshal(answer, &shot); err != nil {
		return game.Event{}, fmt.Errorf(`it answered %.60q, not a shot like {"x":0,"vx":0,"vy":2000}`, answer)
	}
	return s.Play(shot)
}

// place takes a spot for a returned man. A program that knows only shots names
// none, and the man goes as near the centre as he may.
func place(s *game.Situation, answer []byte) (game.Event, error) {
	var spot struct{ X, Y *float64 }
	if err := json.Unmarshal(answer, &spot); err != nil {
		return game.Event{}, fmt.Errorf(`it answered %.60q, not a spot like {"x":0,"y":50}`, answer)
	}
	if spot.X == nil || spot.Y == nil {
		at, _ := s.Position.RingSpot(board.Vec{})
		return s.Place(at)
	}
	return s.Place(board.Vec{X: *spot.X, Y: *spot.Y})
}

// ask sends the state and returns the next line that is not blank.
func (p *program) ask(state game.State) ([]byte, error) {
	answered := make(chan []byte, 1)
	go func() {
		defer close(answered)
		// A program that has closed its input is judged by what it wrote.
		_ = json.NewEncoder(p.in).Encode(state)
		for p.answers.Scan() {
			if line := bytes.TrimSpace(p.answers.Bytes()); len(line) > 0 {
				answered <- line
				return
			}
		}
	}()

	select {
	case line, ok := <-answered:
		switch {
		case ok:
			return line, nil
		case errors.Is(p.answers.Err(), bufio.ErrTooLong):
			return nil, errors.New("its answer is longer than 64 KiB")
		}
		p.leave()
		return nil, fmt.Errorf("it ended without answering (%s)", p.cmd.ProcessState)
	case <-time.After(p.limit):
		return nil, fmt.Errorf("it gave no answer within %s", p.limit)
	case <-p.done:
		return nil, context.Canceled
	}
}

func (p *program) leave() {
	if p.cmd.ProcessState != nil {
		return
	}
	_ = p.in.Close()
	defer p.kill()
	defer time.AfterFunc(grace, p.kill).Stop()
	_ = p.cmd.Wait() // how it ends no longer matters
}
