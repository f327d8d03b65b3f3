// Tui is a small idle RPG with the tavern in its right panel. The hero fights on behind the
// menu, and rests while a game is played.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"

	tea "charm.land/bubbletea/v2"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/examples/tavern"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/savefile"
	"github.com/intermezzo/intermezzo/idle/world"
)

// prices are what the hero pays for help, once the free help has run out.
var prices = challenge.Prices{Hint: challenge.Reward{gold: 3}, Undo: challenge.Reward{gold: 5}}

func main() {
	ascii := flag.Bool("ascii", false, "draw letters for pieces")
	flag.Parse()
	err := withGame(*ascii, func(g *game) error {
		_, err := tea.NewProgram(g).Run()
		return err
	})
	if err != nil {
		fmt.Fprintln(os.Stderr, "tui:", err)
		os.Exit(1)
	}
}

// withGame loads the game, and saves it however play ends.
func withGame(ascii bool, play func(*game) error) (err error) {
	folder, err := dataFolder()
	if err != nil {
		return err
	}
	store, err := savefile.Open(filepath.Join(folder, "example-rpg.json"))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	heroStore, err := savefile.Open(filepath.Join(folder, "example-rpg-hero.json"))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, heroStore.Close()) }()

	host, err := world.Open(tavern.Files, tavern.Settings, idle.Config{Store: store, DeferThinking: true, HelpPrices: &prices})
	if err != nil {
		return err
	}
	g, err := newGame(host, heroStore, ascii)
	if err != nil {
		return err
	}
	defer g.challenges.Close()
	return errors.Join(play(g), host.Flush(), g.hero.save(heroStore))
}

func dataFolder() (string, error) {
	if home := os.Getenv("INTERMEZZO_HOME"); home != "" {
		return home, nil
	}
	config, err := os.UserConfigDir()
	return filepath.Join(config, "intermezzo"), err
}
