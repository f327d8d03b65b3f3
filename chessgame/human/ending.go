package human

import (
	"slices"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/human/internal/threemen"
)

// Between these ratings, a player comes to know the endings of three men. Without the tables it already
// errs in them less often than people of its rating do.
const learnsEndingsFrom, knowsEndingsFrom Rating = 1400, 1600

// recallsEnding reports whether the player makes this move by the exact tables.
func (pl *Player) recallsEnding(p *board.Position, rng *dice) bool {
	return pl.rules != secondReleaseRules && threemen.Covers(p) &&
		rng.chance(between(span{learnsEndingsFrom, knowsEndingsFrom, pl.config.Rating}, 0, 100))
}

// byTables returns a move that wins soonest, holds the draw or loses latest. The model chooses among those.
func (pl *Player) byTables(game *board.Game, rng *dice) board.Move {
	p, predictions := game.Position(), pl.model().Predict(game, pl.config.Rating)
	values, weights := make([]threemen.Value, len(predictions)), make([]int, len(predictions))
	for i, prediction := range predictions {
		values[i] = threemen.After(&p, prediction.Move)
	}
	best := slices.Max(values)
	for i, prediction := range predictions {
		if values[i] == best {
			weights[i] = int(prediction.Chance)
		}
	}
	return predictions[rng.pick(weights)].Move
}
