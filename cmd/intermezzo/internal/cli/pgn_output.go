package cli

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/chessgame/pgn"
)

// A PGNOutput is the FILE of a --pgn flag. Without a name it takes games and writes none.
type PGNOutput struct{ *Output }

// NewPGNOutput refuses a file that cannot be written, or that is the profile or the command's input.
func NewPGNOutput(cmd *cobra.Command, name, input string) (PGNOutput, error) {
	if cmd.Flags().Changed("pgn") {
		if err := CheckOutput(cmd, name, input); err != nil {
			return PGNOutput{}, fmt.Errorf("--pgn: %w", err)
		}
	}
	return PGNOutput{NewOutput(cmd, name)}, nil
}

// Add writes one more game.
func (o PGNOutput) Add(game pgn.Game) error {
	if o.name == "" {
		return nil
	}
	return pgn.Write(o, game)
}

// PlayedToday sets a game's Date tag to today. It is for games without a ticket, which has a date of its own.
func PlayedToday(game pgn.Game) pgn.Game {
	game.SetTag("Date", time.Now().Format("2006.01.02"))
	return game
}
