package idle

import (
	"github.com/intermezzo/intermezzo/challenge"
)

// mannerFor says how a game on screen behaves, and once it is over, what may follow it.
func (h *Host) mannerFor(game *activeGame) challenge.Manner {
	manner := challenge.Manner{DeferThinking: h.config.DeferThinking, KeepResult: h.config.KeepResult, OfferReview: h.config.OfferReview}
	// A game is left only where the menu leads back to it.
	manner.OfferLater = (h.config.Arcade || !h.config.KeepResult) && (!h.config.Transient || h.config.KeepUnfinished)
	info := game.game.def.Info()
	if !info.Unassisted {
		manner.Prices = h.config.HelpPrices
	}
	// Neither may take the place of a game that is under way.
	if _, waiting := h.state.Unfinished[info.ID]; waiting || !game.Outcome().Over() || !h.lists(info.ID) {
		return manner
	}
	manner.OfferRetry = !info.Unassisted && !h.config.NoRetry
	if next, found := h.firstUnbeaten(info); found && info.Course && h.leadsOn(game, next) {
		next, _ = info.In(h.config.Translator).Tier(next.ID)
		manner.Next = challenge.Message{ID: "control.next-tier", Text: "Next: {tier}"}.With("tier", challenge.Plain(next.Label)).In(h.config.Translator)
	}
	return manner
}

// leadsOn reports whether a game can go straight on to a tier. One with a stake is chosen in the menu, which shows its price.
func (h *Host) leadsOn(game *activeGame, next challenge.Tier) bool {
	terms := challenge.Terms{Loss: next.Loss}
	return game.Outcome().Result == challenge.Win && h.state.Profile.Beaten(game.game.id, game.Record().Ticket.Tier) && !terms.Staked()
}

// startSequel begins what the player has asked to follow the game on screen, if anything.
func (h *Host) startSequel() error {
	active := h.active
	if active == nil {
		return nil
	}
	asked := active.Sequel()
	if asked == challenge.Later {
		h.Suspend()
	}
	if asked == "" || asked == challenge.Later {
		return nil
	}
	game, err := h.find(active.game.id)
	if err != nil {
		return err
	}
	ticket := h.ticket(game)
	if asked == challenge.Next {
		before := active.Record().Ticket
		ticket.Assistance, ticket.Options = before.Assistance, before.Options
		return h.Start(ticket)
	}
	session, err := active.Retry(ticket.ID)
	if err == nil {
		h.Suspend()
		h.reportStart(game, session.Record(), true)
		h.show(&activeGame{Session: session, game: active.game})
	}
	return err
}
