package idle

import (
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
)

// discover counts down a wait drawn in advance, so the size of a tick cannot matter.
func (h *Host) discover(elapsed time.Duration) {
	if !h.discovers() {
		return
	}
	for h.canDiscover {
		if elapsed < h.untilNext {
			h.untilNext -= elapsed
			return
		}
		elapsed -= h.untilNext
		h.addPending(h.randomGame())
		h.untilNext = h.randomWait()
	}
}

func (h *Host) discovers() bool {
	return !h.busy && !h.config.Arcade && !h.config.NoDiscovery && h.Rank() >= h.config.MinRank
}

// Summon makes a challenge pending at once, whatever the gates say. The empty ID draws one by
// weight. It fails if as many of the kind are pending as may be.
func (h *Host) Summon(id challenge.GameID) error {
	if h.config.Arcade {
		return fmt.Errorf("%w: an arcade has every game on offer", challenge.ErrNotNow)
	}
	if id == "" {
		if !slices.ContainsFunc(h.games, func(game *listing) bool { return game.weight > 0 }) {
			return fmt.Errorf("%w: every game has weight zero, so name the one to summon", challenge.ErrNotNow)
		}
		if !h.canDiscover {
			return fmt.Errorf("%w: every challenge that is open is already pending", challenge.ErrNotNow)
		}
		h.addPending(h.randomGame())
		return nil
	}
	game, err := h.find(id)
	if err != nil {
		return err
	}
	if h.full(game) {
		return fmt.Errorf("%w: %s is already pending", challenge.ErrNotNow, game.id)
	}
	if len(h.openTiers(game.def.Info(), h.beaten())) == 0 {
		return fmt.Errorf("every tier of %s is %w", game.id, challenge.ErrLocked)
	}
	h.addPending(game)
	return nil
}

// addPending takes the same time however many are pending, so catching up is linear.
func (h *Host) addPending(game *listing) {
	h.state.Pending = append(h.state.Pending, game.id)
	h.countPending(game.id)
	h.canDiscover = h.hasRoom()
	h.changed()
	info := game.def.Info()
	line := challenge.Message{ID: challenge.MessageID(info.ID + ".story.discovery"), Text: info.In(nil).Story.Discovery}
	if line.Text == "" {
		line = challenge.Message{ID: "event.discovered", Text: "{game} awaits."}.With("game", h.title(game))
	}
	h.events = append(h.events, h.gameEvent(challenge.Event{Kind: challenge.Discovered, Log: true, Cue: challenge.DiscoveredCue}, info, line))
}

func (h *Host) removePending(index int) {
	h.state.Pending = slices.Delete(h.state.Pending, index, index+1)
	h.updateCanDiscover()
	h.changed()
}

// updateCanDiscover counts the pending challenges afresh. It must follow any change to them
// that addPending did not make.
func (h *Host) updateCanDiscover() {
	for i := range h.games {
		h.games[i].pending = 0
	}
	for _, id := range h.state.Pending {
		h.countPending(id)
	}
	h.canDiscover = h.hasRoom()
}

func (h *Host) countPending(id challenge.GameID) {
	if i := slices.IndexFunc(h.games, func(game *listing) bool { return game.id == id }); i >= 0 {
		h.games[i].pending++
	}
}

func (h *Host) hasRoom() bool {
	return slices.ContainsFunc(h.games, func(game *listing) bool { return h.weightNow(game) > 0 })
}

func (h *Host) full(game *listing) bool { return game.pending >= h.config.MaxPending }

func (h *Host) weightNow(game *listing) int64 {
	if h.full(game) || game.closed {
		return 0
	}
	return int64(min(game.weight, math.MaxInt32))
}

// randomGame picks by weight among the games that may have another pending challenge.
// The caller makes sure that there is one.
func (h *Host) randomGame() *listing {
	var total int64
	for _, game := range h.games {
		total += h.weightNow(game)
	}
	lot := h.nextSeed("game").Rand().Int64N(total)
	return h.games[slices.IndexFunc(h.games, func(game *listing) bool {
		lot -= h.weightNow(game)
		return lot < 0
	})]
}

func (h *Host) randomWait() time.Duration {
	return max(exponential(h.nextSeed("wait").Rand(), h.config.MeanWait), 1)
}

// exponential is von Neumann's method. It only compares integers, so it agrees on every platform,
// which a logarithm need not.
func exponential(random *rand.Rand, mean time.Duration) time.Duration {
	for whole := time.Duration(0); whole <= math.MaxInt64-mean; whole += mean {
		first := random.Uint64()
		odd := true // the length of the falling run that begins with first
		for last, next := first, random.Uint64(); next < last; last, next = next, random.Uint64() {
			odd = !odd
		}
		if odd {
			fraction, _ := bits.Mul64(first, uint64(mean))
			return whole + time.Duration(fraction)
		}
	}
	return math.MaxInt64
}
