package uci_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/chessgame/uci"
)

func TestRatingsPlayAsTheLibraryDoes(t *testing.T) {
	const fen = "r1bq1rk1/ppp2ppp/2np1n2/2b1p3/2B1P3/2NP1N2/PPP2PPP/R1BQ1RK1 w - - 0 7"
	start, err := board.ParseFEN(board.Chess, fen)
	if err != nil {
		t.Fatal(err)
	}
	rated := uci.Server{Variants: map[board.Variant]uci.Variant{board.Chess: {
		Tiers: []uci.Tier{{Name: "novice", Level: engine.Novice()}}, Ratings: map[string]human.Rating{"novice": 800},
	}}}
	const tier, elo = "setoption name Tier value novice\n", "setoption name UCI_Elo value 2000\n"
	const limit, likeliest = "setoption name UCI_LimitStrength value True\n", "setoption name Likeliest value true\n"
	for options, rating := range map[string]human.Rating{
		limit: 1500, elo + limit: 2000, tier + elo: 800, tier + elo + limit: 2000,
		elo + likeliest: 2000, tier + likeliest: 800,
	} {
		player, err := human.New(human.Config{Rating: rating})
		if err != nil {
			t.Fatal(err)
		}
		for seed := range uint64(12) {
			game := board.NewGame(start)
			want, err := player.BestMove(t.Context(), engine.Request{Game: game, Seed: seed})
			if err != nil {
				t.Fatal(err)
			}
			if strings.Contains(options, likeliest) {
				want = human.Builtin().Predict(game, rating)[0].Move
			}
			var out strings.Builder
			script := fmt.Sprintf("%ssetoption name Seed value %d\nposition fen %s\ngo depth 20", options, seed, fen)
			if err := rated.Serve(t.Context(), strings.NewReader(script), &out); err != nil || !strings.HasSuffix(out.String(), fmt.Sprintln("bestmove", want)) {
				t.Errorf("%s: got %q, %v; want %v", script, &out, err, want)
			}
		}
	}
}
