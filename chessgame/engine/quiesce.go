package engine

import "github.com/intermezzo/intermezzo/chessgame/board"

const (
	// captureMargin is what a capture may gain beyond the piece that it takes.
	captureMargin = 180
	// Beyond wideCapturePlies only the likeliest capture is followed, which
	// bounds the search when the board is full of hanging pieces.
	wideCapturePlies = 4
)

// quiesce plays out captures, promotions and escapes from check, so that only
// calm positions are evaluated. n.depth counts down from zero.
func (t *tree) quiesce(n node) Score {
	f, next := &t.frames[n.ply], &t.frames[n.ply+1]
	p := &f.pos
	f.pv.length = 0
	if !t.visit() || !t.otherWins && t.drawn(n.ply) {
		return Draw
	}
	if t.otherWins {
		if score, ok := t.settled(n.ply); ok {
			return score
		}
	}
	if n.ply >= maxPly {
		return t.evaluate(p)
	}
	if p.InCheck() {
		return t.quiesceInCheck(n)
	}
	// Stalemate is worth looking for only where it is likely.
	if (nonPawnPieces(p, p.Turn()) == 0 || t.cramped) && !p.HasLegalMove() {
		return t.drawScore(n.ply)
	}
	static := t.evaluate(p)
	if static >= n.beta {
		return static
	}

	best, unseen := static, t.unseenAt(n.ply)
	n.alpha = max(n.alpha, static)
	f.start(board.NoMove)
	t.queueNoisy(f)
	for f.size > 0 {
		r := f.pop()
		m := r.move()
		if r.priority() == losingPriority || unseen&m.From().Bitboard() != 0 {
			continue
		}
		promotion, _ := m.Promotion()
		bestCase := static + exchangeValue[p.Victim(m).Kind()] + exchangeValue[promotion] + captureMargin
		if t.selective && bestCase <= n.alpha && !t.hasGoal {
			best = max(best, bestCase)
			continue
		}
		if !exchangeReaches(p, m, 0) && !p.GoalSquares().Has(m.To()) {
			continue
		}
		p.PlayUnchecked(m, &next.pos)
		best = max(best, -t.quiesce(n.child(n.depth-1)))
		if best >= n.beta || n.depth <= -wideCapturePlies {
			break
		}
		n.alpha = max(n.alpha, best)
	}
	return best
}

// quiesceInCheck is quiesce for a side in check, which has to move and so cannot settle for the
// evaluation.
func (t *tree) quiesceInCheck(n node) Score {
	f, next := &t.frames[n.ply], &t.frames[n.ply+1]
	best := matedAt(n.ply)
	f.start(board.NoMove)
	for m := t.nextMove(f); m != board.NoMove; m = t.nextMove(f) {
		f.pos.PlayUnchecked(m, &next.pos)
		best = max(best, -t.quiesce(n.child(n.depth-1)))
		if best >= n.beta || best >= -MaxEvaluation && (f.stage == quietStage || n.depth <= -wideCapturePlies) {
			break
		}
		n.alpha = max(n.alpha, best)
	}
	return best
}
