package idle

import (
	"fmt"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
)

// History returns the finished games, oldest first: as many of each kind as [Config.History] keeps.
func (h *Host) History() []challenge.Record {
	records := make([]challenge.Record, len(h.state.History))
	for i, record := range h.state.History {
		records[i] = record.Clone()
	}
	return records
}

// remember adds a record to the history, and drops the oldest of its kind beyond the limit.
func (s *state) remember(record challenge.Record, limit int) {
	s.History, s.Packed = append(s.History, record), ""
	sameGame := func(other challenge.Record) bool { return other.Ticket.Game == record.Ticket.Game }
	excess := -limit
	for _, other := range s.History {
		if sameGame(other) {
			excess++
		}
	}
	s.History = slices.DeleteFunc(s.History, func(other challenge.Record) bool {
		if excess > 0 && sameGame(other) {
			excess--
			return true
		}
		return false
	})
	s.History = s.History[max(len(s.History)-maxHistory, 0):]
}

// SetDate tells the host what day it is, for the tickets that it issues from now on. The history
// and the PGN then show when a game was begun. The empty date stops that.
func (h *Host) SetDate(today challenge.Date) error {
	if err := today.Validate(); err != nil {
		return err
	}
	if today != h.today {
		h.today = today
		h.revision++
	}
	return nil
}

// OpenPast puts a game from the [Host.History] on screen, to step through with the arrows or
// [challenge.Seek]. It is not settled again. A game under way waits behind it, as after
// [Host.Suspend], and comes back when the past one is dismissed.
func (h *Host) OpenPast(id challenge.TicketID) error {
	i := slices.IndexFunc(h.state.History, func(record challenge.Record) bool { return record.Ticket.ID == id })
	if i < 0 {
		return fmt.Errorf("%w: there is no past game %.40q", challenge.ErrBadInput, id)
	}
	record := h.state.History[i]
	game, err := h.find(record.Ticket.Game)
	if err != nil {
		return err
	}
	session, err := challenge.Resume(game.def, record)
	if err != nil {
		return err
	}
	if !session.Outcome().Over() {
		return fmt.Errorf("%w: the past game has no end", challenge.ErrBadRecord)
	}
	past := &activeGame{Session: session, game: game, settlement: &settlement{}, announced: true}
	if h.active != nil {
		if past.covers = h.active.covers; !h.active.Outcome().Over() {
			past.covers = h.active.game.id
		}
	}
	h.show(past)
	return nil
}
