package challenge

import (
	"context"
	"time"
)

// An unseenStep is a closing step that is in the record already, but not yet on screen.
type unseenStep struct {
	wait   time.Duration
	events []Event
}

// playClosingSteps takes a decided game to its end at once; see [Step.Closing].
// A step that fails is left for Advance, which reports it.
func (t *table) playClosingSteps() {
	for t.due && t.step.Closing {
		wait, answer := t.step.Wait, t.newJob().Run(context.Background())
		if answer.err != nil || t.isOwnAction(answer.action) {
			break
		}
		events, err := t.apply(answer.action, 0)
		if err != nil {
			break
		}
		t.unseen = append(t.unseen, unseenStep{wait, events})
		t.revision++
	}
	if !t.over() { // the game was not decided after all, so there is no later view to hold back
		t.showClosingSteps(len(t.unseen))
	}
}

// rewordUnseen plays the unseen steps again, so that their events come in the present language.
func (t *table) rewordUnseen() {
	if len(t.unseen) == 0 {
		return
	}
	seen := len(t.line) - len(t.unseen)
	game, err := t.gameAfter(seen)
	for i := 0; i < len(t.unseen) && err == nil; i++ {
		var events []Event
		if events, err = game.Apply(t.record.Actions[t.line[seen+i].action]); err == nil {
			t.unseen[i].events = events
		}
	}
}

// advanceClosing shows the steps whose time has come, and returns the time that is left over.
func (t *table) advanceClosing(elapsed time.Duration) time.Duration {
	for len(t.unseen) > 0 {
		left := max(t.unseen[0].wait-t.waited, 0)
		if elapsed < left {
			t.waited += elapsed
			return 0
		}
		elapsed -= left
		t.showClosingSteps(1)
	}
	return elapsed
}

func (t *table) showClosingSteps(count int) {
	for _, step := range t.unseen[:count] {
		t.report(step.events)
		t.waited = 0
		t.revision++
	}
	t.unseen = t.unseen[count:]
	t.announceEnd()
}

// settleResumed ends a game that was saved between its deciding move and its end, as the first
// release did.
func (t *table) settleResumed() {
	if t.due && t.step.Closing && !t.job.failed {
		t.settle()
	}
}

// showsResult reports whether the game is over and the player has seen all that led to it.
func (t *table) showsResult() bool { return t.over() && len(t.unseen) == 0 }
