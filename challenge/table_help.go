package challenge

import "cmp"

func isHelp(action string) bool { return action == hintAction || action == undoAction }

// A hintStep is how much of a hint has been given. One that is counted shows the piece at first, and the
// move when it is asked for again, which is free.
type hintStep uint8

const (
	noHint hintStep = iota
	pieceHint
	moveHint
)

func (h *Help) of(action string) *int {
	if action == hintAction {
		return &h.Hints
	}
	return &h.Undos
}

// freeHelp is how many more hints or undos leave the reward intact.
func (t *table) freeHelp(action string) int {
	return max(*t.terms.help.of(action)+*t.granted.of(action)-*t.used.of(action), 0)
}

// offersHelp reports whether the terms have hints or undos at all, at any price.
func (t *table) offersHelp(action string) bool {
	if action == hintAction && t.game.hinter() == nil {
		return false
	}
	return *t.terms.help.of(action)+*t.granted.of(action) > 0 || t.hasCostlyHelp() || len(t.priceOf(action)) > 0
}

// hasCostlyHelp is false in a game with a stake, which practice would escape.
func (t *table) hasCostlyHelp() bool {
	return t.record.Ticket.Assistance == CostlyHelp && !t.terms.staked
}

// admitHelp takes whether the help is paid for, or about to be.
func (t *table) admitHelp(action string, bought bool) error {
	hint, allowed := action == hintAction, bought || action == hintAction && t.hinted != noHint || t.freeHelp(action) > 0 || t.hasCostlyHelp()
	var why Message
	switch {
	case hint && t.game.hinter() == nil:
		why = Message{ID: "refused.no-hints", Text: "This game suggests no moves."}
	case !allowed && t.offersHelp(action):
		why = Message{ID: "refused.help-used-up", Text: "There are none left in this game."}
	case !allowed && t.record.Ticket.Assistance == CostlyHelp:
		why = Message{ID: "refused.staked", Text: "A game with a stake has only the help that is counted."}
	case !allowed && hint:
		why = Message{ID: "refused.hints-off", Text: "Hints are off in this challenge."}
	case !allowed:
		why = Message{ID: "refused.undo-off", Text: "Undo is off in this challenge."}
	case t.betweenRounds():
		return errBetweenRounds
	case hint && t.due:
		why = Message{ID: "refused.hint-out-of-turn", Text: "Hints are for your own turn."}
	case !hint && t.lastPlayerTurn() < 0:
		why = Message{ID: "refused.nothing-to-undo", Text: "There is no move to take back."}
	case !hint && t.used.Undos >= MaxUndos:
		why = Message{ID: "refused.too-many-undos", Text: "A game allows {limit} undos."}.With("limit", Number(MaxUndos))
	default:
		return nil
	}
	return why.Err(ErrNotNow)
}

// help takes a hint or an undo that was admitted, and its price.
func (t *table) help(action string) error {
	costly, conceded := t.freeHelp(action) == 0, t.trials()
	switch {
	case action == undoAction:
		if err := t.takeBack(); err != nil {
			return err
		}
	case t.hinted != noHint:
		t.hinted = moveHint
		return nil
	case costly:
		t.hinted = moveHint
	default:
		t.hinted = pieceHint
	}
	if *t.used.of(action)++; costly {
		t.helped, t.conceded = true, conceded
	}
	return nil
}

// findHint gives the same hint for the same line, so it need not be saved.
func (t *table) findHint() (*Action, error) {
	hint, err := t.game.hinter().Hint(t.seed("hint"))
	if err != nil {
		return nil, err
	}
	return &hint, nil
}

func (t *table) takeSnapshot() {
	cloner, ok := t.game.Game.(Cloner) // the clone of a game inside a wrapper would have lost that wrapper
	if l := t.loading; ok && l != nil && l.undosAhead > 0 && !t.due {
		l.snapshots = append(l.snapshots[max(len(l.snapshots)+1-l.undosAhead, 0):], cloner.Clone())
	}
}

func (t *table) takeBack() error {
	kept := t.lastPlayerTurn()
	if l := t.loading; l != nil && len(l.snapshots) > 0 {
		last := len(l.snapshots) - 1
		t.game, l.snapshots, l.undosAhead = withAbilities(l.snapshots[last]), l.snapshots[:last], l.undosAhead-1
	} else if game, err := t.gameAfter(kept); err == nil {
		t.game = game
	} else {
		return err
	}
	t.hinted = t.line[kept].hinted
	t.line, t.clocks = t.line[:kept], t.clocks[:min(kept+1, len(t.clocks))]
	t.lookAhead()
	return nil
}

// giveHint takes the hint's next step, or shows it again.
func (t *table) giveHint() (err error) {
	hint := t.hint
	if hint == nil {
		hint, err = t.findHint()
	}
	if err == nil && t.hinted != moveHint {
		err = t.perform(hintAction)
	}
	if err != nil {
		return err
	}
	t.hint = hint
	t.emit(Event{Kind: Hinted, Action: hint.Text}.Saying(t.hintLine(), t.translator))
	return nil
}

// recallHint shows a hint that this turn has had already.
func (t *table) recallHint() {
	if t.hinted != noHint && !t.due && !t.over() {
		t.hint, _ = t.findHint() // it has been found before
	}
}

// halfHint holds while the hint shows only its piece.
func (t *table) halfHint() bool { return t.hinted == pieceHint && t.hint != nil && t.hint.From != "" }

func (t *table) hintLine() Message {
	if t.halfHint() {
		return Message{ID: "hint.piece", Text: "Look at the piece on {cell}. Ask again for its move."}.With("cell", Plain(string(t.hint.From)))
	}
	return Message{ID: "hint.suggest", Text: "Suggest: {move}"}.With("move", Plain(cmp.Or(t.hint.Label, t.hint.Text)))
}

func (t *table) undo() error {
	err := t.perform(undoAction)
	if err == nil {
		t.emit(Event{Kind: Undone}.Saying(Message{ID: "event.undone", Text: "Move taken back."}, t.translator))
	}
	return err
}
