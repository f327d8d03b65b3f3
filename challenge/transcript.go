package challenge

import (
	"encoding/json"
	"fmt"
	"slices"
)

// The session's own actions, recorded like moves so that a reload cannot wash them out.
const (
	hintAction   = string(Hint)
	undoAction   = string(Undo)
	resignAction = string(Resign)
)

func isSessionAction(action string) bool {
	return action == hintAction || action == undoAction || action == resignAction
}

// A transcript is a game and its record, kept in step. Live play, loading and verifying all
// go through its apply.
type transcript struct {
	def        Definition
	translator Translator
	record     Record
	game       Game
	line       []turn // the actions that stand, after undos
	step       Step   // valid while due
	due        bool
	hinted     bool
	undos      int
	// While a record loads, snapshots holds the game before each of the player's latest turns,
	// for as many turns as undosAhead could take back.
	snapshots  []Game
	undosAhead int
}

type turn struct {
	action   int32 // index into record.Actions
	byPlayer bool
}

func newTranscript(def Definition, ticket Ticket, setup Setup) (transcript, error) {
	switch {
	case len(setup.Data) > 0 && !json.Valid(setup.Data):
		return transcript{}, fmt.Errorf("%w: its Data is not JSON, and could not be saved", ErrBadSetup)
	case setup.Tier != "" && setup.Tier != ticket.Tier:
		return transcript{}, fmt.Errorf("%w: it is for tier %.40q, but the ticket for %.40q", ErrBadSetup, setup.Tier, ticket.Tier)
	}
	setup.Version = "" // the ticket holds it, so a record is the same after saving and loading
	t := transcript{def: def, record: Record{
		Format: recordFormat, Ticket: ticket.clone(), Setup: setup.clone(), Actions: []string{},
	}}
	game, err := t.gameAfter(0)
	if err != nil {
		return transcript{}, err
	}
	t.game = game
	t.lookAhead()
	return t, nil
}

// gameAfter returns a new game with the first n actions of the line played.
func (t *transcript) gameAfter(n int) (Game, error) {
	setup := t.record.Setup.clone()
	setup.Version = t.record.Ticket.Version
	game, err := t.def.Start(setup)
	if err != nil {
		return nil, err
	}
	if game == nil {
		return nil, fmt.Errorf("%w: Start returned no game", ErrBadDefinition)
	}
	t.setLanguageOf(game)
	for _, turn := range t.line[:n] {
		if _, err := game.Apply(t.record.Actions[turn.action]); err != nil {
			return nil, fmt.Errorf("%w: an action no longer applies: %w", ErrBadDefinition, err)
		}
	}
	return game, nil
}

func (t *transcript) setLanguageOf(game Game) {
	if translatable, ok := game.(Translatable); ok {
		translatable.SetTranslator(t.translator)
	}
}

// seed depends on the line, so that asking for a hint does not change the reply.
func (t *transcript) seed(purpose string) Seed {
	return t.record.Ticket.Seed.Derive(purpose, len(t.line))
}

func (t *transcript) lookAhead() {
	outcome := t.game.Outcome()
	t.record.Result, t.record.Reason = outcome.Result, outcome.Reason
	t.step, t.due = Step{}, false
	if !outcome.Over() {
		t.step, t.due = t.game.Next(t.seed("step"))
	}
}

func (t *transcript) over() bool { return t.record.Result != Ongoing }

func (t *transcript) outcome() Outcome {
	outcome := t.game.Outcome()
	if t.record.Result == Forfeit {
		return Outcome{Result: Forfeit, Reason: Resignation, Counters: outcome.Counters}
	}
	return outcome
}

func (t *transcript) practice() bool {
	helped := t.hinted || t.undos > 0
	ticket := &t.record.Ticket
	return ticket.Practice || t.record.Setup.Practice || helped && ticket.Assistance == CostlyHelp
}

func (t *transcript) reward(tier Tier) Reward {
	if t.practice() {
		return nil
	}
	return map[Result]Reward{Win: tier.Win, Draw: tier.Draw}[t.record.Result]
}

