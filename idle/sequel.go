package idle

import (
	"cmp"
	"fmt"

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
	if next, found := h.whatFollows(game); found {
		info := next.game.def.Info().In(h.config.Translator)
		name := info.Title
		if tier, _ := info.Tier(next.Tier); info.Course {
			name = tier.Label
		}
		manner.Next = challenge.Message{ID: "control.next-tier", Text: "Next: {tier}"}.With("tier", challenge.Plain(name)).In(h.config.Translator)
	}
	return manner
}

// A sequel is an entrance whose game has been found.
type sequel struct {
	Entrance
	game *listing
}

// whatFollows a win in a course is its next tier. After the last of a newcomer's course, it is where a beginner starts.
// A game with a stake never follows by itself: it is chosen in the menu, which shows its price.
func (h *Host) whatFollows(won *activeGame) (next sequel, found bool) {
	info, ticket := won.game.def.Info(), won.Record().Ticket
	if !info.Course || won.Outcome().Result != challenge.Win || !h.state.Profile.Beaten(info.ID, ticket.Tier) {
		return next, false
	}
	if tier, goesOn := h.firstUnbeaten(info); goesOn {
		next.Entrance = Entrance{Game: info.ID, Tier: tier.ID, Options: ticket.Options}
	} else if welcome := h.config.Welcome; welcome != nil && welcome.Newcomer.Game == info.ID {
		next.Entrance = welcome.Beginner
	}
	var err error
	if next.game, err = h.find(next.Game); err != nil {
		return next, false
	}
	info = next.game.def.Info()
	tier, err := info.Tier(cmp.Or(next.Tier, h.startingTier(info)))
	_, waiting := h.state.Unfinished[info.ID]
	next.Tier = tier.ID
	return next, err == nil && !waiting && h.refuseIfLocked(next.game, tier.ID) == nil && !(&challenge.Terms{Loss: tier.Loss}).Staked()
}

// startSequel begins what the player has asked to follow the game on screen, if anything.
func (h *Host) startSequel() error {
	active := h.active
	if active == nil {
		return nil
	}
	switch active.Sequel() {
	case challenge.Later:
		h.Suspend()
	case challenge.Next:
		return h.startNext(active)
	case challenge.Retry:
		return h.startRetry(active)
	}
	return nil
}

func (h *Host) startNext(won *activeGame) error {
	next, found := h.whatFollows(won)
	if !found {
		return fmt.Errorf("%w: the next game is no longer on offer", challenge.ErrNotNow)
	}
	ticket := h.ticketFor(next.game, next.Tier, next.Options)
	if next.game.id == won.game.id {
		ticket.Assistance = won.Record().Ticket.Assistance
	}
	return h.Start(ticket)
}

func (h *Host) startRetry(active *activeGame) error {
	game, err := h.find(active.game.id)
	if err != nil {
		return err
	}
	ticket := h.ticket(game)
	session, err := active.Retry(ticket.ID)
	if err == nil {
		h.Suspend()
		h.reportStart(game, session.Record(), true)
		h.show(&activeGame{Session: session, game: active.game})
	}
	return err
}
