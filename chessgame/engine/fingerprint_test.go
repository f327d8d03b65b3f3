package engine_test

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/microchess"
)

// The expected values in this file come from running it on the source of the
// first release. They catch changes that leave the engine correct but make it
// search or play differently.
const playHasChanged = "Released records depend on this play: verifying one works out the opponent's moves again. " +
	"Do not update the expected value. Keep the released play as it is, and give new play a new game version."

func TestSearchFingerprint(t *testing.T) {
	searcher := engine.NewSearcher(engine.Options{HashMB: 1})
	for _, c := range []struct {
		name, fen string
		limits    engine.Limits
		want      string
	}{
		{"opening", board.Chess.Start().FEN(), engine.Limits{Depth: 9}, "47179 nodes, b1c3 +0.32"},
		{"middlegame", kiwipete, engine.Limits{Depth: 8}, "46731 nodes, e2a6 -0.56"},
		{"three lines", kiwipete, engine.Limits{Depth: 5, MultiPV: 3}, "23094 nodes, e2a6 +0.00"},
		{"rook ending", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", engine.Limits{Depth: 11}, "28455 nodes, b4f4 +0.61"},
		{"pawn ending", "8/5pk1/6p1/1p6/1P3P1P/8/6K1/8 b - - 0 1", engine.Limits{Depth: 12}, "17025 nodes, g7f8 +0.20"},
		{"near the fifty-move draw", "8/8/3k4/8/8/8/1R6/4K3 w - - 88 120", engine.Limits{Depth: 8}, "14075 nodes, e1e2 +4.23"},
		{"microchess", board.Microchess.Start().FEN(), engine.Limits{Depth: 10}, "13349 nodes, c1d3 +0.10"},
	} {
		result := search(t, searcher, newGame(t, c.fen), c.limits)
		if got := fmt.Sprintf("%d nodes, %v %v", result.Nodes, result.Best(), result.Lines[0].Score); got != c.want {
			t.Errorf("%s: got %q, want %q.\n%s", c.name, got, c.want, playHasChanged)
		}
	}
}

func TestPlayFingerprint(t *testing.T) {
	if testing.Short() {
		t.Skip("whole games take too long for a short run")
	}
	const games = 6
	small := microchess.Evaluator()
	for _, c := range []struct {
		name      string
		variant   board.Variant
		level     engine.Level
		evaluator engine.Evaluator
		want      string
	}{
		{"novice", board.Chess, engine.Novice(), nil, "ef13a7c5d90f01e9"},
		{"apprentice", board.Chess, engine.Apprentice(), nil, "6d2941cd01c28774"},
		{"journeyman", board.Chess, engine.Journeyman(), nil, "d0d01f92b68e4b33"},
		{"master", board.Chess, engine.Master(), nil, "a97b5ccf58822ba7"},
		{"hint", board.Chess, engine.Level{Depth: 4}, nil, "adb284e8574814d5"},

		{"novice on 4×5", board.Microchess, engine.Novice(), nil, "50e3949a0483ca81"},
		{"apprentice on 4×5", board.Microchess, engine.Apprentice(), nil, "2727bdd539f2ea7b"},
		{"journeyman on 4×5", board.Microchess, engine.Journeyman(), nil, "49cff313be3dc10e"},
		{"master on 4×5", board.Microchess, engine.Master(), nil, "9995793870d8ebb6"},

		// The microchess game was released with levels and an evaluator of its own.
		{"microchess novice", board.Microchess, engine.Level{Depth: 1, Sloppiness: 600, Carelessness: 15}, small, "7de4a9cc33d2a80d"},
		{"microchess apprentice", board.Microchess, engine.Level{Depth: 2, Sloppiness: 400}, small, "695efda5940ae01c"},
		{"microchess journeyman", board.Microchess, engine.Level{Depth: 3, Sloppiness: 200, Technique: true}, small, "8d30af5333eb4198"},
		{"microchess master", board.Microchess, engine.Level{Depth: 4, Sloppiness: 150, MaxLoss: 50, Technique: true}, small, "10d6a04d2b07de04"},
		{"microchess hint", board.Microchess, engine.Level{Depth: 2}, small, "a9bb695f3cc8c3a8"},
	} {
		opponent, hash := engine.New(c.level, c.evaluator), sha256.New()
		for seed := range uint64(games) {
			game := board.NewGame(c.variant.Start())
			for game.Status() == board.Ongoing {
				m, err := opponent.BestMove(t.Context(), engine.Request{Game: game, Seed: seed})
				if err != nil {
					t.Fatalf("%s in %s: %v", c.name, game.Position(), err)
				}
				play(t, game, m)
			}
			hash.Write(fmt.Appendln(nil, game.Moves()))
		}
		if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != c.want {
			t.Errorf("%s: got %q, want %q.\n%s", c.name, got, c.want, playHasChanged)
		}
	}
}
