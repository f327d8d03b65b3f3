package challenge

import "cmp"

// The labels of controls that stand in more than one place.
var (
	cancelLabel  = Message{ID: "control.cancel", Text: "Cancel"}
	chooseLabel  = Message{ID: "control.choose", Text: "Choose"}
	confirmLabel = Message{ID: "control.confirm", Text: "Confirm"}
	forfeitLabel = Message{ID: "control.forfeit", Text: "Forfeit"}
	typeLabel    = Message{ID: "control.type", Text: "Type a move"}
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

// controls lists what the player can do in a session now, the most important first.
func (s *Session) controls(hasGrid bool) []Prompt {
	list := &promptList{translator: s.translator}
	switch {
	case len(s.unseen) > 0:
		list.add(Message{ID: "control.skip", Text: "Skip"}, Cancel)
	case s.over():
		if s.dismissable() {
			list.add(Message{ID: "control.continue", Text: "Continue"}, Other)
		}
		// Steps through the moves of a finished game.
		list.add(Message{ID: "control.step", Text: "Step"}, Left, Right)
		if s.offersReview && s.canReview() {
			list.add(Message{ID: "control.review", Text: "Review"}, Review)
		}
	case s.forfeitPending:
		list.add(forfeitLabel, Cancel)
		list.add(Message{ID: "control.keep-playing", Text: "Keep playing"}, Other)
		return list.prompts
	case s.dialog != nil:
		list.add(chooseLabel, Left, Right)
		list.add(confirmLabel, Confirm)
		list.add(cancelLabel, Cancel)
		return list.prompts
	default:
		s.addMoveControls(list)
		s.addHelpControls(list)
	}
	if hasGrid {
		// Turns the board round.
		list.add(Message{ID: "control.flip", Text: "Flip"}, Flip)
	}
	if !s.over() {
		list.add(Message{ID: "control.resign", Text: "Resign"}, Resign)
	}
	return list.prompts
}

func (s *Session) addMoveControls(list *promptList) {
	if button, ok := s.onlyButton(); ok {
		list.add(Plain(cmp.Or(button.Label, button.Text)), Confirm)
		list.add(forfeitLabel, Cancel)
		return
	}
	// Moves the cursor, not a piece.
	list.add(Message{ID: "control.move", Text: "Move"}, Up, Down, Left, Right)
	switch {
	case s.due:
		list.add(forfeitLabel, Cancel)
	case s.selected != "":
		list.add(confirmLabel, Confirm)
		list.add(cancelLabel, Cancel)
		list.add(typeLabel, Typed)
	default:
		list.add(Message{ID: "control.select", Text: "Select"}, Confirm)
		list.add(forfeitLabel, Cancel)
		list.add(typeLabel, Typed)
	}
}

// addHelpControls names the price of help, which the player must know before asking.
func (s *Session) addHelpControls(list *promptList) {
	hint, undo := Message{ID: "control.hint", Text: "Hint"}, Message{ID: "control.undo", Text: "Undo"}
	if s.record.Ticket.Assistance == CostlyHelp && !s.practice() {
		hint, undo = Message{ID: "control.costly-hint", Text: "Hint (no reward)"}, Message{ID: "control.costly-undo", Text: "Undo (no reward)"}
	}
	if s.admitHelp(hintAction) == nil {
		list.add(hint, Hint)
	}
	if s.admitHelp(undoAction) == nil {
		list.add(undo, Undo)
	}
}
