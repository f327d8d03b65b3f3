package idle

import (
	"fmt"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
)

// History returns the finished games, oldest first: the last 50 of each kind.
func (h *Host) History() []challenge.Record {
	records := make([]challenge.Record, len(h.state.History))
	for i, record := range h.state.History {
		records[i] = record.Clone()
	}
	return records
}

const historyLength = 50

func (s *state) remember(record challenge.Record) {
	s.History = append(s.History, record)
	count := 0
	for i, earlier := range slices.Backward(s.History) {
		if earlier.Ticket.Game != record.Ticket.Game {
			continue
		}
		if count++; count > historyLength {
			s.History = slices.Delete(s.History, i, i+1)
			return
		}
	}
}

// OpenPast puts a game from the [Host.History] on screen, to step through with the arrows or
// [challenge.Seek]. It is not settled again. A game under way stands still behind it, and comes
// back when the past one is dismissed.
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
	past := &activeGame{Session: session, game: game, settled: true, announced: true}
	if h.active != nil {
		if past.covers = h.active.covers; !h.active.Outcome().Over() {
			past.covers = h.active.game.id
		}
	}
	h.show(past)
	return nil
}
