package challenge

import "slices"

// A grip is the piece under a pointer that is down. One that was selected already is let go only if
// the pointer comes up on it without having left, since the press may begin a drag.
type grip struct {
	cell     CellID
	letsGoUp bool
}

// point takes a click, a drop, or a part of either.
func (p *Presenter) point(in Input, seat Side) error {
	held := p.held
	if in.Control == PointerMove {
		p.held.letsGoUp = held.letsGoUp && in.Cell == held.cell
		return nil
	}
	if p.held = (grip{}); in.Control == PointerUp && in.Cell == "" {
		return nil
	}
	if p.scene().Grid.index(in.Cell) < 0 {
		return Message{ID: "refused.no-cell", Text: "There is no cell {cell}."}.With("cell", quoted(string(in.Cell))).Err(ErrBadInput)
	}
	p.cursor = in.Cell
	switch {
	case in.Control == PointerDown && in.Cell == p.selected:
		p.held = grip{cell: in.Cell, letsGoUp: true}
		return nil
	case in.Control == Dropped, in.Control == PointerUp && (in.Cell != held.cell || !held.letsGoUp):
		return p.drop(in.Cell, seat)
	}
	err := p.choose(in.Cell, seat)
	if in.Control == PointerDown && in.Cell == p.selected {
		p.held = grip{cell: in.Cell}
	}
	return err
}

// choose takes a click on a cell. It plays the action that ends there, or else selects or releases
// a piece of the player's. On any other cell it keeps the selection and says why the move is refused.
func (p *Presenter) choose(cell CellID, seat Side) error {
	from := p.selected
	switch actions := p.actionsTo(cell, seat); {
	case p.mayPremove() && seat != Onlooker:
		p.chooseEarly(cell)
		return nil
	case cell == "" || !p.table.hasTurn(seat):
		return nil
	case len(actions) > 0:
		return p.playOneOf(actions)
	case cell == from:
		p.selected = ""
		return nil
	case !p.selectable(cell, seat) && from == "":
		p.inspect(cell)
		return nil
	case !p.selectable(cell, seat):
		return p.drop(cell, seat)
	}
	if p.selected = cell; from == "" {
		return nil
	}
	// A click on a second piece of one's own may mean a move, as the king onto its rook does.
	action, refusal := p.interpretCells(from, cell)
	if action != "" && refusal == nil {
		return p.play(action)
	}
	if action != "" {
		// The click lets go instead, since the next one was perhaps meant for the other piece.
		p.selected, p.notice = "", refusal
	}
	return nil
}

// drop plays the selected piece to a cell, or says why not.
func (p *Presenter) drop(cell CellID, seat Side) error {
	if p.mayPremove() && seat != Onlooker {
		p.dropEarly(cell)
	}
	if p.selected == "" || p.selected == cell || !p.table.hasTurn(seat) {
		return nil
	}
	if actions := p.actionsTo(cell, seat); len(actions) > 0 {
		return p.playOneOf(actions)
	}
	action, err := p.interpretCells(p.selected, cell)
	if err != nil {
		return err
	}
	return p.play(action)
}

// actionsTo lists the actions that lead from the selected cell, or from none, to this one.
func (p *Presenter) actionsTo(cell CellID, seat Side) []Action {
	return slices.DeleteFunc(p.table.actionsOf(seat), func(a Action) bool { return a.From != p.selected || a.To != cell })
}

// playOneOf asks the player to choose if there are several.
func (p *Presenter) playOneOf(actions []Action) error {
	if len(actions) == 1 {
		return p.play(actions[0].Text)
	}
	p.dialog = &openDialog{to: actions[0].To}
	return nil
}

// selectable holds for a cell where an action starts, and for any piece of a side that can move.
// A piece without a move can thus be picked up, and the player learns why it cannot go anywhere.
func (p *Presenter) selectable(cell CellID, seat Side) bool {
	grid := p.table.game.Scene().Grid
	wanted := grid.sideOn(cell)
	return slices.ContainsFunc(p.table.actionsOf(seat), func(a Action) bool { return a.From == cell || wanted != "" && grid.sideOn(a.From) == wanted })
}

func (p *Presenter) interpretCells(from, to CellID) (action string, err error) {
	if interpreter := p.table.game.cellInterpreter(); interpreter != nil {
		return interpreter.InterpretCells(from, to)
	}
	return "", Message{ID: "refused.no-move", Text: "There is no move from {from} to {to}."}.
		With("from", Plain(string(from))).With("to", Plain(string(to))).Err(ErrIllegalAction)
}
