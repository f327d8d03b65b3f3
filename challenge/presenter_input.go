package challenge

import (
	"cmp"
	"slices"
	"strings"
)

var errNotYourTurn = Message{ID: "refused.not-your-turn", Text: "It is not your turn."}.Err(ErrNotNow)

// Try takes one input. A refused one changes nothing but the view's Notice, which says
// why; a click or key that merely does nothing is no error. Events come with the next Advance.
func (p *Presenter) Try(in Input) error {
	t := p.table
	seat, err := t.seatOf(cmp.Or(p.seat, in.Seat))
	if err = cmp.Or(in.validate(), err); err != nil {
		return err
	}
	t.settleResumed()
	p.catchUp()
	if in.Again && !p.repeats || (in.Control == PointerMove || in.Control == PointerUp) && p.held.cell == "" {
		return nil
	}
	before, cursor := p.layer(), p.cursor
	p.inputs++
	p.asking, p.notice, t.warning = false, nil, nil
	coaching := p.coaching
	doubted := p.dismissCoach()
	switch {
	case p.guidePage > 0 && p.handleGuide(in):
	case doubted != "" && in.Control == Confirm:
		err = t.perform(doubted)
	case doubted != "" && (in.Control == Cancel || in.Control == Other):
		p.selected = ""
	case len(t.unseen) > 0:
		p.handleClosing(in, seat)
	case t.over():
		err = p.handleEnd(in)
	case before.asking && in.Control == Cancel:
		err = p.resign(seat)
	case p.dialog != nil && t.hasTurn(seat):
		err = p.handleDialog(in, seat)
	default:
		err = p.handlePlay(in, seat)
	}
	if p.catchUp(); err != nil {
		p.asking, p.guidePage, p.coaching, p.cursor, p.notice = before.asking, before.page, coaching, cursor, err
	}
	p.repeats = in.bearsRepeating() && p.layer() == before
	return err
}

// A layer tells apart the screens that have different things under the pointer.
type layer struct {
	asking, dialog, doubt bool
	page                  uint8
	actions               int
}

func (p *Presenter) layer() layer {
	return layer{p.asking, p.dialog != nil, p.inDoubt(), p.guidePage, len(p.table.record.Actions)}
}

func (p *Presenter) handlePlay(in Input, seat Side) error {
	switch in.Control {
	case Up:
		p.moveCursor(0, -1)
	case Down:
		p.moveCursor(0, 1)
	case Left:
		p.moveCursor(-1, 0)
	case Right:
		p.moveCursor(1, 0)
	case Confirm:
		if button, ok := p.onlyButton(seat); ok {
			return p.table.perform(button.Text)
		}
		return p.choose(p.cursorIn(p.scene()), seat)
	case Clicked, Dropped, PointerDown, PointerMove, PointerUp:
		return p.point(in, seat)
	case Later:
		return p.askForSequel(Later)
	case Cancel:
		if p.mayLeave() {
			return p.askForSequel(Later)
		}
		p.asking = p.selected == "" && p.premove == nil && seat != Onlooker
		p.selected, p.held, p.premove = "", grip{}, nil
	case GiveUp:
		p.asking, p.selected, p.held, p.premove, p.dialog = seat != Onlooker, "", grip{}, nil, nil
	case Flip:
		p.flipped = !p.flipped
	case HowToPlay:
		p.guidePage, p.selected, p.held, p.dialog = 1, "", grip{}, nil
	case Hint, Undo, Resign:
		return p.typed(string(in.Control), seat)
	case Typed:
		return p.typed(in.Text, seat)
	case Sought, Review, Retry, Next:
		return Message{ID: "refused.not-finished", Text: "Only a finished game can be wound back."}.Err(ErrNotNow)
	}
	return nil
}

// onlyButton returns the player's one action if it is a button, such as "Continue". Confirm presses it.
func (p *Presenter) onlyButton(seat Side) (Action, bool) {
	t := p.table
	if actions := t.actionsOf(seat); len(actions) == 1 && actions[0].To == "" && t.hasTurn(seat) && (t.betweenRounds() || len(t.game.Scene().Grid.Cells) > 0) {
		return actions[0], true
	}
	return Action{}, false
}

func (p *Presenter) moveCursor(right, down int) {
	scene := p.scene()
	p.cursor = scene.Grid.neighbour(p.cursorIn(scene), right, down)
}

