package chessgame

import (
	"context"
	"fmt"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// The events of a draw offer. One that is accepted ends the game.
const (
	DrawOffered  challenge.EventKind = "draw-offered"
	DrawDeclined challenge.EventKind = "draw-declined"
)

// A drawOffer is the latest one in a match, if made is set.
type drawOffer struct {
	made, stands bool
	by           board.Color
	ply          int
}

// movesBetweenOffers keeps a player from asking at every move.
const movesBetweenOffers = 5

// offersItself reports whether the side to move has made the offer that stands.
func (m *match) offersItself() bool { return m.offer.stands && m.offer.by == m.turn() }

// refuseOffer says why the side to move cannot offer or accept a draw now.
func (m *match) refuseOffer() error {
	wait := movesBetweenOffers - (m.plies-m.offer.ply)/2
	var why challenge.Message
	switch early := m.terms.rules == earlyRules; {
	case !m.terms.drawOffers:
		why = challenge.Message{ID: "draw.off", Text: "Draws cannot be offered in this game."}
	case early && m.terms.betweenPeople():
		return nil
	case m.plies < 2 && !early:
		why = challenge.Message{ID: "draw.too-early", Text: "A draw can be offered once both sides have moved."}
	case m.offersItself():
		why = challenge.Message{ID: "draw.stands", Text: "Your offer stands; make your move, and the other side can accept it."}
	case m.offer.made && !m.terms.betweenPeople() && wait > 0:
		why = challenge.Message{
			ID: "draw.too-soon", Text: "You can offer again after one more move.", Plural: "You can offer again after {count} more moves.",
		}.WithCount(int64(wait))
	default:
		return nil
	}
	return why.Err(challenge.ErrIllegalAction)
}

func (m *match) offerButton() challenge.Action {
	return challenge.Action{Text: DrawAction, Label: m.narrator.say(challenge.Message{ID: "draw.offer", Text: "Offer draw"})}
}

// drawButtons are those of the side to move.
func (m *match) drawButtons() []challenge.Action {
	switch {
	case m.offer.stands && !m.offersItself():
		return m.answerButtons()
	case !m.offer.stands && m.refuseOffer() == nil:
		return []challenge.Action{m.offerButton()}
	}
	return nil
}

// Answers lets a person answer an offer without waiting for their turn.
func (m *match) Answers() []challenge.Action {
	if !m.offersItself() || !m.terms.betweenPeople() {
		return nil
	}
	return m.answerButtons()
}

// answerButtons name their side, since both people may see them.
func (m *match) answerButtons() []challenge.Action {
	button := func(action string, label challenge.Message) challenge.Action {
		return challenge.Action{Text: action, Label: m.narrator.say(label.With("side", sideName(m.offer.by.Other())))}
	}
	return []challenge.Action{
		// A button that accepts the offer of a draw. Keep it short.
		button(acceptAction, challenge.Message{ID: "draw.side-accepts", Text: "{side, select, white {White} other {Black}} accepts"}),
		button(declineAction, challenge.Message{ID: "draw.side-declines", Text: "{side, select, white {White} other {Black}} declines"}),
	}
}

func (m *match) offerDraw() ([]challenge.Event, error) {
	if err := m.refuseOffer(); err != nil {
		return nil, err
	}
	if m.offer.stands {
		return m.answerOffer(acceptAction)
	}
	m.offer = drawOffer{made: true, stands: true, by: m.turn(), ply: m.plies}
	event := challenge.Event{Kind: DrawOffered, By: challenge.Player, Action: DrawAction}
	return []challenge.Event{event.Saying(m.offerLine(), m.narrator.Translator)}, nil
}

func (m *match) offerLine() challenge.Message {
	return challenge.Message{ID: "draw.offered", Text: "{side, select, white {White} other {Black}} offers a draw"}.With("side", sideName(m.offer.by))
}

func isAnswer(action string) bool { return action == acceptAction || action == declineAction }

func (m *match) answerOffer(action string) ([]challenge.Event, error) {
	switch action {
	case acceptAction:
		m.agreed = Agreement
		return nil, nil
	case declineAction:
		m.offer.stands = false
		return []challenge.Event{challenge.Event{Kind: DrawDeclined, By: m.actor(m.offer.by.Other())}.Saying(m.declinedLine(), m.narrator.Translator)}, nil
	}
	return nil, fmt.Errorf("%w: the offer of a draw must be answered first", challenge.ErrIllegalAction)
}

// declinedLine gives the computer's reason, and says when it is worth asking again.
func (m *match) declinedLine() challenge.Message {
	position := m.game.Position()
	first, again := firstDrawMove(position.Variant()), position.MoveNumber()+movesBetweenOffers
	switch {
	case m.terms.betweenPeople():
		return challenge.Message{ID: "draw.declined", Text: "Draw declined"}
	case position.MoveNumber() < first:
		return challenge.Message{ID: "draw.declined-early", Text: "Too early for a draw. Ask from move {move}"}.With("move", challenge.Number(max(first, again)))
	}
	return challenge.Message{ID: "draw.declined-ahead", Text: "Your opponent is ahead. Ask from move {move}"}.With("move", challenge.Number(again))
}

// firstDrawMove is the move from which the computer accepts a draw. An earlier one would pay for no game.
func firstDrawMove(variant board.Variant) int {
	if variant.FullSize() {
		return 30
	}
	return 15
}

// answerTo accepts the offer of the side to move if the game is long enough, and the computer no better.
func (d *definition) answerTo(ctx context.Context, game *board.Game) (action string, err error) {
	const level engine.Score = 25
	if position := game.Position(); position.MoveNumber() < firstDrawMove(position.Variant()) {
		return declineAction, nil
	}
	result, err := d.search(ctx, game, engine.Limits{Depth: 6, Nodes: 8000})
	if err != nil || result.Lines[0].Score < -level {
		return declineAction, err
	}
	return acceptAction, nil
}
