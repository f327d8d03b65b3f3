package files

import (
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
)

// OwnGameTitle heads the review of the player's own game. It says what the tags of that game's PGN
// do, which are English in every language.
func OwnGameTitle(cmd *cobra.Command, record challenge.Record, player board.Color) string {
	var names [2]challenge.Message
	names[player] = challenge.Message{ID: "command.review.player", Text: "Player"}
	names[player.Other()] = challenge.Message{ID: "command.review.computer", Text: "Intermezzo ({tier})"}.With("tier", games.TierName(cmd, record.Ticket))
	if record.Setup.Unrepeatable {
		names[player.Other()] = challenge.Message{ID: "command.review.outside-engine", Text: "Outside engine"}
	}
	if setup := record.Setup; setup.Players != nil {
		names[board.White], names[board.Black] = setup.PlayerName(challenge.White), setup.PlayerName(challenge.Black)
	}
	return cli.Say(cmd, challenge.Message{ID: "command.review.title", Text: "{white} - {black}, Intermezzo {game}"}.
		With("white", names[board.White]).With("black", names[board.Black]).With("game", games.Name(cmd, record.Ticket.Game)))
}
