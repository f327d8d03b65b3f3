package challenge

import (
	"slices"
	"strings"
)

// Try takes one input. A refused one changes nothing but the view's Notice, which says
// why; a click or key that merely does nothing is no error. Events come with the next Advance.
func (s *Session) Try(in Input) error {
	if err := in.validate(); err != nil {
		return err
	}
	s.settleResumed()
	s.revision++
	confirming, cursor := s.forfeitPending, s.cursor
	s.forfeitPending, s.notice = false, nil

	var err error
	switch {
	case len(s.unseen) > 0:
		s.handleClosing(in)
	case s.over():
		err = s.handleEnd(in)
	case confirming && in.Control == Cancel:
		err = s.perform(resignAction)
	case s.dialog != nil:
		err = s.handleDialog(in)
	default:
		err = s.handlePlay(in)
	}
	if err != nil {
		s.forfeitPending, s.cursor, s.notice = confirming, cursor, err
	}
	return err
}

func (in Input) validate() error {
	switch in.Control {
	case Up, Down, Left, Right, Confirm, Cancel, ToggleMenu, Decline, Hint, Undo, Resign, Flip, Review, NextOption, Other,
		Clicked, Dropped, Picked, Typed, Chosen, Sought:
	default:
		return Message{ID: "refused.unknown-control", Text: "bad input: unknown control {control}"}.
			With("control", quoted(string(in.Control))).Err(ErrBadInput)
	}
	if len(in.Text) > MaxTypedBytes {
		return Message{ID: "refused.long-line", Text: "bad input: the line is longer than {limit} KiB"}.
			With("limit", Number(MaxTypedBytes>>10)).Err(ErrBadInput)
	}
	return nil
}

func (s *Session) handlePlay(in Input) error {
	switch in.Control {
	case Up:
		s.moveCursor(0, -1)
	case Down:
		s.moveCursor(0, 1)
	case Left:
		s.moveCursor(-1, 0)
	case Right:
		s.moveCursor(1, 0)
	case Confirm:
		if button, ok := s.onlyButton(); ok {
			return s.perform(button.Text)
		}
		return s.choose(s.cursorIn(s.scene()))
	case Clicked, Dropped:
		if s.scene().Grid.index(in.Cell) < 0 {
			return Message{ID: "refused.no-cell", Text: "bad input: there is no cell {cell}"}.With("cell", quoted(string(in.Cell))).Err(ErrBadInput)
		}
		if s.cursor = in.Cell; in.Control == Dropped {
			return s.drop(in.Cell)
		}
		return s.choose(in.Cell)
	case Cancel:
		s.forfeitPending = s.selected == ""
		s.selected = ""
	case Flip:
		s.flipped = !s.flipped
	case Hint, Undo, Resign:
		return s.typed(string(in.Control))
	case Typed:
		return s.typed(in.Text)
	case Sought, Review:
		return Message{ID: "refused.not-finished", Text: "not possible now: only a finished game can be wound back"}.Err(ErrNotNow)
	}
	return nil
}

// onlyButton returns the player's one action if it is a button, such as "Continue". Confirm presses it.
func (s *Session) onlyButton() (Action, bool) {
	if actions := s.Actions(); len(actions) == 1 && actions[0].To == "" && len(s.game.Scene().Grid.Cells) > 0 {
		return actions[0], true
	}
	return Action{}, false
}

func (s *Session) moveCursor(right, down int) {
	scene := s.scene()
	s.cursor = scene.Grid.neighbour(s.cursorIn(scene), right, down)
}

func (s *Session) typed(text string) error {
	text = strings.TrimSpace(text)
	switch strings.ToLower(text) {
	case hintAction:
		return s.giveHint()
	case resignAction:
		return s.perform(resignAction)
	case undoAction:
		if err := s.admitHelp(undoAction); err != nil {
			return err
		}
		if err := s.perform(undoAction); err != nil {
			return err
		}
		s.emit(Event{Kind: Undone}.Saying(Message{ID: "event.undone", Text: "Move taken back."}, s.translator))
		return nil
	}
	if s.due {
		return Message{ID: "refused.not-your-turn", Text: "not possible now: it is not your turn"}.Err(ErrNotNow)
	}
	if interpreter, ok := s.game.(Interpreter); ok {
		action, err := interpreter.Interpret(text)
		if err != nil {
			return err
		}
		return s.perform(action)
	}
	actions := s.Actions()
	i := slices.IndexFunc(actions, func(a Action) bool { return a.Text == text })
	if i < 0 {
		i = slices.IndexFunc(actions, func(a Action) bool { return strings.EqualFold(a.Text, text) })
	}
	if i < 0 {
		return Message{ID: "refused.action", Text: "illegal action: {action}"}.With("action", quoted(text)).Err(ErrIllegalAction)
	}
	return s.perform(actions[i].Text)
}

// admitHelp also refuses help that would make the game practice, and so escape its stake.
func (s *Session) admitHelp(action string) error {
	if s.staked() && s.record.Ticket.Assistance == CostlyHelp {
		return Message{ID: "refused.staked", Text: "not possible now: there is no help in a game with a stake"}.Err(ErrNotNow)
	}
	return s.admit(action)
}

func (s *Session) giveHint() error {
	if s.hint == nil {
		if err := s.admitHelp(hintAction); err != nil {
			return err
		}
		hint, err := s.findHint()
		if err != nil {
			return err
		}
		if err := s.perform(hintAction); err != nil {
			return err
		}
		s.hint = &hint
	}
	s.emit(Event{Kind: Hinted, Action: s.hint.Text}.Saying(s.hintLine(), s.translator))
	return nil
}

// findHint gives the same hint for the same line, so it need not be saved.
func (s *Session) findHint() (Action, error) { return s.game.(Hinter).Hint(s.seed("hint")) }

func (s *Session) restoreHint() {
	if hint, err := s.findHint(); err == nil {
		s.hint = &hint
	}
}

func noSuchChoice(index int) error {
	return Message{ID: "refused.no-choice", Text: "bad input: there is no choice {index}"}.With("index", Number(index)).Err(ErrBadInput)
}

func (s *Session) handleDialog(in Input) error {
	dialog := s.dialog
	switch in.Control {
	case Up, Left:
		dialog.Selected = max(dialog.Selected-1, 0)
	case Down, Right:
		dialog.Selected = min(dialog.Selected+1, len(dialog.Choices)-1)
	case Confirm:
		return s.perform(dialog.Choices[dialog.Selected].Text)
	case Picked:
		if in.Index < 0 || in.Index >= len(dialog.Choices) {
			return noSuchChoice(in.Index)
		}
		return s.perform(dialog.Choices[in.Index].Text)
	case Cancel:
		s.dialog = nil
	case Typed, Resign, Flip, Sought:
		return s.handlePlay(in)
	}
	return nil
}

func (s *Session) handleEnd(in Input) error {
	if s.review != nil && (in.Control == Up || in.Control == Down) {
		s.seekFault(in.Control == Up)
		return nil
	}
	switch in.Control {
	case Review:
		return s.beginReview()
	case Left:
		s.seek(s.shownStep() - 1)
	case Right:
		s.seek(s.shownStep() + 1)
	case Sought:
		s.seek(in.Index)
	case Flip:
		s.flipped = !s.flipped
	default:
		s.dismissed = s.dismissed || s.dismissable()
	}
	return nil
}

func (s *Session) dismissable() bool { return !s.keepsResult && s.waited >= dismissDelay }
