package challenge

import (
	"context"
	"fmt"
)

type jobState struct {
	taken  bool
	failed bool
	answer *Answer
}

// A Job is the thinking for one step, for a host that runs it outside its frame loop.
type Job struct {
	table   *table
	actions int // how long the record was, which tells a stale answer
	think   func(context.Context) (string, error)
}

// An Answer is the result of a [Job].
type Answer struct {
	table   *table
	actions int
	action  string
	err     error
}

// Run does the thinking. It is safe on any goroutine while the session goes on, and turns
// a panic into a failed step.
func (j Job) Run(ctx context.Context) (answer Answer) {
	answer = Answer{table: j.table, actions: j.actions}
	defer func() {
		if cause := recover(); cause != nil {
			answer.err = fmt.Errorf("%w: its step panicked: %v", ErrBadDefinition, cause)
		}
	}()
	answer.action, answer.err = j.think(ctx)
	return answer
}

func (t *table) newJob() Job { return Job{t, len(t.record.Actions), t.step.Think} }

// Job returns the thinking for the step that is due, once, and as soon as its wait begins.
func (s *Session) Job() (Job, bool) {
	t := s.table
	if !t.manner.DeferThinking || !t.due || t.job.taken {
		return Job{}, false
	}
	t.job.taken = true
	return t.newJob(), true
}

// Answer hands back a job's result, which Advance plays when the wait is over.
// An answer for another session or an earlier moment is ignored.
func (s *Session) Answer(answer Answer) {
	if t := s.table; answer.table == t && answer.actions == len(t.record.Actions) && t.due {
		t.job.answer = &answer
	}
}
