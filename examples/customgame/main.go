// Customgame is a minigame that is not chess (noughts.go), paid in the host's own gold (purse.go).
// The menu, cursor, drawing, saving, stats and achievements all come from the library.
// With LANG=de the minigame speaks German (german.go).
package main

import (
	"cmp"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale"
	"github.com/intermezzo/intermezzo/challenge/teaui"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/savefile"
)

func main() {
	config, _ := os.UserConfigDir() // without one, the current folder will do
	folder := cmp.Or(os.Getenv("INTERMEZZO_HOME"), filepath.Join(config, "intermezzo"))
	// The stores' locks end with the process.
	challenges, err := savefile.Open(filepath.Join(folder, "example-inn.json"))
	check(err)
	coins, err := savefile.Open(filepath.Join(folder, "example-inn-purse.json"))
	check(err)
	game, err := openInn(challenges, coins)
	if err != nil {
		log.Fatalf("%s: %v", folder, err)
	}
	game.host.SetTranslator(translatorFor(locale.FromEnvironment(os.Getenv)))
	_, err = tea.NewProgram(game).Run()
	check(errors.Join(err, game.host.Flush()))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// An inn is the host game.
type inn struct {
	*teaui.Model
	host  *idle.Host
	purse *purse
	news  string
}

func openInn(challenges, coins idle.Store) (*inn, error) {
	purse, err := loadPurse(coins)
	if err != nil {
		return nil, err
	}
	host, err := idle.New(idle.Config{
		Games: []challenge.Definition{noughts{}}, Store: challenges, Rewarder: purse,
		MinRank: idle.NoRankGate, MeanWait: 2 * time.Second,
	})
	if err != nil {
		return nil, err
	}
	return &inn{teaui.New(host, teaui.Options{}), host, purse, "You wait by the fire."}, nil
}

func (i *inn) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	handled, cmd := i.Model.Update(msg)
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		if !handled && (msg.String() == "q" || msg.String() == "ctrl+c") {
			return i, tea.Quit
		}
	case teaui.EventsMsg:
		for _, event := range msg {
			if event.Log {
				i.news = event.Text
			}
		}
	}
	if err := i.host.Flush(); err != nil {
		i.news = err.Error()
	}
	return i, cmd
}

func (i *inn) View() tea.View {
	content := i.Model.View()
	if content == "" {
		profile := i.host.Profile()
		stats := profile.Games[noughts{}.Info().ID]
		content = fmt.Sprintf("THE INN\n\n%d gold, %d of %d games won\n", i.purse.Gold, stats.Won, stats.Played)
		for _, achievement := range profile.Achievements {
			content += "* " + achievement.Title + "\n"
		}
		content += fmt.Sprintf("\n%s\n%s\n\nTab Challenges  q Quit", i.news, i.host.PendingNotice())
	}
	view := tea.View{Content: content, AltScreen: true, MouseMode: tea.MouseModeCellMotion}
	view.KeyboardEnhancements.ReportAlternateKeys = true // so that Ctrl+C works on any keyboard layout
	return view
}
