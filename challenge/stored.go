package challenge

import "slices"

// Records of formats 1 and 2 hold no terms.

// termsOfOlderTicket are those that the tier has today, with hints as free as they then were.
// No adaptive tier reached below its usual lowest rating.
func termsOfOlderTicket(ticket Ticket, info Info, setup Setup) *Terms {
	tier, _ := info.Tier(ticket.Tier) // its callers have found it
	tier.Help, tier.FirstWin, tier.Lowest = nil, nil, 0
	tier = tier.For(ticket.Rating)
	terms := newTerms(ticket, tier, setup)
	if ticket.Assistance == FreeHints {
		terms.Help.Hints = MaxActions
	}
	return terms
}

// termsOfOlderRecord lets a game that was helped stay practice, whatever its tier has come to stake or allow.
func termsOfOlderRecord(record Record, info Info) *Terms {
	ticket := record.Ticket
	if ticket.Assistance == CostlyHelp && slices.ContainsFunc(record.Actions, isHelp) {
		ticket.Practice = true
	}
	return termsOfOlderTicket(ticket, info, record.Setup)
}
