package challenge

// A Presenter is one screen of a game. It turns inputs into actions, and the game into a finished [View],
// so that a front end decides only where things go and how they look. It judges nothing.
type Presenter struct {
	table *table
	seat  Side // empty for the screen that all who sit here share

	cursor   CellID // empty until moved: the scene's focus
	selected CellID
	held     grip
	dialog   *openDialog
	premove  *premove
	// selectedEarly says that the piece was picked up while the computer thought, and stays in the hand when it moves.
	selectedEarly bool
	flipped       bool
	asking        bool  // whether to give up
	guidePage     uint8 // of "How to play", from 1 while it is open
	coaching      *coaching
	notice        error // why the last input was refused
	// repeats says that the second half of a double press would mean what the first did.
	repeats bool
	// lastButtons are the game's own on the last turn that was shown. They stay while the opponent thinks.
	lastButtons []Action

	turnsBack int // how far the finished game is wound back
	dismissed bool
	sequel    sequel

	// The table's counts of actions and boards when this screen last looked.
	seenActions int
	seenBoards  int32
	inputs      Revision
}

// An openDialog asks which of the actions from the selected cell to another is meant.
type openDialog struct {
	to     CellID
	choice int
}

func newPresenter(t *table, seat Side) Presenter {
	return Presenter{table: t, seat: seat, seenActions: len(t.record.Actions)}
}

// catchUp forgets all that belonged to the moment before the table's latest action.
func (p *Presenter) catchUp() {
	t := p.table
	if p.seenActions != len(t.record.Actions) {
		p.seenActions = len(t.record.Actions)
		if !p.selectedEarly || t.over() || !p.isOwnPiece(p.selected) {
			p.selected, p.held = "", grip{}
		}
		p.dialog, p.notice, p.selectedEarly, p.coaching = nil, nil, false, nil
		if t.over() {
			p.asking, p.guidePage = false, 0
		}
		if !p.mayPremove() {
			p.premove = nil
		}
	}
	if p.seenBoards != t.boards {
		p.seenBoards, p.cursor, p.lastButtons = t.boards, "", nil
	}
}

// own is the seat that this screen plays for now.
func (p *Presenter) own() Side {
	seat, _ := p.table.seatOf(p.seat) // checked when the presenter was made
	return seat
}

// seats lists all who play at this screen.
func (p *Presenter) seats() []Side {
	switch p.seat {
	case "":
		return p.table.people()
	case Onlooker:
		return nil
	}
	return []Side{p.seat}
}

// Actions lists what the player may do now. Play one by sending its Text with [Type].
func (p *Presenter) Actions() []Action { return p.table.actionsOf(p.own()) }

// Dismissed reports whether the game is over and its overlay gone.
func (p *Presenter) Dismissed() bool {
	return (p.dismissed || p.table.endsUnseen) && !p.table.manner.KeepResult
}

// Revision tells when a new [Presenter.View] is worth asking for.
func (p *Presenter) Revision() Revision { return p.table.revision + p.inputs }

func (p *Presenter) say(message Message) string { return p.table.say(message) }
