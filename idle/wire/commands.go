package wire

import (
	"fmt"
	"math"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
)

// milliseconds may have a fraction, as a frame's time does.
type milliseconds float64

func (ms milliseconds) duration() (time.Duration, error) {
	const longest = math.MaxInt64 / 2 / milliseconds(time.Millisecond)
	if ms < 0 {
		return 0, fmt.Errorf("%w: %v ms is negative", challenge.ErrBadInput, ms)
	}
	return time.Duration(math.Round(float64(min(ms, longest) * milliseconds(time.Millisecond)))), nil
}

type advanceRequest struct {
	header
	Elapsed *milliseconds `json:"ms"`
}

func (r *advanceRequest) carryOut(s *Server, reply *Reply) error {
	if r.Elapsed == nil { // as JavaScript writes NaN
		return fmt.Errorf(`%w: "advance" needs "ms", a number`, challenge.ErrBadInput)
	}
	elapsed, err := r.Elapsed.duration()
	reply.Events, reply.elapsed = s.host.Advance(elapsed), elapsed
	return err
}

type inputRequest struct {
	header
	Input challenge.Input `json:"input"`
}

func (r *inputRequest) carryOut(s *Server, _ *Reply) error { return s.host.Try(r.Input) }

// paidRequest is never refused for its ID, so that it can be sent again after a crash.
type paidRequest struct {
	header
	ID challenge.TicketID `json:"id"`
}

func (r *paidRequest) carryOut(s *Server, _ *Reply) error {
	switch {
	case s.ledger == nil:
		return fmt.Errorf(`%w: rewards go into the profile, unless "open" has "economy":"host"`, challenge.ErrNotNow)
	case r.ID == "":
		return fmt.Errorf(`%w: "paid" needs the payout's id`, challenge.ErrBadInput)
	}
	s.ledger.markPaid(r.ID)
	s.told.stale = true
	return nil
}

type busyRequest struct {
	header
	Busy *bool `json:"busy"`
}

func (r *busyRequest) carryOut(s *Server, _ *Reply) error {
	if r.Busy == nil {
		return fmt.Errorf(`%w: "busy" needs "busy":true or false`, challenge.ErrBadInput)
	}
	s.host.SetBusy(*r.Busy)
	return nil
}

// rankRequest sets the player's rank. With Reset, the caller's game has started over.
type rankRequest struct {
	header
	Rank  *idle.Rank `json:"rank"`
	Reset bool       `json:"reset,omitempty"`
}

func (r *rankRequest) carryOut(s *Server, _ *Reply) error {
	switch {
	case r.Rank == nil || *r.Rank < 0:
		return fmt.Errorf(`%w: "rank" needs a rank of 0 or more`, challenge.ErrBadInput)
	case r.Reset:
		s.host.PrestigeReset(*r.Rank)
	default:
		s.host.SetRank(*r.Rank)
	}
	return nil
}

type dateRequest struct {
	header
	Date *challenge.Date `json:"date"`
}

func (r *dateRequest) carryOut(s *Server, _ *Reply) error {
	if r.Date == nil {
		return fmt.Errorf(`%w: "date" needs a date such as "2027-01-31", or "" for none`, challenge.ErrBadInput)
	}
	return s.host.SetDate(*r.Date)
}

type summonRequest struct {
	header
	Game challenge.GameID `json:"game,omitempty"`
}

func (r *summonRequest) carryOut(s *Server, _ *Reply) error { return s.host.Summon(r.Game) }

type suspendRequest struct{ header }

func (*suspendRequest) carryOut(s *Server, _ *Reply) error {
	s.host.Suspend()
	return nil
}

type resumeRequest struct {
	header
	Game challenge.GameID `json:"game"`
}

func (r *resumeRequest) carryOut(s *Server, _ *Reply) error { return s.host.Resume(r.Game) }

type pastRequest struct {
	header
	ID challenge.TicketID `json:"id"`
}

func (r *pastRequest) carryOut(s *Server, _ *Reply) error { return s.host.OpenPast(r.ID) }

// reviewRequest begins the review of a past game, or without an ID of the finished one on screen.
// It goes on as time passes, and comes in the view.
type reviewRequest struct {
	header
	ID challenge.TicketID `json:"id,omitempty"`
}

func (r *reviewRequest) carryOut(s *Server, _ *Reply) error {
	record, def, err := s.find(r.ID)
	if err != nil {
		return err
	}
	// A trial on a copy keeps a refusal from changing what is on screen.
	trial, err := challenge.Resume(def, record)
	if err == nil {
		err = trial.Try(challenge.Press(challenge.Review))
	}
	if shown, _ := s.host.Record(); err == nil && shown.Ticket.ID != record.Ticket.ID {
		err = s.host.OpenPast(r.ID)
	}
	if err != nil {
		return err
	}
	return s.host.Try(challenge.Press(challenge.Review))
}
