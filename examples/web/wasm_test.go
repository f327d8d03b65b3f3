//go:build slow

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// The tests of the host collect garbage, grow stacks and recover from panics, which all read the tables that shrink changes.
func TestAShrunkProgramPassesItsTests(t *testing.T) {
	t.Parallel()
	node, file := findProgram(t, "node"), filepath.Join(t.TempDir(), "wire.wasm")
	_, err := runGo("test", "-c", "-o", file, module+"/idle/wire")
	must(t, err)
	linked, err := os.ReadFile(file)
	must(t, err)
	shrunk, err := shrink(linked)
	must(t, err)
	must(t, os.WriteFile(file, shrunk, 0o600))
	root, err := runGo("env", "GOROOT")
	must(t, err)

	tests := exec.CommandContext(t.Context(), node, filepath.Join(root, "lib", "wasm", "wasm_exec_node.js"), file)
	tests.Dir, tests.Env = "../../idle/wire", []string{"GOGC=20"}
	if output, err := tests.CombinedOutput(); err != nil {
		t.Errorf("%v:\n%.3000s", err, output)
	}
}
