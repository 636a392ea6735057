//go:build unix

package arena

import (
	"os/exec"
	"syscall"
)

// killWithChildren gives the program a process group of its own, so that a
// hanging bot behind a script or go run does not outlive the match.
func killWithChildren(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
