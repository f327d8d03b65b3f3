package challenge

import (
	"slices"
)

// choose takes a click on a cell. It plays the action that ends there, or else selects or releases
// a piece of the player's. On any other cell it keeps the selection and says why the move is refused.
func (s *Session) choose(cell CellID) error {
	from := s.selected
	switch actions := s.actionsTo(cell); {
	case cell == "":
		return nil
	case len(actions) > 0:
		return s.playOneOf(actions)
	case cell == from:
		s.selected = ""
		return nil
	case !s.selectable(cell):
		return s.drop(cell)
	}
	if s.selected = cell; from == "" {
		return nil
	}
	// A click on a second piece of one's own may mean a move, as the king onto its rook does.
	action, refusal := s.interpretCells(from, cell)
	if action != "" && refusal == nil {
		return s.perform(action)
	}
	if action != "" {
		// The click lets go instead, since the next one was perhaps meant for the other piece.
		s.selected, s.notice = "", refusal
	}
	return nil
}

// drop plays the selected piece to a cell, or says why not.
func (s *Session) drop(cell CellID) error {
	if s.selected == "" || s.selected == cell {
		return nil
	}
	if actions := s.actionsTo(cell); len(actions) > 0 {
		return s.playOneOf(actions)
	}
	action, err := s.interpretCells(s.selected, cell)
	if err != nil {
		return err
	}
	return s.perform(action)
}

// actionsTo lists the actions that lead from the selected cell, or from none, to this one.
func (s *Session) actionsTo(cell CellID) []Action {
	return slices.DeleteFunc(s.Actions(), func(a Action) bool { return a.From != s.selected || a.To != cell })
}

// playOneOf asks the player to choose if there are several.
func (s *Session) playOneOf(actions []Action) error {
	if len(actions) == 1 {
		return s.perform(actions[0].Text)
	}
	s.dialog = &DialogView{Choices: actions}
	return nil
}

// selectable holds for a cell where an action starts, and for any piece of a side that can move.
// A piece without a move can thus be picked up, and the player learns why it cannot go anywhere.
func (s *Session) selectable(cell CellID) bool {
	grid := s.game.Scene().Grid
	side := func(id CellID) Side {
		if i := grid.index(id); i >= 0 {
			return grid.Cells[i].Piece.Side
		}
		return ""
	}
	wanted := side(cell)
	return slices.ContainsFunc(s.Actions(), func(a Action) bool { return a.From == cell || wanted != "" && side(a.From) == wanted })
}

func (s *Session) interpretCells(from, to CellID) (action string, err error) {
	if interpreter, ok := s.game.(CellInterpreter); ok {
		return interpreter.InterpretCells(from, to)
	}
	return "", Message{ID: "refused.no-move", Text: "illegal action: there is no move from {from} to {to}"}.
		With("from", Plain(string(from))).With("to", Plain(string(to))).Err(ErrIllegalAction)
}
