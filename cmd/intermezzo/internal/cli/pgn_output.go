package cli

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/chessgame/pgn"
)

// WritePGN writes a game without the characters that would move or reorder text on a terminal,
// for which PGN has no escape. All of the command's PGN goes through it.
func WritePGN(w io.Writer, game pgn.Game) error {
	var text strings.Builder
	if err := pgn.Write(&text, game); err != nil {
		return err
	}
	_, err := io.WriteString(w, printableLines(text.String()))
	return err
}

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
	return WritePGN(o, game)
}

// PlayedToday sets a game's Date tag to today. A record holds no date of its own.
func PlayedToday(game pgn.Game) pgn.Game {
	game.SetTag("Date", time.Now().Format("2006.01.02"))
	return game
}
