package games

import (
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/uci"
	"github.com/intermezzo/intermezzo/microchess"
)

// Opponents returns, for each variant, the tiers and evaluator that its minigame plays with. A
// variant without a minigame has the levels of the chess tiers.
func Opponents() map[board.Variant]uci.Variant {
	describe := func(tiers []chessgame.Tier, evaluator engine.Evaluator) uci.Variant {
		variant := uci.Variant{Evaluator: evaluator}
		for _, tier := range tiers {
			variant.Tiers = append(variant.Tiers, uci.Tier{Name: string(tier.ID), Level: tier.Level})
		}
		return variant
	}
	opponents := map[board.Variant]uci.Variant{}
	for _, variant := range board.Variants() {
		opponents[variant] = describe(chessgame.Tiers(), nil)
	}
	opponents[board.Microchess] = describe(microchess.Tiers(), microchess.Evaluator())
	return opponents
}
