package challenge_test

import (
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
)

const (
	mateInOne = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"
	promotion = "8/P6k/8/8/8/8/7p/K7 w - - 0 1"
	longWait  = time.Minute
)

func start(t *testing.T, ticket challenge.Ticket) *challenge.Session {
	t.Helper()
	session, err := challenge.NewSession(chessgame.New(), ticket)
	if err != nil {
		t.Fatal(err)
	}
	return session
}

func from(fen string) challenge.Ticket {
	return challenge.Ticket{Options: challenge.Options{chessgame.FENOption: fen}}
}

func send(t *testing.T, session *challenge.Session, inputs ...challenge.Input) {
	t.Helper()
	for _, in := range inputs {
		if err := session.Try(in); err != nil {
			t.Fatalf("%+v: %v", in, err)
		}
	}
}

func presses(controls ...challenge.Control) []challenge.Input {
	var inputs []challenge.Input
	for _, control := range controls {
		inputs = append(inputs, challenge.Press(control))
	}
	return inputs
}

func marked(session *challenge.Session, mark challenge.Mark) []challenge.CellID {
	var cells []challenge.CellID
	for _, cell := range session.View().Play.Grid.Cells {
		if cell.Has(mark) {
			cells = append(cells, cell.ID)
		}
	}
	slices.Sort(cells)
	return cells
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
