package arena_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/kballard/go-shellquote"

	"example.com/carrom/internal/arena"
)

// TestMain lets the test binary stand in for a bad outside program.
func TestMain(m *testing.M) {
	if len(os.Args) != 3 || os.Args[1] != "misbehave" {
		os.Exit(m.Run())
	}
	for in := bufio.NewScanner(os.Stdin); in.Scan(); {
		switch how := os.Args[2]; how {
		case "crash":
			os.Exit(3)
		case "hang":
			time.Sleep(time.Hour)
		case "flood":
			fmt.Print(strings.Repeat("x", 1<<20))
		default:
			fmt.Println(how)
		}
	}
}

func TestAProgramThatMisbehavesForfeits(t *testing.T) {
	for how, want := range map[string]string{
		"crash":                    "ended without answering (exit status 3)",
		"hang":                     "no answer within 100ms",
		"flood":                    "longer than 64 KiB",
		"hello":                    `answered "hello", not a shot`,
		`{"x":0}`:                  "not a shot",
		`{"x":0,"vx":0,"vy":9000}`: "more than full power",
	} {
		t.Run(how, func(t *testing.T) {
			m := match(t, 2, arena.ExecPrefix+shellquote.Join(os.Args[0], "misbehave", how), "easy")
			m.Players[0].TimeLimit = time.Minute
			if how == "hang" {
				m.Players[0].TimeLimit = 100 * time.Millisecond
			}
			m.Finished = func(g *arena.Game) error {
				if len(g.Forfeits) != 1 || !strings.Contains(g.Forfeits[0].Error(), want) {
					t.Errorf("got %q, want %q", g.Forfeits, want)
				}
				return nil
			}
			if p := play(t, m).Players; p[0].Forfeits != 2 || p[0].BoardsWon != 0 || p[1].BoardsWon != 2 {
				t.Errorf("got %+v", p)
			}
		})
	}
}

func TestProgramsThatNeverPotDoNotPlayForEver(t *testing.T) {
	idle := arena.ExecPrefix + shellquote.Join(os.Args[0], "misbehave", `{"x":0,"vx":0,"vy":1}`)
	m := match(t, 1, idle, idle)
	m.Players[0].TimeLimit, m.Players[1].TimeLimit = time.Minute, time.Minute
	if r := play(t, m); r.Stalls != 3 || r.Players[0].BoardsWon+r.Players[1].BoardsWon != 0 {
		t.Errorf("got %+v", r)
	}
}

func TestAMissingProgramEndsTheMatch(t *testing.T) {
	_, err := match(t, 2, "exec:./no-such-bot", "easy").Play(t.Context())
	if err == nil || !strings.Contains(err.Error(), "cannot be started") {
		t.Errorf("got %v", err)
	}
}

func TestTheExampleBotPlaysEveryBook(t *testing.T) {
	program := filepath.Join(t.TempDir(), "bot.exe")
	if out, err := exec.Command("go", "build", "-o", program, "../../examples/bot").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for _, book := range []string{"standard", "club", "icf"} {
		m := match(t, 2, "easy", arena.ExecPrefix+shellquote.Join(program))
		m.Options.Book, m.Players[1].TimeLimit = book, time.Minute
		if example := play(t, m).Players[1]; example.Forfeits > 0 || example.PotStrokes == 0 {
			t.Errorf("%s: %+v", book, example)
		}
	}
}
