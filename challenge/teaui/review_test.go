package teaui

import (
	"errors"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
)

func TestAFinishedGameIsReviewedByKeysAndClicks(t *testing.T) {
	host, err := idle.New(idle.Config{Games: []challenge.Definition{chessgame.New()}, OfferReview: true})
	if err != nil {
		t.Fatal(err)
	}
	ticket, err := host.Ticket(chessgame.ID)
	ticket.Options["players"] = "two"
	if err := errors.Join(err, host.Start(ticket)); err != nil {
		t.Fatal(err)
	}
	m, stopped := New(host, Options{}), time.Now()
	m.now, m.advanced = func() time.Time { return stopped }, stopped
	m.SetBounds(0, 0, 80, 24)
	expect := func(texts ...string) {
		t.Helper()
		for _, text := range texts {
			if shown := ansi.Strip(m.View()); !strings.Contains(shown, text) {
				t.Fatalf("no %q in\n%s", text, shown)
			}
		}
	}
	press(m, "f3 enter e5 enter g4 enter Qh4 enter")
	host.Advance(time.Second)
	expect("Black wins", "r Review")
	m.Update(tea.MouseClickMsg(find(t, m, "e5")))
	expect(">e5", "Qh4#", "2/4")

	press(m, "r")
	expect("Reviewing the game 0%")
	host.Advance(time.Second)
	expect("g4??", "↑↓ Mistakes", "█")
	press(m, "down")
	expect(">g4??", "Blunder")
	m.Update(tea.MouseClickMsg(find(t, m, "█")))
	expect("0/4")

	for _, size := range [][2]int{{26, 20}, {45, 16}, {60, 18}, {200, 60}} {
		m.SetBounds(0, 0, size[0], size[1])
		checkPicture(t, m.View(), size[0], size[1])
	}
	if view, _ := host.View(); !strings.Contains(Text(view, Options{}), "g4?? Blunder") {
		t.Errorf("the plain text has no review:\n%s", Text(view, Options{}))
	}
}

func TestARefusedKeyStillKeepsPlaying(t *testing.T) {
	view := chessView()
	view.Play.ForfeitPending = true
	m, source := show(view, 80, 24, colorprofile.TrueColor, false)
	press(m, "<")
	if len(source.inputs) == 0 || source.inputs[0] != challenge.Press(challenge.Other) {
		t.Errorf("the question was not withdrawn: %v", source.inputs)
	}
}

func TestAPanelsOneLineGetsNoSecondColon(t *testing.T) {
	view := challenge.View{Play: &challenge.PlayView{Scene: challenge.Scene{Panels: []challenge.Panel{
		{Title: "One Chance", Lines: []string{"Hint: Look at f7."}}, {Title: "Pot", Lines: []string{"12 coins"}},
	}}}}
	if got, want := Text(view, Options{}), "One Chance:\n  Hint: Look at f7.\nPot: 12 coins\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
