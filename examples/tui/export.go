package main

import (
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
)

// exportLastGame writes a new PGN file in the current folder, and says how that went.
func exportLastGame(history []challenge.Record) string {
	for _, record := range slices.Backward(history) {
		game, _, err := chessgame.PGN(record)
		if err != nil {
			continue // a puzzle run
		}
		file, err := os.CreateTemp(".", string(record.Ticket.Game)+"-*.pgn")
		if err == nil {
			err = errors.Join(pgn.Write(file, game), file.Close())
		}
		if err != nil {
			return err.Error()
		}
		return "Saved as " + filepath.Base(file.Name())
	}
	return "There is no game to export yet."
}
