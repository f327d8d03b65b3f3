package engines

import (
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/chessgame/uci"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
)

// opponents returns each board's tiers. Those of chess play as people of their label do.
func opponents() map[board.Variant]uci.Variant {
	variants := games.Opponents()
	chess := variants[board.Chess]
	chess.Ratings = map[string]human.Rating{"novice": 800, "apprentice": 1100, "journeyman": 1350, "master": 1550}
	variants[board.Chess] = chess
	return variants
}
