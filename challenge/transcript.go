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
	// timeoutAction is the session's only on a clock, so other games may use the word.
	timeoutAction = string(Timeout)
)

func (t *transcript) isSessionAction(action string) bool {
	return action == hintAction || action == undoAction || action == resignAction || action == timeoutAction && t.timed()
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
	// imposed is why the game was ended from outside its rules, if it was.
	imposed Reason
	// On a clock, clocks holds the times at the start and after each turn of the line. spentAtEnd is
	// what the side to move had used when an ending was imposed.
	clocks     []clocks
	spentAtEnd Millis
	// While a record loads, snapshots holds the game before each of the player's latest turns,
	// for as many turns as undosAhead could take back.
	snapshots  []Game
	undosAhead int
}

type turn struct {
	action   int16 // index into record.Actions, which holds at most MaxActions
	byPlayer bool
	byBlack  bool
}

func newTranscript(def Definition, ticket Ticket, setup Setup) (transcript, error) {
	switch {
	case len(setup.Data) > 0 && !json.Valid(setup.Data):
		return transcript{}, fmt.Errorf("%w: its Data is not JSON, and could not be saved", ErrBadSetup)
	case setup.Clock != TimeControl{} && !setup.Clock.valid():
		return transcript{}, fmt.Errorf("%w: its clock is out of range", ErrBadSetup)
	case setup.Tier != "" && setup.Tier != ticket.Tier:
		return transcript{}, fmt.Errorf("%w: it is for tier %.40q, but the ticket for %.40q", ErrBadSetup, setup.Tier, ticket.Tier)
	}
	setup.Version = "" // the ticket holds it, so a record is the same after saving and loading
	t := transcript{def: def, record: Record{
		Ticket: ticket.clone(), Setup: setup.clone(), Actions: []string{},
	}}
	game, err := t.gameAfter(0)
	if err != nil {
		return transcript{}, err
	}
	if _, isDuel := game.(Duel); !isDuel && (t.timed() || t.twoPlayers()) {
		return transcript{}, fmt.Errorf("%w: only a Duel can have a clock or two players", ErrBadDefinition)
	}
	if t.timed() {
		t.clocks = []clocks{{setup.Clock.Base, setup.Clock.Base}}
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

// lookAhead notes the result, or else the step that comes next.
func (t *transcript) lookAhead() {
	outcome := t.outcome()
	t.record.Result, t.record.Reason, t.record.Winner = outcome.Result, outcome.Reason, outcome.Winner
	t.step, t.due = Step{}, false
	if !outcome.Over() {
		t.step, t.due = t.game.Next(t.seed("step"))
	}
	if t.due && t.timed() {
		t.step.Wait = t.affordableWait(t.step.Wait)
	}
}

func (t *transcript) over() bool { return t.record.Result != Ongoing }

func (t *transcript) twoPlayers() bool { return len(t.record.Setup.Players) > 0 }

func (t *transcript) outcome() Outcome {
	outcome := t.game.Outcome()
	switch {
	case t.imposed == Resignation && !t.twoPlayers():
		return Outcome{Result: Forfeit, Reason: Resignation, Counters: outcome.Counters, Trials: outcome.Trials}
	case t.imposed != "":
		return t.game.(Duel).OutcomeBy(t.imposed)
	}
	return outcome
}

func (t *transcript) practice() bool {
	helped := t.hinted || t.undos > 0
	ticket := &t.record.Ticket
	return ticket.Practice || t.record.Setup.Practice || t.twoPlayers() || helped && ticket.Assistance == CostlyHelp
}

func (t *transcript) reward(tier Tier) Reward {
	if t.practice() {
		return nil
	}
	return t.record.Ticket.pays(tier, t.record.Result)
}

// apply plays and records any action, for which the side to move has taken so long on the clock.
// On error nothing has changed.
func (t *transcript) apply(action string, spent Millis) (events []Event, err error) {
	if err := t.admit(action); err != nil {
		return nil, err
	}
	if t.timed() && (spent < 0 || spent > t.timeLeft() || (spent == t.timeLeft()) != (action == timeoutAction)) {
		return nil, fmt.Errorf("%w: it took %d ms, with %d ms on the clock", ErrBadRecord, spent, t.timeLeft())
	}
	switch {
	case !t.isSessionAction(action):
		events, err = t.play(action, spent)
	case action == hintAction:
		t.hinted, spent = true, 0 // the time counts towards the move
	case action == undoAction:
		err = t.takeBack()
	default:
		t.imposed, t.spentAtEnd = map[string]Reason{resignAction: Resignation, timeoutAction: Timeout}[action], spent
		t.lookAhead()
	}
	if err != nil {
		return nil, err
	}
	if t.record.Actions = append(t.record.Actions, action); t.timed() {
		t.record.Times = append(t.record.Times, spent)
	}
	return events, nil
}

// play applies one of the game's own actions.
func (t *transcript) play(action string, spent Millis) ([]Event, error) {
	side := t.mover()
	if !t.isAside(action) {
		t.takeSnapshot()
	}
	events, err := t.game.Apply(action)
	if err != nil {
		return nil, err
	}
	t.line = append(t.line, turn{action: int16(len(t.record.Actions)), byPlayer: !t.due, byBlack: side == Black})
	if t.timed() {
		t.pressClock(side, spent)
	}
	t.lookAhead()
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
	case action == timeoutAction && t.timed() && t.due:
		return fmt.Errorf("%w: the opponent never runs out of time", ErrNotNow)
	case action != resignAction && action != timeoutAction && len(t.record.Actions) >= MaxActions-1:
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

func (t *transcript) isAside(action string) bool {
	marker, ok := t.game.(AsideMarker)
	return ok && marker.IsAside(action)
}

// isStep reports whether a player can take a turn back, or look back at it.
func (t *transcript) isStep(turn turn) bool { return !t.isAside(t.record.Actions[turn.action]) }

// lastPlayerTurn is the turn that an undo would take back, or -1.
func (t *transcript) lastPlayerTurn() int {
	for i, turn := range slices.Backward(t.line) {
		if turn.byPlayer && t.isStep(turn) {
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
	t.line, t.clocks = t.line[:kept], t.clocks[:min(kept+1, len(t.clocks))]
	t.undos, t.undosAhead = t.undos+1, max(t.undosAhead-1, 0)
	t.lookAhead()
	return nil
}
