package human

import (
	"cmp"
	"context"
	"slices"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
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

// byTables returns a move that wins soonest, holds the draw or loses latest. A glance chooses among
// those, so that even in a drawn ending the player keeps its own pawn and takes the other's.
func byTables(ctx context.Context, game *board.Game) (board.Move, error) {
	p := game.Position()
	var equals []engine.ScoredMove
	var best threemen.Value
	for i, m := range p.LegalMoves() {
		switch value := threemen.After(&p, m); {
		case i == 0 || value > best:
			equals, best = append(equals[:0], engine.ScoredMove{Move: m}), value
		case value == best:
			equals = append(equals, engine.ScoredMove{Move: m})
		}
	}
	_, err := engine.Compare(ctx, game, engine.Level{Depth: 2, Nodes: lookAheadNodes}, equals)
	return slices.MaxFunc(equals, func(a, b engine.ScoredMove) int { return cmp.Compare(a.Score, b.Score) }).Move, err
}
