package idle

import "github.com/intermezzo/intermezzo/challenge"

// olderStake is what format 2 kept of an unfinished game's terms.
type olderStake struct {
	Staked   bool             `json:"staked,omitempty"`
	TierLoss challenge.Reward `json:"tierLoss,omitempty"`
}

// fixOlderTerms gives an unfinished game of format 1 or 2 its terms: the stake that it began with, and
// otherwise today's. It reports whether the game has changed.
func (h *Host) fixOlderTerms(game *listing) bool {
	saved, ok := h.state.Unfinished[game.id]
	ticket := &saved.Record.Ticket
	if !ok || ticket.Terms != nil {
		return false
	}
	terms := &challenge.Terms{}
	if session, err := challenge.Resume(game.def, saved.Record); err == nil {
		terms = session.Terms()
	} else if !saved.Staked {
		return false
	}
	if terms.Practice {
		return false
	}
	if saved.Staked || terms.Staked() {
		var named bool
		if terms.Loss, named = ticket.Stakes[challenge.Loss]; !named {
			terms.Loss = saved.TierLoss
		}
		if terms.Forfeit, named = ticket.Stakes[challenge.Forfeit]; !named {
			terms.Forfeit = terms.Loss
		}
	}
	terms.Rated = h.rates(game.def.Info())
	ticket.Terms, saved.olderStake = terms, olderStake{}
	h.state.Unfinished[game.id] = saved
	return true
}
