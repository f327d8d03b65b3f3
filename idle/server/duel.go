package server

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
)

// duelMemory is how long a duel's code leads to it after its end. Its record stays in both histories.
const duelMemory = 30 * 24 * time.Hour

// both holds something for each side.
type both[T any] struct {
	White T `json:"white,omitzero"`
	Black T `json:"black,omitzero"`
}

var sides = []challenge.Side{challenge.White, challenge.Black}

func (b *both[T]) of(side challenge.Side) *T {
	if side == challenge.Black {
		return &b.Black
	}
	return &b.White
}

func opposite(side challenge.Side) challenge.Side {
	if side == challenge.Black {
		return challenge.White
	}
	return challenge.Black
}

// A duelRow is a duel as the database holds it.
type duelRow struct {
	Version version          `json:"version"`
	Code    DuelCode         `json:"code"`
	State   DuelState        `json:"state"`
	Record  challenge.Record `json:"record"`
	// At is when the last action was taken, or else the last seat.
	At    moment         `json:"at"`
	Seats both[PlayerID] `json:"seats"`
	// Mover has the turn.
	Mover challenge.Side `json:"mover"`
	// Invited, if set, is the only one who may take the free seat.
	Invited  PlayerID                              `json:"invited,omitempty"`
	Stakes   map[challenge.Result]challenge.Reward `json:"stakes,omitempty"`
	Receipts both[challenge.Receipt]               `json:"receipts,omitzero"`
	// WantsRematch has asked for one. Rematch is the duel that both have agreed to.
	WantsRematch challenge.Side `json:"wantsRematch,omitempty"`
	Rematch      DuelCode       `json:"rematch,omitempty"`
}

func (row *duelRow) seatOf(id PlayerID) challenge.Side {
	for _, side := range sides {
		if id != "" && *row.Seats.of(side) == id {
			return side
		}
	}
	return challenge.Onlooker
}

func (row *duelRow) goesOn() bool { return row.State == Waiting || row.State == Playing }

// resultFor turns the table's "one of them has won" into one side's result.
func (row *duelRow) resultFor(side challenge.Side) challenge.Result {
	if row.Record.Winner == opposite(side) && side != challenge.Onlooker {
		return challenge.Loss
	}
	return row.Record.Result
}

// A duel is one person's copy of a duel. It has a table of its own, which follows the row, so that each
// has their own selection and language, and it does not matter which server the other is on.
// Its methods that a step calls do nothing on nil.
type duel struct {
	// duelRow is as it is now, and stored as the database has it.
	duelRow
	stored  duelRow
	changed bool
	// sequel is the rematch that has just been agreed.
	sequel *duel

	server     *Server
	viewer     PlayerID
	translator challenge.Translator
	session    *challenge.Session // nil once rolled back
	advanced   moment
	events     []challenge.Event
	flipped    bool
}

func (d *duel) seat() challenge.Side { return d.seatOf(d.viewer) }

// setUp makes the table from the row. While nobody may move, even a player only looks at it.
func (d *duel) setUp() (err error) {
	board, listed := d.server.world.boards[d.Record.Ticket.Game]
	if !listed {
		return fmt.Errorf("%w %.40q", idle.ErrUnknownGame, d.Record.Ticket.Game)
	}
	if d.session, err = challenge.Resume(board, d.Record); err != nil {
		return err
	}
	seat, turned := d.seat(), d.flipped
	if d.State == Waiting || d.State == CalledOff {
		seat, turned = challenge.Onlooker, seat == challenge.Black
	}
	if err = d.session.SitAt(seat); err == nil && turned {
		err = d.session.Try(challenge.Press(challenge.Flip))
	}
	d.advanced = d.At
	d.speak(d.translator)
	return err
}

func (d *duel) speak(translator challenge.Translator) {
	if d == nil {
		return
	}
	if d.translator = translator; d.session != nil {
		d.session.SetTranslator(translator)
	}
}

