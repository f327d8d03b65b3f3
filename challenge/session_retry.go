package challenge

// A sequel is what the player has asked to follow a finished game or round.
type sequel uint8

const (
	noSequel sequel = iota
	retrySequel
	nextSequel
	laterSequel
)

var (
	retryLabel = Message{ID: "control.retry", Text: "Try again from here"}
	laterLabel = Message{ID: "control.later", Text: "Continue later"}
)

func (p *Presenter) mayLeave() bool {
	return p.table.manner.OfferLater && p.seat == "" && p.table.betweenRounds() && !p.table.over()
}

func (p *Presenter) askForSequel(control Control) error {
	switch manner := p.table.manner; {
	case control == Retry && !manner.OfferRetry, control == Next && manner.Next == "", control == Later && !p.mayLeave():
		return Message{ID: "refused.no-sequel", Text: "That is not on offer after this game."}.Err(ErrNotNow)
	case control == Retry:
		p.sequel = retrySequel
	case control == Later:
		p.sequel = laterSequel
	default:
		p.sequel = nextSequel
	}
	return nil
}

// Sequel returns [Retry], [Next] or [Later] once after the player has asked for it, and otherwise nothing.
func (s *Session) Sequel() Control {
	asked := s.sequel
	s.sequel = noSequel
	return [...]Control{retrySequel: Retry, nextSequel: Next, laterSequel: Later}[asked]
}

// Retry returns a practice game with a new ID, which goes on from the step of the finished game that is
// on the board. If the game was decided by then, it goes on from the player's turn before.
func (s *Session) Retry(id TicketID) (*Session, error) {
	t := s.table
	record := Record{Format: recordFormat, Ticket: t.record.Ticket.clone(), Setup: t.record.Setup, Opponent: t.record.Opponent, Fallback: t.record.Fallback}
	ticket := &record.Ticket
	ticket.ID, ticket.Practice, ticket.Assistance, ticket.Stakes, ticket.Terms = id, true, CostlyHelp, nil, &Terms{Practice: true}
	kept := len(t.line) - s.turnsBack
	for kept > 0 && t.isDecidedAfter(kept) {
		for kept--; kept > 0 && !t.line[kept].byPlayer; {
			kept--
		}
	}
	retry, err := Resume(t.def, record)
	for _, action := range s.Played()[:kept] {
		if err != nil {
			return nil, err
		}
		var spent Millis // the clocks start afresh
		if action == timeoutAction && t.timed() {
			spent = retry.table.timeLeft()
		}
		_, err = retry.table.apply(action, spent)
	}
	return retry, err
}

func (t *table) isDecidedAfter(turns int) bool {
	game, err := t.gameAfter(turns)
	if err != nil || game.Outcome().Over() || !game.round().Playing {
		return true
	}
	step, due := game.Next(0)
	return due && step.Closing
}
