package challenge

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// The table's own actions, recorded like moves so that a reload cannot wash them out.
const (
	hintAction = string(Hint)
	undoAction = string(Undo)
	// Between two people, resignAction is the mover's. The other resigns with a suffix, as in "resign white".
	resignAction = string(Resign)
	// timeoutAction is the table's only on a clock, so other games may use the word.
	timeoutAction = string(Timeout)
)

func (t *table) isOwnAction(action string) bool {
	return isHelp(action) || isGrant(action) || t.isResignation(action) || action == timeoutAction && t.timed() || t.endsRound(action)
}

func (t *table) isResignation(action string) bool {
	side, isResignation := strings.CutPrefix(action, resignAction)
	return isResignation && (side == "" || t.betweenPeople() && side == " "+string(t.mover().other()))
}

// A table is a game with its terms, seats, clocks and record. It is the one judge: live play, loading
// and verifying all go through its apply.
type table struct {
	def        Definition
	translator Translator
	record     Record // without its ticket's terms
	terms      heldTerms
	game       ableGame
	line       []turn // the actions that stand, after undos
	step       Step   // valid while due
	due        bool
	moved      bool // a person has made a move, even if it was taken back
	// helped is set by help beyond the terms. The rating then moves by conceded, as if the player had
	// resigned at that moment.
	helped bool
	// outOfTurn says that it was the side not to move that resigned.
	outOfTurn bool
	hinted    hintStep // for this very turn
	// settledTurns belong to earlier rounds, and cannot be taken back.
	settledTurns int16
	conceded     []Trial
	used         Help
	granted      Help

	// imposed is why the game was ended from outside its rules, if it was.
	imposed Reason
	// On a clock, clocks holds the times at the start and after each turn of the line. spentAtEnd is
	// what the side to move had used when an ending was imposed.
	clocks     []clocks
	spentAtEnd Millis
	loading    *loading // nil once a record is loaded

	live
}

// A turn takes four bytes, since a server holds a great many.
type turn struct {
	action   int16 // index into record.Actions, which holds at most MaxActions
	byPlayer bool
	hinted   hintStep
}

// newTable takes terms for a ticket that has none.
func newTable(def Definition, ticket Ticket, setup Setup, terms *Terms) (*table, error) {
	switch {
	case len(setup.Data) > 0 && !json.Valid(setup.Data):
		return nil, fmt.Errorf("%w: its Data is not JSON, and could not be saved", ErrBadSetup)
	case setup.Clock != TimeControl{} && !setup.Clock.valid():
		return nil, fmt.Errorf("%w: its clock is out of range", ErrBadSetup)
	case setup.Tier != "" && setup.Tier != ticket.Tier:
		return nil, fmt.Errorf("%w: it is for tier %.40q, but the ticket for %.40q", ErrBadSetup, setup.Tier, ticket.Tier)
	}
	setup.Version = "" // the ticket holds it, so a record is the same after saving and loading
	held := hold(cmp.Or(ticket.Terms, terms), ticket.Terms != nil)
	ticket.Terms = nil
	t := &table{def: def, terms: held, record: Record{Format: recordFormat, Ticket: ticket.clone(), Setup: setup.clone(), Actions: []string{}}}
	var err error
	if t.game, err = t.gameAfter(0); err != nil {
		return nil, err
	}
	if t.game.duel == nil && (t.timed() || t.betweenPeople()) {
		return nil, fmt.Errorf("%w: only a Duel can have a clock or two players", ErrBadDefinition)
	}
	if t.timed() {
		t.clocks = []clocks{{white: setup.Clock.Base, black: setup.Clock.Base}}
	}
	t.lookAhead()
	return t, nil
}

// about asks the definition each time, which keeps thousands of tables small. A tier that is gone keeps its ID as its name.
func (t *table) about() (Info, Tier) {
	info := t.def.Info()
	tier, err := info.tierOf(t.record.Ticket)
	if err != nil {
		tier = Tier{ID: t.record.Ticket.Tier, Label: string(t.record.Ticket.Tier)}
	}
	return info, tier
}

func (t *table) say(message Message) string { return message.In(t.translator) }

// gameAfter returns a new game with the first n actions of the line played.
func (t *table) gameAfter(n int) (ableGame, error) {
	setup := t.record.Setup.clone()
	setup.Version = t.record.Ticket.Version
	started, err := t.def.Start(setup)
	if err != nil {
		return ableGame{}, err
	}
	if started == nil {
		return ableGame{}, fmt.Errorf("%w: Start returned no game", ErrBadDefinition)
	}
	game := withAbilities(started)
	game.setTranslator(t.translator)
	for _, turn := range t.line[:n] {
		if replayer := game.replayer(); replayer != nil {
			_, err = replayer.Replay(t.record.Actions[turn.action])
		} else {
			_, err = game.Apply(t.record.Actions[turn.action])
		}
		if err != nil {
			return ableGame{}, fmt.Errorf("%w: an action no longer applies: %w", ErrBadDefinition, err)
		}
	}
	return game, nil
}

// seed depends on the line, so that asking for a hint does not change the reply.
func (t *table) seed(purpose string) Seed { return t.record.Ticket.Seed.Derive(purpose, len(t.line)) }

