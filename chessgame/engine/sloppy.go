package engine

import "github.com/intermezzo/intermezzo/chessgame/board"

const (
	// widestMisjudgement is the largest bonus that a move gets at MaxSloppiness.
	widestMisjudgement = 450
	// plainLoss is more than a pawn and less than a piece for a pawn.
	plainLoss = 150
	// pawnAwareness is how many times rarer it is to overlook a pawn than a piece.
	pawnAwareness = 20
)

// misjudge deals this move's errors, which the search then takes for the truth.
// So the move played always has a point, if not a good one. It returns how
// deep to search: a move made in haste sees the captures, but no tactic.
func (t *tree) misjudge(level Level, d *dice) (depth int) {
	t.overlook(level.Carelessness, d)
	t.fancy(widestMisjudgement*int(level.Sloppiness)/int(MaxSloppiness), d)
	if d.below(int(MaxSloppiness)) < int(level.Sloppiness) {
		return 1
	}
	return level.Depth
}

// overlook hides enemy pieces, with all that they attack and guard.
func (t *tree) overlook(chance Percent, d *dice) {
	p := &t.frames[0].pos
	for s := range (p.Side(p.Turn().Other()) &^ p.OfKind(board.King)).Squares() {
		odds := int(always)
		if p.OfKind(board.Pawn).Has(s) {
			odds *= pawnAwareness
		}
		if d.below(odds) < int(chance) {
			t.overlooked |= s.Bitboard()
		}
	}
}

// fancy gives a bonus of up to spread to each move that tempts. One that plainly
// loses a piece, or fails to take one, gets none, however wide the spread.
func (t *tree) fancy(spread int, d *dice) {
	best := t.glance()
	now := t.evaluate(&t.frames[0].pos)
	for i := range t.roots {
		r := &t.roots[i]
		if r.ceiling <= Draw || r.glance < best-plainLoss || !t.tempts(r.move, now) {
			continue
		}
		r.whim = Score(d.below(spread + 1))
		// A capture catches the eye, or it would be lost among the many quiet moves.
		if !isQuiet(&t.frames[0].pos, r.move) {
			r.whim = max(r.whim, Score(d.below(spread+1)), Score(d.below(spread+1)))
		}
	}
}

// glance scores each move by the captures that follow it, and returns the best
// score. Moves that it has no nodes left for count as lost.
func (t *tree) glance() Score {
	t.allowStop(true)
	best := -MaxEvaluation
	for i := range t.roots {
		r := &t.roots[i]
		t.frames[0].pos.PlayUnchecked(r.move, &t.frames[1].pos)
		r.glance = min(-t.quiesce(node{alpha: -infinity, beta: plainLoss + 1 - best, ply: 1}), r.ceiling)
		if t.stopped {
			r.glance = -infinity
		}
		best = max(best, r.glance)
	}
	return best
}

// seeClearly undoes misjudge.
func (t *tree) seeClearly() {
	for i := range t.roots {
		t.roots[i].whim = 0
	}
	if t.overlooked != 0 {
		t.overlooked = 0
		t.table.distrust()
	}
}
