package cli

import (
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// addVariantFlag adds --variant, whose value [board.ParseVariant] takes.
func addVariantFlag(cmd *cobra.Command, variant *string) {
	*variant = board.Chess.String()
	var names []string
	for _, known := range board.Variants() {
		names = append(names, known.String())
	}
	AddChoiceFlag(cmd, variant, "variant", "the rules", names)
}

// BoardFlags are --variant and --fen.
type BoardFlags struct {
	variant, fen string
}

// AddTo adds both flags to a command.
func (f *BoardFlags) AddTo(cmd *cobra.Command) {
	addVariantFlag(cmd, &f.variant)
	cmd.Flags().StringVar(&f.fen, "fen", "", "begin at this `FEN` instead of the opening position")
	CompleteFlag(cmd, "fen", cobra.NoFileCompletions)
}

// Position returns the position that the flags name.
func (f *BoardFlags) Position(cmd *cobra.Command) (board.Position, error) {
	variant, err := board.ParseVariant(f.variant)
	if err != nil {
		return board.Position{}, err
	}
	if !cmd.Flags().Changed("fen") {
		return variant.Start(), nil
	}
	return board.ParseFEN(variant, f.fen)
}
