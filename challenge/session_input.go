package challenge

import (
	"fmt"
	"slices"
	"strings"
)

// Try takes one input. A refused one leaves the game as it was and shows as the view's
// Notice; a click or key that merely does nothing is no error. Events come with the next Advance.
func (s *Session) Try(in Input) error {
	if err := in.validate(); err != nil {
		return err
	}
	s.settleResumed()
	s.revision++
	confirming := s.forfeitPending
	s.forfeitPending, s.notice = false, ""

	var err error
	switch {
	case len(s.unseen) > 0:
		s.handleClosing(in)
	case s.over():
		s.handleEnd(in)
	case confirming && in.Control == Cancel:
		err = s.perform(resignAction)
	case s.dialog != nil:
		err = s.handleDialog(in)
	default:
		err = s.handlePlay(in)
	}
	if err != nil {
		s.notice = Printable(err.Error())
	}
	return err
}

func (in Input) validate() error {
	switch in.Control {
	case Up, Down, Left, Right, Confirm, Cancel, ToggleMenu, Decline, Hint, Undo, Resign, Flip, NextOption, Other,
		Clicked, Dropped, Picked, Typed, Chosen, Sought:
	default:
		return fmt.Errorf("%w: unknown control %.40q", ErrBadInput, in.Control)
	}
	if len(in.Text) > MaxTypedBytes {
		return fmt.Errorf("%w: the line is longer than %d KiB", ErrBadInput, MaxTypedBytes>>10)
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
		return s.choose(s.cursorIn(s.scene()))
	case Clicked, Dropped:
		if s.scene().Grid.index(in.Cell) < 0 {
			return fmt.Errorf("%w: there is no cell %.40q", ErrBadInput, in.Cell)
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
	case Sought:
		return fmt.Errorf("%w: only a finished game can be wound back", ErrNotNow)
	}
	return nil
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
		if err := s.perform(undoAction); err != nil {
			return err
		}
		s.emit(Event{Kind: Undone, Text: "Move taken back."})
		return nil
	}
	if s.due {
		return fmt.Errorf("%w: it is not your turn", ErrNotNow)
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
		return fmt.Errorf("%w: %.40q", ErrIllegalAction, text)
	}
	return s.perform(actions[i].Text)
}

func (s *Session) giveHint() error {
	if s.hint == nil {
		if err := s.admit(hintAction); err != nil {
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
	s.emit(Event{Kind: Hinted, Text: s.hintText(), Action: s.hint.Text})
	return nil
}

// findHint gives the same hint for the same line, so it need not be saved.
func (s *Session) findHint() (Action, error) { return s.game.(Hinter).Hint(s.seed("hint")) }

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
			return fmt.Errorf("%w: there is no choice %d", ErrBadInput, in.Index)
		}
		return s.perform(dialog.Choices[in.Index].Text)
	case Cancel:
		s.dialog = nil
	case Typed, Resign, Flip, Sought:
		return s.handlePlay(in)
	}
	return nil
}

func (s *Session) handleEnd(in Input) {
	switch in.Control {
	case Left:
		s.stepsBack = min(s.stepsBack+1, len(s.line))
	case Right:
		s.stepsBack = max(s.stepsBack-1, 0)
	case Sought:
		s.stepsBack = len(s.line) - min(max(in.Index, 0), len(s.line))
	case Flip:
		s.flipped = !s.flipped
	default:
		s.dismissed = s.dismissed || s.dismissable()
	}
}

func (s *Session) dismissable() bool { return !s.keepsResult && s.waited >= dismissDelay }