// apply plays and records any action. On error nothing has changed.
func (t *transcript) apply(action string) (events []Event, err error) {
	if err := t.admit(action); err != nil {
		return nil, err
	}
	switch action {
	case resignAction:
		t.record.Result, t.record.Reason = Forfeit, Resignation
		t.step, t.due = Step{}, false
	case hintAction:
		t.hinted = true
	case undoAction:
		err = t.takeBack()
	default:
		t.takeSnapshot()
		if events, err = t.game.Apply(action); err == nil {
			t.line = append(t.line, turn{int32(len(t.record.Actions)), !t.due})
			t.lookAhead()
		}
	}
	if err != nil {
		return nil, err
	}
	t.record.Actions = append(t.record.Actions, action)
	return events, nil
}

// admit holds the rules that do not depend on the game.
func (t *transcript) admit(action string) error {
	assistance := t.record.Ticket.Assistance
	_, hasHints := t.game.(Hinter)
	var why Message
	switch {
	case t.over():
		why = Message{ID: "refused.game-over", Text: "not possible now: the game is over"}
	case action != resignAction && len(t.record.Actions) >= MaxActions-1:
		why = Message{ID: "refused.too-long", Text: "not possible now: a game holds at most {limit} actions, and only resigning is left"}.
			With("limit", Number(MaxActions))
	case action == hintAction && !hasHints:
		why = Message{ID: "refused.no-hints", Text: "not possible now: this game suggests no moves"}
	case action == hintAction && assistance != FreeHints && assistance != CostlyHelp:
		why = Message{ID: "refused.hints-off", Text: "not possible now: hints are off in this challenge"}
	case action == hintAction && t.due:
		why = Message{ID: "refused.hint-out-of-turn", Text: "not possible now: hints are for your own turn"}
	case action == undoAction && assistance != CostlyHelp:
		why = Message{ID: "refused.undo-off", Text: "not possible now: undo is off in this challenge"}
	case action == undoAction && t.lastPlayerTurn() < 0:
		why = Message{ID: "refused.nothing-to-undo", Text: "not possible now: there is no move to take back"}
	case action == undoAction && t.undos >= MaxUndos:
		why = Message{ID: "refused.too-many-undos", Text: "not possible now: a game allows {limit} undos"}.With("limit", Number(MaxUndos))
	default:
		return nil
	}
	return why.Err(ErrNotNow)
}

func (t *transcript) lastPlayerTurn() int {
	for i, turn := range slices.Backward(t.line) {
		if turn.byPlayer {
			return i
		}
	}
	return -1
}

func (t *transcript) takeSnapshot() {
	if cloner, ok := t.game.(Cloner); ok && t.undosAhead > 0 && !t.due {
		t.snapshots = append(t.snapshots[max(len(t.snapshots)+1-t.undosAhead, 0):], cloner.Clone())
	}
}

func (t *transcript) takeBack() error {
	kept := t.lastPlayerTurn()
	if last := len(t.snapshots) - 1; last >= 0 {
		t.game, t.snapshots = t.snapshots[last], t.snapshots[:last]
	} else if game, err := t.gameAfter(kept); err == nil {
		t.game = game
	} else {
		return err
	}
	t.line = t.line[:kept]
	t.undos, t.undosAhead = t.undos+1, max(t.undosAhead-1, 0)
	t.lookAhead()
	return nil
}

// replay applies a record's actions to a fresh transcript and checks the result it claims.
// If set, inspect sees each action first.
func (t *transcript) replay(record Record, inspect func(action string) error) error {
	t.record.Actions = slices.Grow(t.record.Actions, len(record.Actions))
	for _, action := range record.Actions {
		if action == undoAction && t.undosAhead < MaxUndos {
			t.undosAhead++
		}
	}
	for n, action := range record.Actions {
		var err error
		if inspect != nil {
			err = inspect(action)
		}
		if err == nil {
			_, err = t.apply(action)
		}
		if err != nil {
			return fmt.Errorf("action %d (%.40q): %w", n+1, action, err)
		}
	}
	if record.Result != t.record.Result || record.Reason != t.record.Reason {
		return fmt.Errorf("it claims %s, but its actions give %s", record.claim(), t.record.claim())
	}
	t.record.Fallback, t.snapshots = record.Fallback, nil
	return nil
}

func (r Record) claim() string {
	if r.Result == Ongoing && r.Reason == "" {
		return "an unfinished game"
	}
	return fmt.Sprintf("%.40q by %.40q", r.Result, r.Reason)
}