func (p *Presenter) typed(text string, seat Side) error {
	t, text := p.table, strings.TrimSpace(text)
	switch word := strings.ToLower(text); {
	case word == resignAction:
		return p.resign(seat)
	case asksHowToPlay(word):
		return p.handlePlay(Press(HowToPlay), seat)
	case isHelp(word):
		return p.askForHelp(word, seat)
	case p.mayPremove() && p.premove == nil && t.game.interpreter() != nil && text != "":
		p.premove, p.selected = &premove{typed: text}, ""
		return nil
	case t.hasTurn(seat) && t.game.interpreter() != nil:
		action, err := t.game.interpreter().Interpret(text)
		if err != nil {
			return err
		}
		return p.play(action)
	}
	actions := t.actionsOf(seat)
	i := slices.IndexFunc(actions, func(a Action) bool { return a.Text == text })
	if i < 0 {
		i = slices.IndexFunc(actions, func(a Action) bool { return strings.EqualFold(a.Text, text) })
	}
	switch {
	case i >= 0:
		return p.play(actions[i].Text)
	case !t.hasTurn(seat):
		return errNotYourTurn
	}
	return Message{ID: "refused.action", Text: "{action} is not possible here."}.With("action", quoted(text)).Err(ErrIllegalAction)
}

func (p *Presenter) resign(seat Side) error {
	if seat == Onlooker {
		return errNotYourTurn
	}
	if p.table.inRound() {
		return p.table.perform(ResignRound)
	}
	return p.table.perform(p.table.resignationOf(seat))
}

// admitHelp gives a hint to the mover alone. Between two people, only a shared screen takes a move back,
// since both must agree to that.
func (p *Presenter) admitHelp(action string, seat Side) error {
	t := p.table
	if seat == Onlooker || t.betweenPeople() && (action == hintAction && seat != t.mover() || action == undoAction && p.seat != "") {
		return errNotYourTurn
	}
	switch {
	case action == hintAction && t.hinted != noHint && t.hasTurn(seat): // it is shown again for nothing
		return nil
	case len(t.priceOf(action)) > 0 && !t.over():
		return t.admitHelp(action, true)
	}
	return t.admit(action)
}

func (p *Presenter) askForHelp(action string, seat Side) error {
	if err := p.admitHelp(action, seat); err != nil {
		return err
	}
	if price := p.table.priceOf(action); len(price) > 0 && (action == undoAction || p.table.hinted == noHint) {
		p.table.askToBuy(action, price)
		return nil
	}
	if action == hintAction {
		return p.table.giveHint()
	}
	p.selectedEarly = false
	return p.table.undo()
}

func (p *Presenter) handleDialog(in Input, seat Side) error {
	choices := p.actionsTo(p.dialog.to, seat)
	switch in.Control {
	case Up, Left:
		p.dialog.choice = max(p.dialog.choice-1, 0)
	case Down, Right:
		p.dialog.choice = min(p.dialog.choice+1, len(choices)-1)
	case Confirm:
		return p.play(choices[p.dialog.choice].Text)
	case Picked:
		if in.Index < 0 || in.Index >= len(choices) {
			return noSuchChoice(in.Index)
		}
		return p.play(choices[in.Index].Text)
	case Cancel:
		p.dialog = nil
	case Typed, Resign, GiveUp, Flip, Sought, HowToPlay:
		return p.handlePlay(in, seat)
	}
	return nil
}

// handleClosing lets the player skip to the result, which nothing can change any more.
func (p *Presenter) handleClosing(in Input, seat Side) {
	switch {
	case in.Control == Flip:
		p.flipped = !p.flipped
	case seat != Onlooker && (in.Control == Cancel || in.Control == Resign):
		p.table.showClosingSteps(len(p.table.unseen))
	}
}

func (p *Presenter) handleEnd(in Input) error {
	if in.Control == Confirm && p.table.manner.Next != "" && p.table.waited >= dismissDelay {
		return p.askForSequel(Next)
	}
	if p.table.review != nil && (in.Control == Up || in.Control == Down) {
		p.seekFault(in.Control == Up)
		return nil
	}
	switch in.Control {
	case Review:
		return p.table.beginReview()
	case Retry, Next:
		return p.askForSequel(in.Control)
	case First:
		p.seek(0)
	case Left:
		p.seek(p.shownStep() - 1)
	case Right:
		p.seek(p.shownStep() + 1)
	case Last:
		p.turnsBack = 0
	case Sought:
		p.seek(in.Index)
	case Flip:
		p.flipped = !p.flipped
	default:
		p.dismissed = p.dismissed || p.dismissable()
	}
	return nil
}

func (p *Presenter) dismissable() bool {
	return !p.table.manner.KeepResult && p.table.waited >= dismissDelay
}
