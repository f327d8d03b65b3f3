package app_test

import (
	"encoding/json"
	"errors"
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/examples/web/app"
)

type storage struct {
	items map[string]string
	full  bool
}

func newStorage() *storage { return &storage{items: map[string]string{}} }

func (s *storage) Get(key string) (string, bool, error) {
	value, found := s.items[key]
	return value, found, nil
}

func (s *storage) Set(key, value string) error {
	if s.full {
		return errors.New("QuotaExceededError")
	}
	s.items[key] = value
	return nil
}

func (s *storage) Remove(key string) error {
	delete(s.items, key)
	return nil
}

func open(t testing.TB, s *storage) *app.App {
	t.Helper()
	a, err := app.New(s)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

func do(a *app.App, commands ...app.Command) (last *app.Frame) {
	for _, command := range commands {
		last = a.Do(command)
	}
	return last
}

func typed(text string) app.Command { return app.Command{Verb: app.Play, Input: challenge.Type(text)} }

func switchTo(game challenge.GameID) app.Command { return app.Command{Verb: app.Switch, Game: game} }

func position(frame *app.Frame) string { return frame.View.Play.Facts["position"] }

var (
	show    = app.Command{Verb: app.Show}
	wait    = app.Command{Verb: app.Tick, Millis: 10_000}
	newGame = app.Command{Verb: app.Start, Game: "microchess"}
)

func TestSwitchingKeepsEachGame(t *testing.T) {
	saved := newStorage()
	a := open(t, saved)
	micro := position(do(a, typed("d3"), wait))
	chess := position(do(a, switchTo("chess"), typed("e4"), wait))

	a = open(t, saved)
	equal(t, "chess after a reload", position(do(a, show)), chess)
	equal(t, "microchess", position(do(a, switchTo("microchess"))), micro)
}

func TestNoInputDismissesAFinishedGame(t *testing.T) {
	for _, game := range []challenge.GameID{"microchess", "chess"} {
		a := open(t, newStorage())
		do(a, switchTo(game), typed("resign"), wait)
		for _, in := range []challenge.Input{challenge.Click("a1"), challenge.Press(challenge.Up), challenge.Press(challenge.Cancel)} {
			frame := a.Do(app.Command{Verb: app.Play, Input: in})
			equal(t, "title", frame.View.Play.End.Title, "RESIGNED")
		}
	}
}

func TestTheGameWaitsBehindAPastOne(t *testing.T) {
	a := open(t, newStorage())
	frame := do(a, typed("d3"), wait, newGame)
	equal(t, "abandoned game", frame.Past[0].Result, challenge.Forfeit)
	start := position(frame)

	frame = do(a, app.Command{Verb: app.Open, ID: frame.Past[0].ID}, wait, app.Command{Verb: app.Seek, Step: -5})
	equal(t, "step", [2]int{frame.View.Play.End.Step, frame.View.Play.End.Steps}, [2]int{0, 2})
	equal(t, "a game to go back to", frame.Unfinished, true)
	equal(t, "that game", position(do(a, switchTo("microchess"))), start)
}

func TestHistoryHoldsFiftyGames(t *testing.T) {
	a := open(t, newStorage())
	for range 52 {
		do(a, typed("resign"), newGame)
	}
	frame := do(a, show)
	equal(t, "listed and played", [2]int{len(frame.Past), frame.Stats.Played}, [2]int{50, 52})
}

func TestASaveThatCannotBeMovedIsLeftUntouched(t *testing.T) {
	for notice, saved := range map[string]*storage{
		"newer version":          {items: map[string]string{app.SaveKey: `{"format":99}`}},
		"could not be set aside": {items: map[string]string{app.SaveKey: `{"form`}, full: true},
	} {
		before := maps.Clone(saved.items)
		a := open(t, saved)
		saved.full = false
		frame := do(a, typed("d3"))
		equal(t, "waiting for the reply", frame.View.Play.Waiting, true)
		equal(t, "storage", saved.items, before)
		if !strings.Contains(frame.SaveTrouble, notice) {
			t.Errorf("notice %q does not say %q", frame.SaveTrouble, notice)
		}
	}
}

func TestEveryDamagedSaveIsKept(t *testing.T) {
	saved := newStorage()
	for _, damaged := range []string{"first", "", "third"} {
		saved.items[app.SaveKey] = damaged
		do(open(t, saved), show)
	}
	delete(saved.items, app.SaveKey)
	equal(t, "storage", saved.items, map[string]string{
		app.SaveKey + ".damaged-1": "first", app.SaveKey + ".damaged-2": "", app.SaveKey + ".damaged-3": "third",
	})
}

func TestSavingCatchesUpOnceThereIsRoom(t *testing.T) {
	saved := newStorage()
	a := open(t, saved)
	saved.full = true
	moved := do(a, typed("d3"))
	equal(t, "a notice", moved.SaveTrouble != "", true)
	saved.full = false
	equal(t, "notice", do(a, show).SaveTrouble, "")
	equal(t, "position", position(do(open(t, saved), show)), position(moved))
}

func TestAnOvertakenTabWritesNothing(t *testing.T) {
	saved := newStorage()
	first := open(t, saved)
	do(first, show)
	second := open(t, saved)
	do(second, show)
	moved := do(first, typed("d3"))
	before := maps.Clone(saved.items)

	equal(t, "stale", do(second, typed("resign"), newGame).Stale, true)
	equal(t, "storage", saved.items, before)
	equal(t, "position", position(do(second, app.Command{Verb: app.TakeOver})), position(moved))
}

func TestAnIdleTickDrawsNothing(t *testing.T) {
	a := open(t, newStorage())
	do(a, show)
	equal(t, "answer", string(a.Exchange([]byte(`{"verb":"tick","millis":40}`))), "null")
}

func TestABadCommandOnlyWarns(t *testing.T) {
	for _, request := range []string{
		`{`, `{"verb":"dance"}`, `{"verb":"open","id":"none"}`, `{"verb":"export"}`,
		`{"verb":"switch","game":"go"}`, `{"verb":"start","game":"microchess","tier":"wizard"}`,
	} {
		a := open(t, newStorage())
		before := do(a, typed("d3"))
		a.Exchange([]byte(request))
		after := do(a, show)
		equal(t, request+": view", after.View, before.View)
		equal(t, request+": warnings", len(after.Warnings), 1)
	}
}

func FuzzThereIsAlwaysAGameOnScreen(f *testing.F) {
	saved := newStorage()
	do(open(f, saved), typed("d3"), wait, newGame, switchTo("chess"), typed("resign"))
	for _, request := range []string{
		`{"verb":"seek","step":1}`, `{"verb":"export"}`, `{"verb":"switch","game":"microchess"}`,
		`{"verb":"play","input":{"control":"click","cell":"a1"}}`, `{"verb":"start","game":"chess","options":{"fen":"8"}}`,
	} {
		f.Add(saved.items[app.SaveKey], request)
	}
	f.Fuzz(func(t *testing.T, save, request string) {
		a := open(t, &storage{items: map[string]string{app.SaveKey: save}})
		if answer := a.Exchange([]byte(request)); !json.Valid(answer) {
			t.Fatalf("answer %q", answer)
		}
		if do(a, show).View.Play == nil {
			t.Fatal("no game on screen")
		}
	})
}
