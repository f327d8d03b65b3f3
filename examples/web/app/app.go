// Package app is the state behind the page: an [idle.Host] with the three games, and the save.
// It takes a [Command] and answers with a [Frame].
//
// It knows nothing of JavaScript, so it is tested like any other Go package.
package app

import (
	"errors"
	"maps"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/examples/web/words"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/microchess"
	"github.com/intermezzo/intermezzo/puzzle"
)

// An App is one tab's games. There is always one on screen.
type App struct {
	games      []challenge.Definition
	storage    Storage
	translator challenge.Translator

	host  *idle.Host
	store *store // nil while playing without a save
	stale bool   // another tab has saved, so this one is paused

	saveTrouble challenge.Message   // why progress is not being saved
	warnings    []challenge.Message // until dismissed
	file        *File               // exported by this command
}

// New opens the game that was on screen, or else a new game of microchess.
// Trouble with the storage is no error: it becomes a notice. A nil translator is English.
func New(storage Storage, translator challenge.Translator) (*App, error) {
	a := &App{storage: storage, translator: translator, games: []challenge.Definition{microchess.New(), chessgame.New(), puzzle.New()}}
	return a, a.load()
}

// SetTranslator changes the language of the frames to come.
func (a *App) SetTranslator(translator challenge.Translator) {
	a.translator = translator
	a.host.SetTranslator(translator)
}

func (a *App) load() error {
	*a = App{games: a.games, storage: a.storage, translator: a.translator, store: &store{storage: a.storage}}
	config := idle.Config{Games: a.games, Store: a.store, Translator: a.translator, Arcade: true, KeepUnfinished: true, KeepResult: true}
	var err error
	if a.host, err = idle.New(config); err != nil {
		a.saveTrouble = explainLoad(err)
		a.store, config.Store = nil, nil
		if a.host, err = idle.New(config); err != nil {
			return err
		}
	}
	if a.host.Playing() {
		return nil
	}
	// The last game has ended, and stays on the board until the player asks for another.
	if history := a.host.History(); len(history) > 0 && a.host.OpenPast(history[len(history)-1].Ticket.ID) == nil {
		return nil
	}
	return a.switchTo(microchess.ID)
}

func explainLoad(err error) challenge.Message {
	switch {
	case errors.Is(err, challenge.ErrNewerFormat):
		return words.NewerSave
	case errors.Is(err, idle.ErrDamagedSave):
		return words.DamagedSave
	}
	return words.BlockedStorage
}

func (a *App) flush() {
	if a.store == nil {
		return
	}
	switch err := a.host.Flush(); {
	case err == nil:
		a.saveTrouble = challenge.Message{}
	case errors.Is(err, errOvertaken):
		a.stale = true
	default:
		a.saveTrouble = words.FullStorage.With("error", challenge.MessageOf(err))
	}
}

// switchTo resumes a game's unfinished match, or else starts one on the terms of its last.
func (a *App) switchTo(game challenge.GameID) error {
	if a.host.Resume(game) == nil {
		return nil
	}
	for _, record := range slices.Backward(a.host.History()) {
		if last := record.Ticket; last.Game == game {
			if a.start(game, last.Tier, last.Options) == nil {
				return nil
			}
			break
		}
	}
	return a.start(game, "", nil)
}

func (a *App) start(game challenge.GameID, tier challenge.TierID, options challenge.Options) error {
	ticket, err := a.host.Ticket(game)
	if err != nil {
		return err
	}
	ticket.Tier = tier
	maps.Copy(ticket.Options, options)
	return a.host.Start(ticket)
}
