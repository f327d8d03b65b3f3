package app

import (
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/examples/web/words"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/puzzle"
)

// A Frame is all that the page draws.
type Frame struct {
	// View always has its Play set.
	View   challenge.View    `json:"view"`
	Events []challenge.Event `json:"events,omitempty"` // since the frame before
	// Options are those that the game on screen was started with.
	Options challenge.Options `json:"options,omitempty"`
	// Unfinished is set when a match of the kind on screen is under way, perhaps behind a past one.
	Unfinished bool `json:"unfinished,omitempty"`
	// Exportable is set when [Export] has a File to give.
	Exportable bool  `json:"exportable,omitempty"`
	File       *File `json:"file,omitempty"`

	Games    []Game     `json:"games"`
	Past     []PastGame `json:"past,omitempty"` // of the kind on screen, the latest first
	Stats    idle.Stats `json:"stats"`          // of the kind on screen
	Prestige idle.Rank  `json:"prestige"`
	XP       int64      `json:"xp"`

	SaveTrouble string   `json:"saveTrouble,omitempty"`
	Warnings    []string `json:"warnings,omitempty"`
	// Stale is set once another tab has saved. Only [TakeOver] does anything then.
	Stale bool `json:"stale,omitempty"`
}

// A Game is a kind of game, and the choices before a new one.
type Game struct {
	ID          challenge.GameID     `json:"id"`
	Name        string               `json:"name"`
	Icon        string               `json:"icon"`
	Description string               `json:"description"`
	Tiers       []challenge.TierView `json:"tiers"`
	Options     []challenge.Option   `json:"options,omitempty"`
}

// A PastGame is one line of the history.
type PastGame struct {
	ID     challenge.TicketID `json:"id"`
	Tier   challenge.TierID   `json:"tier"`
	Result challenge.Result   `json:"result"`
	Reason challenge.Reason   `json:"reason"`
	// ReasonLabel is the Reason in the player's language.
	ReasonLabel string `json:"reasonLabel"`
}

func (a *App) frame(events []challenge.Event) *Frame {
	view, _ := a.host.View()
	record, _ := a.host.Record()
	_, unfinished := a.host.Unfinished(view.Game)
	profile := a.host.Profile()
	frame := &Frame{
		View: view, Events: events, Options: record.Ticket.Options,
		Unfinished: unfinished,
		Exportable: exportable(record), File: a.file,
		Stats: profile.Games[view.Game], Prestige: profile.Prestige, XP: profile.XP,
		SaveTrouble: a.saveTrouble.In(a.translator), Stale: a.stale,
	}
	for _, warning := range a.warnings {
		frame.Warnings = append(frame.Warnings, challenge.Printable(warning.In(a.translator)))
	}
	for _, game := range a.games {
		frame.Games = append(frame.Games, a.describe(game.Info().In(a.translator)))
	}
	for _, past := range slices.Backward(a.host.History()) {
		if ticket := past.Ticket; ticket.Game == view.Game {
			frame.Past = append(frame.Past, PastGame{ticket.ID, ticket.Tier, past.Result, past.Reason, past.Reason.Message().In(a.translator)})
		}
	}
	return frame
}

func (a *App) describe(info challenge.Info) Game {
	game := Game{ID: info.ID, Name: info.Name, Icon: info.Icon, Description: info.Story.Description, Options: info.Options}
	if info.ID == puzzle.ID {
		game.Name = words.Puzzles.In(a.translator) // three tabs must fit on a phone
	}
	for _, tier := range info.Tiers {
		reward := tier.Win.Message().In(a.translator)
		game.Tiers = append(game.Tiers, challenge.TierView{ID: tier.ID, Label: tier.Label, Detail: tier.Detail, Reward: reward})
	}
	return game
}
