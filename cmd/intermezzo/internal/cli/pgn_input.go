package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/chessgame/pgn"
)

// EachGame visits the games of a PGN file. It warns of each that cannot be read, and fails at the end.
func EachGame(cmd *cobra.Command, name string, file io.Reader, visit func(number int, game pgn.Game) error) error {
	number, bad := 0, 0
	for game, err := range pgn.Read(file) {
		number++
		switch {
		case errors.Is(err, pgn.ErrBadGame):
			Warn(cmd, name+": "+err.Error())
			bad++
		case errors.Is(err, pgn.ErrNoGames):
			return fmt.Errorf("%s: %w (export turns a record into PGN)", name, err)
		case err != nil:
			return fmt.Errorf("%s: %w", name, err)
		default:
			if err := visit(number, game); err != nil {
				return err
			}
		}
	}
	if bad > 0 {
		return fmt.Errorf("%d of %s could not be read", bad, Plural(number, "game"))
	}
	return nil
}
