package main

import (
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
)

// exportLastGame writes a new PGN file in the current folder, and says how that went.
func exportLastGame(history []challenge.Record) string {
	for _, record := range slices.Backward(history) {
		if !chessgame.IsMatch(record) {
			continue
		}
		file, err := os.CreateTemp(".", string(record.Ticket.Game)+"-*.pgn")
		if err == nil {
			err = errors.Join(chessgame.WritePGN(file, record), file.Close())
		}
		if err != nil {
			return err.Error()
		}
		return "Saved as " + filepath.Base(file.Name())
	}
	return "There is no game to export yet."
}
