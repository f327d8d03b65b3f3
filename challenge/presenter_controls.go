package challenge

import "cmp"

// The labels that stand in more than one place.
var (
	cancelLabel   = Message{ID: "control.cancel", Text: "Cancel"}
	chooseLabel   = Message{ID: "control.choose", Text: "Choose"}
	confirmLabel  = Message{ID: "control.confirm", Text: "Confirm"}
	continueLabel = Message{ID: "control.continue", Text: "Continue"}
	// Turns the board round.
	flipLabel        = Message{ID: "control.flip", Text: "Flip"}
	forfeitLabel     = Message{ID: "control.forfeit", Text: "Forfeit"}
	keepPlayingLabel = Message{ID: "control.keep-playing", Text: "Keep playing"}
	// Ends a lesson before it is finished.
	leaveLabel  = Message{ID: "control.leave", Text: "Leave"}
	resignLabel = Message{ID: "control.resign", Text: "Resign"}
	reviewLabel = Message{ID: "control.review", Text: "Review"}
	skipLabel   = Message{ID: "control.skip", Text: "Skip"}
	typeLabel   = Message{ID: "control.type", Text: "Type a move"}
)

// A promptList collects a view's controls in one language.
type promptList struct {
	translator Translator
	prompts    []Prompt
}

// add gives the same label to each of the controls.
func (l *promptList) add(label Message, controls ...Control) {
	text := label.In(l.translator)
	for _, control := range controls {
		l.prompts = append(l.prompts, Prompt{Control: control, Label: text})
	}
}

// controls lists what the keys do now, the most important first.
func (p *Presenter) controls(play *PlayView) []Prompt {
	t, seat := p.table, p.own()
	list := &promptList{translator: t.translator, prompts: []Prompt{}}
	switch {
	case t.showsResult():
		p.addEndControls(list)
	case p.guidePage > 0:
		if p.hasMoreToRead() {
			list.add(moreLabel, Confirm)
		}
		list.add(closeLabel, Cancel)
		return list.prompts
	case p.inDoubt():
		list.add(thinkAgainLabel, Cancel)
		list.add(playAnywayLabel, Confirm)
		return list.prompts
	case seat == Onlooker:
	case t.over():
		list.add(skipLabel, Cancel)
	case p.asking:
		list.add(p.labelOfGivingUp(seat), Cancel)
		list.add(keepPlayingLabel, Other)
		return list.prompts
	case p.dialog != nil:
		list.add(chooseLabel, Left, Right)
		list.add(confirmLabel, Confirm)
		list.add(cancelLabel, Cancel)
		return list.prompts
	default:
		p.addMoveControls(list, seat)
	}
	if !t.over() {
		list.add(howToPlayLabel, HowToPlay)
	}
	if len(play.Grid.Cells) > 0 {
		list.add(flipLabel, Flip)
	}
	if !t.over() && seat != Onlooker {
		list.add(t.orLeave(resignLabel), Resign)
	}
	return list.prompts
}

func (p *Presenter) addEndControls(list *promptList) {
	t := p.table
	if len(t.faults()) > 0 {
		// The keys that go from one faulty move of a review to the next.
		list.add(Message{ID: "control.faults", Text: "Mistakes"}, Up, Down)
	}
	if t.manner.Next != "" {
		list.add(Plain(t.manner.Next), Confirm)
	}
	if p.dismissable() {
		list.add(continueLabel, Other)
	}
	// Steps through the moves of a finished game.
	list.add(Message{ID: "control.step", Text: "Step"}, Left, Right)
	if t.manner.OfferReview && t.canReview() {
		list.add(reviewLabel, Review)
	}
}

func (p *Presenter) addMoveControls(list *promptList, seat Side) {
	if button, ok := p.onlyButton(seat); ok || p.table.betweenRounds() {
		if ok {
			list.add(Plain(cmp.Or(button.Label, button.Text)), Confirm)
		}
		if p.mayLeave() {
			list.add(laterLabel, Cancel)
		} else {
			list.add(p.table.orLeave(forfeitLabel), Cancel)
		}
	} else {
		// Moves the cursor, not a piece.
		list.add(Message{ID: "control.move", Text: "Move"}, Up, Down, Left, Right)
		switch {
		case !p.table.hasTurn(seat) && (p.selected != "" || p.premove != nil):
			list.add(cancelLabel, Cancel)
		case !p.table.hasTurn(seat):
			list.add(p.table.orLeave(forfeitLabel), Cancel)
		case p.selected != "":
			list.add(confirmLabel, Confirm)
			list.add(cancelLabel, Cancel)
			list.add(typeLabel, Typed)
		default:
			list.add(Message{ID: "control.select", Text: "Select"}, Confirm)
			list.add(p.table.orLeave(forfeitLabel), Cancel)
			list.add(typeLabel, Typed)
		}
	}
	for _, help := range []Control{Hint, Undo} {
		if p.admitHelp(string(help), seat) == nil {
			list.add(p.labelOfHelp(help), help)
		}
	}
}

func (p *Presenter) labelOfGivingUp(seat Side) Message {
	if p.table.betweenPeople() {
		return p.table.resigns(seat)
	}
	return p.table.orLeave(forfeitLabel)
}

// isOnlyLeft reports whether giving up is no defeat: the game cannot be lost, and has no stake.
func (t *table) isOnlyLeft() bool { return !t.terms.staked && t.def.Info().Unlosable }

func (t *table) orLeave(giveUp Message) Message {
	if t.isOnlyLeft() {
		return leaveLabel
	}
	return giveUp
}

func helpName(help Control) Message {
	if help == Undo {
		return Message{ID: "control.undo", Text: "Undo"}
	}
	return Message{ID: "control.hint", Text: "Hint"}
}

// labelOfHelp names the price of help, which the player must know before asking.
func (p *Presenter) labelOfHelp(help Control) Message {
	t := p.table
	label := helpName(help)
	switch left, price := t.freeHelp(string(help)), t.priceOf(string(help)); {
	case help == Hint && t.halfHint():
		// The second half of a hint, which has shown only the piece.
		return Message{ID: "control.show-move", Text: "Show the move"}
	case help == Hint && t.hinted != noHint:
		return label
	case len(price) > 0:
		// A hint or an undo, and what it costs.
		return Message{ID: "control.priced-help", Text: "{help} ({price})"}.With("help", label).With("price", costOf(price).Message())
	case left > MaxUndos, t.practice() && t.hasCostlyHelp():
		return label
	case left > 0 || !t.hasCostlyHelp():
		// A hint or an undo, and how many are left.
		return Message{ID: "control.counted-help", Text: "{help} ({left} left)"}.With("help", label).With("left", Number(left))
	case len(t.trials()) > 0:
		// A hint or an undo that costs the reward, and as much rating as a loss. Keep it short.
		return Message{ID: "control.rated-help", Text: "{help} (rated loss)"}.With("help", label)
	case help == Undo:
		return Message{ID: "control.costly-undo", Text: "Undo (no reward)"}
	}
	return Message{ID: "control.costly-hint", Text: "Hint (no reward)"}
}
