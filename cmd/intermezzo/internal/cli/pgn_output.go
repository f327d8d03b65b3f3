package cli

import (
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/chessgame/pgn"
)

// A PGNOutput is the FILE of a --pgn flag. It is replaced only once there is a game to write,
// and without a name it takes games and writes none.
type PGNOutput struct {
	cmd  *cobra.Command
	name string
	file *os.File
}

// NewPGNOutput refuses a file that cannot be written, or that the command reads as input.
func NewPGNOutput(cmd *cobra.Command, name, input string) (*PGNOutput, error) {
	if cmd.Flags().Changed("pgn") {
		if err := CheckOutput(cmd, name, input); err != nil {
			return nil, fmt.Errorf("--pgn: %w", err)
		}
	}
	return &PGNOutput{cmd: cmd, name: name}, nil
}

func (o *PGNOutput) Write(game pgn.Game) (err error) {
	switch {
	case o.name == "":
		return nil
	case o.name == StandardStream:
		return pgn.Write(o.cmd.OutOrStdout(), game)
	case o.file == nil:
		if o.file, err = os.Create(o.name); err != nil {
			return err
		}
	}
	return pgn.Write(o.file, game)
}

// Close closes the file, if a game was written to one.
func (o *PGNOutput) Close() error {
	if o.file == nil {
		return nil
	}
	return o.file.Close()
}

// PlayedToday sets a game's Date tag to today. A record holds no date of its own.
func PlayedToday(game pgn.Game) pgn.Game {
	game.SetTag("Date", time.Now().Format("2006.01.02"))
	return game
}
