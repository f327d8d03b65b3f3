package challenge

import (
	"bytes"
	"encoding/json"
	"maps"
)

// A TicketID names one game played, and the reward for it.
type TicketID string

// Memory is a few opaque bytes that a host keeps for each kind of game. It is how colours
// alternate and puzzles do not repeat, without the host knowing either game.
type Memory []byte

// Assistance is the help that a ticket allows.
type Assistance string

// The levels of assistance.
const (
	Unassisted Assistance = ""         // no hint, no undo
	FreeHints  Assistance = "hints"    // hints that cost nothing; no undo
	CostlyHelp Assistance = "practice" // hints and undo; the first one makes the game practice
)

// A Ticket is the right to play one game: all that [Definition.Deal] needs.
type Ticket struct {
	ID         TicketID   `json:"id"`
	Game       GameID     `json:"game"`
	Version    string     `json:"version"`
	Tier       TierID     `json:"tier"`
	Seed       Seed       `json:"seed"`
	Options    Options    `json:"options,omitempty"`
	Memory     Memory     `json:"memory,omitempty"`
	Assistance Assistance `json:"assistance,omitempty"`
	// Practice games are counted but pay nothing. Set it when the player chose the seed.
	Practice bool `json:"practice,omitempty"`

	_ struct{}
}

// A Setup is a dealt game as plain data. It is saved, so a later version of the game cannot
// change a run that is under way.
type Setup struct {
	Tier TierID          `json:"tier"`
	Data json.RawMessage `json:"data,omitempty"` // the game's own
	// NextMemory replaces the host's Memory for this kind of game.
	NextMemory Memory `json:"nextMemory,omitempty"`
	// Practice is set when the ticket's options make the game one that pays nothing.
	Practice bool `json:"practice,omitempty"`
	// Unrepeatable is set when the steps cannot be worked out again, as with an outside engine.
	Unrepeatable bool `json:"unrepeatable,omitempty"`
	// Version is how a game keeps its earlier versions playable. A Deal that can still deal as
	// the ticket's version did says so by copying that version here, and Start always finds the
	// ticket's version here. A game that ignores this field has its current version alone.
	Version string `json:"-"`

	_ struct{}
}

func (t Ticket) clone() Ticket {
	t.Options, t.Memory = maps.Clone(t.Options), bytes.Clone(t.Memory)
	return t
}

func (s Setup) clone() Setup {
	s.Data, s.NextMemory = bytes.Clone(s.Data), bytes.Clone(s.NextMemory)
	return s
}
