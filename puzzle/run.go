package puzzle

import (
	"context"
	"fmt"
	"slices"
	"strings"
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
	// readingDelay leaves a refutation on the board for long enough to read its sentence.
	readingDelay = 2 * time.Second
)

// These are the actions that are not moves in UCI text.
const (
	nextAction   = "next"   // ends the feedback
	rewindAction = "rewind" // takes back a wrong move and its refutation
	clueAction   = "clue"   // shows a hint that is on request
)

// A run is the game that a session wraps: several puzzles and a target.
type run struct {
	setupData
	attempt
	narrator  chessgame.Narrator
	index     int
	verdicts  []bool // of the attempts so far: true for one that solved its puzzle
	hintShown bool
	missed    *miss // in the puzzle before
	result    challenge.Result
}

func (r *run) SetTranslator(translator challenge.Translator) { r.narrator.Translator = translator }

// Clone shares the puzzles, which never change.
func (r *run) Clone() challenge.Game {
	clone := *r
	clone.verdicts = slices.Clip(r.verdicts)
	return &clone
}

func (r *run) solves() int {
	return len(slices.DeleteFunc(slices.Clone(r.verdicts), func(solved bool) bool { return !solved }))
}

// attemptsLeft counts the puzzles still to come, or the tries at a single one.
func (r *run) attemptsLeft() int { return max(len(r.Puzzles), r.Attempts) - len(r.verdicts) }

func (r *run) keepsSecret() bool { return r.Attempts > 0 }

func (r *run) inFeedback() bool { return r.phase == failed || r.phase == solved && len(r.line) == 0 }

// awaitsPlayer reports whether a miss stays on screen until the player goes on. After the deciding
// one, the result stays instead.
func (r *run) awaitsPlayer() bool {
	return r.phase == failed && r.NextOnRequest && !r.keepsSecret() && r.decided() == challenge.Ongoing
}

func (r *run) hidesHint() bool { return r.HintOnRequest && !r.hintShown }

func (*run) IsAside(action string) bool { return action == clueAction }

func (r *run) clueButton() challenge.Action {
	return challenge.Action{Text: clueAction, Label: r.say(challenge.Message{ID: "puzzle.show-hint", Text: "Show hint"})}
}

func (r *run) nextButton() challenge.Action {
	return challenge.Action{Text: nextAction, Label: r.say(challenge.Message{ID: "puzzle.go-on", Text: "Next puzzle"})}
}

func (r *run) Actions() []challenge.Action {
	switch {
	case r.awaitsPlayer():
		return []challenge.Action{r.nextButton()}
	case r.phase != solving:
		return nil
	case r.hidesHint():
		return append(r.narrator.Actions(r.position), r.clueButton())
	}
	return r.narrator.Actions(r.position)
}

func (r *run) Interpret(typed string) (string, error) {
	switch word := strings.ToLower(typed); {
	case r.awaitsPlayer() && word != nextAction:
		return "", errPuzzleOver()
	case r.awaitsPlayer(), word == clueAction && r.hidesHint():
		return word, nil
	}
	return r.narrator.Interpret(r.position, typed)
}

func (r *run) InterpretCells(from, to challenge.CellID) (string, error) {
	return r.narrator.InterpretCells(r.position, from, to)
}

func errPuzzleOver() error {
	return challenge.Message{ID: "puzzle.over", Text: "This puzzle is over."}.Err(challenge.ErrIllegalAction)
}

