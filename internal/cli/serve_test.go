package cli

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/skip2/go-qrcode"

	"example.com/carrom/internal/server/servertest"
	"example.com/carrom/internal/store/postgres/pgtest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAHostServesBacksUpAndMovesHouse(t *testing.T) {
	data := t.TempDir()
	carrom := func(args ...string) *exec.Cmd {
		cmd := exec.CommandContext(t.Context(), "carrom", args...)
		cmd.Env = []string{"XDG_DATA_HOME=" + data, "CARROM_LISTEN=127.0.0.1:0"}
		return cmd
	}
	says := func(t *testing.T, status int, want string, args ...string) {
		t.Helper()
		cmd := carrom(args...)
		if out, err := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != status || !strings.Contains(string(out), want) {
			t.Fatalf("carrom %v said %q and gave %v, want %q and status %d", args, out, err, want, status)
		}
	}
	serve := func(t *testing.T, args ...string) servertest.Client {
		node, err := servertest.Start(carrom(args...))
		must(t, err)
		t.Cleanup(func() { _ = node.Kill() }) // the context may have ended it
		return servertest.Client{URL: node.URL, HTTP: new(http.Client)}
	}

	node, err := servertest.Start(carrom())
	must(t, err)
	ticket, err := servertest.Client{URL: node.URL, HTTP: new(http.Client)}.Open(t.Context(), "Asha", `{}`)
	must(t, err)
	says(t, 1, "is already in use: stop the program that has it", "--listen", strings.TrimPrefix(node.URL, "http://"))
	backup := filepath.Join(t.TempDir(), "monday.db")
	says(t, 0, "Copied", "backup", backup)
	says(t, 1, "exists already", "backup", backup)
	must(t, node.Stop())
	if left, _ := os.ReadDir(filepath.Join(data, "carrom")); len(left) != 1 || left[0].Name() != "carrom.db" {
		t.Errorf("after a clean stop the data folder holds %v", left)
	}

	t.Run("from the backup", func(t *testing.T) {
		_, err := serve(t, "serve", "--db", backup).Join(t.Context(), ticket.Table, "Bikram")
		must(t, err)
	})
	t.Run("from PostgreSQL", func(t *testing.T) {
		url, err := pgtest.ForTest(t).NewDatabase(t.Context())
		must(t, err)
		says(t, 0, "Tables copied: 1\n", "copy-db", url)
		_, err = serve(t, "serve", "--db", url).Join(t.Context(), ticket.Table, "Bikram")
		must(t, err)
	})
}

func TestTheLANIsAnnouncedWithAQRCode(t *testing.T) {
	var out strings.Builder
	announceLAN(&out, []string{"192.168.1.7:8080", "172.17.0.1:8080"})
	code, err := qrcode.New("http://192.168.1.7:8080", qrcode.Low)
	must(t, err)
	if want := "On this network: http://192.168.1.7:8080 or http://172.17.0.1:8080\n" + code.ToSmallString(false); out.String() != want {
		t.Errorf("got\n%s\nwant\n%s", &out, want)
	}
	out.Reset()
	if announceLAN(&out, []string{"127.0.0.1:8080"}); !strings.Contains(out.String(), "no network") {
		t.Error(&out)
	}
}
