// Package engines holds the commands uci and match.
package engines

import (
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/chessgame/uci"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
)

// UCICommand is "intermezzo uci".
func UCICommand() *cobra.Command {
	return &cobra.Command{
		Use:   "uci",
		Short: "Be the engine for a chess GUI",
		Long: `Speak the Universal Chess Interface on standard input and output.

The options are Tier (a tier's name, or full), UCI_LimitStrength with UCI_Elo
(100 to 2200), Likeliest, Seed, Hash, MultiPV and UCI_Variant. With a tier or
a rating set, it plays as in the minigame, whatever limits "go" names. With
Likeliest it names the move that people of that rating play most.`,
		Example: `  printf 'position startpos moves e2e4\ngo depth 12\n' | intermezzo uci
  printf 'setoption name Tier value novice\ngo\n' | intermezzo uci`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			server := uci.Server{Name: "Intermezzo " + cli.Version(), Variants: opponents()}
			return server.Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
}
