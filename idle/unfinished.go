package idle

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
)

// Resume brings back the unfinished game of a kind. It fails with [challenge.ErrNotNow] if there is none.
func (h *Host) Resume(id challenge.GameID) error {
	game, err := h.find(id)
	if err != nil {
		return err
	}
	if h.active != nil && h.active.game.id == game.id && !h.active.Outcome().Over() {
		return nil
	}
	saved, ok := h.state.Unfinished[game.id]
	if !ok {
		return fmt.Errorf("%w: there is no unfinished %s game", challenge.ErrNotNow, game.id)
	}
	if delete(h.state.Unfinished, game.id); len(h.state.Unfinished) == 0 {
		h.state.Unfinished = nil // an empty map keeps its room
	}
	if running := h.stopRunning(game.id); running != nil {
		h.show(running)
		return nil
	}
	session, err := challenge.Resume(game.def, saved.Record)
	if err == nil && session.Outcome().Over() {
		err = fmt.Errorf("%w: it is already over", challenge.ErrBadRecord)
	}
	if err != nil {
		return h.giveUp(game, saved, err)
	}
	// Only clicks that open a dialog are saved; others would play a move.
	if opensDialog(session.Actions(), saved.Dialog) {
		for _, cell := range saved.Dialog {
			_ = session.Try(challenge.Click(cell)) // an absent From is refused, rightly
		}
	}
	h.show(&activeGame{Session: session, game: game})
	return nil
}

// giveUp deals with a game that will not resume. One with a stake or a rating in it is forfeited, or
// that would be a way out. Any other is kept aside, as is one that only a later version can read.
func (h *Host) giveUp(game *listing, saved unfinishedGame, cause error) error {
	forfeits := (saved.staked() || len(saved.Trials) > 0) && !errors.Is(cause, challenge.ErrNewerFormat)
	warning := challenge.Message{ID: "warning.set-aside", Text: "the unfinished {game} game cannot be resumed, and is kept aside in the save: {error}"}
	if forfeits {
		warning = challenge.Message{ID: "warning.forfeited", Text: "the unfinished {game} game cannot be resumed, so it is forfeited: {error}"}
	}
	warning = warning.With("game", challenge.Plain(string(game.id))).With("error", challenge.Plain(cause.Error()))
	h.warn(game.id, warning)
	if forfeits {
		h.forfeitUnplayable(game, saved)
	} else {
		h.state.SetAside = append(h.state.SetAside, saved.Record)
	}
	h.changed()
	h.setMenu(h.config.Arcade)
	return warning.Err(cause)
}

// forfeitUnplayable resigns a game from what the save holds of it, since there can be no session.
func (h *Host) forfeitUnplayable(game *listing, saved unfinishedGame) {
	record, info := saved.Record.Clone(), game.def.Info()
	if record.Setup.Clock.Base > 0 {
		record.Times, record.Elapsed = append(record.Times, record.Elapsed), 0
	}
	record.Actions = append(record.Actions, string(challenge.Resign))
	record.Result, record.Reason = challenge.Forfeit, challenge.Resignation
	var stake challenge.Reward
	if saved.staked() {
		stake = record.Ticket.Terms.Forfeit
	}
	ended := challenge.Event{Kind: challenge.Ended, Log: true, Cue: challenge.LossCue, Result: record.Result, Tier: record.Ticket.Tier, Ticket: record.Ticket.ID}
	line := challenge.Message{ID: "event.ended", Text: "{game}: {result}."}.
		With("game", h.title(game)).With("result", challenge.Message{ID: "result.forfeit", Text: "forfeit"})
	booked := h.book(game, result{record: record, outcome: challenge.Outcome{Result: record.Result, Reason: record.Reason}, reward: stake, trials: saved.Trials})
	h.events = append(h.events, h.gameEvent(ended, info, line))
	h.announce(info, ended, booked)
}

