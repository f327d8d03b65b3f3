package app

import (
	"fmt"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
	"github.com/intermezzo/intermezzo/microchess"
)

// A File is for the page to offer as a download.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

func exportable(record challenge.Record) bool {
	game := record.Ticket.Game
	return record.Result != challenge.Ongoing && (game == chessgame.ID || game == microchess.ID)
}

func exportPGN(record challenge.Record) (*File, error) {
	if !exportable(record) {
		return nil, fmt.Errorf("%w: only a finished match has a PGN", challenge.ErrNotNow)
	}
	game, _, err := chessgame.PGN(record)
	if err != nil {
		return nil, err
	}
	var text strings.Builder
	if err := pgn.Write(&text, game); err != nil {
		return nil, err
	}
	name := fmt.Sprintf("%s-%s-%s.pgn", record.Ticket.Game, record.Ticket.Tier, record.Result)
	return &File{name, text.String()}, nil
}
