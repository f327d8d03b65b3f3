package engines

import (
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/chessgame/uci"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
)

// opponents returns each board's tiers. Those of chess play as people of their label do.
func opponents() map[board.Variant]uci.Variant {
	variants := games.Opponents()
	chess := variants[board.Chess]
	chess.Ratings = map[string]human.Rating{}
	for _, tier := range chessgame.Tiers() {
		chess.Ratings[string(tier.ID)] = human.Rating(tier.Rating)
	}
	variants[board.Chess] = chess
	return variants
}