func opensDialog(actions []challenge.Action, cells []challenge.CellID) bool {
	matches := 0
	for _, action := range actions {
		if len(cells) == 2 && action.From == cells[0] && action.To == cells[1] {
			matches++
		}
	}
	return matches > 1
}

// Unfinished returns the game of a kind that is under way, whether on screen or waiting.
func (h *Host) Unfinished(id challenge.GameID) (challenge.Record, bool) {
	game, err := h.find(id)
	if err != nil {
		return challenge.Record{}, false
	}
	if h.active != nil && h.active.game.id == game.id && !h.active.Outcome().Over() {
		return h.active.Record(), true
	}
	saved, ok := h.state.Unfinished[game.id]
	return saved.Record.Clone(), ok
}

// Suspend takes the game off the screen. If unfinished, it waits in the menu, and its clock stops
// unless it has a stake.
func (h *Host) Suspend() {
	if h.active == nil {
		return
	}
	if saved, ok := h.active.unfinished(); ok {
		put(&h.state.Unfinished, h.active.game.id, saved)
		h.keepRunning(h.active, saved.Record)
	} else if !h.active.announced {
		h.Handle(challenge.Press(challenge.Cancel)) // skips to the result, so that its events are not lost
	}
	h.active = nil
	h.setMenu(h.config.Arcade && !h.busy)
	h.changed()
}

func (a *activeGame) unfinished() (unfinishedGame, bool) {
	if a.Outcome().Over() {
		return unfinishedGame{}, false
	}
	progress := a.Progress()
	saved := unfinishedGame{Record: a.RecordToSave(), Trials: a.Trials()}
	if progress.DialogTo != "" {
		saved.Dialog = []challenge.CellID{progress.DialogFrom, progress.DialogTo}
	}
	return saved, true
}

func (g unfinishedGame) staked() bool {
	return g.Record.Ticket.Terms != nil && g.Record.Ticket.Terms.Staked()
}

// abandon ends the unfinished game of a kind, and reports whether there was one. It is a forfeit if the
// player had begun it, or always if so asked.
func (h *Host) abandon(game *listing, always bool) bool {
	if _, ok := h.Unfinished(game.id); !ok || h.Resume(game.id) != nil || h.active == nil {
		return ok
	}
	if always || h.active.Progress().Begun {
		_ = h.active.Forfeit() // always possible before the end
		h.advanceGame(0)
	} else if _, rationed := challenge.As[challenge.Rationed](game.def); rationed {
		// A try that was never touched is not used up.
		if record := h.active.Record(); !record.Ticket.Practice && bytes.Equal(record.Setup.NextMemory, h.state.Memory[game.id]) {
			h.remember(game.id, record.Ticket.Memory)
		}
	}
	h.active = nil
	return true
}

// takeUp deals with an unfinished game as the save is opened. One with a stake is resumed at once, so
// that its clock runs, or its stake is settled if it cannot go on.
func (h *Host) takeUp(game *listing) {
	saved, ok := h.state.Unfinished[game.id]
	switch {
	case ok && h.config.Transient && !h.config.KeepUnfinished:
		h.abandon(game, true)
		h.setMenu(h.config.Arcade)
	case ok && saved.staked() && h.Resume(game.id) == nil:
		h.Suspend()
	}
}

// retrySetAside gives games that once failed to load another chance: the cause may have passed.
func (h *Host) retrySetAside() {
	h.state.SetAside = slices.DeleteFunc(h.state.SetAside, func(record challenge.Record) bool {
		game, err := h.find(record.Ticket.Game)
		if _, taken := h.state.Unfinished[record.Ticket.Game]; err != nil || taken || h.hasUsed(record.Ticket.ID) {
			return false
		}
		session, err := challenge.Resume(game.def, record)
		if err != nil {
			return false
		}
		saved, goesOn := (&activeGame{Session: session, game: game}).unfinished()
		if goesOn {
			put(&h.state.Unfinished, game.id, saved)
		}
		return goesOn
	})
}
