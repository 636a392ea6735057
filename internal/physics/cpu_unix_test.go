//go:build unix

package physics_test

import (
	"syscall"
	"time"
)

// cpuTime returns how much processor time the process has used.
func cpuTime() time.Duration {
	var used syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &used) // fails only on bad arguments
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}
