package cli

import (
	"errors"
	"fmt"
	"strings"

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

// BoardFlags are --variant, --fen and --goal.
type BoardFlags struct {
	variant, fen, goal string
}

// AddTo adds the flags to a command.
func (f *BoardFlags) AddTo(cmd *cobra.Command) {
	addVariantFlag(cmd, &f.variant)
	cmd.Flags().StringVar(&f.fen, "fen", "", "begin at this `FEN` instead of the opening position")
	CompleteFlag(cmd, "fen", cobra.NoFileCompletions)
	cmd.Flags().StringVar(&f.goal, "goal", "", "play for a `GOAL`, such as 'white reach a5 e5 in 12'")
	CompleteFlag(cmd, "goal", cobra.NoFileCompletions)
}

// Position returns the position that the flags name.
func (f *BoardFlags) Position(cmd *cobra.Command) (board.Position, error) {
	variant, err := board.ParseVariant(f.variant)
	if err != nil {
		return board.Position{}, err
	}
	if cmd.Flags().Changed("fen") && strings.TrimSpace(f.fen) == "" {
		return board.ParseFEN(variant, f.fen) // it says what a FEN needs
	}
	if cmd.Flags().Changed("goal") {
		goal, err := board.ParseGoal(f.goal)
		if err != nil {
			return board.Position{}, err
		}
		return board.Stage(variant, f.fen, goal)
	}
	start, err := board.Stage(variant, f.fen, board.Goal{})
	if errors.Is(err, board.ErrBadGoal) || start.Variant().Goal() != (board.Goal{}) {
		kingless := board.Black
		if !strings.Contains(strings.Fields(f.fen)[0], "K") {
			kingless = board.White
		}
		return board.Position{}, fmt.Errorf("%w: %s has no king; to play without one, give a --goal", board.ErrBadFEN, kingless)
	}
	return start, err
}
