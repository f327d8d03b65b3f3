//go:build !unix

package uci

import (
	"os"
	"os/exec"
)

func isolate(*exec.Cmd) {}

func killAll(process *os.Process) { _ = process.Kill() }
