package main

import (
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
)

func TestTagsPutNoEscapeOnTheTerminal(t *testing.T) {
	const file = "[White \"a\x1b[2J\u009b2J\a£\"]\n[Event \"\x1b]0;title\"]\n\n1. e4 *\n\n[Variant \"\x1b[2J\"]\n\n1. e4 *"
	for _, args := range []string{"pgn -", "pgn - --json", "review - --nodes 1", "review - --nodes 1 --json", "review - --nodes 1 --pgn -"} {
		var out strings.Builder
		root := newRootCommand()
		root.SetArgs(strings.Fields(args))
		root.SetIn(strings.NewReader(file))
		root.SetOut(&out)
		root.SetErr(&out)
		if code := cli.Execute(root); code != cli.ExitFailure || strings.ContainsAny(out.String(), "\x1b\u009b\a") || !strings.Contains(out.String(), "£") {
			t.Errorf("%s: exit code %d, output %q", args, code, out.String())
		}
	}
}
