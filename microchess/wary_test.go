package microchess_test

import (
	"slices"
	"strings"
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
	for _, tier := range microchess.Tiers() {
		always := tier.ID == challenge.Journeyman || tier.ID == challenge.Master
		opponent := engine.New(tier.Level, microchess.Evaluator())
		for seed := range challenge.Seed(60) {
			// Both sides play at random, which leads to more danger than the tier's own moves would.
			random := seed.Rand()
			for game := board.NewGame(board.Microchess.Start()); game.Status() == board.Ongoing; {
				position, within := game.Position(), 1
				if position.MoveNumber() <= longestLine {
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

func TestKnownBlindLinesDoNotPay(t *testing.T) {
	most := map[challenge.TierID]float64{challenge.Novice: 5, challenge.Apprentice: 5, challenge.Journeyman: 1, challenge.Master: 1}
	for text, player := range map[string]board.Color{
		"d1c2 c1b3":                     board.White,
		"c1b3 b1c2 d2d3 a1a4 a4c4":      board.White,
		"a1a2 a2b2 b1a2 b2b5 d1c2 b5d5": board.White,
		"b5c3":                          board.Black,
		"d5d4 a4a3 c5b4 b5c3 c3a4 a4b2": board.Black,
	} {
		var line []board.Move
		for word := range strings.FieldsSeq(text) {
			from, to := board.SquareAt(int(word[0]-'a'), int(word[1]-'1')), board.SquareAt(int(word[2]-'a'), int(word[3]-'1'))
			line = append(line, board.NewMove(from, to, board.NoKind))
		}
		for _, tier := range microchess.Tiers() {
			games := map[bool]uint64{true: 100, false: 500}[tier.ID == challenge.Master] // its moves are slow
			if rate := winRate(t, deal(t, tier.Level, player, freshSeed, games), line); rate > most[tier.ID] {
				t.Errorf("%s wins %.1f%% against %s", text, rate, tier.Label)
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
