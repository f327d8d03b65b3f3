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

// advance lets the screen answer each step with its premove, at the moment of that step.
func (t *table) advance(elapsed time.Duration, screen *Presenter) []Event {
	if !t.due && !t.over() && !t.timed() && t.review == nil && len(t.unseen)+len(t.events) == 0 {
		return nil // the usual frame, in which the player thinks
	}
	elapsed = max(elapsed, 0)
	t.settleResumed()
	for t.due && !t.job.failed {
		left := max(t.step.Wait-t.waited, 0)
		if elapsed < left {
			t.waited += elapsed
			break
		}
		t.waited, elapsed = t.waited+left, elapsed-left
		if !t.manner.DeferThinking {
			t.job.answer = new(t.newJob().Run(context.Background()))
		}
		if t.job.answer == nil {
			break
		}
		t.playAnswer()
		screen.playPremove()
	}
	elapsed = t.advanceClosing(t.advanceClock(elapsed))
	t.advanceReview(elapsed)
	if t.showsResult() && t.waited < dismissDelay {
		if t.waited += min(elapsed, math.MaxInt64-dismissDelay); t.waited >= dismissDelay {
			t.revision++
		}
	}
	events := t.events
	t.events = nil
	for i := range events {
		t.word(&events[i])
	}
	return events
}

func (t *table) wait() (time.Duration, bool) {
	switch {
	case len(t.unseen) > 0:
		return max(t.unseen[0].wait-t.waited, 0), true
	case t.due && !t.job.failed:
		return max(t.step.Wait-t.waited, 0), true
	}
	return 0, false
}

func (t *table) playAnswer() {
	answer := t.job.answer
	var refusal error
	if t.isOwnAction(answer.action) {
		refusal = fmt.Errorf("%w: %q is the player's to choose", ErrIllegalAction, answer.action)
	} else {
		refusal = t.perform(answer.action)
	}
	switch {
	case refusal != nil:
		t.job.failed = true
		t.warn(Message{ID: "warning.stuck", Text: "The game cannot go on: {error}"}, errors.Join(answer.err, refusal))
	case answer.err != nil:
		t.record.Fallback = true
		t.warn(Message{ID: "warning.substitute", Text: "A substitute move was played: {error}"}, answer.err)
	}
}

func (t *table) warn(warning Message, cause error) {
	warning = warning.With("error", Plain(Printable(cause.Error())))
	t.warning = warning.Err()
	t.revision++
	t.emit(Event{Kind: Warning, Log: true}.Saying(warning, t.translator))
}
