package engine

import "github.com/intermezzo/intermezzo/chessgame/board"

// rootMove is a move that may be played now, with the adjustments that a [Level] makes to its
// score.
type rootMove struct {
	move       board.Move
	bonus      Score // added to its score
	errorBonus Score // a further bonus, given in error
	ceiling    Score // the most that it can score, before the bonuses
	quickScore Score // its score once the captures are played out
	tieBreak   int   // among equals, the highest wins
}

// searchRoot returns the best score of the moves, within the window from alpha to beta. A move
// that beats alpha goes to the front of moves, and its line goes into t.best. Both are therefore
// usable even if the search is stopped later. found reports whether any move beat alpha.
func (t *tree) searchRoot(moves []rootMove, depth int, alpha, beta Score) (best Score, found bool) {
	root, next := &t.frames[0], &t.frames[1]
	// A search with an empty window is meant as a proof, so it searches even the late moves to
	// full depth.
	mayReduce := t.selective && depth >= 3 && beta-alpha > 1 && !root.pos.InCheck()
	best = -infinity
	for i, r := range moves {
		toBeat := alpha
		if found && r.tieBreak > moves[0].tieBreak {
			toBeat--
		}
		root.pos.PlayUnchecked(r.move, &next.pos)
		childDepth, reduction := depth-1, 0
		switch {
		case next.pos.InCheck() && depth > 1:
			childDepth++
		case mayReduce && i >= 3 && isQuiet(&root.pos, r.move):
			reduction = 1
		}
		bonus := r.bonus + r.errorBonus
		n := node{alpha: toBeat - bonus, beta: beta - bonus}
		score := min(t.searchChild(n, childDepth, reduction, i == 0), r.ceiling) + bonus
		if t.stopped {
			break
		}
		best = max(best, score)
		if score > toBeat {
			alpha, found = score, true
			copy(moves[1:], moves[:i])
			moves[0] = r
			t.best.set(r.move, &next.pv)
			if score >= beta {
				break
			}
		}
	}
	return best, found
}

// aspirationSearch is searchRoot with a narrow window around a guess, widened until the score lies inside.
func (t *tree) aspirationSearch(moves []rootMove, depth int, guess Score) (score Score, found bool) {
	const firstWidth, widest, fromDepth = 30, 500, 5
	below, above := Score(firstWidth), Score(firstWidth)
	for score = guess; ; {
		alpha, beta := -infinity, infinity
		if depth >= fromDepth && !guess.IsMate() {
			if below < widest {
				alpha = guess - below
			}
			if above < widest {
				beta = guess + above
			}
		}
		result, beatAlpha := t.searchRoot(moves, depth, alpha, beta)
		if beatAlpha {
			score, found = result, true
		}
		switch {
		case t.stopped, beatAlpha && result < beta:
			return score, found
		case beatAlpha:
			above *= 3
		default:
			below *= 3
		}
	}
}

// deepen searches ever deeper, and leaves the best move first in t.roots.
// It returns the last depth that it finished, at least 1.
func (t *tree) deepen(maxDepth int) (finished int) {
	score := Draw
	for depth := 1; depth <= maxDepth; depth++ {
		t.allowStop(depth > 1)
		score, _ = t.aspirationSearch(t.roots, depth, score)
		if t.stopped {
			break
		}
		finished = depth
		if score >= -matedAt(depth) {
			break
		}
	}
	return finished
}
