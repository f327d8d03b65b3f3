package main

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/idle"
)

// A jsonReply is the part of a line of play --json that these tests read.
type jsonReply struct {
	Result challenge.Result
	Error  string
}

// output runs the command in this process, and returns what it printed.
func output(t *testing.T, input string, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	root := newRootCommand()
	root.SetArgs(args)
	root.SetIn(strings.NewReader(input))
	root.SetOut(&stdout)
	root.SetErr(&stderr)
	if code := cli.Execute(root); code != cli.ExitSuccess {
		t.Fatalf("%v exited with %d: %s", args, code, &stderr)
	}
	return stdout.String()
}

func TestADriverThatKeepsThePipeOpen(t *testing.T) {
	t.Setenv(cli.HomeVariable, t.TempDir())
	recordFile := filepath.Join(t.TempDir(), "game.json")
	stdin, moves := io.Pipe()
	replies, stdout := io.Pipe()
	t.Cleanup(func() { _ = moves.Close() })
	root := newRootCommand()
	root.SetArgs([]string{"play", "chess", "--json", "--fen", "6k1/5ppp/8/8/8/8/8/R5K1 w - -", "--record", recordFile})
	root.SetIn(stdin)
	root.SetOut(stdout)
	exited := make(chan cli.ExitCode, 1)
	go func() {
		exited <- cli.Execute(root)
		_ = stdout.Close()
	}()
	decoder := json.NewDecoder(replies)
	exchange := func(typed string) (line jsonReply) {
		t.Helper()
		if typed != "" {
			_, _ = io.WriteString(moves, typed+"\n") // a failure shows as a missing reply
		}
		if err := decoder.Decode(&line); err != nil {
			t.Fatal(err)
		}
		return line
	}

	exchange("")
	if line := exchange("Ra8"); line.Result != challenge.Win {
		t.Fatalf("result %q, error %q", line.Result, line.Error)
	}
	if record, err := os.ReadFile(recordFile); !strings.Contains(string(record), `"result":"win"`) {
		t.Errorf("the record is not there with the result: %s, %v", record, err)
	}
	if line := exchange("Ra1"); line.Error == "" || line.Result != challenge.Win {
		t.Errorf("after the end: result %q, error %q", line.Result, line.Error)
	}
	output(t, "", "play", "chess", "--json") // the profile is free already
	if code := <-exited; code != cli.ExitSuccess {
		t.Errorf("exit code %d", code)
	}
}

// saveBeforeMate makes a profile in which Qxf7 wins a game that pays, and returns its path.
func saveBeforeMate(t *testing.T) string {
	t.Helper()
	home := t.TempDir()
	t.Setenv(cli.HomeVariable, home)
	output(t, "", "play", "chess", "--json", "--tier", "journeyman")
	path := filepath.Join(home, "profile.json")
	insertActions(t, path, `"e2e4","e7e5","f1c4","b8c6","d1h5","g8f6"`)
	return path
}

func TestAWinThatCannotBeSavedClaimsNoReward(t *testing.T) {
	// A folder that is not empty stands where the save is written first.
	if err := os.MkdirAll(filepath.Join(saveBeforeMate(t)+".new", "inside"), 0o700); err != nil {
		t.Fatal(err)
	}
	for flag, want := range map[string]string{"--json": `"error":"saving the profile`, "--plain": "Qxf7#"} {
		var out strings.Builder
		root := newRootCommand()
		root.SetArgs([]string{"play", "chess", flag})
		root.SetIn(strings.NewReader("Qxf7\n"))
		root.SetOut(&out)
		root.SetErr(io.Discard)
		code := cli.Execute(root)
		if text := out.String(); code != cli.ExitFailure || !strings.Contains(text, want) ||
			strings.Contains(text, "Prestige") || strings.Contains(text, "Achievement") {
			t.Errorf("%s exited with %d after:\n%s", flag, code, text)
		}
	}
}

func TestTheLastLineHasTheViewOfAnyFrontEnd(t *testing.T) {
	t.Setenv(cli.HomeVariable, t.TempDir())
	if text := output(t, "Ra8\n", "play", "chess", "--json", "--fen", "6k1/5ppp/8/8/8/8/8/R5K1 w - -"); !strings.Contains(text, `"Continue"`) {
		t.Errorf("a win has no prompt to continue:\n%s", text)
	}
	if text := output(t, "e4\nresign\n", "play", "chess", "--json"); !strings.Contains(text, `"reason":"resignation","title":"RESIGNED"`) {
		t.Errorf("a rated resignation has no title:\n%s", text)
	}
}

