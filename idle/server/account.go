package server

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
)

// A playerRow is all of a player but their finished games and payouts, so it does not grow as they play.
type playerRow struct {
	Version version `json:"version"`
	Save    string  `json:"save,omitempty"`
	// At is the time up to which the save has been advanced.
	At moment `json:"at"`
	whereabouts
	// Events are those of the latest write, for the player's devices on other servers. Language is theirs.
	Events   []challenge.Event `json:"events,omitempty"`
	Language string            `json:"language,omitempty"`
}

// whereabouts are what a save does not hold of the player's screen.
type whereabouts struct {
	Duel DuelCode           `json:"duel,omitempty"`
	Past challenge.TicketID `json:"past,omitempty"` // a finished game
	Busy bool               `json:"busy,omitempty"`
}

// An account is a player's host, with what it has changed since their row was read or written.
type account struct {
	id    PlayerID
	world *world
	host  *idle.Host
	store idle.MemoryStore
	// stored is the row as the database has it. The fields below it are as they are now.
	stored playerRow
	at     moment
	whereabouts
	language string
	payouts  []idle.Payout
	events   []challenge.Event
	// touched has the row written, even if only its time has changed.
	touched bool
}

// readPlayerRow takes the empty state for a new player.
func (s *Server) readPlayerRow(state string) (row playerRow, err error) {
	if state == "" {
		return playerRow{At: s.clock.now()}, nil
	}
	err = json.Unmarshal([]byte(state), &row)
	return row, err
}

// openAccount returns a host that stands at the time of its row.
func (w *world) openAccount(id PlayerID, row playerRow) (a *account, err error) {
	a = &account{id: id, world: w, stored: row, touched: row.Version == 0, language: row.Language}
	a.at, a.whereabouts, a.store.Data = a.stored.At, a.stored.whereabouts, []byte(a.stored.Save)
	seed := w.config.Seed
	if seed != 0 { // or else all players would have the same puzzles, and could pass the answers on
		seed = seed.Derive(string(id), 0)
	}
	if a.host, err = w.model.Another(&a.store, a, seed); err != nil {
		return nil, fmt.Errorf("the save of player %q: %w", id, err)
	}
	a.host.SetBusy(a.Busy)
	return a, a.host.SetDate(today())
}

// Pay takes a payout out of the save, to be written beside it in the same transaction.
func (a *account) Pay(payout idle.Payout) error {
	if a.world.settings.Economy != "host" {
		a.host.PayIntoProfile(payout.Reward)
		maps.DeleteFunc(payout.Reward, func(currency challenge.Currency, _ int64) bool {
			return currency == challenge.Prestige || currency == challenge.XP
		})
	}
	if len(payout.Reward) > 0 || a.world.config.ReportEveryGame {
		a.payouts = append(a.payouts, payout)
	}
	return nil
}

// changesOf returns the writes that bring the database up to date with an account, if it is not.
// Unless they are committed, the account must not be used again.
func (s *Server) changesOf(a *account) ([]statement, error) {
	finished, before := a.host.History(), a.store.Data
	a.host.SetHistory(nil)
	err := a.host.Flush()
	if saved := !bytes.Equal(before, a.store.Data); err == nil && !saved {
		if !a.touched && a.whereabouts == a.stored.whereabouts && len(finished)+len(a.payouts) == 0 {
			return nil, nil
		}
		a.host.Checkpoint() // the row's time moves on, so a running clock must too
		err = a.host.Flush()
	}
	a.stored = playerRow{a.stored.Version + 1, string(a.store.Data), a.at, a.whereabouts, a.events, a.language}
	changes := []statement{s.put(playersTable, string(a.id), a.stored.Version, asJSON(a.stored), a.at.plus(a.host.Deadline()))}
	for _, record := range finished {
		changes = append(changes, write(`INSERT INTO intermezzo_games VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
			a.id, record.Ticket.ID, record.Ticket.Game, s.clock.now(), asJSON(record)))
	}
	for _, payout := range a.payouts {
		changes = append(changes, write(`INSERT INTO intermezzo_payouts VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
			a.id, payout.ID, s.clock.now(), asJSON(UnpaidPayout{a.id, payout})))
	}
	a.payouts, a.touched = nil, false
	return changes, err
}
