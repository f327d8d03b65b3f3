package challenge

import (
	"cmp"
	"slices"
)

// A buttonList collects a view's buttons in one language.
type buttonList struct {
	translator Translator
	buttons    []Button
}

// add appends an enabled button for a control, and returns it for other changes.
func (l *buttonList) add(group ButtonGroup, id ButtonID, label Message, control Control) *Button {
	l.buttons = append(l.buttons, Button{ID: id, Label: label.In(l.translator), Input: Press(control), Enabled: true, Group: group})
	return &l.buttons[len(l.buttons)-1]
}

// buttons lists what a pointer can press. One that does not apply now is greyed out and stays, so that
// nothing slides under a finger.
func (p *Presenter) buttons(play *PlayView) []Button {
	t := p.table
	list := &buttonList{translator: t.translator}
	if t.showsResult() {
		p.addEndButtons(list, play)
		return list.buttons
	}
	for _, help := range []Control{Hint, Undo} {
		if t.offersHelp(string(help)) && p.seat != Onlooker && !t.betweenRounds() {
			list.add(HelpButtons, ButtonID(help), p.labelOfHelp(help), help).Enabled = !t.over() && p.admitHelp(string(help), p.own()) == nil
		}
	}
	if p.addGameButtons(list, play); p.mayLeave() {
		list.add(GameButtons, "later", laterLabel, Later)
	}
	list.add(TableButtons, "how-to-play", howToPlayLabel, HowToPlay).Enabled = !t.over()
	addFlipButton(list, play)
	switch {
	case p.seat == Onlooker:
	case t.over():
		list.add(TableButtons, "skip", skipLabel, Cancel)
	default:
		list.add(TableButtons, "resign", t.orLeave(resignLabel), GiveUp)
	}
	if play.Question != nil || p.dialog != nil {
		p.addAnswerButtons(list)
	}
	return list.buttons
}

func addFlipButton(list *buttonList, play *PlayView) {
	if len(play.Grid.Cells) > 0 {
		list.add(TableButtons, "flip", flipLabel, Flip)
	}
}

// addGameButtons gives the standing buttons their places first, and then any others that the game offers.
func (p *Presenter) addGameButtons(list *buttonList, play *PlayView) {
	first := len(list.buttons)
	place := func(action Action) *Button {
		button := Button{ID: ButtonID(action.Text), Label: cmp.Or(action.Label, action.Text), Input: Type(action.Text), Group: GameButtons}
		at := slices.IndexFunc(list.buttons[first:], func(placed Button) bool { return placed.ID == button.ID })
		if at < 0 {
			at, list.buttons = len(list.buttons)-first, append(list.buttons, button)
		}
		return &list.buttons[first+at]
	}
	if !play.Waiting || p.table.betweenRounds() {
		p.lastButtons = slices.Clone(play.Buttons)
	}
	for _, action := range slices.Concat(play.Standing, p.lastButtons) {
		place(action)
	}
	for _, seat := range p.seats() {
		offered := play.Buttons
		if seat != p.own() {
			offered = p.table.actionsOf(seat)
		}
		for _, action := range offered {
			button := place(action)
			button.Enabled, button.Input.Seat, button.Label = true, p.named(seat), cmp.Or(action.Label, action.Text)
			button.Primary = p.table.betweenRounds()
		}
	}
}

// named is the seat for a button's input, which needs one only where two people share the screen.
func (p *Presenter) named(seat Side) Side {
	if len(p.seats()) > 1 {
		return seat
	}
	return ""
}

func (p *Presenter) addAnswerButtons(list *buttonList) {
	for i := range list.buttons {
		list.buttons[i].Enabled = false
	}
	switch {
	case p.guidePage > 0:
		more := p.hasMoreToRead()
		list.add(AnswerButtons, "close", closeLabel, Cancel).Primary = !more
		button := list.add(AnswerButtons, "more", moreLabel, Confirm)
		button.Enabled, button.Primary = more, more
	case p.inDoubt():
		list.add(AnswerButtons, "play-anyway", playAnywayLabel, Confirm)
		list.add(AnswerButtons, "think-again", thinkAgainLabel, Cancel).Primary = true
	case p.asking:
		p.addWaysToGiveUp(list)
	default:
		list.add(AnswerButtons, "cancel", cancelLabel, Cancel)
	}
}

func (p *Presenter) addWaysToGiveUp(list *buttonList) {
	for _, seat := range p.seats() {
		id := ButtonID("forfeit")
		if p.named(seat) != "" {
			id += ButtonID("-" + seat)
		}
		list.add(AnswerButtons, id, p.labelOfGivingUp(seat), Resign).Input.Seat = p.named(seat)
	}
	list.add(AnswerButtons, "keep-playing", keepPlayingLabel, Other).Primary = true
}

func (p *Presenter) addEndButtons(list *buttonList, play *PlayView) {
	t, end := p.table, play.End
	list.add(StepButtons, "first", Message{ID: "control.first", Text: "First move"}, First).Enabled = end.Step > 0
	list.add(StepButtons, "back", Message{ID: "control.previous", Text: "Previous move"}, Left).Enabled = end.Step > 0
	list.add(StepButtons, "forward", Message{ID: "control.next", Text: "Next move"}, Right).Enabled = end.Step < end.Steps
	list.add(StepButtons, "last", Message{ID: "control.last", Text: "Last move"}, Last).Enabled = end.Step < end.Steps
	if t.manner.OfferReview && (t.canReview() || t.review != nil) {
		list.add(TableButtons, "review", reviewLabel, Review).Enabled = t.canReview()
	}
	addFlipButton(list, play)
	if t.manner.OfferRetry {
		list.add(SequelButtons, "retry", retryLabel, Retry)
	}
	if !t.manner.KeepResult {
		button := list.add(SequelButtons, "continue", continueLabel, Other)
		button.Enabled, button.Primary = p.dismissable(), t.manner.Next == ""
	}
	if t.manner.Next != "" {
		list.add(SequelButtons, "next", Plain(t.manner.Next), Next).Primary = true
	}
}
