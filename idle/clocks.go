package idle

import (
	"slices"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
)

// A game with a stake and a clock goes on while it is off the screen, so that no other view buys
// thinking time.

func (h *Host) keepRunning(game *activeGame, record challenge.Record) {
	if record.Setup.Clock.Base > 0 && game.Terms().Staked() {
		game.SetManner(challenge.Manner{}) // nobody takes the jobs of a game that is not on screen
		game.ResetScreen()
		h.running = append(h.running, game)
	}
}

// stopRunning returns the game of a kind that goes on off the screen, if there is one, to be shown again.
func (h *Host) stopRunning(id challenge.GameID) *activeGame {
	i := slices.IndexFunc(h.running, func(running *activeGame) bool { return running.game.id == id })
	if i < 0 {
		return nil
	}
	game := h.running[i]
	h.running = slices.Delete(h.running, i, i+1)
	return game
}

// advanceRunning reports only what belongs in the log, since a move would be drawn on the wrong board.
func (h *Host) advanceRunning(elapsed time.Duration) {
	h.running = slices.DeleteFunc(h.running, func(game *activeGame) bool {
		reported := len(h.events)
		if !h.follow(game, elapsed) {
			return false
		}
		h.events = append(h.events[:reported], slices.DeleteFunc(h.events[reported:], func(event challenge.Event) bool { return !event.Log })...)
		if saved, goesOn := game.unfinished(); goesOn {
			h.state.Unfinished[game.game.id] = saved
		} else {
			delete(h.state.Unfinished, game.game.id)
			if h.menuOpen {
				h.setMenu(h.Pending() > 0) // its list has lost a line
			}
		}
		return game.announced
	})
}
