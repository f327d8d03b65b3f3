package wire

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"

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

// issue returns a ticket that the host will start. A refusal draws no seed, so later games stay the same.
func (s *Server) issue(t terms) (challenge.Ticket, error) {
	// Issuing a ticket changes only the host's count of draws, which the copy has to itself.
	rehearsal := *s.host
	ticket, err := t.ticket(&rehearsal)
	if err == nil {
		err = s.check(ticket)
	}
	if err != nil {
		return ticket, err
	}
	return t.ticket(s.host)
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

func (s *Server) check(ticket challenge.Ticket) error {
	def, err := s.definition(ticket.Game)
	if err != nil {
		return err
	}
	if help := ticket.Assistance; help != challenge.Unassisted && help != challenge.FreeHints && help != challenge.CostlyHelp {
		return fmt.Errorf(`%w: assistance is %.40q, not "", %q or %q`, challenge.ErrBadSetup, help, challenge.FreeHints, challenge.CostlyHelp)
	}
	if s.knows(ticket.ID) {
		return refusal(UsedID, "there has been a game with the id %.40q", ticket.ID)
	}
	ticket.Game = def.Info().ID
	_, err = challenge.NewSession(def, ticket)
	return err
}

// knows reports whether a game or an unpaid payout has the ID. Of two payouts with one ID, the caller
// would pay only the first.
func (s *Server) knows(id challenge.TicketID) bool {
	records := s.host.History()
	if record, ok := s.host.Record(); ok {
		records = append(records, record)
	}
	for _, def := range s.games {
		if record, ok := s.host.Unfinished(def.Info().ID); ok {
			records = append(records, record)
		}
	}
	return s.ledger != nil && s.ledger.index(id) >= 0 ||
		slices.ContainsFunc(records, func(record challenge.Record) bool { return record.Ticket.ID == id })
}

// ticketRequest issues a ticket without starting it, as a server does for its client.
type ticketRequest struct {
	header
	terms
}

func (r *ticketRequest) carryOut(s *Server, reply *Reply) error {
	ticket, err := s.issue(r.terms)
	if err == nil {
		reply.Ticket = &ticket
	}
	return err
}

// startRequest begins a game on the caller's terms, or on a whole ticket from a server.
type startRequest struct {
	header
	terms
	Ticket *challenge.Ticket `json:"ticket,omitempty"`
}

func (r *startRequest) carryOut(s *Server, reply *Reply) (err error) {
	var ticket challenge.Ticket
	switch {
	case r.Ticket == nil:
		ticket, err = s.issue(r.terms)
	case reflect.ValueOf(r.terms).IsZero():
		ticket, err = *r.Ticket, s.check(*r.Ticket)
	default:
		err = fmt.Errorf("%w: give a ticket or its terms, not both", challenge.ErrBadSetup)
	}
	if err == nil {
		err = s.host.Start(ticket)
	}
	if err == nil {
		reply.Ticket = &ticket
	}
	return err
}
