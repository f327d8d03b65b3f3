package solo

import (
	"fmt"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

// stopAction accepts a dead end as a loss. Until then the game stays open, so that a move can be taken back.
const stopAction = "stop"

// The reasons for which a game ends.
const (
	cleared challenge.Reason = "cleared"
	deadEnd challenge.Reason = "dead-end"
)

// These are what [challenge.Reason.Message] gives. They stand here for the template.
var _ = []challenge.Message{{ID: "reason.cleared", Text: "cleared"}, {ID: "reason.dead-end", Text: "dead end"}}

type game struct {
	start, position Position
	last            board.Move
	stopped         bool
	narrator        chessgame.Narrator
}

func (g *game) SetTranslator(translator challenge.Translator) { g.narrator.Translator = translator }

func (g *game) say(message challenge.Message) string { return message.In(g.narrator.Translator) }

func (g *game) Clone() challenge.Game { return new(*g) }

func (*game) Next(challenge.Seed) (challenge.Step, bool) { return challenge.Step{}, false }

func (g *game) won() bool { return g.position.toTake() == 0 }

// stuck holds only for a dead end that anyone can see. Telling of the others would let a player feel the way by undoing.
func (g *game) stuck() bool { return !g.won() && len(g.position.Moves()) == 0 }

func (g *game) Outcome() challenge.Outcome {
	switch {
	case g.won():
		return challenge.Outcome{Result: challenge.Win, Reason: cleared}
	case g.stopped:
		return challenge.Outcome{Result: challenge.Loss, Reason: deadEnd, Summary: g.say(g.whyStuck())}
	}
	return challenge.Outcome{}
}

func (g *game) Actions() (actions []challenge.Action) {
	if g.stuck() && !g.stopped {
		return []challenge.Action{{Text: stopAction, Label: g.say(challenge.Message{ID: "solo.stop", Text: "End the game"})}}
	}
	for _, move := range g.position.Moves() {
		actions = append(actions, actionOf(move))
	}
	return actions
}

func actionOf(move board.Move) challenge.Action {
	return challenge.Action{Text: move.String(), From: cellOf(move.From()), To: cellOf(move.To())}
}

func (g *game) Apply(action string) ([]challenge.Event, error) {
	if action == stopAction && g.stuck() && !g.stopped {
		g.stopped = true
		return nil, nil
	}
	for _, move := range g.position.Moves() {
		if move.String() != action {
			continue
		}
		events := []challenge.Event{g.moveEvent(move)}
		g.position.Play(move)
		if g.last = move; g.stuck() {
			events = append(events, challenge.Event{Kind: challenge.Wrong}.Saying(g.whyStuck(), g.narrator.Translator))
		}
		return events, nil
	}
	return nil, fmt.Errorf("%w: %.40q is not possible here", challenge.ErrIllegalAction, action)
}

// Hint fails, and so costs nothing, where no move wins any more.
func (g *game) Hint(challenge.Seed) (challenge.Action, error) {
	move := bestMove(g.position)
	if move == board.NoMove {
		return challenge.Action{}, challenge.Message{ID: "solo.no-way", Text: "There is no way to win from here. An earlier move was the mistake."}.
			Err(challenge.ErrNotNow)
	}
	hint := actionOf(move)
	hint.Label = g.say(g.nameOf(move))
	return hint, nil
}
