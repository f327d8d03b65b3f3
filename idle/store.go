package idle

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
)

// A Store keeps one save. [New] loads from it, and only [Host.Flush] writes to it.
type Store interface {
	// Load returns the last save, or nil if there is none.
	Load() ([]byte, error)
	// Save replaces the save whole, or fails and leaves it as it was.
	Save(data []byte) error
}

// A Recoverer is a [Store] that can get past a damaged save. With any other store,
// a damaged save makes [New] fail with [ErrDamagedSave].
type Recoverer interface {
	// SetAside keeps what Load returned under another name, and returns that name.
	// Load then gives the save before it, or nil.
	SetAside() (name string, err error)
}

// A FallbackStore is a [Store] whose Load gives an older save when the newest is missing.
// The host then tells the player.
type FallbackStore interface {
	// FellBack reports whether the last Load did so.
	FellBack() bool
}

// A MemoryStore is a [Store] for a game that puts Data into its own save file.
type MemoryStore struct {
	Data []byte
}

// Load returns Data, or nil if it is empty.
func (m *MemoryStore) Load() ([]byte, error) { return append([]byte(nil), m.Data...), nil }

// Save replaces Data.
func (m *MemoryStore) Save(data []byte) error {
	m.Data = bytes.Clone(data)
	return nil
}

// Flush saves what changed and pays what is owed: first the outcome with its unpaid reward, then
// the [Rewarder], then the reward as paid. It costs nothing when nothing changed. After an error
// nothing is lost, and the next call tries again. Called from within the store or the rewarder,
// it does nothing.
func (h *Host) Flush() error {
	if h.flushing {
		return nil
	}
	h.flushing = true
	defer func() { h.flushing = false }()
	if err := h.save(); err != nil {
		return err
	}
	return errors.Join(h.pay(), h.save())
}

// Checkpoint has the next [Host.Flush] save a running clock as it stands, and not as it stood up to five
// seconds ago. Call it before you quit.
func (h *Host) Checkpoint() { h.unsaved = h.unsaved || h.active != nil }

func (h *Host) save() error {
	if !h.unsaved || h.config.Store == nil {
		return nil
	}
	var data []byte
	err := h.state.packHistory() // before the snapshot, so that the host keeps the result
	if err == nil {
		data, err = h.snapshot().encode()
	}
	if err == nil {
		err = h.config.Store.Save(data)
	}
	if err != nil {
		return challenge.Message{ID: "error.saving", Text: "saving the profile: {error}"}.With("error", challenge.Plain(err.Error())).Err(err)
	}
	h.unsaved = false
	return nil
}

// snapshot is the state as it is to be saved.
func (h *Host) snapshot() state {
	saved := h.state
	saved.Unfinished = maps.Clone(h.state.Unfinished)
	if h.config.Transient { // those of other games belong to a host that lists them
		saved.Pending = slices.DeleteFunc(slices.Clone(h.state.Pending), h.lists)
	}
	if h.active != nil {
		saved.Active = h.active.covers
		if game, ok := h.active.unfinished(); ok {
			saved.Active = h.active.game.id
			put(&saved.Unfinished, saved.Active, game)
		}
	}
	return saved
}

func (h *Host) lists(id challenge.GameID) bool {
	_, err := h.find(id)
	return err == nil
}

// maxDamagedSaves ends the search for a good save in a store that never runs out of bad ones.
const maxDamagedSaves = 16

func (h *Host) load() error {
	if h.config.Store == nil {
		return nil
	}
	recoverer, canRecover := h.config.Store.(Recoverer)
	missing := false
	for damaged := 0; ; damaged++ {
		data, err := h.config.Store.Load()
		if store, ok := h.config.Store.(FallbackStore); ok && damaged == 0 && store.FellBack() {
			missing = true
			h.warn("", challenge.Message{ID: "warning.save-missing", Text: "The newest save is missing."})
		}
		loaded := h.state
		if err == nil && data != nil {
			loaded, err = decode(data)
		}
		if err == nil {
			h.state = loaded
			h.restore(missing || damaged > 0, data != nil)
			return nil
		}
		if !errors.Is(err, ErrDamagedSave) || !canRecover || damaged == maxDamagedSaves {
			return fmt.Errorf("loading the profile: %w", err)
		}
		name, failure := recoverer.SetAside()
		if failure != nil {
			return fmt.Errorf("loading the profile: %w; setting it aside: %w", err, failure)
		}
		h.warn("", challenge.Message{ID: "warning.save-damaged", Text: "The save could not be read and is kept as {name} ({error})."}.
			With("name", challenge.Plain(name)).With("error", challenge.Plain(err.Error())))
	}
}

func (h *Host) restore(recovered, found bool) {
	switch {
	case recovered && found:
		h.warn("", challenge.Message{ID: "warning.previous-save", Text: "Going on from the save before it."})
	case recovered:
		h.warn("", challenge.Message{ID: "warning.new-profile", Text: "Starting a new profile."})
	}
	if len(h.state.Unpaid) > 0 && h.config.Rewarder == nil {
		h.warn("", challenge.Message{ID: "warning.unpaid", Text: "The save has unpaid rewards, which wait for a host with a Rewarder."})
	}
	h.retrySetAside()
	active, setAside, changed := h.state.Active, len(h.state.SetAside), recovered
	h.state.Active = ""
	for _, game := range h.games {
		changed = h.fixOlderTerms(game) || changed
		h.takeUp(game)
	}
	if active != "" {
		_ = h.Resume(active) // it logs a damaged game; an unlisted one is carried along
	}
	h.unsaved = changed || len(h.state.SetAside) > setAside || h.settled > 0
}
