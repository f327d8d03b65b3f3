package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
)

// A Reply answers one request. Keep its Save before you pay its Payouts.
type Reply struct {
	Protocol int               `json:"protocol"`
	Error    *Error            `json:"error,omitempty"`
	Events   []challenge.Event `json:"events,omitempty"`
	// View is a [challenge.View] when that has changed, and null when it has left the screen.
	View   json.RawMessage `json:"view,omitempty"`
	Status *Status         `json:"status,omitempty"` // when it has changed
	Save   string          `json:"save,omitempty"`   // when it has changed
	// Payouts are in every reply until they are paid, if the economy is the caller's. Otherwise each is
	// in one reply, and has been paid into the profile.
	Payouts []idle.Payout `json:"payouts,omitempty"`

	// Each of these answers the op of the same name, or the one that its comment names.
	Actions []challenge.Action `json:"actions,omitzero"`
	Games   []gameInfo         `json:"games,omitzero"`
	Profile *idle.Profile      `json:"profile,omitempty"`
	History []pastGame         `json:"history,omitzero"`
	Record  *challenge.Record  `json:"record,omitempty"`
	Ticket  *challenge.Ticket  `json:"ticket,omitempty"`  // also for "start"
	File    *challenge.File    `json:"file,omitempty"`    // for "export"
	Verdict *verdict           `json:"verdict,omitempty"` // for "verify"
	Texts   []string           `json:"texts,omitzero"`    // for "say"

	elapsed time.Duration
}

// Status is the little that a game shows of its challenges while none is on screen.
type Status struct {
	Playing bool      `json:"playing"`
	Pending int       `json:"pending"`
	Notice  string    `json:"notice,omitempty"` // "1 challenge pending"
	Rank    idle.Rank `json:"rank"`
	XP      int64     `json:"xp"`
}

// told is what the caller knows from earlier replies.
type told struct {
	revision challenge.Revision
	// stale makes the next reply look for changes, although the revision is the same.
	stale  bool
	view   []byte
	status *Status
	save   []byte
}

var noView = []byte("null")

// addChanges completes a reply. It does next to nothing in a quiet frame.
func (s *Server) addChanges(r *Reply) {
	r.Events = append(r.Events, s.host.Advance(0)...)
	if revision := s.host.Revision(); revision != s.told.revision || s.told.stale {
		s.told.revision, s.told.stale = revision, false
		s.addSave(r)
		s.addScreen(r)
	}
	if s.ledger != nil {
		r.Payouts = s.ledger.unpaid
		return
	}
	for _, event := range r.Events {
		if event.Kind == challenge.Rewarded {
			r.Payouts = append(r.Payouts, idle.Payout{ID: event.Ticket, Game: event.Game, Tier: event.Tier, Result: event.Result, Reward: event.Reward, Tally: *event.Tally})
		}
	}
}

func (s *Server) addSave(r *Reply) {
	if err := s.host.Flush(); err != nil && !errors.Is(err, errNotPaidYet) {
		r.Events = append(r.Events, challenge.Event{Kind: challenge.Warning, Log: true}.Saying(challenge.MessageOf(err), s.host.Translator()))
	}
	if !bytes.Equal(s.store.Data, s.told.save) {
		s.told.save, r.Save = s.store.Data, string(s.store.Data)
	}
}

func (s *Server) addScreen(r *Reply) {
	view := noView
	if shown, ok := s.host.View(); ok {
		view, _ = json.Marshal(shown) // a view is plain data
	}
	if !bytes.Equal(view, s.told.view) {
		s.told.view, r.View = view, view
	}
	status := StatusOf(s.host)
	if s.told.status == nil || status != *s.told.status {
		s.told.status, r.Status = &status, &status
	}
}

var errNotPaidYet = errors.New("the caller has not paid it yet")

// A ledger is the caller's economy as the host sees it. A payout stays in the host's save until the
// caller says that it is paid, so it outlasts a crash of either.
type ledger struct {
	unpaid []idle.Payout
	// isPaid has an entry for each unpaid payout, and for each that was paid since the host last asked.
	isPaid map[challenge.TicketID]bool
}

func (l *ledger) Pay(payout idle.Payout) error {
	switch paid, known := l.isPaid[payout.ID]; {
	case paid:
		delete(l.isPaid, payout.ID)
		return nil
	case !known:
		l.unpaid, l.isPaid[payout.ID] = append(l.unpaid, payout), false
	}
	return errNotPaidYet
}

func (l *ledger) markPaid(id challenge.TicketID) {
	if _, known := l.isPaid[id]; known {
		l.unpaid, l.isPaid[id] = slices.DeleteFunc(l.unpaid, func(payout idle.Payout) bool { return payout.ID == id }), true
	}
}
