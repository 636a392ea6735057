package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/cobra"

	"example.com/carrom/internal/arena"
	"example.com/carrom/internal/bot"
	"example.com/carrom/internal/rules"
)

const (
	maxArenaBoards = 1_000_000
	maxAimNoise    = 30.0
	// powerNoise is the power error that goes with --aim-noise.
	powerNoise = 0.03
)

type arenaFlags struct {
	players, book, records string
	boards                 int
	seed                   uint64
	solo, points, json     bool
	aimNoise               float64
	timeLimit              time.Duration
}

func newArenaCommand() *cobra.Command {
	var f arenaFlags
	cmd := &cobra.Command{
		Use:   "arena",
		Short: "Play bots against each other",
		Long: `Plays bots against each other on all cores, the same way for the same seed, taking
turns to break. Each board is a game of its own.

A player is easy, medium, hard, expert or exec:COMMAND: a program that reads the
state as a line of JSON and answers with a shot. Two players play singles, three
play for points, and four play doubles, the first with the third.`,
		Example: `  carrom arena --players hard,medium --boards 200
  carrom arena --solo --players expert --aim-noise 1 --boards 20 --json
  carrom arena --players 'exec:python3 mybot.py,easy' --records games`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	flags := cmd.Flags()
	flags.StringVar(&f.players, "players", "hard,medium", "the players in order of play, separated by commas")
	flags.IntVar(&f.boards, "boards", 100, "how many boards to play")
	flags.Uint64Var(&f.seed, "seed", 1, "decides the packs and every bot's strokes")
	flags.StringVar(&f.book, "book", rules.Books()[0], "the rules: "+strings.Join(rules.Books(), ", "))
	flags.BoolVar(&f.solo, "solo", false, "each player clears the boards alone")
	flags.BoolVar(&f.points, "points", false, "each plays for points, not for a colour")
	flags.Float64Var(&f.aimNoise, "aim-noise", 0, "every level's aim error, as a standard deviation in `degrees`; sets the power error to 3%")
	flags.DurationVar(&f.timeLimit, "time-limit", arena.DefaultTimeLimit, "how long a program has for each answer")
	flags.StringVar(&f.records, "records", "", "save each game in `DIR`")
	flags.BoolVar(&f.json, "json", false, "print JSON instead of a table")
	cmd.MarkFlagsMutuallyExclusive("solo", "points")
	return cmd
}

func (f *arenaFlags) run(cmd *cobra.Command) error {
	match, err := f.match(cmd)
	if err != nil {
		return usageError{err}
	}
	if f.records != "" {
		if err := os.MkdirAll(f.records, 0o750); err != nil {
			return fmt.Errorf("--records: %w", err)
		}
	}

	bar := newProgress(match.Games(), "boards")
	told := map[string]bool{}
	match.Finished = func(g *arena.Game) error {
		for _, forfeit := range g.Forfeits {
			// A broken program fails alike on every board; the table counts them.
			if why := forfeit.Error(); !told[why] {
				told[why] = true
				_ = bar.Clear()
				cmd.PrintErrf("board %d: %s\n", g.Board, why)
			}
		}
		_ = bar.Add(1) // the match does not depend on its bar
		return f.save(match, g)
	}

	// Programs run in groups of their own, which an interrupt does not reach.
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	report, err := match.Play(ctx)
	switch {
	case ctx.Err() != nil:
		return errors.New("interrupted")
	case err != nil:
		return err
	case f.json:
		return json.NewEncoder(cmd.OutOrStdout()).Encode(report)
	default:
		return report.WriteTable(cmd.OutOrStdout())
	}
}

func (f *arenaFlags) match(cmd *cobra.Command) (*arena.Match, error) {
	switch {
	case f.boards > maxArenaBoards:
		return nil, fmt.Errorf("--boards is at most %d", maxArenaBoards)
	case !(f.aimNoise >= 0 && f.aimNoise <= maxAimNoise):
		return nil, fmt.Errorf("--aim-noise is from 0 to %g degrees", maxAimNoise)
	case f.timeLimit <= 0:
		return nil, errors.New("--time-limit must be more than zero")
	}
	match := &arena.Match{Options: rules.Options{Book: f.book}, Boards: f.boards, Seed: f.seed}
	if f.solo {
		match.Options.Scoring = rules.Solo
	} else if f.points {
		match.Options.Scoring = rules.Points
	}
	for _, name := range splitPlayers(f.players) {
		player, err := arena.NewPlayer(name)
		if err != nil {
			return nil, err
		}
		player.TimeLimit, player.Stderr = f.timeLimit, cmd.ErrOrStderr()
		if cmd.Flags().Changed("aim-noise") {
			player.Skill.Hand = bot.Hand{Aim: f.aimNoise, Power: powerNoise}
		}
		match.Players = append(match.Players, player)
	}
	return match, match.Check()
}

// splitPlayers splits at commas, except those quoted within a command.
func splitPlayers(list string) (names []string) {
	for part := range strings.SplitSeq(list, ",") {
		if last := len(names) - 1; last >= 0 && strings.HasPrefix(names[last], arena.ExecPrefix) {
			if _, err := shellquote.Split(names[last]); err != nil {
				names[last] += "," + part
				continue
			}
		}
		names = append(names, strings.TrimLeft(part, " "))
	}
	return names
}

func (f *arenaFlags) save(match *arena.Match, g *arena.Game) error {
	if f.records == "" {
		return nil
	}
	name := fmt.Sprintf("board-%04d", g.Board)
	if match.Games() > match.Boards {
		name += fmt.Sprintf("-player-%d", g.Player+1)
	}
	data, err := g.Record.Marshal()
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(f.records, name+".json"), data, 0o600)
}
