package app

import (
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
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
}

func (a *App) frame(events []challenge.Event) *Frame {
	view, record, profile := a.view(), a.record(), a.host.Profile()
	live, playing := a.host.Record()
	frame := &Frame{
		View: view, Events: events, Options: record.Ticket.Options,
		Unfinished: playing && live.Ticket.Game == view.Game && live.Result == challenge.Ongoing,
		Exportable: exportable(record), File: a.file,
		Stats: profile.Games[view.Game], Prestige: profile.Prestige, XP: profile.XP,
		SaveTrouble: a.saveTrouble, Warnings: slices.Clone(a.warnings), Stale: a.stale,
	}
	for _, game := range a.games {
		frame.Games = append(frame.Games, describe(game.Info()))
	}
	for _, past := range slices.Backward(a.host.History()) {
		if ticket := past.Ticket; ticket.Game == view.Game {
			frame.Past = append(frame.Past, PastGame{ticket.ID, ticket.Tier, past.Result, past.Reason})
		}
	}
	return frame
}

func describe(info challenge.Info) Game {
	game := Game{ID: info.ID, Name: info.Name, Icon: info.Icon, Description: info.Story.Description, Options: info.Options}
	for _, tier := range info.Tiers {
		game.Tiers = append(game.Tiers, challenge.TierView{ID: tier.ID, Label: tier.Label, Detail: tier.Detail, Reward: tier.Win.String()})
	}
	return game
}
