package puzzle

import (
	"context"
	"fmt"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

// The counters that a run adds to the stats.
const (
	Solved    challenge.Counter = "solved"
	Attempted challenge.Counter = "attempted"
)

const (
	replyDelay    = 800 * time.Millisecond
	feedbackDelay = time.Second
	// nextAction ends the feedback. Every other action is a move in UCI text.
	nextAction = "next"
)

// A run is the game that a session wraps: several puzzles and a target.
type run struct {
	setupData
	attempt
	narrator chessgame.Narrator
	index    int
	solves   int
	attempts int
	missed   *attempt // the puzzle before, if it was missed
	result   challenge.Result
}

func (r *run) SetTranslator(translator challenge.Translator) { r.narrator.Translator = translator }

func (r *run) Actions() []challenge.Action {
	if r.phase != solving {
		return nil
	}
	return r.narrator.Actions(r.position)
}

func (r *run) Interpret(typed string) (string, error) {
	return r.narrator.Interpret(r.position, typed)
}

func (r *run) InterpretCells(from, to challenge.CellID) (string, error) {
	return r.narrator.InterpretCells(r.position, from, to)
}

// Clone shares the puzzles, which never change.
func (r *run) Clone() challenge.Game {
	clone := *r
	return &clone
}

func (r *run) inFeedback() bool { return r.phase == failed || r.phase == solved && len(r.line) == 0 }

func (r *run) Apply(action string) ([]challenge.Event, error) {
	switch {
	case r.result != challenge.Ongoing:
		return nil, fmt.Errorf("%w: the run is over", challenge.ErrIllegalAction)
	case r.inFeedback() && action == nextAction:
		return r.goOn(), nil
	case r.inFeedback():
		return nil, fmt.Errorf("%w: this puzzle is over", challenge.ErrIllegalAction)
	}
	move, err := r.position.ParseUCI(action)
	if err != nil {
		return nil, chessgame.Refusal(err)
	}
	by := challenge.Opponent
	if r.position.Turn() == r.solver() {
		by = challenge.Player
	}
	moved := r.narrator.MoveEvent(r.position, move, by)
	switch {
	case r.phase == solving:
		return r.judge(move, moved), nil
	case r.phase == defending:
		r.defend(move)
	case move == r.line[0]:
		r.play(move)
	default:
		return nil, fmt.Errorf("%w: the line goes on with %v", challenge.ErrIllegalAction, r.line[0])
	}
	return []challenge.Event{moved}, nil
}

func (r *run) judge(move board.Move, moved challenge.Event) []challenge.Event {
	switch r.try(move); r.phase {
	case solved:
		r.solves++
		r.attempts++
		return []challenge.Event{moved, r.event(challenge.Correct, correctLabel)}
	case failed:
		r.attempts++
		verdict := r.event(challenge.Wrong, r.wrongLabel())
		if answer, ok := r.answer(); ok {
			verdict.Action = answer.String()
		}
		return []challenge.Event{verdict}
	}
	return []challenge.Event{moved}
}

// decided is the result as soon as no puzzle that is left could change it.
func (r *run) decided() challenge.Result {
	switch left := len(r.Puzzles) - r.attempts; {
	case r.solves >= r.Target:
		return challenge.Win
	case r.solves+left < r.Target:
		return challenge.Loss
	}
	return challenge.Ongoing
}

// goOn brings the next puzzle, or ends a decided run and leaves its last board standing.
func (r *run) goOn() []challenge.Event {
	if r.result = r.decided(); r.result != challenge.Ongoing {
		return nil
	}
	if r.missed = nil; r.phase == failed && len(r.line) > 0 {
		r.missed = new(r.attempt)
	}
	r.index++
	r.attempt = newAttempt(r.Puzzles[r.index])
	line := challenge.Message{ID: "puzzle.next", Text: "Puzzle {number}/{total}. {turn}. {goal}."}.
		With("number", challenge.Number(r.index+1)).With("total", challenge.Number(len(r.Puzzles))).
		With("turn", challenge.Plain(r.narrator.Scene(r.position, r.solver(), r.last).Turn)).With("goal", r.goal())
	return []challenge.Event{r.event(challenge.NewBoard, line)}
}

func (r *run) event(kind challenge.EventKind, line challenge.Message) challenge.Event {
	return challenge.Event{Kind: kind}.Saying(line, r.narrator.Translator)
}

func (r *run) Next(challenge.Seed) (challenge.Step, bool) {
	switch {
	case r.result != challenge.Ongoing || r.phase == solving:
		return challenge.Step{}, false
	case r.inFeedback():
		return r.pause(feedbackDelay, nextAction), true
	case r.phase == solved:
		return r.pause(replyDelay, r.line[0].String()), true
	}
	now := r.attempt
	return challenge.Step{Wait: replyDelay, Think: func(context.Context) (string, error) {
		return now.bestDefence().String(), nil
	}}, true
}

func (r *run) pause(wait time.Duration, action string) challenge.Step {
	step := challenge.Pause(wait, action)
	step.Closing = r.decided() != challenge.Ongoing
	return step
}

func (r *run) Outcome() challenge.Outcome {
	outcome := challenge.Outcome{Result: r.result, Counters: map[challenge.Counter]int{Solved: r.solves, Attempted: r.attempts}}
	summary := challenge.Message{ID: "puzzle.summary", Text: "Solved {solved}/{total}"}.With("solved", challenge.Number(r.solves))
	switch r.result {
	case challenge.Win:
		outcome.Reason, outcome.Summary = "target-reached", r.say(summary.With("total", challenge.Number(len(r.Puzzles))))
	case challenge.Loss:
		outcome.Reason, outcome.Summary = "target-missed", r.say(summary.With("total", challenge.Number(r.Target)))
	}
	return outcome
}

// These are what [challenge.Reason.Message] gives for a run. They stand here for the template.
var _ = []challenge.Message{{ID: "reason.target-reached", Text: "target reached"}, {ID: "reason.target-missed", Text: "target missed"}}
