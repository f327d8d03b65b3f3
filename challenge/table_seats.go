package challenge

import "fmt"

// Onlooker is the seat of someone who watches a game, and can change nothing in it.
const Onlooker Side = "onlooker"

// betweenPeople reports whether a person sits on both sides. Otherwise the computer has the far seat.
func (t *table) betweenPeople() bool { return len(t.record.Setup.Players) > 0 }

// mover is the side whose turn it is. A game that is no [Duel] has one seat, with the empty name.
func (t *table) mover() Side {
	if t.game.duel == nil {
		return ""
	}
	_, mover := t.game.duel.Sides()
	return mover
}

// people lists the seats that persons have taken.
func (t *table) people() []Side {
	switch {
	case t.betweenPeople():
		return []Side{White, Black}
	case t.game.duel == nil:
		return []Side{""}
	}
	bottom, _ := t.game.duel.Sides()
	return []Side{bottom}
}

// seatOf tells whom an input from a seat speaks for. Without a seat it is from the one person, or else the mover.
func (t *table) seatOf(seat Side) (Side, error) {
	people := t.people()
	for _, person := range people {
		if seat == person || seat == "" && (len(people) == 1 || person == t.mover()) {
			return person, nil
		}
	}
	if seat == Onlooker {
		return seat, nil
	}
	return seat, fmt.Errorf("%w: no person has the seat %.40q", ErrBadInput, seat)
}

// hasTurn reports whether the game waits for the person in a seat.
func (t *table) hasTurn(seat Side) bool {
	return !t.over() && !t.due && seat != Onlooker && (seat == t.mover() || !t.betweenPeople())
}

// actionsOf lists what the person in a seat may do now.
func (t *table) actionsOf(seat Side) []Action {
	switch {
	case t.hasTurn(seat):
		return t.game.Actions()
	case t.over() || t.due || seat == Onlooker || t.game.answerer() == nil:
		return nil
	}
	return t.game.answerer().Answers()
}

// resignationOf is the action by which a seat gives up.
func (t *table) resignationOf(seat Side) string {
	if t.betweenPeople() && seat != t.mover() {
		return resignAction + " " + string(seat)
	}
	return resignAction
}

func (t *table) resigns(seat Side) Message {
	return Message{ID: "status.player-resigned", Text: "{name} resigns"}.With("name", t.record.Setup.PlayerName(seat))
}

// PlayerName is the name of one of two people, or else that of their side.
func (s Setup) PlayerName(side Side) Message {
	switch {
	case s.Players[side] != "":
		return Plain(Printable(s.Players[side]))
	case side == White:
		return Message{ID: "seat.white", Text: "White"}
	}
	return Message{ID: "seat.black", Text: "Black"}
}
