package idle

import (
	"fmt"
	"slices"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
)

// activeGame is the session on screen and how far the host has followed it.
type activeGame struct {
	*challenge.Session
	game       *listing
	seen       challenge.Revision
	progress   challenge.Progress
	settlement *settlement // nil until the game is over
	announced  bool        // the session has reported its end
	// covers is the unfinished game that comes back when this past one is dismissed, if any.
	covers challenge.GameID
}

// Start begins the game on a ticket from [Host.Ticket] or from a server. An unfinished game of
// the same kind is resigned, if the player had begun it or has something at stake in it; one of another kind
// waits in the menu. A ticket is good for one game: one that the host still has a record of is refused.
func (h *Host) Start(ticket challenge.Ticket) error {
	game, err := h.admit(ticket)
	if err != nil {
		return err
	}
	draft := h.isDraft(game, ticket)
	session, err := h.deal(game, ticket, draft)
	if err == nil && h.abandon(game, false) { // the game before may have changed what is remembered
		session, err = h.deal(game, ticket, draft)
	}
	if err != nil {
		return err
	}
	h.Suspend() // so that all events of the game before come first
	record := session.Record()
	h.useUp(record, draft)
	h.reportStart(game, record, session.Practice())
	h.show(&activeGame{Session: session, game: game})
	return nil
}

func (h *Host) reportStart(game *listing, record challenge.Record, practice bool) {
	info := game.def.Info().In(h.config.Translator)
	tier, _ := info.Tier(record.Ticket.Tier) // checked in dealing
	if _, daily := challenge.As[challenge.Rationed](game.def); daily && record.Ticket.Date != h.today {
		tier.Label = string(record.Ticket.Date)
	}
	line := challenge.Message{ID: "event.started", Text: "{game} ({tier}) begins."}.With("tier", challenge.Plain(tier.Label))
	if len(record.Setup.Players) > 0 { // the tier plays no part
		line = challenge.Message{ID: "event.started-two-players", Text: "{game} for two players begins."}
	}
	started := challenge.Event{Kind: challenge.Started, Tier: tier.ID, Ticket: record.Ticket.ID, Practice: practice}
	h.events = append(h.events, h.gameEvent(started, info, line.With("game", challenge.Plain(info.Title))))
}

func (h *Host) show(active *activeGame) {
	h.Suspend()
	active.SetManner(h.mannerFor(active))
	active.SetTranslator(h.config.Translator)
	h.active = active
	h.setMenu(false)
	h.changed()
	h.advanceGame(0)
}

// advanceGame advances the game on screen, and takes it off once the player has dismissed it.
func (h *Host) advanceGame(elapsed time.Duration) {
	active := h.active
	if h.follow(active, elapsed) && active.Dismissed() {
		h.Suspend()
		if active.covers != "" {
			_ = h.Resume(active.covers) // it logs a game that will not resume
		}
	}
}

// follow advances a session and settles its result the moment there is one. It reports whether anything has changed.
func (h *Host) follow(game *activeGame, elapsed time.Duration) bool {
	events := game.Advance(elapsed)
	if len(events) == 0 && game.Revision() == game.seen {
		return false
	}
	h.events = append(h.events, events...)
	if progress := game.Progress(); progress != game.progress {
		game.progress, h.unsaved = progress, true
	}
	if game.settlement == nil && game.Outcome().Over() {
		game.settlement = h.book(game.game, result{game.Record(), game.Outcome(), game.Reward(), game.Practice(), game.Trials(), game.Tally()})
		if game.SetReceipt(game.settlement.receipt); game == h.active {
			game.SetManner(h.mannerFor(game))
		}
	}
	if i := slices.IndexFunc(events, func(event challenge.Event) bool { return event.Kind == challenge.Ended }); i >= 0 && !game.announced {
		game.announced = true
		h.announce(game.game.def.Info(), events[i], game.settlement)
	}
	game.seen = game.Revision()
	h.revision++
	return true
}

// Grant adds hints and undos that leave the reward intact to the game on screen, as after a
// [challenge.HelpWanted] event. After an error nothing is granted, so take no price.
func (h *Host) Grant(more challenge.Help) error {
	if h.active == nil {
		return fmt.Errorf("%w: no game is on screen", challenge.ErrNotNow)
	}
	err := h.active.Grant(more)
	h.advanceGame(0)
	return err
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
