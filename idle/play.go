package idle

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
)

// activeGame is the session on screen and how far the host has followed it.
type activeGame struct {
	*challenge.Session
	game       listing
	seen       challenge.Revision
	progress   challenge.Progress
	settlement *settlement // nil until the game is over
	announced  bool        // the session has reported its end
	// covers is the unfinished game that comes back when this past one is dismissed, if any.
	covers challenge.GameID
}

// Ticket issues a ticket for a game outside the menu, at its default tier, with hints and undo
// at the price of the reward unless the game is Unassisted. Change what the player chose and pass
// it to [Host.Start].
func (h *Host) Ticket(id challenge.GameID) (challenge.Ticket, error) {
	game, err := h.find(id)
	if err != nil {
		return challenge.Ticket{}, err
	}
	return h.ticket(game), nil
}

func (h *Host) ticket(game listing) challenge.Ticket {
	info := game.def.Info()
	tier, _ := info.Tier("") // checked by New
	ticket := challenge.Ticket{
		// Not from the seed or the save: an ID must stay unique after an older save is restored.
		ID:   challenge.TicketID(fmt.Sprintf("%016x%016x", rand.Uint64(), rand.Uint64())),
		Game: info.ID, Version: info.Version, Tier: tier.ID,
		Seed: h.nextSeed("ticket"), Memory: bytes.Clone(h.state.Memory[info.ID]),
		Options: challenge.Options{}, Assistance: challenge.CostlyHelp, Date: h.today,
	}
	maps.Copy(ticket.Options, info.Preset)
	if info.Unassisted {
		ticket.Assistance = challenge.Unassisted
	}
	if slices.ContainsFunc(info.Tiers, isAdaptive) {
		ticket.Rating = h.state.Profile.Games[info.ID].rounded()
	}
	return ticket
}

// Start begins the game on a ticket from [Host.Ticket] or from a server. An unfinished game of
// the same kind is resigned, if the player had begun it or has a stake in it; one of another kind waits in the menu.
// A practice ticket leaves the game's memory as it is. A ticket is good for one game: one that
// the host still has a record of is refused.
func (h *Host) Start(ticket challenge.Ticket) error {
	game, err := h.find(ticket.Game)
	if err != nil {
		return err
	}
	ticket.Game = game.id
	if ticket.ID == "" {
		return fmt.Errorf("%w: the ticket has no ID", challenge.ErrBadSetup)
	}
	if h.hasUsed(ticket) {
		return fmt.Errorf("%w: ticket %.40q has been used", challenge.ErrBadSetup, ticket.ID)
	}
	ticket.Date = cmp.Or(ticket.Date, h.today)
	session, err := challenge.NewSession(game.def, ticket)
	if err != nil {
		return err
	}
	h.abandon(game)
	h.Suspend() // so that all events of the game before come first
	record := session.Record()
	if !ticket.Practice {
		put(&h.state.Memory, game.id, record.Setup.NextMemory)
	}
	info := h.info(game)
	tier, _ := info.Tier(record.Ticket.Tier) // checked by NewSession
	line := challenge.Message{ID: "event.started", Text: "{game} ({tier}) begins."}.
		With("game", challenge.Plain(info.Title)).With("tier", challenge.Plain(tier.Label))
	if len(record.Setup.Players) > 0 { // the tier plays no part
		line = challenge.Message{ID: "event.started-two-players", Text: "{game} for two players begins."}.With("game", challenge.Plain(info.Title))
	}
	started := challenge.Event{Kind: challenge.Started, Tier: tier.ID, Ticket: ticket.ID, Practice: session.Practice()}
	h.events = append(h.events, h.gameEvent(started, info, line))
	h.changed()
	h.show(&activeGame{Session: session, game: game})
	return nil
}

func (h *Host) hasUsed(ticket challenge.Ticket) bool {
	onScreen, _ := h.Record()
	same := func(record challenge.Record) bool { return record.Ticket.ID == ticket.ID }
	return same(onScreen) || same(h.state.Unfinished[ticket.Game].Record) || slices.ContainsFunc(h.state.History, same)
}

func (h *Host) show(active *activeGame) {
	h.Suspend()
	if h.config.DeferThinking {
		active.DeferThinking()
	}
	if h.config.KeepResult {
		active.KeepResult()
	}
	if h.config.OfferReview {
		active.OfferReview()
	}
	active.SetTranslator(h.config.Translator)
	h.active = active
	h.setMenu(false)
	h.progressed()
	h.advanceGame(0)
}

// advanceGame advances the session and settles its result the moment there is one.
func (h *Host) advanceGame(elapsed time.Duration) {
	active := h.active
	events := active.Advance(elapsed)
	if len(events) == 0 && active.Revision() == active.seen {
		return
	}
	active.seen = active.Revision()
	h.revision++
	if progress := active.Progress(); progress != active.progress {
		active.progress = progress
		h.progressed()
		h.unsaved = h.unsaved || progress.Staked
	}
	h.events = append(h.events, events...)
	if active.settlement == nil && active.Outcome().Over() {
		active.settlement = h.book(active.game.def.Info(), active.Record(), active.Outcome(), active.Reward(), active.Practice())
	}
	if i := slices.IndexFunc(events, func(event challenge.Event) bool { return event.Kind == challenge.Ended }); i >= 0 && !active.announced {
		active.announced = true
		h.announce(active.game.def.Info(), events[i], active.settlement)
	}
	if active.Dismissed() {
		h.Suspend()
		if active.covers != "" {
			_ = h.Resume(active.covers) // it logs a game that will not resume
		}
	}
}

// progressed notes a change that is saved only under KeepUnfinished.
func (h *Host) progressed() {
	h.revision++
	h.unsaved = h.unsaved || h.config.KeepUnfinished
}

// Actions lists what the player may do now in the game on screen.
// Play one by sending its Text with [challenge.Type].
func (h *Host) Actions() []challenge.Action {
	if h.active == nil {
		return nil
	}
	return h.active.Actions()
}

// Wait is [challenge.Session.Wait] for the game on screen.
func (h *Host) Wait() (time.Duration, bool) {
	if h.active == nil {
		return 0, false
	}
	return h.active.Wait()
}

// Record returns the game on screen as it stands.
func (h *Host) Record() (challenge.Record, bool) {
	if h.active == nil {
		return challenge.Record{}, false
	}
	return h.active.Record(), true
}

// Job returns the opponent's thinking under [Config.DeferThinking], once for each move.
// Run it anywhere, and pass the result to [Host.Answer] from the host's own goroutine.
func (h *Host) Job() (challenge.Job, bool) {
	if h.active == nil {
		return challenge.Job{}, false
	}
	return h.active.Job()
}

// Answer hands back a job's result. A stale one is ignored.
func (h *Host) Answer(answer challenge.Answer) {
	if h.active != nil {
		h.active.Answer(answer)
	}
}

// put sets a key in a map that may be nil: most hosts never need most of theirs.
func put[M ~map[K]V, K comparable, V any](m *M, key K, value V) {
	if *m == nil {
		*m = M{}
	}
	(*m)[key] = value
}
