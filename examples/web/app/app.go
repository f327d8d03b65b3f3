// Package app keeps three games and their save for a page. It takes a [Command] and answers with a [Frame].
//
// Deprecated: Use the element of package webui, or package wire. Our page does not use this package,
// which stays as it was released for the programs that import it.
package app

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/microchess"
	"github.com/intermezzo/intermezzo/puzzle"
)

// An App is one tab's games. There is always one on screen.
type App struct {
	games   []challenge.Definition
	storage Storage

	host   *idle.Host
	store  *store             // nil while playing without a save
	review *challenge.Session // a past game, shown in front of the host's, which waits
	stale  bool               // another tab has saved, so this one is paused

	saveTrouble string   // why progress is not being saved
	warnings    []string // until dismissed
	file        *File    // exported by this command
}

// New opens the game that was on screen, or else a new game of microchess.
// Trouble with the storage is no error: it becomes a notice.
func New(storage Storage) (*App, error) {
	// With a title for it, the host keeps a resigned game on the board.
	chess := challenge.Customize(chessgame.New(), func(info *challenge.Info) { info.Story.Forfeit.Title = "RESIGNED" })
	puzzles := challenge.Customize(puzzle.New(), func(info *challenge.Info) { info.Name = "Puzzles" })
	a := &App{storage: storage, games: []challenge.Definition{microchess.New(), chess, puzzles}}
	return a, a.load()
}

func (a *App) load() error {
	*a = App{games: a.games, storage: a.storage, store: &store{storage: a.storage}}
	config := idle.Config{Games: a.games, Store: a.store, Arcade: true, KeepUnfinished: true}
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
	if history := a.host.History(); len(history) > 0 && a.open(history[len(history)-1]) == nil {
		return nil
	}
	return a.switchTo(microchess.ID)
}

func explainLoad(err error) string {
	switch {
	case errors.Is(err, challenge.ErrNewerFormat):
		return "Your save comes from a newer version and is left untouched. You can play, but nothing is saved."
	case errors.Is(err, idle.ErrDamagedSave):
		return "Your save is damaged, and could not be set aside. You can play, but nothing is saved."
	}
	return "This browser blocks storage. You can play, but nothing is saved."
}

func (a *App) flush() {
	if a.store == nil {
		return
	}
	switch err := a.host.Flush(); {
	case err == nil:
		a.saveTrouble = ""
	case errors.Is(err, errOvertaken):
		a.stale = true
	default:
		a.saveTrouble = fmt.Sprintf("Storage is full or blocked, so your latest moves are not saved (%v).", err)
	}
}

// switchTo resumes a game's unfinished match, or else starts one on the terms of its last.
func (a *App) switchTo(game challenge.GameID) error {
	if a.host.Resume(game) == nil {
		a.review = nil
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
	if err := a.host.Start(ticket); err != nil {
		return err
	}
	a.review = nil
	return nil
}

func (a *App) openPast(id challenge.TicketID) error {
	for _, record := range a.host.History() {
		if record.Ticket.ID == id {
			return a.open(record)
		}
	}
	return fmt.Errorf("%w: there is no past game %.40q", challenge.ErrBadInput, id)
}

func (a *App) open(record challenge.Record) error {
	i := slices.IndexFunc(a.games, func(game challenge.Definition) bool { return game.Info().ID == record.Ticket.Game })
	if i < 0 {
		return fmt.Errorf("%w %.40q", idle.ErrUnknownGame, record.Ticket.Game)
	}
	session, err := challenge.Resume(a.games[i], record)
	if err != nil {
		return err
	}
	if !session.Outcome().Over() {
		return fmt.Errorf("%w: the past game has no end", challenge.ErrBadRecord)
	}
	a.review = session
	return nil
}

// handle keeps from a finished game every input that would dismiss it.
func (a *App) handle(in challenge.Input) {
	looks := in.Control == challenge.Left || in.Control == challenge.Right || in.Control == challenge.Flip
	switch {
	case a.record().Result != challenge.Ongoing && !looks:
	case a.review != nil:
		_ = a.review.Try(in) // a finished game refuses nothing
	default:
		a.host.Handle(in) // a refusal shows as the view's notice
	}
}

// seek winds a finished game to the position after so many of its actions.
func (a *App) seek(step int) {
	end := a.view().Play.End
	if end == nil {
		return
	}
	step = min(max(step, 0), end.Steps)
	for range end.Step - step {
		a.handle(challenge.Press(challenge.Left))
	}
	for range step - end.Step {
		a.handle(challenge.Press(challenge.Right))
	}
}

func (a *App) view() challenge.View {
	if a.review != nil {
		return a.review.View()
	}
	view, _ := a.host.View()
	return view
}

func (a *App) record() challenge.Record {
	if a.review != nil {
		return a.review.Record()
	}
	record, _ := a.host.Record()
	return record
}
