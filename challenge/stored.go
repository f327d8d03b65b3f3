package challenge

import "slices"

// Records of formats 1 and 2 hold no terms.

// termsOfOlderTicket are those that the tier has today, with hints as free as they then were.
func termsOfOlderTicket(ticket Ticket, tier Tier, setup Setup) *Terms {
	tier.Help = nil
	terms := newTerms(ticket, tier, setup)
	if ticket.Assistance == FreeHints {
		terms.Help.Hints = MaxActions
	}
	return terms
}

// termsOfOlderRecord lets a game that was helped stay practice, whatever its tier has come to stake or allow.
func termsOfOlderRecord(record Record, tier Tier) *Terms {
	ticket := record.Ticket
	if ticket.Assistance == CostlyHelp && slices.ContainsFunc(record.Actions, isHelp) {
		ticket.Practice = true
	}
	return termsOfOlderTicket(ticket, tier, record.Setup)
}
