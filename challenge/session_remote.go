package challenge

import (
	"fmt"
	"slices"
	"time"
)

// What a session does for a server, which has no frames and gives each person a copy of the table.

// SitAt makes the session's own screen that of one seat, or of an [Onlooker]. No move is then tagged as a
// blunder, since that would be an engine's advice to the other side.
func (s *Session) SitAt(seat Side) error {
	screen, err := s.PresenterFor(seat)
	if err == nil {
		s.Presenter, s.table.uncritical = *screen, true
	}
	return err
}

// Mover is the side whose turn it is in a [Duel].
func (s *Session) Mover() Side { return s.table.mover() }

// Follow plays the actions by which a record of this game between two people is ahead, with their times
// and events. After an error, [Resume] the record instead.
func (s *Session) Follow(record Record) error {
	t := s.table
	known := len(t.record.Actions)
	if !t.betweenPeople() || len(record.Actions) < known || !slices.Equal(record.Actions[:known], t.record.Actions) ||
		t.timed() && len(record.Times) != len(record.Actions) {
		return fmt.Errorf("%w: it does not go on from this game between two people", ErrBadRecord)
	}
	for n := known; n < len(record.Actions); n++ {
		if t.timed() {
			t.thinking = record.Times[n].Duration()
		}
		if err := t.perform(record.Actions[n]); err != nil {
			return err
		}
	}
	return nil
}

// Never is the wait for something that is not going to happen.
const Never = time.Duration(1<<63 - 1)

// Deadline is how long it is until the record changes by itself, through a step or a fallen flag, or else [Never].
func (s *Session) Deadline() time.Duration {
	t := s.table
	if wait, waiting := t.wait(); waiting {
		return wait
	}
	if t.clockRuns() && !t.over() && !t.due {
		return t.timeLeft().Duration() - t.thinking
	}
	return Never
}

// Quiet is how long nothing happens by itself, but that a clock counts down. A caller without frames need
// not [Session.Advance] sooner.
func (s *Session) Quiet() time.Duration {
	const piecesOfReview = 5 // for each new view
	t, quiet := s.table, s.Deadline()
	switch {
	case t.reviewing():
		return piecesOfReview * reviewInterval
	case t.showsResult() && t.waited < dismissDelay:
		return dismissDelay - t.waited
	case quiet != Never && t.clockRuns() && !t.due && !t.over() && !t.warnedOfTime:
		return max(quiet-time.Duration(t.lowSeconds())*time.Second, 0)
	}
	return quiet
}
