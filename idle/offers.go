package idle

import (
	"fmt"

	"github.com/intermezzo/intermezzo/challenge"
)

// An entry is a line of the menu and where it comes from.
type entry struct {
	game       *listing
	pending    int // index into state.Pending, or notPending
	unfinished bool
}

const notPending = -1

// entries leaves out whatever belongs to a game that the host does not list.
func (h *Host) entries(yield func(entry) bool) {
	for _, game := range h.games {
		_, unfinished := h.state.Unfinished[game.id]
		if (unfinished || h.config.Arcade) && !yield(entry{game, notPending, unfinished}) {
			return
		}
	}
	if h.config.Arcade {
		return
	}
	for i, id := range h.state.Pending {
		for _, game := range h.games {
			if game.id == id && !yield(entry{game: game, pending: i}) {
				return
			}
		}
	}
}

func (h *Host) offers() []challenge.Offer {
	var offers []challenge.Offer
	byGame := map[challenge.GameID]challenge.Offer{}
	for e := range h.entries {
		if _, described := byGame[e.game.id]; !described {
			byGame[e.game.id] = h.offer(e.game)
		}
		offer := byGame[e.game.id]
		offer.Unfinished = e.unfinished
		offers = append(offers, offer)
	}
	return offers
}

// Pending is the number of challenges in the menu.
func (h *Host) Pending() int {
	count := 0
	for range h.entries {
		count++
	}
	return count
}

// PendingNotice is the line for the host's own screen while challenges wait behind a closed menu,
// such as "1 challenge pending". Otherwise it is empty.
func (h *Host) PendingNotice() string {
	count := h.Pending()
	if count == 0 || h.menuOpen || h.active != nil {
		return ""
	}
	if h.notice.count != count {
		line := challenge.Message{ID: "host.pending", Text: "{count} challenge pending", Plural: "{count} challenges pending"}
		h.notice = pendingNotice{count, line.WithCount(int64(count)).In(h.config.Translator)}
	}
	return h.notice.text
}

// A pendingNotice is kept so that a host can ask for it in every frame without allocating.
type pendingNotice struct {
	count int
	text  string
}

func (h *Host) setMenu(open bool) {
	h.menu.Reset()
	h.menuOpen, h.menuRefusal = open, nil
	h.revision++
}

func (h *Host) browse(in challenge.Input) error {
	if in.Control == challenge.PointerMove || in.Control == challenge.PointerUp {
		return nil // they end a press that has closed a game
	}
	h.revision++
	err := h.carryOut(h.menu.Handle(h.offers(), in))
	h.menuRefusal = err
	return err
}

func (h *Host) carryOut(decision challenge.Decision) error {
	switch {
	case decision.Err != nil || decision.Verb == challenge.KeepBrowsing:
		return decision.Err
	case decision.Verb == challenge.CloseMenu:
		h.menuOpen = h.config.Arcade
		return nil
	}
	index := 0
	for e := range h.entries {
		switch {
		case index != decision.Offer:
		case decision.Verb == challenge.AcceptOffer:
			return h.accept(e, decision)
		case decision.Verb == challenge.DeclineOffer && e.pending != notPending:
			h.decline(e)
			return nil
		}
		index++
	}
	return fmt.Errorf("%w: the menu cannot %s offer %d", challenge.ErrBadInput, decision.Verb, decision.Offer)
}

func (h *Host) accept(e entry, decision challenge.Decision) error {
	if e.unfinished {
		return h.Resume(e.game.id)
	}
	if _, waiting := h.state.Unfinished[e.game.id]; waiting && e.pending != notPending {
		return challenge.Message{ID: "refused.unfinished", Text: "Finish or forfeit your unfinished game of this kind first."}.
			Err(challenge.ErrNotNow)
	}
	draws := h.draws
	ticket := h.ticketFor(e.game, decision.Tier, decision.Options)
	if e.pending != notPending {
		ticket.Assistance = challenge.Unassisted
		if h.config.AllowHints {
			ticket.Assistance = challenge.FreeHints
		}
	}
	if err := h.Start(ticket); err != nil {
		h.draws = draws // so that later games are the same as without the refusal
		return err
	}
	if e.pending != notPending {
		h.removePending(e.pending)
	}
	return nil
}

func (h *Host) decline(e entry) {
	h.removePending(e.pending)
	h.menuOpen = h.Pending() > 0
	line := challenge.Message{ID: "event.declined", Text: "{game} declined."}.With("game", h.title(e.game))
	h.events = append(h.events, h.gameEvent(challenge.Event{Kind: challenge.Declined, Log: true}, e.game.def.Info(), line))
}
