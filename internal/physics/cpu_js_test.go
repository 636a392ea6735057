package physics_test

import (
	"syscall/js"
	"time"
)

// cpuTime asks Node.js how much processor time the process has used.
func cpuTime() time.Duration {
	used := js.Global().Get("process").Call("cpuUsage")
	return time.Duration(used.Get("user").Float()+used.Get("system").Float()) * time.Microsecond
}
