package chessgame_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

func from(seat challenge.Side, text string) challenge.Input {
	in := challenge.Type(text)
	in.Seat = seat
	return in
}

func twoPeople(t *testing.T) *challenge.Session {
	session := on(t, chessgame.New(), "players", "two", "draw-offers", "allowed", "clock", "5")
	play(t, session, "e4", "e5", "Nf3")
	return session
}

func pressButton(t *testing.T, session *challenge.Session, label string) {
	t.Helper()
	for _, button := range session.View().Buttons {
		if button.Label == label && button.Enabled && session.Try(button.Input) == nil {
			return
		}
	}
	t.Fatalf("%q cannot be pressed among %+v", label, session.View().Buttons)
}

func TestWhoeverResignsLoses(t *testing.T) {
	for label, result := range map[string]string{"White resigns": "0-1", "Black resigns": "1-0"} {
		session := twoPeople(t)
		pressButton(t, session, "Resign")
		pressButton(t, session, label)
		equal(t, "the status", session.View().Play.Status, label)
		contains(t, checkRecord(t, chessgame.New(), session), `[Result "`+result+`"]`)
	}
}

func TestOnlyTheOtherSideAnswersAnOffer(t *testing.T) {
	session := twoPeople(t)
	play(t, session, "draw")
	for _, in := range []challenge.Input{challenge.Type("draw"), challenge.Type("accept-draw"), from(challenge.Black, "accept-draw"), from(challenge.Onlooker, "accept-draw")} {
		if session.Try(in) == nil {
			t.Fatalf("%+v is taken", in)
		}
	}
	pressButton(t, session, "White declines")
	equal(t, "the status", session.View().Play.Status, "Draw declined")
	pressButton(t, session, "Offer draw")
	pressButton(t, session, "White accepts")
	contains(t, checkRecord(t, chessgame.New(), session), "1/2-1/2")
}

func TestEachSeatHasItsOwnScreen(t *testing.T) {
	session := twoPeople(t)
	screens := map[challenge.Side]*challenge.Presenter{}
	for _, seat := range []challenge.Side{challenge.White, challenge.Black, challenge.Onlooker} {
		screens[seat], _ = session.PresenterFor(seat)
	}
	for _, seat := range []challenge.Side{challenge.White, challenge.Onlooker} {
		for _, in := range []challenge.Input{challenge.Type("Nc6"), from(challenge.Black, "Nc6"), challenge.Press(challenge.Hint), challenge.Press(challenge.Undo)} {
			equal(t, string(seat)+" acts out of turn", errors.Is(screens[seat].Try(in), challenge.ErrNotNow), true)
		}
	}
	equal(t, "an onlooker resigns", errors.Is(screens[challenge.Onlooker].Try(challenge.Press(challenge.Resign)), challenge.ErrNotNow), true)
	equal(t, "Black selects", screens[challenge.Black].Try(challenge.Click("b8")), nil)
	for seat, want := range map[challenge.Side][2]string{challenge.White: {"a8", "Black to move"}, challenge.Black: {"h1", "Select destination"}, challenge.Onlooker: {"a8", "Black to move"}} {
		play := screens[seat].View().Play
		equal(t, string(seat)+" sees", [2]string{string(play.Grid.Cells[0].ID), play.Status}, want)
	}
	equal(t, "Black moves", screens[challenge.Black].Try(challenge.Click("c6")), nil)
	equal(t, "White may move", len(screens[challenge.White].Actions()) > 0, true)

	_, err := on(t, chessgame.New()).PresenterFor(challenge.Black)
	equal(t, "the computer's seat is refused", errors.Is(err, challenge.ErrBadInput), true)
}

func TestAMatchEndsByItsVariantsRules(t *testing.T) {
	variant, err := board.ParseVariant("king-of-the-hill")
	equal(t, "the variant", err, nil)
	start, _ := board.ParseFEN(variant, "7k/8/8/8/8/4K3/8/8 w - - 0 1")
	def := chessgame.Variant{
		Info: chessgame.New().Info(), Starts: []chessgame.Start{{Position: start}},
		Tiers: []chessgame.Tier{{Tier: challenge.Tier{ID: "master", Label: "Hill"}, Level: engine.Level{Depth: 2}}},
	}.Define()
	session := on(t, def)
	play(t, session, "Ke4")
	equal(t, "the end", []string{string(session.Outcome().Result), session.Outcome().Summary}, []string{"win", "Decided by: king in the centre."})
	equal(t, "its PGN", strings.Contains(checkRecord(t, def, session), "King of the Hill"), true)
}
