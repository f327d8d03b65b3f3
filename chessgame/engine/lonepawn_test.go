package engine_test

import (
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

func TestTechniqueWinsAWonPawnEnding(t *testing.T) {
	for _, fen := range []string{
		"8/8/4k3/8/4K3/8/4P3/8 w", // only by a spare pawn move
		"4k3/8/8/8/8/8/4P3/4K3 w",
		"8/8/8/8/7k/8/1P6/3K4 w",
		"3k4/2p5/8/8/8/8/5K2/8 b",
		"8/8/8/8/8/1k6/1p6/3K4 b",
	} {
		start, err := board.ParseFEN(board.Chess, fen)
		if err != nil {
			t.Fatal(err)
		}
		// The defender knows the same theory, and sees further.
		players := map[bool]engine.Engine{
			true:  engine.New(engine.Journeyman(), nil),
			false: engine.New(engine.Level{Depth: 12, Nodes: 40_000}, engine.WithPawnTheory),
		}
		game := board.NewGame(start)
		for game.Status() == board.Ongoing {
			move, err := players[game.Position().Turn() == start.Turn()].BestMove(t.Context(), engine.Request{Game: game})
			if err != nil || game.Play(move) != nil {
				t.Fatal(move, err)
			}
		}
		if game.Status() != board.Checkmate {
			t.Errorf("%s: %v after %v", fen, game.Status(), game.Moves())
		}
	}
}
