package puzzle_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/puzzle"
)

func TestADoorTakesAnyBoard(t *testing.T) {
	for _, tc := range []struct{ fen, wrong, right string }{
		{"k3/4/1K2/4/3R w", "Rd2", "Rd5"},
		{"k4/*4/1K3/5/4R w", "Re2", "Re5"},
	} {
		ticket := challenge.Ticket{Options: challenge.Options{"fen": tc.fen, "solution": tc.right, "attempts": "2"}}
		session, err := challenge.NewSession(puzzle.Door(), ticket)
		if err != nil {
			t.Fatal(err)
		}
		for _, move := range []string{tc.wrong, tc.right} {
			if err := session.Try(challenge.Type(move)); err != nil {
				t.Fatal(err)
			}
			session.View()
			session.Advance(time.Minute)
		}
		if verdict, err := challenge.Verify(context.Background(), puzzle.Door(), ticket, session.Record()); err != nil || verdict.Outcome.Result != challenge.Win {
			t.Errorf("%s: got %+v, %v", tc.fen, verdict, err)
		}
	}
}

func TestEveryFileFormatTakesAnyBoard(t *testing.T) {
	for _, text := range []string{
		`{"id": "small", "fen": "k3/4/1K2/4/3R w - - 0 1", "solution": ["d1d5"]}`,
		`k3/4/1K2/4/3R w - - bm Rd5#; id "small";`,
		"PuzzleId,FEN,Moves\nsmall,1k2/4/1K2/4/3R b - - 0 1,b5a5 d1d5",
		"small,1k2/4/1K2/4/3R b - - 0 1,b5a5 d1d5",
	} {
		var read []string
		for p, err := range puzzle.Read(strings.NewReader(text)) {
			if err != nil {
				t.Fatalf("%s: %v", text, err)
			}
			read = append(read, strings.Fields(p.Position.FEN())[0]+" "+string(p.Goal))
		}
		if len(read) != 1 || read[0] != "k3/4/1K2/4/3R mate" {
			t.Errorf("%s gives %q", text, read)
		}
	}
}
