package main

import (
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// addVariantFlag adds --variant, whose value [board.ParseVariant] takes.
func addVariantFlag(cmd *cobra.Command, variant *string) {
	*variant = board.Chess.String()
	addChoiceFlag(cmd, variant, "variant", "the rules", []string{board.Chess.String(), board.Microchess.String()})
}

// boardFlags are --variant and --fen.
type boardFlags struct {
	variant, fen string
}

func (f *boardFlags) addTo(cmd *cobra.Command) {
	addVariantFlag(cmd, &f.variant)
	cmd.Flags().StringVar(&f.fen, "fen", "", "begin at this `FEN` instead of the opening position")
	completeFlag(cmd, "fen", cobra.NoFileCompletions)
}

func (f *boardFlags) position(cmd *cobra.Command) (board.Position, error) {
	variant, err := board.ParseVariant(f.variant)
	if err != nil {
		return board.Position{}, err
	}
	if !cmd.Flags().Changed("fen") {
		return variant.Start(), nil
	}
	return board.ParseFEN(variant, f.fen)
}
