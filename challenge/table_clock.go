package challenge

import (
	"time"
)

// clocks is the time that each side has left, and that of the side that has just acted.
type clocks struct{ white, black, actor Millis }

func (c *clocks) of(side Side) *Millis {
	if side == Black {
		return &c.black
	}
	return &c.white
}

func (t *table) timed() bool { return t.record.Setup.Clock != TimeControl{} }

func (t *table) clockRuns() bool { return t.timed() && !t.betweenRounds() }

// couldTake reports whether the clock allows an action to have taken that long.
func (t *table) couldTake(action string, spent Millis) bool {
	if !t.clockRuns() {
		return spent == 0
	}
	return spent >= 0 && spent <= t.timeLeft() && (spent == t.timeLeft()) == (action == timeoutAction)
}

// timeLeft is what the side to move had when its turn began.
func (t *table) timeLeft() Millis { return *t.clocks[len(t.line)].of(t.mover()) }

// pressClock charges a side for the action just played. It gets its increment if the turn has passed.
func (t *table) pressClock(side Side, spent Millis) {
	next := t.clocks[len(t.clocks)-1]
	if *next.of(side) -= spent; t.mover() != side {
		*next.of(side) = t.record.Setup.Clock.afterMove(*next.of(side))
	}
	next.actor = *next.of(side)
	t.clocks = append(t.clocks, next)
}

// affordableWait shortens the opponent's pause to a share of its time, so that its flag never falls.
func (t *table) affordableWait(wait time.Duration) time.Duration {
	const movesToGo = 40
	left := t.timeLeft()
	return min(millis(wait), left/movesToGo+t.record.Setup.Clock.Increment*3/4, left/2).Duration()
}

// savedThinking is the time of the turn so far that a save must hold. With a stake it is rounded up to
// the second, so that a crash gives none back. Otherwise a crash may give back five seconds.
func (t *table) savedThinking() time.Duration {
	if t.terms.staked {
		return time.Duration(wholeSeconds(t.thinking)) * time.Second
	}
	return t.thinking.Truncate(5 * time.Second)
}

func (t *table) isLow(left time.Duration) bool { return wholeSeconds(left) <= t.lowSeconds() }

// lowSeconds are the last eighth of the time, but no more than a minute and no less than ten seconds.
func (t *table) lowSeconds() int64 {
	return min(max(wholeSeconds(t.record.Setup.Clock.Base.Duration())/8, 10), 60)
}

// spent is how long the side to move has taken so far.
func (t *table) spent() time.Duration {
	switch {
	case !t.clockRuns():
		return 0
	case t.over():
		return t.spentAtEnd.Duration()
	case t.due:
		return t.waited
	}
	return t.thinking
}

// advanceClock lets the player's time run, and returns what is left of elapsed if the flag falls.
func (t *table) advanceClock(elapsed time.Duration) time.Duration {
	if !t.clockRuns() || t.over() {
		return elapsed
	}
	left := t.timeLeft().Duration()
	if !t.due {
		used, saved := min(elapsed, left-t.thinking), t.savedThinking()
		if t.thinking, elapsed = t.thinking+used, elapsed-used; t.savedThinking() != saved {
			t.revision++
		}
		if !t.warnedOfTime && t.isLow(left-t.thinking) {
			t.warnedOfTime = true
			t.emit(Event{Kind: LowTime}.Saying(Message{ID: "event.low-time", Text: "Time is running low."}, t.translator))
		}
		if t.thinking == left && t.perform(timeoutAction) == nil {
			return elapsed
		}
	}
	if seconds := int32(wholeSeconds(left - t.spent())); seconds != t.shownSeconds {
		t.shownSeconds = seconds
		t.revision++
	}
	return 0
}

// wholeSeconds rounds up, so that a clock shows 0:00 only when the flag has fallen.
func wholeSeconds(d time.Duration) int64 { return int64((d + time.Second - 1) / time.Second) }

// Clocks returns, for each of the actions that [Session.Played] lists, the time that the side had left
// after it. It is nil without a clock.
func (s *Session) Clocks() []Millis {
	t := s.table
	if !t.timed() {
		return nil
	}
	left := make([]Millis, len(t.line))
	for i := range left {
		left[i] = t.clocks[i+1].actor
	}
	return left
}