func TestAWinIsPaidOnceAndKept(t *testing.T) {
	saveBeforeMate(t)
	text := output(t, "Qxf7\nQxf7\n", "play", "chess", "--ascii")
	if strings.Count(text, "+3 Prestige Ranks (P0 -> P3)") != 1 || strings.Count(text, "Achievement: Chess Journeyman") != 1 {
		t.Errorf("the reward and the achievement are not told once:\n%s", text)
	}
	if strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		t.Errorf("not all ASCII:\n%s", text)
	}
	if text := output(t, "resign\n", "play", "chess", "--json"); strings.Contains(text, string(challenge.Discovered)) {
		t.Errorf("skipping the waits discovered a challenge:\n%s", text)
	}
	var got idle.Profile
	if err := json.Unmarshal([]byte(output(t, "", "stats", "--json")), &got); err != nil {
		t.Fatal(err)
	}
	want := idle.Stats{Played: 2, Won: 1, Lost: 1, Earned: challenge.Reward{challenge.Prestige: 3}, Beaten: []challenge.TierID{challenge.Journeyman}}
	if diff := cmp.Diff(want, got.Games["chess"], cmpopts.IgnoreTypes(idle.Skill{})); diff != "" || got.Prestige != 3 || !got.Achieved("chess", challenge.Journeyman) {
		t.Errorf("profile %+v\n%s", got, diff)
	}
}

func TestAnOverlongLineGetsOneErrorAndLosesNothing(t *testing.T) {
	t.Setenv(cli.HomeVariable, t.TempDir())
	input := "resign" + strings.Repeat(" ", 1<<20) + "\r\ne4"
	var refusals []string
	for text := range strings.Lines(output(t, input, "play", "chess", "--json")) {
		var line jsonReply
		if err := json.Unmarshal([]byte(text), &line); err != nil {
			t.Fatal(err)
		}
		refusals = append(refusals, line.Error)
	}
	if diff := cmp.Diff([]string{"", "the line is too long: the limit is 4096 bytes", ""}, refusals); diff != "" {
		t.Error(diff)
	}
}

// saveDecidedRun makes a profile with a puzzle run that was saved just after its winning move.
func saveDecidedRun(t *testing.T) {
	t.Helper()
	home := t.TempDir()
	t.Setenv(cli.HomeVariable, home)
	pack := filepath.Join(home, "pack.epd")
	if err := os.WriteFile(pack, []byte("6k1/5ppp/8/8/8/8/8/R5K1 w - - bm Ra8#;"), 0o600); err != nil {
		t.Fatal(err)
	}
	output(t, "", "play", "puzzle", "--pack", pack)
	insertActions(t, filepath.Join(home, "profile.json"), `"a1a8"`)
}

func TestADecidedRunResumesAtItsResult(t *testing.T) {
	saveDecidedRun(t)
	var line jsonReply
	if err := json.Unmarshal([]byte(output(t, "", "play", "puzzle", "--json")), &line); err != nil || line.Result != challenge.Win {
		t.Errorf("got %+v, %v", line, err)
	}
}

func TestADecidedRunIsNotCalledResigned(t *testing.T) {
	saveDecidedRun(t)
	var stderr strings.Builder
	root := newRootCommand()
	root.SetArgs([]string{"play", "puzzle", "--new"})
	root.SetIn(strings.NewReader(""))
	root.SetOut(io.Discard)
	root.SetErr(&stderr)
	cli.Execute(root)
	if said := stderr.String(); strings.Contains(said, "resigned") || !strings.Contains(said, "counts as a win") {
		t.Errorf("the player was told %q", said)
	}
}

// insertActions puts moves into the save's unfinished game, which must have none yet.
func insertActions(t *testing.T, path, actions string) {
	t.Helper()
	save, err := os.ReadFile(path)
	if err == nil {
		err = os.WriteFile(path, []byte(strings.Replace(string(save), `"actions":[]`, `"actions":[`+actions+`]`, 1)), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}
