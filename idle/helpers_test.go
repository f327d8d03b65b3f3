package idle_test

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/idle"
)

// Moves that end a quickGame at once.
const (
	winningMove = "Qf8"
	drawingMove = "Qf7"
)

// quickGame pays as chess does, but starts one move from mate or stalemate.
func quickGame(id challenge.GameID, weight int) challenge.Definition {
	position, err := board.ParseFEN(board.Chess, "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1")
	if err != nil {
		panic(err)
	}
	info := chessgame.New().Info()
	info.ID, info.Weight = id, weight
	return chessgame.Variant{Info: info, Tiers: chessgame.Tiers(), Starts: []chessgame.Start{{Position: position}}}.Define()
}

func newHost(t testing.TB, config idle.Config) *idle.Host {
	t.Helper()
	if config.Games == nil {
		config.Games = []challenge.Definition{quickGame("chess", 1)}
	}
	host, err := idle.New(config)
	must(t, err)
	return host
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func press(t testing.TB, host *idle.Host, controls ...challenge.Control) {
	t.Helper()
	for _, control := range controls {
		must(t, host.Try(challenge.Press(control)))
	}
}

// accept summons a challenge and takes it at the nth tier.
func accept(t testing.TB, host *idle.Host, game challenge.GameID, tier int) {
	t.Helper()
	must(t, host.Summon(game))
	press(t, host, challenge.ToggleMenu, challenge.Confirm)
	for range tier {
		press(t, host, challenge.Down)
	}
	press(t, host, challenge.Confirm)
}

func play(t testing.TB, host *idle.Host, move string) {
	t.Helper()
	must(t, host.Try(challenge.Type(move)))
}

func dismiss(t testing.TB, host *idle.Host) {
	t.Helper()
	host.Advance(time.Second)
	press(t, host, challenge.Other)
}

func view(t testing.TB, host *idle.Host) challenge.View {
	t.Helper()
	view, ok := host.View()
	if !ok {
		t.Fatal("nothing is on screen")
	}
	return view
}

func onScreen(host *idle.Host) bool {
	_, ok := host.View()
	return ok
}

func logged(events []challenge.Event) []string {
	var lines []string
	for _, event := range events {
		if event.Log {
			lines = append(lines, event.Text)
		}
	}
	return lines
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
