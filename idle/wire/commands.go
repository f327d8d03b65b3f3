package wire

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"reflect"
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
	Elapsed milliseconds `json:"ms"`
}

func (r *advanceRequest) carryOut(s *Server, reply *Reply) error {
	elapsed, err := r.Elapsed.duration()
	reply.Events = s.host.Advance(elapsed)
	return err
}

type inputRequest struct {
	header
	Input challenge.Input `json:"input"`
}

func (r *inputRequest) carryOut(s *Server, _ *Reply) error { return s.host.Try(r.Input) }

// terms are the caller's changes to a ticket from the host.
type terms struct {
	Game challenge.GameID `json:"game,omitempty"`
	// ID names the game and its payout. With one of the caller's own, sending the request twice is safe.
	ID         challenge.TicketID                    `json:"id,omitempty"`
	Tier       challenge.TierID                      `json:"tier,omitempty"`
	Options    challenge.Options                     `json:"options,omitempty"`
	Stakes     map[challenge.Result]challenge.Reward `json:"stakes,omitempty"`
	Rating     challenge.Rating                      `json:"rating,omitempty"`
	Seed       *challenge.Seed                       `json:"seed,omitempty"`
	Assistance *challenge.Assistance                 `json:"assistance,omitempty"`
	Practice   bool                                  `json:"practice,omitempty"`
}

func (t terms) ticket(host *idle.Host) (challenge.Ticket, error) {
	ticket, err := host.Ticket(t.Game)
	if err != nil {
		return ticket, err
	}
	ticket.ID, ticket.Tier, ticket.Rating = cmp.Or(t.ID, ticket.ID), cmp.Or(t.Tier, ticket.Tier), cmp.Or(t.Rating, ticket.Rating)
	ticket.Seed, ticket.Assistance = *cmp.Or(t.Seed, &ticket.Seed), *cmp.Or(t.Assistance, &ticket.Assistance)
	ticket.Stakes, ticket.Practice = t.Stakes, t.Practice
	maps.Copy(ticket.Options, t.Options)
	if help := ticket.Assistance; help != challenge.Unassisted && help != challenge.FreeHints && help != challenge.CostlyHelp {
		err = fmt.Errorf(`%w: assistance is %.40q, not "", %q or %q`, challenge.ErrBadSetup, help, challenge.FreeHints, challenge.CostlyHelp)
	}
	return ticket, err
}

// startRequest begins a game on the caller's terms, or on a whole ticket from a server.
type startRequest struct {
	header
	terms
	Ticket *challenge.Ticket `json:"ticket,omitempty"`
}

func (r *startRequest) carryOut(s *Server, reply *Reply) error {
	if r.Ticket == nil {
		ticket, err := r.ticket(s.host)
		if err != nil {
			return err
		}
		r.Ticket = &ticket
	} else if !reflect.ValueOf(r.terms).IsZero() {
		return fmt.Errorf("%w: give a ticket or its terms, not both", challenge.ErrBadSetup)
	}
	if err := s.host.Start(*r.Ticket); err != nil {
		return err
	}
	reply.Ticket = r.Ticket
	return nil
}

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
	Busy bool `json:"busy"`
}

func (r *busyRequest) carryOut(s *Server, _ *Reply) error {
	s.host.SetBusy(r.Busy)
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
	Date challenge.Date `json:"date"`
}

func (r *dateRequest) carryOut(s *Server, _ *Reply) error { return s.host.SetDate(r.Date) }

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
	if err == nil && r.ID != "" {
		err = s.host.OpenPast(r.ID)
	}
	if err != nil {
		return err
	}
	return s.host.Try(challenge.Press(challenge.Review))
}
