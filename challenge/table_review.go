package challenge

import (
	"slices"
	"time"
)

// reviewInterval spreads the work, so that a frame has at most one piece of it.
const reviewInterval = 40 * time.Millisecond

type reviewState struct {
	work     func() (int, []Finding)
	waited   time.Duration
	percent  int
	findings []Finding
}

func (t *table) canReview() bool {
	return t.game.reviewable() != nil && t.review == nil && t.stepsIn(t.line) > 0
}

func (t *table) beginReview() error {
	if t.canReview() {
		t.review = &reviewState{work: t.game.reviewable().Review()}
	}
	if t.review == nil {
		return Message{ID: "refused.no-review", Text: "There is nothing to review."}.Err(ErrNotNow)
	}
	return nil
}

func (t *table) reviewing() bool { return t.review != nil && t.review.work != nil }

func (t *table) advanceReview(elapsed time.Duration) {
	for r := t.review; t.reviewing(); t.revision++ {
		left := reviewInterval - r.waited
		if elapsed < left {
			r.waited += elapsed
			return
		}
		r.waited, elapsed = 0, elapsed-left
		if r.percent, r.findings = r.work(); r.percent >= 100 {
			r.work = nil
		}
	}
}

// faults are the review's findings of a faulty step, in a new slice.
func (t *table) faults() []Finding {
	if t.review == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(t.review.findings), func(finding Finding) bool { return finding.Fault == "" })
}
