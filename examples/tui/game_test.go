package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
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

func press(g *game, keys string) {
	for _, r := range keys {
		msg := tea.KeyPressMsg{Code: r}
		if r > ' ' {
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
		expect(t, g, "Pending Challenges")
		if !fights(g) {
			t.Error("combat stopped behind the menu")
		}
		if press(g, "\r\re4\r"); fights(g) {
			t.Error("combat went on during a game")
		}
	})
	runOnce(t, func(g *game) {
		expect(t, g, "1. e4")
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
		press(g, "c\t\r\re4\r\x1b\x1bee")
		names, _ := filepath.Glob("chess-*.pgn")
		if len(names) != 2 {
			t.Fatalf("files %q, log %q", names, g.log)
		}
		if text, err := os.ReadFile(names[0]); !strings.Contains(string(text), "1. e4 0-1") {
			t.Errorf("got %s, %v", text, err)
		}
	})
}

func TestTheDragonSpeaksAndCollectsItsWager(t *testing.T) {
	t.Setenv("INTERMEZZO_HOME", t.TempDir())
	runOnce(t, func(g *game) {
		g.host.SetRank(3)
		press(g, "c\t\r")
		g.Update(tea.KeyPressMsg{Code: tea.KeyDown})
		g.Update(tea.KeyPressMsg{Code: tea.KeyDown})
		expect(t, g, "Lose: -1 Prestige Rank")
		press(g, "\r")
		expect(t, g, "Four ranks against one.")
		press(g, "\x1b\x1b")
		expect(t, g, "Prestige 2")
	})
}

// Under the kitty keyboard protocol, a terminal names the key's Latin letter only to a program that asks for it.
func TestCtrlCQuitsOnARussianLayout(t *testing.T) {
	t.Setenv("INTERMEZZO_HOME", t.TempDir())
	runOnce(t, func(g *game) {
		press(g, "c\t\r\re")
		_, cmd := g.Update(tea.KeyPressMsg{Code: 'с', BaseCode: 'c', Mod: tea.ModCtrl})
		if !g.View().KeyboardEnhancements.ReportAlternateKeys || cmd == nil || cmd() != tea.Quit() {
			t.Error("the game went on")
		}
	})
}
