package challenge

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"
)

// dismissDelay keeps a key meant for the game from dismissing its result.
const dismissDelay = 400 * time.Millisecond

// Advance lets time pass, plays the steps that fall due, and returns all events since the last
// call. One long step equals many short ones. It allocates nothing when nothing happens.
func (s *Session) Advance(elapsed time.Duration) []Event {
	if !s.due && !s.over() && !s.timed() && s.review == nil && len(s.unseen)+len(s.events) == 0 {
		return nil // the usual frame, in which the player thinks
	}
	elapsed = max(elapsed, 0)
	s.settleResumed()
	for s.due && !s.job.failed {
		left := max(s.step.Wait-s.waited, 0)
		if elapsed < left {
			s.waited += elapsed
			break
		}
		s.waited, elapsed = s.waited+left, elapsed-left
		if !s.deferred {
			s.job.answer = s.newJob().Run(context.Background())
		}
		if s.job.answer.session == nil {
			break
		}
		s.playAnswer()
	}
	elapsed = s.advanceClosing(s.advanceClock(elapsed))
	s.advanceReview(elapsed)
	if s.showsResult() && s.waited < dismissDelay {
		if s.waited += min(elapsed, math.MaxInt64-dismissDelay); s.waited >= dismissDelay {
			s.revision++
		}
	}
	events := s.events
	s.events = nil
	for i := range events {
		s.word(&events[i])
	}
	return events
}

// Wait returns how long it is until the game does something by itself, if it is not the player's turn.
// A front end that skips the opponent's pauses advances by just this much, so as to spare the player's clock.
func (s *Session) Wait() (time.Duration, bool) {
	switch {
	case len(s.unseen) > 0:
		return max(s.unseen[0].wait-s.waited, 0), true
	case s.due && !s.job.failed:
		return max(s.step.Wait-s.waited, 0), true
	}
	return 0, false
}

func (s *Session) playAnswer() {
	answer := s.job.answer
	var refusal error
	if s.isSessionAction(answer.action) {
		refusal = fmt.Errorf("%w: %q is the player's to choose", ErrIllegalAction, answer.action)
	} else {
		refusal = s.perform(answer.action)
	}
	switch {
	case refusal != nil:
		s.job.failed = true
		s.warn(Message{ID: "warning.stuck", Text: "The game cannot go on: {error}"}, errors.Join(answer.err, refusal))
	case answer.err != nil:
		s.record.Fallback = true
		s.warn(Message{ID: "warning.substitute", Text: "A substitute move was played: {error}"}, answer.err)
	}
}

func (s *Session) warn(warning Message, cause error) {
	warning = warning.With("error", Plain(Printable(cause.Error())))
	s.notice = warning.Err()
	s.revision++
	s.emit(Event{Kind: Warning, Log: true}.Saying(warning, s.translator))
}

type jobState struct {
	taken  bool
	failed bool
	answer Answer
}

// A Job is the thinking for one step, for a host that runs it outside its frame loop.
type Job struct {
	session *Session
	actions int // how long the record was, which tells a stale answer
	think   func(context.Context) (string, error)
}

// An Answer is the result of a [Job].
type Answer struct {
	session *Session
	actions int
	action  string
	err     error
}

// Run does the thinking. It is safe on any goroutine while the session goes on, and turns
// a panic into a failed step.
func (j Job) Run(ctx context.Context) (answer Answer) {
	answer = Answer{session: j.session, actions: j.actions}
	defer func() {
		if cause := recover(); cause != nil {
			answer.err = fmt.Errorf("%w: its step panicked: %v", ErrBadDefinition, cause)
		}
	}()
	answer.action, answer.err = j.think(ctx)
	return answer
}

func (s *Session) newJob() Job { return Job{s, len(s.record.Actions), s.step.Think} }

// DeferThinking stops Advance from thinking. Each step then waits for the host to take its
// [Session.Job] and hand back the [Session.Answer].
func (s *Session) DeferThinking() { s.deferred = true }

// Job returns the thinking for the step that is due, once, and as soon as its wait begins.
func (s *Session) Job() (Job, bool) {
	if !s.deferred || !s.due || s.job.taken {
		return Job{}, false
	}
	s.job.taken = true
	return s.newJob(), true
}

// Answer hands back a job's result, which Advance plays when the wait is over.
// An answer for another session or an earlier moment is ignored.
func (s *Session) Answer(answer Answer) {
	if answer.session == s && answer.actions == len(s.record.Actions) && s.due {
		s.job.answer = answer
	}
}
