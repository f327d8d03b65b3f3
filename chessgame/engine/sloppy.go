package engine

import "github.com/intermezzo/intermezzo/chessgame/board"

const (
	// maxErrorBonus is the largest bonus that a move gets at MaxSloppiness.
	maxErrorBonus = 450
	// obviousLoss is more than a pawn and less than a piece for a pawn.
	obviousLoss = 150
	// pawnOverlookDivisor is how many times rarer it is to overlook a pawn than a piece.
	pawnOverlookDivisor = 20
)

// addErrors draws the errors for this move and returns how deep to search. The search treats the
// errors as true, so the move that it picks always has a purpose, even when it is bad. A move made
// in haste gets depth 1, which sees captures but no tactics.
func (t *tree) addErrors(level Level, rng *random) (depth int) {
	t.overlookPieces(level.Carelessness, rng)
	t.overrateNaturalMoves(maxErrorBonus*int(level.Sloppiness)/int(MaxSloppiness), rng)
	if rng.below(int(MaxSloppiness)) < int(level.Sloppiness) {
		return 1
	}
	return level.Depth
}

// overlookPieces picks enemy pieces at random for the search to ignore, with all that they attack
// and guard.
func (t *tree) overlookPieces(chance Percent, rng *random) {
	p := &t.frames[0].pos
	for s := range (p.Side(p.Turn().Other()) &^ p.OfKind(board.King)).Squares() {
		odds := int(always)
		if p.OfKind(board.Pawn).Has(s) {
			odds *= pawnOverlookDivisor
		}
		if rng.below(odds) < int(chance) {
			t.overlooked |= s.Bitboard()
		}
	}
}

// overrateNaturalMoves gives each move that looks natural a random bonus of up to spread. A move
// that obviously loses a piece, or fails to take one, never gets a bonus.
func (t *tree) overrateNaturalMoves(spread int, rng *random) {
	best := t.scoreQuickly()
	now := t.evaluate(&t.frames[0].pos)
	for i := range t.roots {
		r := &t.roots[i]
		if r.ceiling <= Draw || r.quickScore < best-obviousLoss || !t.looksNatural(r.move, now) {
			continue
		}
		r.errorBonus = Score(rng.below(spread + 1))
		// A capture gets the best of three draws. Otherwise one of the many quiet moves would
		// nearly always outdraw it.
		if !isQuiet(&t.frames[0].pos, r.move) {
			r.errorBonus = max(r.errorBonus, Score(rng.below(spread+1)), Score(rng.below(spread+1)))
		}
	}
}

// scoreQuickly sets each move's quickScore by playing out the captures that follow it, and returns
// the best of those scores. If the nodes run out, the remaining moves count as lost.
func (t *tree) scoreQuickly() Score {
	t.allowStop(true)
	best := -MaxEvaluation
	for i := range t.roots {
		r := &t.roots[i]
		t.frames[0].pos.PlayUnchecked(r.move, &t.frames[1].pos)
		r.quickScore = min(-t.quiesce(node{alpha: -infinity, beta: obviousLoss + 1 - best, ply: 1}), r.ceiling)
		if t.stopped {
			r.quickScore = -infinity
		}
		best = max(best, r.quickScore)
	}
	return best
}

// removeErrors undoes addErrors.
func (t *tree) removeErrors() {
	for i := range t.roots {
		t.roots[i].errorBonus = 0
	}
	if t.overlooked != 0 {
		t.overlooked = 0
		t.table.invalidateScores()
	}
}
