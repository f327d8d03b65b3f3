package challenge

import (
	"fmt"
	"time"
)

// clockSaveInterval is the most thinking time that a crash can give back.
const clockSaveInterval = 5 * time.Second

// spent is how long the side to move has taken so far.
func (s *Session) spent() time.Duration {
	switch {
	case !s.timed():
		return 0
	case s.over():
		return s.spentAtEnd.Duration()
	case s.due:
		return s.waited
	}
	return s.thinking
}

// advanceClock lets the player's time run, and returns what is left of elapsed if the flag falls.
func (s *Session) advanceClock(elapsed time.Duration) time.Duration {
	if !s.timed() || s.over() {
		return elapsed
	}
	left := s.timeLeft().Duration()
	if !s.due {
		used := min(elapsed, left-s.thinking)
		s.thinking, elapsed = s.thinking+used, elapsed-used
		if s.thinking == left && s.perform(timeoutAction) == nil {
			return elapsed
		}
	}
	if seconds := wholeSeconds(left - s.spent()); seconds != s.shownSeconds {
		s.shownSeconds = seconds
		s.revision++
	}
	return 0
}

// wholeSeconds rounds up, so that a clock shows 0:00 only when the flag has fallen.
func wholeSeconds(d time.Duration) int64 { return int64((d + time.Second - 1) / time.Second) }

func (s *Session) clockView(side Side) *ClockView {
	if !s.timed() {
		return nil
	}
	left, itsTurn := s.clocks[len(s.line)-s.turnsBack].of(side).Duration(), side == s.mover() && s.turnsBack == 0
	if itsTurn {
		left -= s.spent()
	}
	seconds := wholeSeconds(left)
	text := fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	if seconds >= 3600 {
		text = fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	// Time is low in its last eighth, but for no more than a minute and no less than ten seconds.
	base := wholeSeconds(s.record.Setup.Clock.Base.Duration())
	low := seconds <= min(max(base/8, 10), 60)
	return &ClockView{Text: text, Left: millis(left), Running: itsTurn && !s.over(), Low: low}
}

// Clocks returns, for each of the actions that [Session.Played] lists, the time that the side had left
// after it. It is nil without a clock.
func (s *Session) Clocks() []Millis {
	if !s.timed() {
		return nil
	}
	left := make([]Millis, len(s.line))
	for i, turn := range s.line {
		if left[i] = s.clocks[i+1].white; turn.byBlack {
			left[i] = s.clocks[i+1].black
		}
	}
	return left
}
