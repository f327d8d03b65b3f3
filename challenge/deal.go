package challenge

import (
	"cmp"
	"fmt"
)

// deal completes a ticket, with its terms unless it has them already, and returns the game that it gives.
func deal(def Definition, ticket Ticket) (Ticket, Setup, error) {
	info, err := describe(def, ticket)
	if err != nil {
		return ticket, Setup{}, err
	}
	tier, err := info.tierOf(ticket)
	if err = cmp.Or(err, ticket.validate()); err != nil {
		return ticket, Setup{}, err
	}
	ticket = ticket.clone()
	ticket.Game, ticket.Version, ticket.Tier = info.ID, cmp.Or(ticket.Version, info.Version), tier.ID
	if !hasVersion(def, info, ticket) {
		return ticket, Setup{}, fmt.Errorf("%w: the ticket is for version %q of %s, and this is %q", ErrBadSetup, ticket.Version, info.ID, info.Version)
	}
	setup, err := def.Deal(ticket.clone())
	for id := range setup.Cast {
		member, _ := info.Tier(id) // one that is not on offer keeps its ID as its name
		setup.Cast[id] = member.Label
	}
	if err == nil && (ticket.Terms == nil || startsAsPractice(ticket, setup) && !ticket.Terms.Practice) {
		ticket.Terms = newTerms(ticket, tier, setup)
	}
	return ticket, setup, err
}

// describe checks that def is sound, and the game that the ticket is for.
func describe(def Definition, ticket Ticket) (Info, error) {
	if def == nil {
		return Info{}, fmt.Errorf("%w: the definition is nil", ErrBadDefinition)
	}
	info := def.Info()
	if err := info.Validate(); err != nil {
		return Info{}, err
	}
	if ticket.Game != "" && ticket.Game != info.ID {
		return Info{}, fmt.Errorf("%w: the ticket is for %q, not %q", ErrBadSetup, ticket.Game, info.ID)
	}
	return info, nil
}

func (i Info) tierOf(ticket Ticket) (Tier, error) {
	tier, err := i.Tier(ticket.Tier)
	return tier.For(ticket.Rating), err
}

// hasVersion reports whether def can deal and play as the ticket's version did.
func hasVersion(def Definition, info Info, ticket Ticket) bool {
	if ticket.Version == info.Version {
		return true
	}
	setup, err := def.Deal(ticket.clone())
	return err == nil && setup.Version != "" && setup.Version == ticket.Version
}
