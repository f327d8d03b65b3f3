package challenge

// A premove is a move that the player has set while the computer thinks.
type premove struct {
	from, to CellID
	typed    string // in place of the cells
}

// mayPremove holds while the computer has the turn in a duel.
func (p *Presenter) mayPremove() bool {
	return p.seat == "" && p.table.due && !p.table.over() && p.table.game.duel != nil && !p.table.betweenRounds()
}

func (p *Presenter) isOwnPiece(cell CellID) bool {
	return cell != "" && p.table.game.Scene().Grid.sideOn(cell) == p.own()
}

// chooseEarly takes a click while the computer thinks. It takes back any premove, and begins or sets the next.
func (p *Presenter) chooseEarly(cell CellID) {
	p.premove = nil
	switch {
	case cell == p.selected:
		p.selected = ""
	case p.isOwnPiece(cell):
		p.selected, p.selectedEarly = cell, true
	default:
		p.dropEarly(cell)
	}
}

// dropEarly allows any target, since the reply may clear the way or bring something to take back.
func (p *Presenter) dropEarly(cell CellID) {
	if p.selected != "" && p.selected != cell {
		p.premove, p.selected = &premove{from: p.selected, to: cell}, ""
	}
}

// playPremove follows the computer's move at once. A premove that is not legal now is forgotten, and a
// pawn that promotes becomes what the dialog would have preselected.
func (p *Presenter) playPremove() {
	move, t := p.premove, p.table
	if move == nil || t.due {
		return
	}
	p.premove = nil
	p.inputs++
	if p.catchUp(); move.typed != "" {
		p.notice = p.typed(move.typed, p.own()) // it may have been a slip of the finger, so its refusal is shown
		return
	}
	for _, action := range p.Actions() {
		if action.From == move.from && action.To == move.to {
			_ = p.play(action.Text) // a game that is at its limit of actions says so at the next input
			return
		}
	}
}
