package play

import (
	"os"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/teaui"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/profile"
	"github.com/intermezzo/intermezzo/idle"
)

var specialKeys = map[rune]rune{'\n': tea.KeyEnter, '\x1b': tea.KeyEscape}

// press types keys on an 80×24 terminal, and returns what it then shows.
func press(t *testing.T, s *screen, keys string) string {
	t.Helper()
	s.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	for _, r := range keys {
		msg := tea.KeyPressMsg{Code: r, Text: string(r)}
		if code, ok := specialKeys[r]; ok {
			msg = tea.KeyPressMsg{Code: code}
		}
		s.Update(msg)
	}
	shown := ansi.Strip(s.View().Content)
	if width, height := lipgloss.Size(shown); width > 80 || height > 24 {
		t.Errorf("the screen is %d×%d:\n%s", width, height, shown)
	}
	return shown
}

func quitsOn(s *screen, msg tea.Msg) bool {
	_, cmd := s.Update(msg)
	return cmd != nil && cmd() == tea.Quit()
}

var keyQ = tea.KeyPressMsg{Code: 'q', Text: "q"}

func TestArcadeSavesEachMoveAndReturnsToItsMenu(t *testing.T) {
	t.Setenv(cli.HomeVariable, t.TempDir())
	def := chessgame.New()
	p, err := profile.Open(&cobra.Command{}, idle.Config{Games: []challenge.Definition{def}, Arcade: true, DeferThinking: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = p.Close() })
	s := newScreen(&cobra.Command{}, p, teaui.Options{}, func(width int) string {
		return profilePanel(&cobra.Command{}, p.Profile(), []challenge.Info{def.Info()}, width)
	})

	if shown := press(t, s, ""); !strings.Contains(shown, "Chess Challenge") || !strings.Contains(shown, "Tiers beaten") {
		t.Errorf("the menu or the profile is missing:\n%s", shown)
	}
	if shown := press(t, s, "\n\ne4\n"); strings.Contains(shown, "Prestige P0") {
		t.Errorf("the game does not have the whole screen:\n%s", shown)
	}
	if save, err := p.Store.Load(); !strings.Contains(string(save), "e2e4") {
		t.Errorf("the move is not saved: %s, %v", save, err)
	}
	if first := quitsOn(s, keyQ); first || quitsOn(s, keyQ) || !strings.Contains(press(t, s, ""), "unfinished") {
		t.Error("qq in a game did not lead to the menu")
	}
	if !quitsOn(s, keyQ) {
		t.Error("q in the menu did not quit")
	}
}

func TestLeavingOneGameKeepsItsRecord(t *testing.T) {
	for name, test := range map[string]struct {
		keys string
		last tea.KeyPressMsg
		want challenge.Result
	}{
		"q":       {"e4\nq", keyQ, challenge.Ongoing},
		"ctrl+c":  {"e4\nNf", tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl}, challenge.Ongoing},
		"forfeit": {"e4\n\x1b\x1b", tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl}, challenge.Forfeit},
	} {
		t.Run(name, func(t *testing.T) {
			t.Setenv(cli.HomeVariable, t.TempDir())
			game, err := startOrResume(&cobra.Command{}, request{id: chessgame.ID, def: chessgame.New()}, true)
			if err != nil {
				t.Fatal(err)
			}
			s := newScreen(game.cmd, game.Handle, teaui.Options{}, nil)
			press(t, s, test.keys)
			if !quitsOn(s, test.last) {
				t.Error("the screen stayed")
			}
			if err := game.saveAndClose(); err != nil {
				t.Fatal(err)
			}
			if record := game.record(); record.Result != test.want || record.Actions[0] != "e2e4" {
				t.Errorf("record %+v", record)
			}
		})
	}
}

func TestReviewAndSaveAfterAGame(t *testing.T) {
	t.Setenv(cli.HomeVariable, t.TempDir())
	t.Chdir(t.TempDir())
	p, err := profile.Open(&cobra.Command{}, idle.Config{Games: []challenge.Definition{chessgame.New()}, Arcade: true, DeferThinking: true, OfferReview: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = p.Close() })
	s := newScreen(&cobra.Command{}, p, teaui.Options{}, func(int) string { return "" })
	expect := func(keys, text string) {
		t.Helper()
		if shown := press(t, s, keys); !strings.Contains(shown, text) {
			t.Fatalf("after %q, want %q:\n%s", keys, text, shown)
		}
	}
	if shown := press(t, s, "rs"); strings.Contains(shown, "Review") {
		t.Errorf("there is no game to review yet:\n%s", shown)
	}

	// The menu makes the offer too.
	expect("\n\ne4\n\x1b\x1b", "RESIGNED")
	p.Suspend()
	expect("", "r Review last game")
	expect("r", "Reviewing the game")
	p.Advance(time.Minute)
	expect("", ">e4")

	ticket, _ := p.Ticket(chessgame.ID)
	ticket.Options[chessgame.FENOption] = "6k1/5ppp/8/8/8/8/8/R5K1 w - -"
	if err := p.Start(ticket); err != nil {
		t.Fatal(err)
	}
	expect("Ra8\n", "r Review")
	expect("s", "Saved as")
	if text, err := os.ReadFile("intermezzo-chess-1.pgn"); !strings.Contains(string(text), "1. Ra8# 1-0") {
		t.Errorf("%v\n%s", err, text)
	}

	// The game before is the one that was forfeited, and it is then the one to save.
	expect("p", "You resigned")
	press(t, s, "s")
	if text, err := os.ReadFile("intermezzo-chess-2.pgn"); !strings.Contains(string(text), "1. e4") {
		t.Errorf("the earlier game was not saved: %v\n%s", err, text)
	}
}

// Under the kitty keyboard protocol, a terminal names the key's Latin letter only to a program that asks for it.
func TestCtrlCQuitsOnARussianLayout(t *testing.T) {
	t.Setenv(cli.HomeVariable, t.TempDir())
	game, err := startOrResume(&cobra.Command{}, request{id: chessgame.ID, def: chessgame.New()}, true)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = game.Close() })
	s := newScreen(game.cmd, game.Handle, teaui.Options{}, nil)
	if !s.View().KeyboardEnhancements.ReportAlternateKeys || !quitsOn(s, tea.KeyPressMsg{Code: 'с', BaseCode: 'c', Mod: tea.ModCtrl}) {
		t.Error("the screen stayed")
	}
}
