package server

import (
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle/wire"
)

var (
	waitingLine   = challenge.Message{ID: "duel.waiting", Text: "Waiting for the other player"}
	calledOffLine = challenge.Message{ID: "duel.called-off", Text: "The game was called off"}
	leaveLabel    = challenge.Message{ID: "command.leave", Text: "Leave"}
	// A button that takes back an invitation.
	callOffLabel = challenge.Message{ID: "duel.call-off", Text: "Call off"}
)

// playDuel takes an input for the duel on screen.
func (p *player) playDuel(r *request) error {
	asked, err := wire.Decode[struct {
		Envelope
		Input challenge.Input `json:"input"`
	}](r.body)
	if err != nil {
		return err
	}
	d, in := p.duel, asked.Input
	onlooks := d.seat() == challenge.Onlooker
	resigns := in.Control == challenge.Resign || in.Control == challenge.Typed && strings.EqualFold(strings.TrimSpace(in.Text), string(challenge.Resign))
	switch {
	case in.Seat != "" && in.Seat != d.seat():
		return refusal(Forbidden, "that is not your seat")
	case in.Control == challenge.Later, in.Control == challenge.Cancel && (onlooks || d.State == CalledOff):
		p.account.Duel = ""
		return nil
	case d.State == Waiting && !onlooks && (resigns || in.Control == challenge.Cancel):
		d.callOff()
		return nil
	case d.State == Waiting && in.Control == challenge.Typed:
		return waitingLine.Err(challenge.ErrNotNow)
	case d.State == CalledOff && in.Control == challenge.Typed:
		return calledOffLine.Err(challenge.ErrNotNow)
	case d.State == Over && in.Control == challenge.Typed: // a move that crossed the end must not dismiss it
		return challenge.Message{ID: "refused.game-over", Text: "The game is over."}.Err(challenge.ErrNotNow)
	}
	d.setManner()
	err = d.session.Try(in)
	d.hear(d.session.Advance(0), challenge.Player)
	switch d.noteActions(); {
	case d.session.Sequel() == challenge.Next:
		return d.askForRematch()
	case d.session.Dismissed():
		p.account.Duel = ""
	}
	return err
}

// setManner offers a rematch and a review once the duel is over.
func (d *duel) setManner() {
	if d.State != Over {
		return
	}
	manner := challenge.Manner{OfferReview: d.server.world.config.OfferReview}
	if seat := d.seat(); seat != challenge.Onlooker {
		label := challenge.Message{ID: "duel.rematch", Text: "Rematch"}
		switch d.WantsRematch {
		case seat:
			label = challenge.Message{ID: "duel.rematch-offered", Text: "Rematch offered"}
		case opposite(seat):
			label = challenge.Message{ID: "duel.accept-rematch", Text: "Accept rematch"}
		}
		manner.Next = label.In(d.translator)
		d.session.SetReceipt(*d.Receipts.of(seat))
	}
	d.session.SetManner(manner)
}

// view adds what the table does not know: whether both have come, and what is at stake.
func (d *duel) view() challenge.View {
	d.setManner()
	view, seat := d.session.View(), d.seat()
	play := view.Play
	say := func(message challenge.Message) string { return message.In(d.translator) }
	offer := func(id challenge.ButtonID, label challenge.Message) {
		view.Controls = slices.Insert(view.Controls, 0, challenge.Prompt{Control: challenge.Cancel, Label: say(label)})
		view.Buttons = append(view.Buttons, challenge.Button{ID: id, Label: say(label), Input: challenge.Press(challenge.Cancel), Enabled: true, Group: challenge.TableButtons})
	}
	if d.State == Playing || d.State == Over {
		d.flipped = play.Flipped
	}
	for _, shown := range []*challenge.Seat{play.Top, play.Bottom} {
		if shown.Side == seat && d.Record.Setup.Players[seat] == "" {
			shown.Name = say(challenge.Message{ID: "seat.you", Text: "You"})
		}
	}
	if !d.begun() {
		play.Top.Clock.Running, play.Bottom.Clock.Running = false, false
	}
	switch d.State {
	case Waiting:
		play.Status, play.Tone, play.Turn, play.Waiting = say(waitingLine), challenge.Neutral, "", true
	case CalledOff:
		play.Status, play.Tone, play.Turn = say(calledOffLine), challenge.Neutral, ""
	case Over:
		if play.End.Result = d.resultFor(seat); play.End.Result != d.Record.Result && play.Tone == challenge.Good {
			play.Tone = challenge.Bad
		}
	case Playing:
	}
	switch {
	case play.Question != nil:
	case d.State == CalledOff || seat == challenge.Onlooker && d.goesOn():
		offer("leave", leaveLabel)
	case d.State == Waiting:
		offer("call-off", callOffLabel)
	}
	switch win, loss := d.Stakes[challenge.Win].Message(), d.Stakes[challenge.Loss].Message(); {
	case d.State == Over && seat != challenge.Onlooker:
		play.End.Reward = say(d.Stakes[play.End.Result].Message())
	case !d.goesOn():
	case win.ID != "" && loss.ID != "":
		play.Stake = say(challenge.Message{ID: "stake.both", Text: "Stake: {win} / {loss}"}.With("win", win).With("loss", loss))
	case loss.ID != "":
		play.Stake = say(challenge.Message{ID: "stake.loss", Text: "Stake: {loss}"}.With("loss", loss))
	}
	return view
}

func (d *duel) describe() Duel {
	seat := d.seat()
	described := Duel{Code: d.Code, Game: d.Record.Ticket.Game, State: d.State, Seat: seat, YourTurn: d.State == Playing && d.Mover == seat, Rematch: d.WantsRematch}
	if seat != challenge.Onlooker {
		described.Opponent = d.Record.Setup.Players[opposite(seat)]
	}
	return described
}
