package microchess_test

import (
	"slices"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/microchess"
)

func allowsMate(position board.Position, move board.Move, within int) bool {
	position.PlayUnchecked(move, &position)
	_, mates := engine.ProveMate(position, position.Turn(), within)
	return mates
}

func TestNoTierWalksIntoAShortMate(t *testing.T) {
	const waryMoves = 6
	for _, tier := range microchess.Tiers() {
		always := tier.ID == challenge.Journeyman || tier.ID == challenge.Master
		opponent := engine.New(tier.Level, microchess.Evaluator())
		for seed := range challenge.Seed(60) {
			// Both sides play at random, which leads to more danger than the tier's own moves would.
			random := seed.Rand()
			for game := board.NewGame(board.Microchess.Start()); game.Status() == board.Ongoing; {
				position, within := game.Position(), 1
				if position.MoveNumber() <= waryMoves {
					within = engine.MaxProofMoves
				} else if !always || position.MoveNumber() > 20 {
					break
				}
				legal := position.LegalMoves()
				move, err := opponent.BestMove(t.Context(), engine.Request{Game: game, Seed: uint64(seed)})
				if err != nil || game.Play(legal[random.IntN(len(legal))]) != nil {
					t.Fatal(err)
				}
				for ; within > 0 && allowsMate(position, move, within); within-- {
					if slices.ContainsFunc(legal, func(m board.Move) bool { return !allowsMate(position, m, within) }) {
						t.Fatalf("%s allows mate in %d with %v in %v", tier.Label, within, move, position)
					}
				}
			}
		}
	}
}

func TestOnlyTheFirstReleaseOpensWithTheBlunder(t *testing.T) {
	for version, want := range map[string]bool{"1-fb68fbd5": true, microchess.New().Info().Version: false} {
		blunders := false
		for seed := range challenge.Seed(40) {
			session := start(t, challenge.Ticket{
				Version: version, Tier: challenge.Novice, Seed: seed, Options: challenge.Options{chessgame.ColorOption: "black"},
			})
			session.Advance(time.Minute)
			blunders = blunders || session.Record().Actions[0] == "b1c2"
		}
		if blunders != want {
			t.Errorf("version %s plays 1. Bc2: %v", version, blunders)
		}
	}
}
