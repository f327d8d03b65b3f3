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

var declinedLine = challenge.Message{ID: "draw.declined", Text: "Draw declined. Your move"}

// refuseOffer says why the side to move cannot offer or accept a draw now.
func (m *match) refuseOffer() error {
	wait := movesBetweenOffers - (m.plies-m.offer.ply)/2
	switch {
	case !m.terms.drawOffers:
		return challenge.Message{ID: "draw.off", Text: "illegal action: draws cannot be offered in this game"}.Err(challenge.ErrIllegalAction)
	case m.plies < 2 && m.terms.rules != earlyRules:
		return challenge.Message{ID: "draw.too-early", Text: "illegal action: a draw can be offered once both sides have moved"}.Err(challenge.ErrIllegalAction)
	case m.offer.made && !m.terms.twoPlayers && wait > 0:
		return challenge.Message{
			ID: "draw.too-soon", Text: "illegal action: you can offer again after one more move", Plural: "illegal action: you can offer again after {count} more moves",
		}.WithCount(int64(wait)).Err(challenge.ErrIllegalAction)
	}
	return nil
}

func (m *match) drawButton() challenge.Action {
	label := challenge.Message{ID: "draw.offer", Text: "Offer draw"}
	if m.offer.stands {
		label = challenge.Message{ID: "draw.accept", Text: "Accept draw"}
	}
	return challenge.Action{Text: DrawAction, Label: m.narrator.say(label)}
}

func (m *match) offerDraw() ([]challenge.Event, error) {
	if err := m.refuseOffer(); err != nil {
		return nil, err
	}
	if m.offer.stands {
		m.agreed = Agreement
		return nil, nil
	}
	m.offer = drawOffer{made: true, stands: true, by: m.turn(), ply: m.plies}
	event := challenge.Event{Kind: DrawOffered, By: challenge.Player, Action: DrawAction}
	return []challenge.Event{event.Saying(m.offerLine(), m.narrator.Translator)}, nil
}

func (m *match) offerLine() challenge.Message {
	return challenge.Message{ID: "draw.offered", Text: "{side, select, white {White} other {Black}} offers a draw"}.With("side", sideName(m.offer.by))
}

func (m *match) answerOffer(action string) ([]challenge.Event, error) {
	switch action {
	case acceptAction:
		m.agreed = Agreement
		return nil, nil
	case declineAction:
		m.offer.stands = false
		return []challenge.Event{challenge.Event{Kind: DrawDeclined, By: challenge.Opponent}.Saying(declinedLine, m.narrator.Translator)}, nil
	}
	return nil, fmt.Errorf("%w: the offer of a draw must be answered first", challenge.ErrIllegalAction)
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
