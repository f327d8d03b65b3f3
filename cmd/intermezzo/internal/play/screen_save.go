package play

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
)

// saveAsNewFile writes a game to the current folder under a name that is free, and returns its path.
func saveAsNewFile(record challenge.Record) (string, error) {
	game, _, err := chessgame.PGN(record)
	if err != nil {
		return "", err
	}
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
		if err := errors.Join(chessgame.WritePGN(file, record), file.Close()); err != nil {
			return "", errors.Join(err, os.Remove(path))
		}
		return path, nil
	}
}

func (s *screen) save(record challenge.Record) {
	path, err := saveAsNewFile(record)
	note := challenge.Message{ID: "command.pgn.saved", Text: "Saved as {file}"}.With("file", challenge.Plain(path))
	if err != nil {
		note = challenge.Message{ID: "command.pgn.not-saved", Text: "The game was not saved: {error}"}.With("error", challenge.MessageOf(err))
	}
	s.note = cli.Say(s.cmd, note)
	s.messages = append(s.messages, s.note)
}
