package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/teaui"
)

// runOnce runs one session on the saves under $INTERMEZZO_HOME.
func runOnce(t *testing.T, play func(*game)) {
	t.Helper()
	err := withGame(false, func(g *game) error {
		g.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
		play(g)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

// secondAnswer to the welcome leads to the cat.
const secondAnswer = "↓\r"

func press(g *game, keys string) {
	for _, r := range keys {
		msg := tea.KeyPressMsg{Code: r}
		if r == '↓' {
			msg.Code = tea.KeyDown
		} else if r > ' ' {
			msg.Text = string(r)
		}
		g.Update(msg)
	}
}

// fights reports whether the hero wins a fight in the time of one fishing spell.
func fights(g *game) bool {
	before := g.hero.Kills
	for range fishingTurns {
		g.Update(turnMsg{})
	}
	return g.hero.Kills > before
}

func expect(t *testing.T, g *game, text string) {
	t.Helper()
	screen := g.View().Content
	if width, height := lipgloss.Size(screen); !strings.Contains(screen, text) || width != 80 || height != 24 {
		t.Fatalf("want %q in 80x24, got %dx%d:\n%s", text, width, height, screen)
	}
}

func TestCombatPausesOnlyForAGameWhichIsKept(t *testing.T) {
	t.Setenv("INTERMEZZO_HOME", t.TempDir())
	runOnce(t, func(g *game) {
		press(g, "c")
		expect(t, g, "1 challenge pending")
		press(g, "\t")
		expect(t, g, "Do you know chess?")
		if !fights(g) {
			t.Error("combat stopped behind the menu")
		}
		if press(g, secondAnswer+"Qe2\r"); fights(g) {
			t.Error("combat went on during a game")
		}
	})
	runOnce(t, func(g *game) {
		expect(t, g, "1. Qe2")
		expect(t, g, "Kills 2")
	})
}

func TestFishingShutsTheMenuAndPrestigeClearsIt(t *testing.T) {
	t.Setenv("INTERMEZZO_HOME", t.TempDir())
	runOnce(t, func(g *game) {
		press(g, "cf\t")
		expect(t, g, "Fishing")
		for g.hero.level() < prestigeLevel {
			fights(g)
		}
		press(g, "p\t")
		expect(t, g, "Prestige 1")
		expect(t, g, "XP 0/")
		expect(t, g, "Fighting")
	})
}

func TestDamagedHeroIsSetAside(t *testing.T) {
	home := t.TempDir()
	t.Setenv("INTERMEZZO_HOME", home)
	if err := os.WriteFile(filepath.Join(home, "example-rpg-hero.json"), []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	runOnce(t, func(g *game) {
		if len(g.log) != 1 || !strings.Contains(g.log[0], "damaged-1") {
			t.Errorf("log = %q", g.log)
		}
	})
}

func TestExportWritesTheLastGame(t *testing.T) {
	t.Setenv("INTERMEZZO_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	runOnce(t, func(g *game) {
		press(g, "e")
		expect(t, g, "There is no game")
		press(g, "c\t"+secondAnswer+"Qe2\r\x1b\x1b")
		g.host.Suspend()
		press(g, "ee")
		names, _ := filepath.Glob("chess-*.pgn")
		if len(names) != 2 {
			t.Fatalf("files %q, log %q", names, g.log)
		}
		if text, err := os.ReadFile(names[0]); !strings.Contains(string(text), "1. Qe2 0-1") {
			t.Errorf("got %s, %v", text, err)
		}
	})
}

func TestTheCatPaysGoldWhichBuysHelp(t *testing.T) {
	t.Setenv("INTERMEZZO_HOME", t.TempDir())
	runOnce(t, func(g *game) {
		press(g, "c\t"+secondAnswer)
		expect(t, g, "Mrrp.")
		_ = g.host.Grant(challenge.Help{Hints: 9})
		for range 6 {
			followAHint(t, g)
		}
		ticket, _ := g.host.Ticket("chess")
		if err := g.host.Start(ticket); err != nil || g.purse() != 15 {
			t.Fatalf("the cat paid %d: %v", g.purse(), err)
		}
		g.Update(teaui.EventsMsg{{Kind: challenge.HelpWanted, Action: "undo", Reward: challenge.Reward{gold: -5}}})
		if record, _ := g.host.Record(); g.purse() != 10 || len(record.Actions) != 1 {
			t.Errorf("%d gold is left, after %q", g.purse(), record.Actions)
		}
	})
}

func followAHint(t *testing.T, g *game) {
	t.Helper()
	g.host.Handle(challenge.Press(challenge.Hint))
	for _, event := range g.host.Advance(0) {
		if event.Kind == challenge.Hinted {
			g.host.Handle(challenge.Type(event.Action))
		}
	}
	if job, due := g.host.Job(); due {
		g.host.Answer(job.Run(t.Context()))
		g.host.Advance(time.Minute)
	}
}

// Under the kitty keyboard protocol, a terminal names the key's Latin letter only to a program that asks for it.
func TestCtrlCQuitsOnARussianLayout(t *testing.T) {
	t.Setenv("INTERMEZZO_HOME", t.TempDir())
	runOnce(t, func(g *game) {
		press(g, "c\t"+secondAnswer+"e")
		_, cmd := g.Update(tea.KeyPressMsg{Code: 'с', BaseCode: 'c', Mod: tea.ModCtrl})
		if !g.View().KeyboardEnhancements.ReportAlternateKeys || cmd == nil || cmd() != tea.Quit() {
			t.Error("the game went on")
		}
	})
}
