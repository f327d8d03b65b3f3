//go:build slow

package microchess_test

import (
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/microchess"
)

func TestEachTierScoresSixtyPercentAgainstTheOneBelow(t *testing.T) {
	const games = 400
	tiers := microchess.Tiers()
	for i, tier := range tiers[1:] {
		halfPoints := 0
		for round := range games {
			game, upper := board.NewGame(board.Microchess.Start()), board.Color(round%2)
			for game.Status() == board.Ongoing {
				level := map[bool]engine.Level{true: tier.Level, false: tiers[i].Level}[game.Position().Turn() == upper]
				move, err := engine.New(level, microchess.Evaluator()).BestMove(t.Context(), engine.Request{Game: game, Seed: uint64(round)})
				if err != nil || game.Play(move) != nil {
					t.Fatalf("%v: %v", move, err)
				}
			}
			if game.Status() != board.Checkmate {
				halfPoints++
			} else if game.Position().Turn() != upper {
				halfPoints += 2
			}
		}
		if percent := 100 * halfPoints / (2 * games); percent < 60 {
			t.Errorf("%s scores %d%% against %s", tier.Label, percent, tiers[i].Label)
		}
	}
}
