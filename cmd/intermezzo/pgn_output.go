package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/chessgame/pgn"
)

// A pgnOutput is the FILE of a --pgn flag. It is replaced only once there is a game to write,
// and without a name it takes games and writes none.
type pgnOutput struct {
	cmd  *cobra.Command
	name string
	file *os.File
}

// newPGNOutput refuses a file that cannot be written, or that the command reads as input.
func newPGNOutput(cmd *cobra.Command, name, input string) (*pgnOutput, error) {
	if cmd.Flags().Changed("pgn") {
		if err := checkOutput(cmd, name, input); err != nil {
			return nil, fmt.Errorf("--pgn: %w", err)
		}
	}
	return &pgnOutput{cmd: cmd, name: name}, nil
}

func (o *pgnOutput) write(game pgn.Game) (err error) {
	switch {
	case o.name == "":
		return nil
	case o.name == standardStream:
		return pgn.Write(o.cmd.OutOrStdout(), game)
	case o.file == nil:
		if o.file, err = os.Create(o.name); err != nil {
			return err
		}
	}
	return pgn.Write(o.file, game)
}

func (o *pgnOutput) close() error {
	if o.file == nil {
		return nil
	}
	return o.file.Close()
}

// playedToday dates a game, which its record cannot do.
func playedToday(game pgn.Game) pgn.Game {
	game.SetTag("Date", time.Now().Format("2006.01.02"))
	return game
}

// saveAsNewFile writes a game to the current folder under a name that is free, and returns its path.
func saveAsNewFile(game pgn.Game) (string, error) {
	for n := 1; ; n++ {
		path, err := filepath.Abs(fmt.Sprintf("intermezzo-%s-%d.pgn", game.Start.Variant(), n))
		if err != nil {
			return "", err
		}
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err != nil {
			return "", err
		}
		if err := errors.Join(pgn.Write(file, game), file.Close()); err != nil {
			return "", errors.Join(err, os.Remove(path))
		}
		return path, nil
	}
}
