package puzzle_test

import (
	"errors"
	"flag"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/puzzle"
)

const queenAndKing = "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"

func dealOwn(fen, solution string) error {
	_, err := puzzle.Door().Deal(challenge.Ticket{Options: challenge.Options{"fen": fen, "solution": solution}})
	return err
}

func TestADoorRefusesASolutionThatDoesNotWin(t *testing.T) {
	for _, tc := range []struct{ fen, solution, want string }{
		{queenAndKing, "Qf7#", "Qf7 is stalemate"},
		{queenAndKing, "f1f7", "Qf7 is stalemate"},
		{queenAndKing, "Qf6#", "Qf6+ is written as mate"},
		{"7k/8/8/8/8/8/8/K5Q1 w - -", "Qg7+", "Qg7+ does not win"},
		{"7k/8/8/8/8/8/8/K5Q1 w - -", "Qg8+ Kxg8", "Qg8+ does not win"},
		{"3r2k1/5ppp/8/8/8/8/5PPP/4Q1K1 w - -", "Qd2 h6 Qxd8+", "Qd2 does not win"},
		{"1n4k1/5ppp/8/8/8/8/3Q1PPP/1NB2RK1 w - -", "Qd7", "Qd7 gives away material"},
		{"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", "e4", "e4 does not win"},
	} {
		if err := dealOwn(tc.fen, tc.solution); !errors.Is(err, challenge.ErrBadOption) || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("%s: got %v, want %s", tc.solution, err, tc.want)
		}
	}
}

func TestADoorTakesAnHonestSolution(t *testing.T) {
	for solution, fen := range map[string]string{
		"Qf8#":           queenAndKing,
		"Nc7+ Kd7 Nxa8":  "r3k3/8/8/3N4/8/8/8/4K3 w - -",
		"Nc7+":           "4k3/5ppp/q7/3N4/8/8/5PPP/4K2R w - -",
		"a8=Q":           "8/P7/8/8/8/8/7k/K7 w - -",
		"Qg8+ Rxg8 Nf7#": "5r1k/6pp/7N/3Q4/8/8/8/K7 w - -",
	} {
		if err := dealOwn(fen, solution); err != nil {
			t.Errorf("%s: %v", solution, err)
		}
	}
}

func TestADoorOfTheSecondReleaseStillVerifies(t *testing.T) {
	ticket := challenge.Ticket{Version: "2-597987ed", Options: challenge.Options{"fen": queenAndKing, "solution": "Qf7#"}}
	session, err := challenge.NewSession(puzzle.Door(), ticket)
	must(t, err)
	must(t, session.Try(challenge.Type("Qf7")))
	_, err = challenge.Verify(t.Context(), puzzle.Door(), ticket, session.Record())
	must(t, err)
}

var wholePack = flag.Bool("whole-pack", false, "offer a door every puzzle of the pack, and not one in fifty")

func TestADoorTakesTheSolutionsOfThePack(t *testing.T) {
	var seen, offered, refused int
	for p, err := range puzzle.Builtin().All() {
		must(t, err)
		if seen++; seen%50 != 0 && !*wholePack {
			continue
		}
		var line []string
		for _, move := range p.Solution {
			line = append(line, move.String())
		}
		offered++
		if err := dealOwn(p.Position.FEN(), strings.Join(line, " ")); err != nil {
			refused++
			t.Log(p.Position, line, err)
		}
	}
	if t.Logf("%d of %d are refused", refused, offered); offered == 0 || refused*100 > offered {
		t.Error("want at most one in a hundred")
	}
}
