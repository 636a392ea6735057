//go:build !unix

package arena

import "os/exec"

// killWithChildren does nothing without process groups: only the program itself is killed.
func killWithChildren(*exec.Cmd) {}
