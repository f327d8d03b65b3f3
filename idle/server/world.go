package server

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/jsonread"
	"github.com/intermezzo/intermezzo/challenge/locale/languages"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/builtin"
	"github.com/intermezzo/intermezzo/idle/wire"
)

//go:embed arcade.json
var arcade []byte

// A world is the settings, read once for all players.
type world struct {
	offer    wire.Config
	settings wire.Settings
	config   idle.Config
	// model is the host that every player's is made after.
	model *idle.Host
	// boards are the games without their settings, which are for play against the computer. So a duel
	// goes on whatever becomes of those.
	boards map[challenge.GameID]challenge.Definition
	// history is how many finished games a player is shown.
	history int
}

func newWorld(config Config) (w *world, err error) {
	text := config.Settings
	if text == nil {
		text = arcade
	}
	w = &world{offer: builtin.Offer(builtin.Overrides{}), boards: map[challenge.GameID]challenge.Definition{}}
	w.offer.Language = languages.Translator
	nobody := idle.RewarderFunc(func(idle.Payout) error { return nil })
	if w.config, err = w.offer.Read(text, idle.Config{Games: config.Games, Rewarder: nobody}); err != nil {
		return nil, err
	}
	if w.config.Transient {
		return nil, errors.New("transient: a server has no runs, so its challenges cannot last for one")
	}
	_ = jsonread.Into(text, &w.settings) // it has just been read
	const usualHistory, longestHistory = 50, 200
	w.history, w.config.History = min(max(cmp.Or(w.config.History, usualHistory), 0), longestHistory), 0
	if w.model, err = idle.New(w.config); err != nil {
		return nil, err
	}
	for _, game := range w.offer.Games {
		entry, _ := json.Marshal(map[string]challenge.GameID{"id": game.ID})
		if w.boards[game.ID], err = game.Define(entry); err != nil {
			return nil, err
		}
	}
	for _, own := range config.Games {
		w.boards[own.Info().ID] = own
	}
	return w, nil
}

// listed returns the ID of a game as the settings have it, whatever the letter case.
func (w *world) listed(id challenge.GameID) (challenge.GameID, error) {
	for _, def := range w.config.Games {
		if own := def.Info().ID; strings.EqualFold(string(own), string(id)) {
			return own, nil
		}
	}
	return "", fmt.Errorf("%w %.40q", idle.ErrUnknownGame, id)
}

func (w *world) discovers() bool { return !w.config.Arcade && !w.config.NoDiscovery }

// translator keeps the settings' own words in every language. Their own catalogue leaves no choice.
func (w *world) translator(language string) challenge.Translator {
	switch {
	case language == "" || w.settings.Catalog != "":
		return w.config.Translator
	case len(w.settings.Words) > 0:
		return challenge.Reword(languages.Translator(language), w.settings.Words)
	}
	return languages.Translator(language)
}
