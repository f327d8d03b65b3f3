package puzzle

import (
	"context"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/puzzle/internal/motif"
)

// winning is the lead, or the gain, that counts as a win at a door.
const winning engine.Score = 150

// checkSolution refuses a host's line that does not do what it claims, or does not win. It takes
// the moves as they were written, one for each of the solution's.
func checkSolution(p Puzzle, written []string) error {
	positions := []board.Position{p.Position}
	for ply, move := range p.Solution {
		var after board.Position
		positions[ply].PlayUnchecked(move, &after)
		switch san, canMove := positions[ply].SAN(move), after.HasLegalMove(); {
		case !canMove && !after.InCheck():
			return bad("%s is stalemate", san)
		case canMove && strings.Contains(written[ply], "#"):
			return bad("%s is written as mate, but %s has a reply", san, after.Turn())
		}
		positions = append(positions, after)
	}
	return checkWins(p, positions)
}

// checkWins holds each of the solver's moves against the best defence, whatever reply the line has.
// It starts from the end, so that the search already knows what a sacrifice leads to.
func checkWins(p Puzzle, positions []board.Position) error {
	const nodesForAMove, nodesInAll = 60_000, 300_000
	const pawn, piece engine.Score = 100, 300
	searcher := engine.NewSearcher(engine.Options{HashMB: 1})
	score := func(position board.Position, only ...board.Move) engine.Score {
		limits := engine.Limits{Depth: 10, Nodes: uint64(min(nodesForAMove, nodesInAll/p.mateMoves())), Moves: only}
		result, _ := searcher.Search(context.Background(), board.NewGame(position), limits) // it has a move, and no deadline
		return result.Lines[0].Score
	}
	atFirst := pawn * engine.Score(motif.Lead(&p.Position, p.Position.Turn()))
	// A solver who starts behind has won enough by drawing level.
	enough := min(max(atFirst+winning, engine.Draw), winning)
	last := p.mateMoves() - 1
	if p.Goal == Mate {
		last -= engine.MaxProofMoves // those are proved
	}
	for n := last; n >= 0; n-- {
		position, move := positions[2*n], p.Solution[2*n]
		switch after := score(position, move); {
		case after < enough:
			return bad("%s does not win against the best defence", position.SAN(move))
		case after < atFirst-piece && after < score(position)-piece:
			return bad("%s gives away material for nothing", position.SAN(move))
		}
	}
	return nil
}
