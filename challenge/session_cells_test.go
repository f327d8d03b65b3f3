package challenge_test

import (
	"errors"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
)

const (
	opening         = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	inCheck         = "k3r3/8/8/8/8/8/8/4K2R w K - 0 1"
	throughCheck    = "k4r2/8/8/8/8/8/8/4K2R w K - 0 1"
	readyForCastles = "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1"
)

var gestures = map[string]func(challenge.CellID) challenge.Input{"click": challenge.Click, "drag": challenge.Drop}

func TestARefusedClickOrDragGetsTheReasonOfATypedMove(t *testing.T) {
	for _, tc := range []struct {
		fen      string
		from, to challenge.CellID
	}{
		{opening, "e2", "e5"},
		{opening, "d1", "h5"},
		{"k3r3/8/8/8/8/8/4N3/4K3 w - - 0 1", "e2", "c3"},
		{inCheck, "h1", "h2"},
		{throughCheck, "e1", "g1"},
	} {
		for name, second := range gestures {
			session := start(t, from(tc.fen))
			typed := session.Try(challenge.Type(string(tc.from + tc.to)))
			send(t, session, challenge.Click(tc.from))
			if err := session.Try(second(tc.to)); !errors.Is(err, challenge.ErrIllegalAction) {
				t.Fatalf("%s from %s to %s: got %v", name, tc.from, tc.to, err)
			}
			equal(t, "notice", session.View().Notice, typed.Error())
			equal(t, "moves", session.Played(), []string{})
		}
	}
}

func TestClickingAnyOwnPieceLetsGoOfTheLast(t *testing.T) {
	session := start(t, from(opening))
	send(t, session, challenge.Click("g1"), challenge.Click("d1"))
	equal(t, "selected", marked(session, challenge.Selected), []challenge.CellID{"d1"})
	equal(t, "refused", session.Try(challenge.Click("f3")) != nil, true)
	equal(t, "moves", session.Played(), []string{})
}

func TestADropOnAnOwnPieceKeepsTheSelection(t *testing.T) {
	session := start(t, from(opening))
	send(t, session, challenge.Click("g1"), challenge.Drop("g1"))
	equal(t, "refused", session.Try(challenge.Drop("e2")) != nil, true)
	equal(t, "selected", marked(session, challenge.Selected), []challenge.CellID{"g1"})
}

func TestSelectingKeepsTheCheckInView(t *testing.T) {
	session := start(t, from(inCheck))
	send(t, session, challenge.Click("e1"))
	equal(t, "status", session.View().Play.Status, "Check! Your move")
}

func TestTheKingOntoItsRookCastles(t *testing.T) {
	for rook, want := range map[challenge.CellID]string{"h1": "e1g1", "a1": "e1c1"} {
		for _, last := range []challenge.Input{challenge.Click(rook), challenge.Drop(rook), challenge.Type("e1" + string(rook))} {
			session := start(t, from(readyForCastles))
			send(t, session, challenge.Click("e1"), last)
			equal(t, "moves", session.Played(), []string{want})
		}
	}
	session := start(t, from(opening))
	send(t, session, challenge.Click("e1"), challenge.Click("h1"))
	equal(t, "with pieces between them", marked(session, challenge.Selected), []challenge.CellID{"h1"})
}

func TestRefusedCastlingLeavesNoPieceInHand(t *testing.T) {
	session := start(t, from(throughCheck))
	typed := session.Try(challenge.Type("e1h1"))
	send(t, session, challenge.Click("e1"))
	equal(t, "a drag is refused", errors.Is(session.Try(challenge.Drop("h1")), challenge.ErrIllegalAction), true)
	equal(t, "its notice", session.View().Notice, typed.Error())
	send(t, session, challenge.Click("h1"))
	equal(t, "the notice of a click", session.View().Notice, typed.Error())
	equal(t, "in hand", len(marked(session, challenge.Selected)), 0)
	send(t, session, challenge.Click("g1"))
	equal(t, "moves", session.Played(), []string{})
}

func TestARefusedInputChangesOnlyTheNotice(t *testing.T) {
	for _, tc := range []struct{ before, refused challenge.Input }{
		{challenge.Click("e2"), challenge.Click("e5")},
		{challenge.Click("e2"), challenge.Drop("e5")},
		{challenge.Press(challenge.Cancel), challenge.Type("e5")},
		{challenge.Press(challenge.Cancel), challenge.Press(challenge.Undo)},
	} {
		session := start(t, from(opening))
		send(t, session, tc.before)
		want := session.View().Play
		equal(t, "refused", session.Try(tc.refused) != nil && session.View().Notice != "", true)
		equal(t, "the game", session.View().Play, want)
	}
}
