package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/idle/savefile"
)

// inEnglish runs the tests in the same language on every machine. A script sets its own.
type inEnglish struct{ *testing.M }

func (m inEnglish) Run() int {
	if err := os.Setenv("LC_ALL", "C"); err != nil {
		panic(err)
	}
	return m.M.Run()
}

func TestMain(m *testing.M) {
	testscript.Main(inEnglish{m}, map[string]func(){
		"intermezzo": main,
		"intermezzo-uci": func() {
			os.Args = append(os.Args, "uci")
			main()
		},
	})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "script"),
		Setup: func(env *testscript.Env) error {
			env.Setenv(cli.HomeVariable, filepath.Join(env.WorkDir, "home"))
			env.Setenv("GORACE", "atexit_sleep_ms=0") // else each run waits a second
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": scriptExits, "lines": scriptLines, "field": scriptField, "lock": scriptLock, "server": scriptServer,
		},
		RequireExplicitExec: true,
	})
}

// scriptExits is "exits CODE PROGRAM ARG...": exec, with the exit code to expect.
func scriptExits(ts *testscript.TestScript, _ bool, args []string) {
	got := "0"
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		got = strings.TrimPrefix(err.Error(), "exit status ")
	}
	if got != args[0] {
		ts.Fatalf("exit code %s, want %s", got, args[0])
	}
}

func outputLines(ts *testscript.TestScript) []string {
	return strings.Split(strings.TrimSuffix(ts.ReadFile("stdout"), "\n"), "\n")
}

// scriptLines is "lines N": the output is N JSON objects, one a line.
func scriptLines(ts *testscript.TestScript, _ bool, args []string) {
	lines := outputLines(ts)
	for _, line := range lines {
		ts.Check(json.Unmarshal([]byte(line), new(map[string]json.RawMessage)))
	}
	if strconv.Itoa(len(lines)) != args[0] {
		ts.Fatalf("%d lines, want %s", len(lines), args[0])
	}
}

// scriptField is "field LINE KEY.KEY... [JSON]": that line of the output has the key, and with
// exactly that value if one is given. Negated, it lacks the key.
func scriptField(ts *testscript.TestScript, negated bool, args []string) {
	n, err := strconv.Atoi(args[0])
	ts.Check(err)
	value := json.RawMessage(outputLines(ts)[n-1])
	for key := range strings.SplitSeq(args[1], ".") {
		var object map[string]json.RawMessage
		ts.Check(json.Unmarshal(value, &object))
		value = object[key]
	}
	if negated != (value == nil) || len(args) > 2 && string(value) != args[2] {
		ts.Fatalf("%s is %q", args[1], value)
	}
}

// scriptLock is "lock": another program has the profile open for the rest of the script.
func scriptLock(ts *testscript.TestScript, _ bool, _ []string) {
	store, err := savefile.Open(filepath.Join(ts.Getenv(cli.HomeVariable), "profile.json"))
	ts.Check(err)
	ts.Defer(func() { ts.Check(store.Close()) })
}

func TestEveryCommandHasExamples(t *testing.T) {
	var visit func(*cobra.Command)
	visit = func(cmd *cobra.Command) {
		if cmd.Short == "" || !strings.Contains(cmd.Example, cmd.CommandPath()) {
			t.Errorf("%s needs a summary and an example of itself", cmd.CommandPath())
		}
		for _, sub := range cmd.Commands() {
			visit(sub)
		}
	}
	visit(newRootCommand())
}
