//go:build slow

package microchess_test

import (
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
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
