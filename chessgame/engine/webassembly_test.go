//go:build slow

package engine_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestWebAssemblyChoosesTheSameMoves(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("needs Node")
	}
	run := func(env []string, name string, args ...string) string {
		command := exec.CommandContext(t.Context(), name, args...)
		command.Env, command.Stderr = env, t.Output()
		out, err := command.Output()
		if err != nil {
			t.Fatalf("%s: %v", command, err)
		}
		return strings.TrimSpace(string(out))
	}
	module := filepath.Join(t.TempDir(), "selfplay.wasm")
	run(append(os.Environ(), "GOOS=js", "GOARCH=wasm"), "go", "build", "-buildvcs=false", "-o", module, "./testdata/selfplay")
	loader := filepath.Join(run(nil, "go", "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	// The loader has little room for environment variables.
	wasm := run([]string{"PATH=" + os.Getenv("PATH")}, "node", loader, module)
	native := run(nil, "go", "run", "./testdata/selfplay")
	if diff := cmp.Diff(native, wasm); diff != "" || native == "" {
		t.Errorf("(-native +wasm):\n%s", diff)
	}
}
