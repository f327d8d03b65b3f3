package server

import (
	"context"
	"database/sql"
	"errors"
	"maps"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
)

// changesOfDuel returns the writes that bring the database up to date with a duel, if it is not.
func (s *Server) changesOfDuel(ctx context.Context, d *duel) (changes []statement, err error) {
	if d == nil || !d.changed {
		return nil, nil
	}
	if d.ends() {
		changes, err = s.settle(ctx, d)
	} else {
		changes, err = s.changesOfDuel(ctx, d.sequel)
	}
	for _, side := range sides {
		switch id := *d.Seats.of(side); {
		case d.goesOn() && id != *d.stored.Seats.of(side):
			changes = append(changes, write(`INSERT INTO intermezzo_seats VALUES ($1, $2)`, id, d.Code))
		case !d.goesOn() && d.stored.goesOn():
			changes = append(changes, write(`DELETE FROM intermezzo_seats WHERE player = $1 AND duel = $2`, id, d.Code))
		}
	}
	d.Version++
	return slices.Insert(changes, 0, s.put(duelsTable, string(d.Code), d.Version, asJSON(d.duelRow), d.deadline())), err
}

// settle books the result for both players: stats, ratings, stakes and history.
func (s *Server) settle(ctx context.Context, d *duel) (changes []statement, err error) {
	var accounts both[*account]
	var skills both[idle.Skill]
	ticket := d.Record.Ticket
	for _, side := range sides {
		id, state := *d.Seats.of(side), ""
		if err := s.db.scan(ctx, `SELECT state FROM intermezzo_players WHERE id = $1`, []any{id}, &state); err != nil && !errors.Is(err, sql.ErrNoRows) {
			return nil, err
		}
		row, err := s.readPlayerRow(state)
		if err == nil {
			*accounts.of(side), err = s.world.openAccount(id, row)
		}
		if err != nil {
			return nil, err
		}
		// A rating is for a game's usual board.
		if ticket.Options[chessgame.VariantOption] == "" && ticket.Options[chessgame.FENOption] == "" {
			*skills.of(side) = (*accounts.of(side)).host.Skill(ticket.Game)
		}
	}
	inOrder := sides // of their IDs, so that two settlements cannot wait for each other
	if d.Seats.Black < d.Seats.White {
		inOrder = []challenge.Side{challenge.Black, challenge.White}
	}
	for _, side := range inOrder {
		a, result := *accounts.of(side), d.resultFor(side)
		payout := idle.Payout{ID: ticket.ID + challenge.TicketID("-"+side), Game: ticket.Game, Result: result, Reward: challenge.Reward{}}
		maps.Copy(payout.Reward, d.Stakes[result])
		*d.Receipts.of(side) = a.host.BookDuel(d.Record, payout, *skills.of(opposite(side)))
		own, err := s.changesOf(a)
		if err != nil {
			return nil, err
		}
		changes = append(changes, own...)
	}
	return changes, nil
}

// committed tells everyone else here of a duel's changes, and returns the events that may now be told.
func (s *Server) committed(d *duel, writer *player) (events []challenge.Event) {
	if d.ends() {
		s.config.Log.Info("a duel is over", "game", d.Record.Ticket.Game, "id", d.Record.Ticket.ID,
			"white", d.Seats.White, "black", d.Seats.Black, "winner", d.Record.Winner, "reason", d.Record.Reason)
		s.lobby.wake(playersTable, string(d.Seats.White))
		s.lobby.wake(playersTable, string(d.Seats.Black))
	}
	if d.changed {
		s.lobby.announce(d.duelRow, writer)
	}
	events = d.events
	d.stored, d.changed, d.sequel, d.events = d.duelRow, false, nil, nil
	return events
}

// advanceDuel meets the deadline of a duel that nobody is looking at.
func (s *Server) advanceDuel(ctx context.Context, code DuelCode) error {
	d, err := s.readDuel(ctx, code)
	if err != nil {
		return err
	}
	if !d.goesOn() && d.deadline() <= s.clock.now() {
		return s.db.commit(ctx, write(`DELETE FROM intermezzo_duels WHERE id = $1`, code))
	}
	if err := d.setUp(); err != nil {
		return err
	}
	d.advance(s.clock.now(), 0)
	d.changed = true // if only to have its true deadline again
	changes, err := s.changesOfDuel(ctx, d)
	if err == nil {
		err = s.db.commit(ctx, changes...)
	}
	if err == nil {
		s.committed(d, nil)
	}
	return err
}