func (r *run) Apply(action string) ([]challenge.Event, error) {
	switch {
	case r.result != challenge.Ongoing:
		return nil, fmt.Errorf("%w: the run is over", challenge.ErrIllegalAction)
	case r.inFeedback() && action == nextAction:
		return r.goOn(), nil
	case r.phase == refuted && action == rewindAction:
		r.rewind()
		return []challenge.Event{r.event(challenge.NewBoard, challenge.Message{ID: "puzzle.right-line", Text: "The right line:"})}, nil
	case r.inFeedback() || r.phase == refuted:
		return nil, errPuzzleOver()
	case r.phase == solving && action == clueAction && r.hidesHint():
		r.hintShown = true
		return []challenge.Event{r.event(challenge.Hinted, r.hintLine())}, nil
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
	case r.phase == refuting:
		r.playRefutation(move)
		return []challenge.Event{moved, r.event(Explained, r.miss.why(r.puzzle.Goal, r.narrator))}, nil
	case r.phase == defending && r.puzzle.Goal == Mate:
		r.defend(move)
	case move != r.line[0]:
		return nil, fmt.Errorf("%w: the line goes on with %v", challenge.ErrIllegalAction, r.line[0])
	default:
		r.follow(move)
	}
	return []challenge.Event{moved}, nil
}

// Explained is the event that says why a move was wrong, once its refutation is on the board.
const Explained challenge.EventKind = "explained"

func (r *run) judge(move board.Move, moved challenge.Event) []challenge.Event {
	switch r.try(move); r.phase {
	case solved:
		r.verdicts = append(r.verdicts, true)
		return []challenge.Event{moved, r.event(challenge.Correct, correctLabel)}
	case defending:
		return []challenge.Event{moved}
	}
	r.verdicts = append(r.verdicts, false)
	r.noteMiss(move)
	verdict := r.event(challenge.Wrong, r.wrongLabel())
	if len(r.miss.line) > 0 && !r.keepsSecret() {
		verdict.Action = r.miss.line[0].String()
	}
	if r.Rules == firstRules || r.keepsSecret() {
		return []challenge.Event{verdict}
	}
	r.playMiss()
	return []challenge.Event{moved, verdict}
}

// decided is the result as soon as no attempt that is left could change it.
func (r *run) decided() challenge.Result {
	switch solves := r.solves(); {
	case solves >= r.Target:
		return challenge.Win
	case solves+r.attemptsLeft() < r.Target:
		return challenge.Loss
	}
	return challenge.Ongoing
}

// goOn brings the next puzzle or attempt, or ends a decided run and leaves its last board standing.
func (r *run) goOn() []challenge.Event {
	if r.result = r.decided(); r.result != challenge.Ongoing {
		return nil
	}
	if r.keepsSecret() {
		r.attempt = newAttempt(r.puzzle)
		return []challenge.Event{r.event(challenge.NewBoard, r.heading())}
	}
	r.missed, r.index, r.hintShown = r.miss, r.index+1, false
	r.attempt = newAttempt(r.Puzzles[r.index])
	line := challenge.Message{ID: "puzzle.next", Text: "Puzzle {number}/{total}. {turn}. {goal}."}.
		With("number", challenge.Number(r.index+1)).With("total", challenge.Number(len(r.Puzzles))).
		With("turn", challenge.Plain(r.narrator.Scene(r.position, r.solver(), r.last).Turn)).With("goal", r.goal())
	return []challenge.Event{r.event(challenge.NewBoard, line)}
}

func (r *run) event(kind challenge.EventKind, line challenge.Message) challenge.Event {
	return challenge.Event{Kind: kind}.Saying(line, r.narrator.Translator)
}

func (r *run) Next(challenge.Seed) (step challenge.Step, due bool) {
	now := r.attempt
	switch {
	case r.result != challenge.Ongoing || r.phase == solving || r.awaitsPlayer():
		return step, false
	case r.inFeedback():
		step = challenge.Pause(feedbackDelay, nextAction)
	case r.phase == refuted:
		step = challenge.Pause(readingDelay, rewindAction)
	case r.phase == refuting:
		step = challenge.Step{Wait: replyDelay, Think: func(ctx context.Context) (string, error) {
			reply, err := now.refutation(ctx)
			return reply.String(), err
		}}
	case r.phase == defending && r.puzzle.Goal == Mate:
		step = challenge.Step{Wait: replyDelay, Think: func(context.Context) (string, error) { return now.bestDefence().String(), nil }}
	default:
		step = challenge.Pause(replyDelay, r.line[0].String())
	}
	step.Closing = r.decided() != challenge.Ongoing
	return step, true
}
