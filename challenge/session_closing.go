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
func (s *Session) playClosingSteps() {
	for s.due && s.step.Closing {
		wait, answer := s.step.Wait, s.newJob().Run(context.Background())
		if answer.err != nil || s.isSessionAction(answer.action) {
			break
		}
		events, err := s.apply(answer.action, 0)
		if err != nil {
			break
		}
		s.unseen = append(s.unseen, unseenStep{wait, events})
		s.revision++
	}
	if !s.over() { // the game was not decided after all, so there is no later view to hold back
		s.showClosingSteps(len(s.unseen))
	}
}

// rewordUnseen plays the unseen steps again, so that their events come in the present language.
func (s *Session) rewordUnseen() {
	if len(s.unseen) == 0 {
		return
	}
	seen := len(s.line) - len(s.unseen)
	game, err := s.gameAfter(seen)
	for i := 0; i < len(s.unseen) && err == nil; i++ {
		var events []Event
		if events, err = game.Apply(s.record.Actions[s.line[seen+i].action]); err == nil {
			s.unseen[i].events = events
		}
	}
}

// advanceClosing shows the steps whose time has come, and returns the time that is left over.
func (s *Session) advanceClosing(elapsed time.Duration) time.Duration {
	for len(s.unseen) > 0 {
		left := max(s.unseen[0].wait-s.waited, 0)
		if elapsed < left {
			s.waited += elapsed
			return 0
		}
		elapsed -= left
		s.showClosingSteps(1)
	}
	return elapsed
}

func (s *Session) showClosingSteps(count int) {
	for _, step := range s.unseen[:count] {
		s.report(step.events)
		s.waited = 0
		s.revision++
	}
	s.unseen = s.unseen[count:]
	s.announceEnd()
}

// handleClosing lets the player skip to the result, which nothing can change any more.
func (s *Session) handleClosing(in Input) {
	switch in.Control {
	case Cancel, Resign:
		s.showClosingSteps(len(s.unseen))
	case Flip:
		s.flipped = !s.flipped
	}
}

// settleResumed ends a game that was saved between its deciding move and its end, as the first
// release did.
func (s *Session) settleResumed() {
	if s.due && s.step.Closing && !s.job.failed {
		s.settle()
	}
}

// showsResult reports whether the game is over and the player has seen all that led to it.
func (s *Session) showsResult() bool { return s.over() && len(s.unseen) == 0 }
