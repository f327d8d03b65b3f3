package idle

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
)

// Ticket drafts a ticket for a game outside the menu, at its default tier, with hints and undo
// at the price of the reward unless the game is Unassisted. Change what the player chose and pass
// it to [Host.Start], or to [Host.Issue] if it is to be played elsewhere.
func (h *Host) Ticket(id challenge.GameID) (challenge.Ticket, error) {
	game, err := h.find(id)
	if err != nil {
		return challenge.Ticket{}, err
	}
	return h.ticket(game), nil
}

func (h *Host) ticket(game *listing) challenge.Ticket {
	info := game.def.Info()
	ticket := challenge.Ticket{
		// Not from the seed or the save: an ID must stay unique after an older save is restored.
		ID:   challenge.TicketID(fmt.Sprintf("%s%016x", h.stamp, rand.Uint64())),
		Game: info.ID, Version: info.Version, Tier: h.startingTier(info),
		Seed: h.nextSeed("ticket"), Memory: h.memory(info.ID),
		Options: challenge.Options{}, Assistance: challenge.CostlyHelp, Date: h.today,
	}
	maps.Copy(ticket.Options, info.Preset)
	if info.Unassisted {
		ticket.Assistance = challenge.Unassisted
	}
	if slices.ContainsFunc(info.Tiers, isAdaptive) {
		ticket.Rating = h.skill(info.ID).rounded()
	}
	return ticket
}

// ticketFor drafts a ticket at a tier, or without one at the usual, with options laid over the game's preset.
func (h *Host) ticketFor(game *listing, tier challenge.TierID, options challenge.Options) challenge.Ticket {
	ticket := h.ticket(game)
	ticket.Tier = cmp.Or(tier, ticket.Tier)
	maps.Copy(ticket.Options, options)
	return ticket
}

// Issue fixes the terms of a ticket from [Host.Ticket] without starting it, as a server does for its
// client. The deal is used up: the next ticket has other puzzles, and a day's puzzle pays on this one alone.
func (h *Host) Issue(ticket challenge.Ticket) (challenge.Ticket, error) {
	game, err := h.admit(ticket)
	if err != nil {
		return ticket, err
	}
	own := h.isDraft(game, ticket)
	session, err := h.deal(game, ticket, own)
	if err != nil {
		return ticket, err
	}
	record := session.Record()
	h.useUp(record, own)
	return record.Ticket, nil
}

// admit finds the ticket's game, if the ticket is one that can still be played.
func (h *Host) admit(ticket challenge.Ticket) (*listing, error) {
	game, err := h.find(ticket.Game)
	switch {
	case err != nil:
	case ticket.ID == "":
		err = fmt.Errorf("%w: the ticket has no ID", challenge.ErrBadSetup)
	case h.hasUsed(ticket.ID):
		err = fmt.Errorf("%w: ticket %.40q %w", challenge.ErrBadSetup, ticket.ID, ErrUsedTicket)
	case len(h.state.Unpaid) >= maxUnpaid-len(h.games): // each unfinished game may bring one more
		err = fmt.Errorf("%w: %d payouts are unpaid, and a save holds no more", challenge.ErrNotNow, len(h.state.Unpaid))
	case ticket.Terms == nil: // one that was issued was open then
		err = h.refuseIfLocked(game, ticket.Tier)
	}
	return game, err
}

// hasUsed counts an unpaid payout too, since of two with one ID only the first would be paid.
func (h *Host) hasUsed(id challenge.TicketID) bool {
	same := func(record challenge.Record) bool { return record.Ticket.ID == id }
	for _, game := range h.state.Unfinished {
		if same(game.Record) {
			return true
		}
	}
	onScreen, _ := h.Record()
	return same(onScreen) || slices.ContainsFunc(h.state.History, same) ||
		slices.ContainsFunc(h.state.Unpaid, func(payout Payout) bool { return payout.ID == id })
}

// isDraft reports whether a ticket is this host's own, and not yet issued. Any other is played as it
// is, since its issuer will verify it.
func (h *Host) isDraft(game *listing, ticket challenge.Ticket) bool {
	return ticket.Terms == nil && (strings.HasPrefix(string(ticket.ID), h.stamp) || bytes.Equal(ticket.Memory, h.state.Memory[game.id]))
}

// deal fixes a ticket's terms and starts its session, and changes nothing in the host. A draft is dealt
// by what the host remembers now, however long ago it was drawn.
func (h *Host) deal(game *listing, ticket challenge.Ticket, draft bool) (*challenge.Session, error) {
	ticket.Game, ticket.Date = game.id, cmp.Or(ticket.Date, h.today)
	current := ticket
	if current.Memory = h.memory(game.id); draft && !ticket.Practice {
		ticket = current
	}
	if rationed, ok := challenge.As[challenge.Rationed](game.def); ok {
		anotherDay := draft && h.today != "" && ticket.Date != h.today
		ticket.Practice = ticket.Practice || anotherDay || rationed.UsedUp(current) && !rationed.UsedUp(ticket)
	}
	if ticket.Terms == nil && h.rates(game.def.Info()) {
		var err error
		if ticket, err = challenge.Issue(game.def, ticket); err != nil {
			return nil, err
		}
		ticket.Terms.Rated = !ticket.Terms.Practice
	}
	return challenge.NewSession(game.def, ticket)
}

// useUp remembers what a draft has dealt, unless it was practice.
func (h *Host) useUp(dealt challenge.Record, draft bool) {
	if draft && !dealt.Ticket.Practice {
		h.remember(dealt.Ticket.Game, dealt.Setup.NextMemory)
	}
	h.changed()
}
