package engine

import (
	"context"
	"slices"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// A ScoredMove is a move, and its worth to the side that makes it.
type ScoredMove struct {
	Move  board.Move
	Score Score
}

// Compare finds the best of all legal moves, and fills in the score of each candidate by the same
// search, so that a caller can choose among moves that it likes for reasons of its own.
//
// Of the level it uses Depth and Nodes, and makes no errors. A move that draws or repeats a position
// scores no more than [Draw], and one that is not legal scores as being mated. If the nodes run out
// or ctx ends, the later candidates keep the score of a lesser depth. Depth 1 always completes.
// It allocates nothing in a named variant, and is safe for concurrent use.
func Compare(ctx context.Context, game *board.Game, level Level, candidates []ScoredMove) (best ScoredMove, err error) {
	if game == nil {
		return best, ErrNoMove
	}
	level = level.clamped()
	t := borrowTree(ctx, game, nil, level.Nodes)
	defer t.giveBack()
	if len(t.roots) == 0 {
		return best, ErrNoMove
	}
	t.capDraws()
	for depth := 1; depth <= level.Depth; depth++ {
		t.allowStop(depth > 1)
		top, _ := t.searchRoot(t.roots, depth, -infinity, infinity)
		if t.stopped {
			break
		}
		best = ScoredMove{Move: t.roots[0].move, Score: top}
		for i := range candidates {
			candidates[i].Score = t.rescore(candidates[i], depth, top)
		}
	}
	return best, ctx.Err()
}

// capDraws keeps a move that draws, repeats a position or lets the opponent draw by repetition from
// scoring more than a draw.
func (t *tree) capDraws() {
	for i, r := range t.roots {
		next := &t.frames[1].pos
		t.frames[0].pos.PlayUnchecked(r.move, next)
		if t.headsForDraw() {
			t.roots[i].ceiling = Draw
		}
	}
}

// rescore returns a candidate's score at a new depth, or its old one if the search has stopped. The
// first root move is known to be the best, and to score top.
func (t *tree) rescore(candidate ScoredMove, depth int, top Score) Score {
	i := slices.IndexFunc(t.roots, func(r rootMove) bool { return r.move == candidate.Move })
	switch {
	case i < 0:
		return matedAt(0)
	case i == 0:
		return top
	}
	score, _ := t.searchRoot(t.roots[i:i+1], depth, -infinity, top)
	if t.stopped {
		score = candidate.Score
	}
	return min(score, top)
}
