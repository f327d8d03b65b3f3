//go:build slow

package microchess_test

import (
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/microchess"
)

const matchGames = 400

// percentAgainst is the first player's score in a match with alternating colours.
func percentAgainst(t *testing.T, first, second engine.Engine) int {
	t.Helper()
	halfPoints := 0
	for round := range matchGames {
		game, side := board.NewGame(board.Microchess.Start()), board.Color(round%2)
		for game.Status() == board.Ongoing {
			player := map[bool]engine.Engine{true: first, false: second}[game.Position().Turn() == side]
			move, err := player.BestMove(t.Context(), engine.Request{Game: game, Seed: uint64(round)})
			if err != nil || game.Play(move) != nil {
				t.Fatalf("%v: %v", move, err)
			}
		}
		if winner, won := game.Winner(); !won {
			halfPoints++
		} else if winner == side {
			halfPoints += 2
		}
	}
	return 100 * halfPoints / (2 * matchGames)
}

func playerAt(level engine.Level) engine.Engine { return engine.New(level, microchess.Evaluator()) }

func TestEachTierScoresSixtyPercentAgainstTheOneBelow(t *testing.T) {
	tiers := microchess.Tiers()
	for i, tier := range tiers[1:] {
		if percent := percentAgainst(t, playerAt(tier.Level), playerAt(tiers[i].Level)); percent < 60 {
			t.Errorf("%s scores %d%% against %s", tier.Label, percent, tiers[i].Label)
		}
	}
}

func TestEachTierIsAMatchForItsRating(t *testing.T) {
	for _, tier := range microchess.Tiers() {
		rated, err := human.New(human.Config{Rating: human.Rating(tier.Rating)})
		if err != nil {
			t.Fatal(err)
		}
		percent := percentAgainst(t, playerAt(tier.Level), rated)
		if t.Logf("%s scores %d%% against %d", tier.Label, percent, tier.Rating); percent < 43 || percent > 57 {
			t.Error("want about half")
		}
	}
}
