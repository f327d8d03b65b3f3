package main

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/cmd/internal/remote"
)

func TestMistakesAreRefusedWithTheirCause(t *testing.T) {
	for args, want := range map[string]string{
		"--listen :0":                                  "loopback only",
		"--settings missing.json":                      "missing.json",
		"--db mysql://ann:hunter2@localhost/x":         "not mysql://",
		"--db postgres://ann:hunter2@localhost:port/x": "not a valid address",
		"--db " + filepath.Join("missing", "x.db"):     "x.db",
		"token ann": "INTERMEZZO_SECRET is not set",
	} {
		cmd := program("server", "", strings.Fields(args)...)
		if strings.HasPrefix(args, "--db") {
			cmd.Args = append(cmd.Args, "--listen", "127.0.0.1:0")
		}
		cmd.Dir = t.TempDir()
		if said, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(said), want) || strings.Contains(string(said), "hunter2") {
			t.Errorf("%s: %v, %s", args, err, said)
		}
	}
}

func TestAGameOutlastsAShutdownAndAKill(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot be interrupted here")
	}
	file := filepath.Join(t.TempDir(), "a file? #1.db")
	p := startProcess(t, "server", "--listen", "127.0.0.1:0", "--db", file, "--verbose", "--settings", "../../examples/tavern/tavern.json")
	ann, bob := connect(t, p.url, "ann", nil), connect(t, p.url, "bob", nil)
	bob.do(remote.Request{"op": "join", "code": ann.do(remote.Request{"op": "invite", "game": "chess", "options": remote.Request{"color": "white"}}).Code})
	ann.do(typed("f3"))

	must(t, p.Process.Signal(os.Interrupt))
	must(t, p.wait())
	if log := p.log.String(); !strings.Contains(log, `"msg":"shutting down"`) || strings.Contains(log, "eyJ") || strings.Contains(log, "ERROR") {
		t.Error("the log is ", log)
	}
	bob.Send(typed("e5")) // while there is no server
	p = p.again(t)
	bob.do(remote.Request{"op": "view"})
	ann.do(typed("g4"))
	p.kill()
	p.again(t)
	if state := bob.do(typed("Qh4")).Duel.State; state != "over" {
		t.Errorf("the duel is %s", state)
	}
	if info, err := os.Stat(file); err != nil || info.Mode().Perm() != 0o600 || info.Size() == 0 {
		t.Errorf("the file is %v, %v", info, err)
	}
}