// rolledBack returns the duel without all that has not been committed, which may leave nothing.
func (d *duel) rolledBack() *duel {
	if d == nil || d.stored.Version == 0 {
		return nil
	}
	d.duelRow, d.changed, d.sequel, d.session, d.events = d.stored, false, nil, nil, nil
	return d
}

// refresh catches up with a newer state of the row, if there is one.
func (d *duel) refresh(state string) (err error) {
	if d.session == nil {
		err = d.setUp()
	}
	if err != nil || state == "" {
		return err
	}
	var row duelRow
	if err := json.Unmarshal([]byte(state), &row); err != nil {
		return err
	}
	return d.follow(row)
}

// follow plays what is new in a later version of the row.
func (d *duel) follow(row duelRow) error {
	before := d.duelRow
	d.duelRow, d.stored = row, row
	switch {
	case before.State == Waiting || row.State == CalledOff || d.session.Follow(row.Record) != nil:
		return d.setUp()
	case len(row.Record.Actions) > len(before.Record.Actions):
		d.advanced = row.At
		d.hear(d.session.Advance(0), challenge.Opponent)
	default:
		d.advanced += row.At - before.At
	}
	return nil
}

// begun holds once both have moved. From then on the clock runs, and the result counts.
func (d *duel) begun() bool { return len(d.session.Played()) >= len(sides) }

// expiry is when a duel that has not begun is called off.
func (d *duel) expiry() moment {
	wait := d.server.config.Expiry
	if clock := d.Record.Setup.Clock; clock.PerMove && d.State == Playing {
		wait = max(wait, clock.Base.Duration())
	}
	return d.At.plus(wait)
}

func (d *duel) deadline() moment {
	switch {
	case d.State == CalledOff:
		return d.At.plus(d.server.config.Expiry)
	case d.State == Over:
		return d.At.plus(duelMemory)
	case !d.begun():
		return d.expiry()
	}
	return d.advanced.plus(d.session.Deadline())
}

func (d *duel) quietUntil() moment {
	switch {
	case d == nil || d.State == CalledOff:
		return never
	case !d.begun():
		return d.expiry()
	}
	return d.advanced.plus(d.session.Quiet())
}

// advance lets time pass until the present, and by so much more as the studio has asked.
func (d *duel) advance(present moment, ahead time.Duration) {
	if d == nil {
		return
	}
	if ahead > 0 && d.goesOn() {
		d.At, d.advanced, d.changed = d.At-moment(ahead.Milliseconds()), d.advanced-moment(ahead.Milliseconds()), true
	}
	elapsed := max(present.since(d.advanced), 0)
	switch d.advanced = max(d.advanced, present); {
	case d.begun():
		d.hear(d.session.Advance(elapsed), challenge.Player)
		d.noteActions()
	case d.goesOn() && present >= d.expiry():
		d.callOff()
	}
}

// noteActions puts what has been played at this table into the row.
func (d *duel) noteActions() {
	if d.session.Progress().Actions == len(d.Record.Actions) {
		return
	}
	if d.session.Outcome().Over() && !d.begun() {
		d.callOff()
		return
	}
	d.Record, d.Mover, d.At, d.changed = d.session.Record(), d.session.Mover(), d.advanced, true
	if d.Record.Result != challenge.Ongoing {
		d.State = Over
	}
}

func (d *duel) callOff() {
	d.State, d.At, d.changed, d.events = CalledOff, d.advanced, true, nil
	_ = d.setUp() // it has been set up from this record before
}

// ends reports whether the next commit is the one that settles the duel.
func (d *duel) ends() bool { return d != nil && d.State == Over && d.stored.State != Over }

// hear keeps the table's events, as they sound from this seat.
func (d *duel) hear(events []challenge.Event, by challenge.Actor) {
	for _, event := range events {
		switch {
		case event.Kind == challenge.LowTime && d.session.Mover() != d.seat():
			continue
		case event.Kind == challenge.Ended && d.seat() == opposite(d.session.Outcome().Winner) && event.Result == challenge.Win:
			event.Result, event.Cue = challenge.Loss, challenge.LossCue
		case event.By != "":
			event.By = by
		}
		event.Practice = false
		d.events = append(d.events, event)
	}
}
