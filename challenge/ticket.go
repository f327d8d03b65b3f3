package challenge

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"time"
)

// A TicketID names one game played, and the reward for it.
type TicketID string

// Memory is a few opaque bytes that a host keeps for each kind of game. It is how colours
// alternate and puzzles do not repeat, without the host knowing either game.
type Memory []byte

// Assistance is the help that a ticket allows, beside any that its tier has; see [Tier.Help].
type Assistance string

// The levels of assistance.
const (
	Unassisted Assistance = ""         // no hint, no undo
	FreeHints  Assistance = "hints"    // three hints that cost nothing; no undo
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
	// Stakes replace what the tier pays for each result that they name. A forfeit counts as a loss
	// unless it is named too. While a loss would cost something, help that makes the game practice
	// is refused, and giving up the game in any way is a forfeit.
	Stakes map[Result]Reward `json:"stakes,omitempty"`
	// Rating is the one that an adaptive tier deals for: the player's, unless the host chooses another.
	Rating Rating `json:"rating,omitempty"`
	// Date is for the history and the PGN, and chooses a daily puzzle. It is verified only if the
	// ticket was issued with one.
	Date Date `json:"date,omitempty"`
	// Terms are set by [Issue], or else when the game starts. They then count in place of the tier's
	// rewards and the Stakes, so clear them before you change the ticket.
	Terms *Terms `json:"terms,omitempty"`
	// Trial marks a deal that a host makes only to check its settings. Nobody plays it, so it may be a cheap sample.
	Trial bool `json:"-"`
}

// A Date is a day in the form "2026-12-31". The library reads no clock, so the host supplies it.
type Date string

// DateOf returns the day of a time, in that time's own zone.
func DateOf(t time.Time) Date { return Date(t.Format(time.DateOnly)) }

// Validate accepts a day of the calendar, and the empty date.
func (d Date) Validate() error {
	if _, err := time.Parse(time.DateOnly, string(d)); d != "" && err != nil {
		return fmt.Errorf("%w: the date %.40q is not a day such as 2026-12-31", ErrBadInput, d)
	}
	return nil
}

func (t Ticket) validate() error {
	for result := range t.Stakes {
		if _, known := resultWords[result]; !known {
			return fmt.Errorf("%w: the stakes name %.40q, which is not win, loss, draw or forfeit", ErrBadSetup, result)
		}
	}
	if help := t.Assistance; help != Unassisted && help != FreeHints && help != CostlyHelp {
		return fmt.Errorf(`%w: assistance is %.40q, not "", %q or %q`, ErrBadSetup, help, FreeHints, CostlyHelp)
	}
	if t.Rating < 0 {
		return fmt.Errorf("%w: the ticket's rating is negative", ErrBadSetup)
	}
	return t.Date.Validate()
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
	// Clock, if set, puts the game on a clock. The game must be a [Duel].
	Clock TimeControl `json:"clock,omitzero"`
	// Players, if set, makes it a game between two people at one screen, with these names or else
	// those of their sides. The game must be a [Duel]. It pays nothing and is counted for nobody.
	Players map[Side]string `json:"players,omitempty"`
	// Cast has the other tiers that take part, as in a [Series]. Deal lists them, and the session fills
	// in their labels, which are not verified.
	Cast map[TierID]string `json:"cast,omitempty"`
	// Version is how a game keeps its earlier versions playable. A Deal that can still deal as
	// the ticket's version did says so by copying that version here, and Start always finds the
	// ticket's version here. A game that ignores this field has its current version alone.
	Version string `json:"-"`
}

func (t Ticket) clone() Ticket {
	t.Options, t.Memory = maps.Clone(t.Options), bytes.Clone(t.Memory)
	t.Stakes, t.Terms = maps.Clone(t.Stakes), t.Terms.clone()
	for result, reward := range t.Stakes {
		t.Stakes[result] = maps.Clone(reward)
	}
	return t
}

func (s Setup) clone() Setup {
	s.Data, s.NextMemory, s.Players = bytes.Clone(s.Data), bytes.Clone(s.NextMemory), maps.Clone(s.Players)
	s.Cast = maps.Clone(s.Cast)
	return s
}

// CastName is the name of a tier of the Cast, in every language.
func (s Setup) CastName(id TierID) Message {
	return Tier{ID: id, Label: cmp.Or(s.Cast[id], string(id))}.label()
}
