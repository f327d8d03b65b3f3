package games

import (
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/uci"
	"github.com/intermezzo/intermezzo/microchess"
)

// Opponents returns, for each board, the tiers and evaluator that its minigame plays with.
func Opponents() map[board.Variant]uci.Variant {
	describe := func(tiers []chessgame.Tier, evaluator engine.Evaluator) uci.Variant {
		variant := uci.Variant{Evaluator: evaluator}
		for _, tier := range tiers {
			variant.Tiers = append(variant.Tiers, uci.Tier{Name: string(tier.ID), Level: tier.Level})
		}
		return variant
	}
	return map[board.Variant]uci.Variant{
		board.Chess:      describe(chessgame.Tiers(), nil),
		board.Microchess: describe(microchess.Tiers(), microchess.Evaluator()),
	}
}
