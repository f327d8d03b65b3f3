package play

import (
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale/languages"
	"github.com/intermezzo/intermezzo/challenge/locale/localetest"
	"github.com/intermezzo/intermezzo/challenge/teaui"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/profile"
	"github.com/intermezzo/intermezzo/idle"
)

// tourArcade calls look at each screen that the command adds to those of teaui.
func tourArcade(t *testing.T, translator challenge.Translator, look func(shown string)) {
	t.Setenv(cli.HomeVariable, t.TempDir())
	t.Chdir(t.TempDir())
	cmd := &cobra.Command{}
	cli.SetLanguage(cmd, translator)
	defs, err := games.DefineAll(cmd)
	if err != nil {
		t.Fatal(err)
	}
	p, err := profile.Open(cmd, idle.Config{Games: defs, Arcade: true, OfferReview: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = p.Close() })
	var infos []challenge.Info
	// The champion makes the panel as wide as it gets.
	champion := idle.Profile{Games: map[challenge.GameID]idle.Stats{chessgame.ID: {Played: 1, Skill: idle.Skill{Rating: 2100, Provisional: true}}}}
	for _, def := range defs {
		infos = append(infos, def.Info().In(translator))
		for _, tier := range def.Info().Tiers {
			champion.Achievements = append(champion.Achievements, idle.Achievement{Game: def.Info().ID, Tier: tier.ID})
		}
	}
	s := newScreen(cmd, p, teaui.Options{}, func(width int) string { return profilePanel(cmd, champion, infos, width) })
	expect := func(keys string, id challenge.MessageID, english string) {
		t.Helper()
		shown := press(t, s, keys)
		if want := (challenge.Message{ID: id, Text: english}).In(translator); !strings.Contains(shown, want) {
			t.Fatalf("after %q, want %q:\n%s", keys, want, shown)
		}
		look(shown)
	}
	expect("", "command.stats.tiers-beaten", "Tiers beaten")

	expect("", "command.stats.rating", "Rating")

	ticket, _ := p.Ticket(chessgame.ID)
	ticket.Tier, ticket.Options[chessgame.FENOption] = challenge.Master, "r5k1/5ppp/8/8/8/8/5PPP/1R4K1 w - -"
	if err := p.Start(ticket); err != nil {
		t.Fatal(err)
	}
	expect("b1a1\n", "command.leave", "Leave")
	skipPauses(p.Host)
	expect("", "command.pgn.save", "Save PGN")
	expect("r", "terminal.reviewing", "Reviewing the game")
	p.Advance(time.Minute)
	expect("", "control.faults", "Mistakes")
	p.Suspend()
	expect("", "command.review.open-last", "Review last game")
	press(t, s, "s")
	if before, _, found := strings.Cut(s.note, "/"); found { // a path follows
		look(before)
	}
}

func TestNoEnglishIsLeftInTheArcade(t *testing.T) {
	tourArcade(t, localetest.Pseudo(), func(shown string) {
		if words := localetest.English(strings.ReplaceAll(shown, "qq ", "")); len(words) > 0 {
			t.Errorf("%q in\n%s", words, shown)
		}
	})
}

func TestTheArcadeFitsInEveryShippedLanguage(t *testing.T) {
	for _, language := range languages.All() {
		t.Run(language.Tag, func(t *testing.T) { tourArcade(t, languages.Translator(language.Tag), func(string) {}) })
	}
}
