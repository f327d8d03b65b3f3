package challenge_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
)

func tryAll(t *testing.T, s *challenge.Session, inputs ...challenge.Input) {
	t.Helper()
	for _, in := range inputs {
		if err := s.Try(in); err != nil {
			t.Fatalf("%+v: %v", in, err)
		}
	}
}

func down(cell challenge.CellID) challenge.Input { return challenge.Point(challenge.PointerDown, cell) }
func up(cell challenge.CellID) challenge.Input   { return challenge.Point(challenge.PointerUp, cell) }

func again(in challenge.Input) challenge.Input {
	in.Again = true
	return in
}

func cellsWith(s *challenge.Session, mark challenge.Mark) (cells []challenge.CellID) {
	for _, cell := range s.View().Play.Grid.Cells {
		if cell.Has(mark) {
			cells = append(cells, cell.ID)
		}
	}
	return cells
}

func TestThePointerMakesClicksAndDrags(t *testing.T) {
	for want, inputs := range map[string][]challenge.Input{
		"a tap selects: [e2] []":                 {down("e2"), up("e2")},
		"a second lets go: [] []":                {down("e2"), up("e2"), down("e2"), up("e2")},
		"two taps move: [] [e2e4]":               {down("e2"), up("e2"), down("e4"), up("e4")},
		"a drag moves: [] [e2e4]":                {down("e2"), up("e4")},
		"a selected piece drags: [] [e2e4]":      {down("e2"), up("e2"), down("e2"), up("e4")},
		"a drag off the board does not: [e2] []": {down("e2"), up("")},
		"nor a drag there and back: [e2] []":     {down("e2"), up("e2"), down("e2"), challenge.Point(challenge.PointerMove, "e3"), up("e2")},
	} {
		s := start(t, challenge.Ticket{})
		tryAll(t, s, inputs...)
		got := fmt.Sprint(": ", cellsWith(s, challenge.Selected), s.Played())
		equal(t, want, want[len(want)-len(got):], got)
	}
}

func TestTheSecondHalfOfADoublePressIsIgnored(t *testing.T) {
	s := start(t, challenge.Ticket{Assistance: challenge.CostlyHelp})
	for _, move := range []string{"a3", "h3"} {
		tryAll(t, s, challenge.Type(move))
		s.Advance(time.Minute)
	}
	tryAll(t, s, challenge.Press(challenge.Undo), again(challenge.Press(challenge.Undo)))
	equal(t, "plies after a double tap on Undo", len(s.Played()), 2)
	tryAll(t, s, challenge.Press(challenge.GiveUp), again(challenge.Press(challenge.Resign)))
	equal(t, "the question", s.View().Play.Question, &challenge.Question{Text: "Forfeit this game?", Price: "Lose: No penalty"})
	s.SetManner(challenge.Manner{KeepResult: true})
	tryAll(t, s, challenge.Press(challenge.Resign), challenge.Press(challenge.Left), again(challenge.Press(challenge.Left)))
	equal(t, "two quick steps back are two", s.View().Play.End.Step, 0)
}

func TestButtonsKeepTheirPlaces(t *testing.T) {
	s := start(t, challenge.Ticket{Assistance: challenge.CostlyHelp, Options: challenge.Options{"draw-offers": "allowed"}})
	row := func() (text string) {
		for _, button := range s.View().Buttons {
			text += map[bool]string{true: " ", false: " -"}[button.Enabled] + string(button.ID)
		}
		return text
	}
	equal(t, "at the start", row(), " hint -undo -draw how-to-play flip resign")
	tryAll(t, s, challenge.Type("e4"))
	equal(t, "while the opponent thinks", row(), " -hint undo -draw how-to-play flip resign")
	s.Advance(time.Minute)
	equal(t, "after its move", row(), " hint undo draw how-to-play flip resign")
	tryAll(t, s, challenge.Press(challenge.GiveUp))
	equal(t, "under a question", row(), " -hint -undo -draw -how-to-play -flip -resign forfeit keep-playing")
}

func TestAFreeForfeitIsNotCalledAStake(t *testing.T) {
	s := start(t, challenge.Ticket{Stakes: map[challenge.Result]challenge.Reward{challenge.Loss: {"gold": -50}, challenge.Forfeit: {}}})
	tryAll(t, s, challenge.Press(challenge.GiveUp))
	equal(t, "the question", s.View().Play.Question, &challenge.Question{Text: "Forfeit this game?", Price: "Lose: No penalty"})
}

func TestAPremove(t *testing.T) {
	for name, tc := range map[string]struct {
		inputs []challenge.Input
		plies  int
	}{
		"is played at once":   {[]challenge.Input{down("g1"), up("f3")}, 4},
		"is dropped if wrong": {[]challenge.Input{challenge.Click("g1"), challenge.Click("g3")}, 2},
		"is taken back":       {[]challenge.Input{down("g1"), up("f3"), challenge.Press(challenge.Cancel)}, 2},
	} {
		s := start(t, challenge.Ticket{Options: challenge.Options{"clock": "5"}})
		tryAll(t, s, append([]challenge.Input{challenge.Type("e4")}, tc.inputs...)...)
		equal(t, name+": it is marked", len(cellsWith(s, challenge.Premove)) == 2, name != "is taken back")
		s.Advance(time.Minute)
		equal(t, name, len(s.Played()), tc.plies)
		equal(t, name+": nothing is left", fmt.Sprint(cellsWith(s, challenge.Premove), s.View().Notice, s.View().Play.ForfeitPending), "[]false")
		if times := s.Record().Times; tc.plies == 4 && times[2] != 0 {
			t.Errorf("it took %d ms", times[2])
		}
	}

	s := start(t, challenge.Ticket{})
	tryAll(t, s, challenge.Type("e4"), down("g1"))
	s.Advance(time.Minute)
	tryAll(t, s, up("f3"))
	equal(t, "a drag outlasts the reply", s.Played()[2], "g1f3")
}

// wrapped is a host's own rule around a game of ours.
type wrapped struct {
	challenge.Game
	challenge.Definition
}

func (w wrapped) Unwrap() challenge.Game { return w.Game }

func (w wrapped) Start(setup challenge.Setup) (game challenge.Game, err error) {
	w.Game, err = w.Definition.Start(setup)
	return w, err
}

func (w wrapped) Scene() challenge.Scene {
	scene := w.Game.Scene()
	scene.Heading = "Wrapped"
	return scene
}

func TestWrappingAGameLosesNothing(t *testing.T) {
	def := wrapped{Definition: chessgame.New()}
	s, err := challenge.NewSession(def, challenge.Ticket{Assistance: challenge.CostlyHelp, Options: challenge.Options{"clock": "5"}})
	if err != nil {
		t.Fatal(err)
	}
	tryAll(t, s, challenge.Press(challenge.Hint), challenge.Type("Nf3"), challenge.Press(challenge.Undo))
	if s, err = challenge.Resume(def, s.Record()); err != nil {
		t.Fatal(err)
	}
	play := s.View().Play
	equal(t, "after an undo and loading", []string{play.Heading, play.Bottom.Clock.Text}, []string{"Wrapped", "5:00"})
}
