package chessgame_test

import (
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
)

func TestPGNLeavesOutWhatWasTakenBackAndScoresAResignation(t *testing.T) {
	session, err := challenge.NewSession(chessgame.New(), challenge.Ticket{
		Assistance: challenge.CostlyHelp,
		Options:    challenge.Options{chessgame.FENOption: "3r2k1/3r1ppp/8/8/8/8/5PPP/1N1RK3 b - - 0 20"},
	})
	if err != nil {
		t.Fatal(err)
	}
	play(t, session, "h6", "undo", "hint", "Rxd1", "resign")
	game, player, err := chessgame.PGN(session.Record())
	var out strings.Builder
	if err == nil {
		err = pgn.Write(&out, game)
	}
	if err != nil || player != board.Black {
		t.Fatal(player, err)
	}
	for _, want := range []string{`[White "Intermezzo (novice)"]`, `[Black "Player"]`, "\n20... Rxd1+ 21. Ke2 1-0\n"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in\n%s", want, &out)
		}
	}
}