// lookAhead notes the result, or else the step that comes next.
func (t *table) lookAhead() {
	t.noteResult()
	t.step, t.due = Step{}, false
	if !t.over() {
		t.step, t.due = t.game.Next(t.seed("step"))
	}
	if t.due && t.clockRuns() {
		t.step.Wait = t.affordableWait(t.step.Wait)
	}
}

func (t *table) noteResult() {
	outcome := t.outcome()
	t.record.Result, t.record.Reason, t.record.Winner = outcome.Result, outcome.Reason, outcome.Winner
}

func (t *table) over() bool { return t.record.Result != Ongoing }

func (t *table) outcome() Outcome {
	switch {
	case t.imposed == "":
		outcome := t.game.Outcome()
		if outcome.Place > 1 && t.terms.pays(prizeFor(outcome.Place)) != nil {
			outcome.Result = Draw
		}
		return outcome
	case t.imposed == Resignation && !t.betweenPeople():
		outcome := t.game.Outcome()
		return Outcome{Result: Forfeit, Reason: Resignation, Counters: outcome.Counters, Trials: outcome.Trials}
	case t.outOfTurn:
		return Outcome{Result: Win, Reason: Resignation, Winner: t.mover(), Summary: t.say(t.resigns(t.mover().other()))}
	}
	return t.game.duel.OutcomeBy(t.imposed)
}

// apply plays and records any action, for which the side to move has taken so long on the clock.
// On error nothing has changed.
func (t *table) apply(action string, spent Millis) (events []Event, err error) {
	if err := t.admit(action); err != nil {
		return nil, err
	}
	if t.timed() && !t.couldTake(action, spent) {
		return nil, fmt.Errorf("%w: it took %d ms, with %d ms on the clock", ErrBadRecord, spent, t.timeLeft())
	}
	switch {
	case !t.isOwnAction(action), t.endsRound(action):
		events, err = t.play(action, spent)
	case action == hintAction:
		spent = 0 // the time counts towards the move
		err = t.help(action)
	case action == undoAction:
		err = t.help(action)
	case isGrant(action):
		spent, err = 0, t.grant(action)
	default:
		t.impose(action, spent)
	}
	if err != nil {
		return nil, err
	}
	if t.record.Actions = append(t.record.Actions, action); t.timed() {
		t.record.Times = append(t.record.Times, spent)
	}
	return events, nil
}

func (t *table) impose(action string, spent Millis) {
	t.imposed, t.outOfTurn, t.spentAtEnd = Resignation, action != resignAction && action != timeoutAction, spent
	if action == timeoutAction {
		t.imposed = Timeout
	}
	t.lookAhead()
}

// play applies one of the game's own actions.
func (t *table) play(action string, spent Millis) (events []Event, err error) {
	side, aside, wasBetween := t.mover(), t.game.isAside(action), t.betweenRounds()
	if !aside {
		t.takeSnapshot()
	}
	replayer, stepDue := t.game.replayer(), false
	quietly := t.loading != nil && replayer != nil
	if quietly {
		stepDue, err = replayer.Replay(action)
	} else {
		events, err = t.game.Apply(action)
	}
	if err != nil {
		return nil, err
	}
	t.moved = t.moved || !t.due && !aside
	t.line = append(t.line, turn{action: int16(len(t.record.Actions)), byPlayer: !t.due, hinted: t.hinted})
	if !aside {
		t.hinted = noHint
	}
	if t.timed() {
		t.pressClock(side, spent)
	}
	if t.betweenRounds() != wasBetween {
		t.turnRound()
	}
	if t.due = stepDue; quietly { // the step itself is looked up only if somebody needs it
		t.noteResult()
	} else {
		t.lookAhead()
	}
	return events, nil
}

// endsGame holds for the actions for which a record keeps its last place.
func (t *table) endsGame(action string) bool {
	return (t.isResignation(action) || action == timeoutAction) && !t.endsRound(action)
}

// admit holds the rules that do not depend on the game.
func (t *table) admit(action string) error {
	switch {
	case t.over():
		return Message{ID: "refused.game-over", Text: "The game is over."}.Err(ErrNotNow)
	case action == timeoutAction && t.timed() && t.due:
		return fmt.Errorf("%w: the opponent never runs out of time", ErrNotNow)
	case t.endsRound(action) && t.betweenRounds():
		return errBetweenRounds
	case len(t.record.Actions) >= MaxActions-1 && !t.endsGame(action):
		return Message{ID: "refused.too-long", Text: "A game holds at most {limit} actions, and only resigning is left."}.
			With("limit", Number(MaxActions)).Err(ErrNotNow)
	case isHelp(action):
		return t.admitHelp(action, false)
	}
	return nil
}

// isStep reports whether a player can take a turn back, or look back at it.
func (t *table) isStep(turn turn) bool { return !t.game.isAside(t.record.Actions[turn.action]) }

func (t *table) stepsIn(line []turn) (steps int) {
	for _, turn := range line {
		if t.isStep(turn) {
			steps++
		}
	}
	return steps
}

// lastPlayerTurn is the turn that an undo would take back, or -1.
func (t *table) lastPlayerTurn() int {
	for i, turn := range slices.Backward(t.line) {
		if turn.byPlayer && t.isStep(turn) && i >= int(t.settledTurns) {
			return i
		}
	}
	return -1
}
