//go:build unix

package uci

import (
	"os"
	"os/exec"
	"syscall"
)

// isolate gives the engine a process group, since it may be a script that starts the real one.
func isolate(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func killAll(process *os.Process) {
	_ = syscall.Kill(-process.Pid, syscall.SIGKILL)
	_ = process.Kill() // in case it left the group
}
