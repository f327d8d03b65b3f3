package main

import (
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/uci"
	"github.com/intermezzo/intermezzo/microchess"
)

func newUCICommand() *cobra.Command {
	return &cobra.Command{
		Use:   "uci",
		Short: "Be the engine for a chess GUI",
		Long: `Speak the Universal Chess Interface on standard input and output.

The options are Tier (a tier's name, or full), Seed, Hash, MultiPV and
UCI_Variant. With a tier set, it plays as in the minigame, whatever limits
"go" names.`,
		Example: `  printf 'position startpos moves e2e4\ngo depth 12\n' | intermezzo uci
  printf 'setoption name Tier value novice\ngo\n' | intermezzo uci`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			server := uci.Server{Name: "Intermezzo " + version(), Variants: opponents()}
			return server.Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
}

// opponents are the minigames' own, for each board.
func opponents() map[board.Variant]uci.Variant {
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
