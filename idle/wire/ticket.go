package wire

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
)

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

// use drafts a ticket on the caller's terms, and has the host issue or start it. A refusal draws no
// seed, so later games stay the same.
func (s *Server) use(t terms, use func(challenge.Ticket) error) error {
	// Drafting changes only the host's count of draws, which the copy has to itself.
	rehearsal := *s.host
	ticket, err := t.ticket(&rehearsal)
	if err == nil {
		err = use(ticket)
	}
	if err == nil {
		_, err = s.host.Ticket(t.Game)
	}
	return err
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
	return ticket, nil
}

// ticketRequest issues a ticket without starting it, as a server does for its client.
type ticketRequest struct {
	header
	terms
}

func (r *ticketRequest) carryOut(s *Server, reply *Reply) error {
	return s.use(r.terms, func(draft challenge.Ticket) error {
		ticket, err := s.host.Issue(draft)
		if err == nil {
			reply.Ticket = &ticket
		}
		return err
	})
}

// startRequest begins a game on the caller's terms, or on a whole ticket from a server.
type startRequest struct {
	header
	terms
	Ticket *challenge.Ticket `json:"ticket,omitempty"`
}

func (r *startRequest) carryOut(s *Server, reply *Reply) (err error) {
	switch {
	case r.Ticket == nil:
		err = s.use(r.terms, s.host.Start)
	case reflect.ValueOf(r.terms).IsZero():
		err = s.host.Start(*r.Ticket)
	default:
		err = fmt.Errorf("%w: give a ticket or its terms, not both", challenge.ErrBadSetup)
	}
	if record, _ := s.host.Record(); err == nil {
		reply.Ticket = &record.Ticket
	}
	return err
}
