package play

import (
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
)

// untilDismissable is time enough for a result to offer its prompt to continue.
const untilDismissable = time.Second

// skipPauses plays on until the player's turn or the result, at no cost to the player's clock.
func skipPauses(host *idle.Host) []challenge.Event {
	events := host.Advance(0)
	for wait, due := host.Wait(); due; wait, due = host.Wait() {
		events = append(events, host.Advance(wait)...)
	}
	if record, ok := host.Record(); ok && record.Result != challenge.Ongoing {
		events = append(events, host.Advance(untilDismissable)...)
	}
	return events
}

// A turn is the real time from one reply to the next line.
type turn struct {
	game      *openGame
	began     time.Time
	flagFalls <-chan time.Time // nil unless a clock is running
}

func beginTurn(g *openGame) turn {
	t := turn{game: g, began: time.Now()}
	if view, ok := g.View(); ok {
		for _, seat := range []*challenge.Seat{view.Play.Top, view.Play.Bottom} {
			if seat != nil && seat.Clock != nil && seat.Clock.Running {
				t.flagFalls = time.After((seat.Clock.Left + 1).Duration()) // Left is rounded down
			}
		}
	}
	return t
}

// end charges the turn to the running clock, if there is one.
func (t turn) end() []challenge.Event {
	if t.flagFalls == nil {
		return nil
	}
	return t.game.Advance(time.Since(t.began))
}

// showFallenFlag ends a turn that brought no line, and replies only if that has ended the game.
func (t turn) showFallenFlag(show printer) error {
	events := t.end()
	if t.game.closed || t.game.record().Result == challenge.Ongoing {
		return nil
	}
	return answer(t.game, show, reply{events: events, unasked: true})
}
