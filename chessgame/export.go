package chessgame

import (
	"fmt"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
)

// IsMatch reports whether a record is of chess, microchess or another [Variant], and so has a PGN.
// A puzzle run is not.
func IsMatch(record challenge.Record) bool {
	_, _, err := readSetup(record.Setup)
	return err == nil
}

// PGN returns a record of chess, microchess or another [Variant] as a PGN game, without the
// moves that were taken back, and the player's side in it. It sets no date: records have none.
func PGN(record challenge.Record) (game pgn.Game, player board.Color, err error) {
	start, player, err := readSetup(record.Setup)
	if err != nil {
		return game, player, fmt.Errorf("%w: a %.40q record holds no game of chess, so it has no PGN", challenge.ErrBadRecord, record.Ticket.Game)
	}
	// Replaying runs no engine, so a tier of that name is all it takes.
	tier := Tier{Tier: challenge.Tier{ID: record.Ticket.Tier, Label: "any"}}
	standIn := Variant{Info: challenge.Info{ID: record.Ticket.Game, Title: "any"}, Tiers: []Tier{tier}}.Define()
	session, err := challenge.Resume(standIn, record)
	if err != nil {
		return game, player, err
	}
	played := board.NewGame(start)
	for _, action := range session.Played() {
		move, _ := played.Position().ParseUCI(action) // just replayed
		_ = played.Play(move)
	}

	game = pgn.FromBoard(played)
	if record.Result == challenge.Forfeit {
		game.Result = pgn.WinFor(player.Other())
	}
	opponent := fmt.Sprintf("Intermezzo (%s)", record.Ticket.Tier)
	if record.Setup.Unrepeatable {
		opponent = "Outside engine"
	}
	game.SetTag("Event", "Intermezzo "+string(record.Ticket.Game))
	game.SetTag(capitalized(player.String()), "Player")
	game.SetTag(capitalized(player.Other().String()), opponent)
	return game, player, nil
}

func capitalized(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
