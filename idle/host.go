package idle

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
)

// A Host is one player's challenges. Make one with [New].
type Host struct {
	active      *activeGame
	running     []*activeGame // off the screen
	events      []challenge.Event
	untilNext   time.Duration // of discovery
	busy        bool
	canDiscover bool // some game may have another pending challenge
	menuOpen    bool
	unsaved     bool
	flushing    bool
	revision    challenge.Revision

	state       state
	config      Config
	games       []*listing
	menu        challenge.Menu
	seed        challenge.Seed
	stamp       string // begins the ID of each ticket that this run drafts
	today       challenge.Date
	draws       int
	settled     int // games that this run has booked
	notice      pendingNotice
	menuRefusal error // why the last offer could not be taken up
}

// New returns a host with the profile in config.Store, or a new one. If the save is damaged
// and the store is a [Recoverer], it is set aside and the first Advance says so.
func New(config Config) (*Host, error) {
	config, err := config.withDefaults()
	if err != nil {
		return nil, err
	}
	games, err := list(config.Games)
	if err != nil {
		return nil, err
	}
	if err := (&Host{config: config, games: games}).checkWelcome(); err != nil {
		return nil, err
	}
	return open(config, games)
}

// open takes a configuration that has been checked.
func open(config Config, games []*listing) (*Host, error) {
	h := &Host{config: config, games: games, menuOpen: config.Arcade, seed: challenge.Seed(rand.Uint64()), stamp: fmt.Sprintf("%016x", rand.Uint64())}
	h.state.Profile = &Profile{}
	h.SetTranslator(config.Translator)
	if err := h.load(); err != nil {
		return nil, err
	}
	if config.Seed != 0 {
		// Otherwise every run would begin with the same wait and the same game.
		h.seed = config.Seed.Derive("run", h.state.Runs)
		h.state.Runs++
		h.unsaved = true
	}
	h.untilNext = h.randomWait()
	h.updateOpenGames()
	return h, nil
}

// SetGames replaces the games on offer. A game under way goes on by its own terms, and what the save holds
// of a game that is no longer listed is kept. After an error nothing has changed.
func (h *Host) SetGames(defs ...challenge.Definition) error {
	if len(defs) == 0 {
		return fmt.Errorf("%w: Games is empty", ErrBadConfig)
	}
	games, err := list(defs)
	if err != nil {
		return err
	}
	h.games, h.config.Games, h.notice = games, slices.Clone(defs), pendingNotice{}
	h.updateOpenGames()
	h.setMenu(h.menuOpen && h.Pending() > 0)
	return nil
}

// SetBusy tells the host that the player is occupied, say in a dungeon. Nothing is discovered
// then, and the menu closes and stays shut. A game under way goes on.
func (h *Host) SetBusy(busy bool) {
	if busy == h.busy {
		return
	}
	h.busy = busy
	h.setMenu(h.config.Arcade && !busy)
}

// Playing reports whether a game or its result is on screen: the time to pause combat.
func (h *Host) Playing() bool { return h.active != nil }

// Handle takes one input and reports whether it was used. A game takes every input, then an open
// menu does, then [challenge.ToggleMenu] opens the menu; the rest is for the host's own game.
func (h *Host) Handle(in challenge.Input) bool { return !errors.Is(h.Try(in), ErrUnhandled) }

// Try is [Host.Handle] for callers that want to know why an input was refused.
func (h *Host) Try(in challenge.Input) error {
	switch {
	case h.active != nil:
		err := h.active.Try(in)
		h.advanceGame(0)
		return cmp.Or(err, h.startSequel())
	case h.welcoming():
		return h.answerWelcome(in)
	case h.menuOpen:
		return h.browse(in)
	case in.Control == challenge.ToggleMenu && !h.busy && h.Pending() > 0:
		h.setMenu(true)
		return nil
	}
	return ErrUnhandled
}

// Advance lets time pass and returns all events since the last call. One long step equals many
// short ones. It allocates nothing when nothing happens.
func (h *Host) Advance(elapsed time.Duration) []challenge.Event {
	if len(h.running) > 0 {
		h.advanceRunning(elapsed)
	}
	if h.active != nil {
		h.advanceGame(elapsed)
	} else {
		h.discover(max(elapsed, 0))
	}
	events := h.events
	h.events = nil
	return events
}

// View returns the game or the menu, if either is on screen.
func (h *Host) View() (challenge.View, bool) {
	switch {
	case h.active != nil:
		return h.active.View(), true
	case h.welcoming():
		return h.welcomeView(), true
	case h.menuOpen:
		view := h.menu.View(h.offers())
		if why := challenge.MessageOf(h.menuRefusal); why.ID != "" {
			view.Notice, view.NoticeID = challenge.Printable(why.In(h.config.Translator)), why.ID
		}
		return view, true
	}
	return challenge.View{}, false
}

// Revision grows whenever the view, the notice or the profile may have changed.
func (h *Host) Revision() challenge.Revision { return h.revision }

// find ignores letter case.
func (h *Host) find(id challenge.GameID) (*listing, error) {
	var known []string
	for _, game := range h.games {
		if strings.EqualFold(string(game.id), string(id)) {
			return game, nil
		}
		known = append(known, string(game.id))
	}
	return nil, fmt.Errorf("%w %q: there is %s", ErrUnknownGame, id, strings.Join(known, ", "))
}

func (h *Host) nextSeed(purpose string) challenge.Seed {
	h.draws++
	return h.seed.Derive(purpose, h.draws)
}

// changed notes that the saved state differs.
func (h *Host) changed() {
	h.unsaved = true
	h.revision++
}
