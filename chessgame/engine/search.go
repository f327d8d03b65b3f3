package engine

import (
	"math/bits"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// A node is a request for the score of the position at ply, looking depth plies ahead. If the
// score lies outside the window from alpha to beta, a bound on it is enough.
type node struct {
	alpha, beta Score
	depth, ply  int
}

// principal reports whether the node may lie on the best line. All others have an empty window.
func (n node) principal() bool { return n.beta-n.alpha > 1 }

func (n node) child(depth int) node { return node{-n.beta, -n.alpha, depth, n.ply + 1} }

// nullWindowChild is a child node that only asks whether the move beats alpha.
func (n node) nullWindowChild(depth int) node { return node{-n.alpha - 1, -n.alpha, depth, n.ply + 1} }

// search is a principal variation search. Its result means nothing once t.stopped is set.
func (t *tree) search(n node) Score {
	f := &t.frames[n.ply]
	p := &f.pos
	if n.depth <= 0 || n.ply >= maxPly {
		n.depth = 0
		return t.quiesce(n)
	}

	// 1. Stop at a limit, a draw or the goal, or when a quicker mate is already known.
	f.pv.length = 0
	if !t.visit() || !t.otherWins && t.drawn(n.ply) {
		return Draw
	}
	if t.otherWins {
		if score, ok := t.settled(n.ply); ok {
			return score
		}
	}
	if quickest := -matedAt(n.ply + 1); quickest <= n.alpha {
		return quickest
	}
	if worst := matedAt(n.ply); worst >= n.beta {
		return worst
	}

	// 2. Reuse an earlier result, unless the fifty-move rule may have overtaken it.
	slot, known := t.table.probe(searchKey(p))
	hashMove := board.NoMove
	if known {
		if score, ok := slot.cutoff(n); ok && !n.principal() && p.HalfmoveClock()+n.depth < board.FiftyMovePlies {
			return score
		}
		hashMove = slot.move
	}

	// 3. Evaluate. Stop if the position is so good that the opponent would avoid it.
	switch {
	case p.InCheck():
		f.static = -infinity
	case known:
		f.static = Score(slot.static)
	default:
		f.static = t.evaluate(p)
	}
	if t.selective && !n.principal() && f.static >= n.beta {
		if score, ok := t.cutEarly(n); ok {
			return score
		}
	}

	// 4. A deep node with no stored move is unlikely to matter, so search it one ply less.
	if t.selective && n.depth >= 5 && hashMove == board.NoMove {
		n.depth--
	}

	// 5. Search the moves and keep the result.
	f.start(hashMove)
	best, bestMove := t.searchMoves(n)
	if t.stopped {
		return Draw
	}
	b := exact
	if best >= n.beta {
		b = atLeast
	} else if best <= n.alpha {
		b = atMost
	}
	t.filled.add(slot)
	slot.store(searchKey(p), n, bestMove, best, f.static, b)
	return best
}

// cutEarly tries to show that the score reaches beta without searching any move. Near the leaves a
// wide margin in the evaluation is enough. Elsewhere it passes the turn and checks that the side
// is still ahead (null-move pruning).
func (t *tree) cutEarly(n node) (Score, bool) {
	f := &t.frames[n.ply]
	p := &f.pos
	// A side with only pawns is often in zugzwang, where both shortcuts give the wrong answer.
	// Nor does a lead count for much against a side that may be about to reach its goal.
	if n.beta.IsMate() || nonPawnPieces(p, p.Turn()) == 0 || t.mayLoseSuddenly(p) {
		return 0, false
	}
	if n.depth <= 4 && f.static-Score(70*n.depth+15*n.depth*n.depth) >= n.beta {
		return f.static, true
	}
	// On a small board zugzwang is common with any pieces, so the turn is never passed there.
	if n.depth < 3 || t.frames[n.ply-1].passed || t.cramped {
		return 0, false
	}
	p.PassUnchecked(&t.frames[n.ply+1].pos)
	f.passed = true
	score := -t.search(n.child(max(n.depth-4-n.depth/5, 1)))
	f.passed = false
	if score < n.beta {
		return 0, false
	}
	// With a single piece zugzwang is still likely, so a shallow search has to agree.
	if n.depth >= 7 && !nonPawnPieces(p, p.Turn()).Several() {
		t.frames[n.ply-1].passed = true
		score = t.search(node{n.alpha, n.beta, n.depth - 4, n.ply})
		t.frames[n.ply-1].passed = false
	}
	return min(score, MaxEvaluation), score >= n.beta
}

// searchMoves returns the best score, and its move if that beat alpha.
func (t *tree) searchMoves(n node) (best Score, bestMove board.Move) {
	f, next := &t.frames[n.ply], &t.frames[n.ply+1]
	p := &f.pos
	principal, unseen := n.principal(), t.unseenAt(n.ply)
	improving := n.ply < 2 || f.static > t.frames[n.ply-2].static
	mayPrune := t.selective && !principal && !p.InCheck() && n.depth <= 5 && !t.mayLoseSuddenly(p)
	failed, tried := f.failed[:0], 0
	best = -infinity

	for m := t.nextMove(f); m != board.NoMove; m = t.nextMove(f) {
		if unseen&m.From().Bitboard() != 0 {
			continue
		}
		quiet := isQuiet(p, m)
		pruning := mayPrune && best >= -MaxEvaluation
		if pruning && f.stage == quietStage && losesTooMuch(p, m, n.depth) {
			continue
		}
		p.PlayUnchecked(m, &next.pos)
		tried++

		depth, reduction := n.depth-1, 0
		switch {
		case next.pos.InCheck():
			if !t.selective || principal || exchangeReaches(p, m, 0) {
				depth = n.depth
			}
		case t.besideGoal(&next.pos, p.Turn()): // a threat to win is never cut short
		case t.selective && quiet && n.depth >= 3 && tried > 2 && !p.InCheck():
			reduction = t.reduction(n, m, tried, improving)
		}
		score := t.searchChild(n, depth, reduction, tried == 1)
		if t.stopped {
			return Draw, board.NoMove
		}

		best = max(best, score)
		if score > n.alpha {
			bestMove = m
			if principal {
				f.pv.set(m, &next.pv)
			}
			if score >= n.beta {
				if quiet {
					t.rememberCutoff(f, m, n.depth, failed)
				}
				break
			}
			n.alpha = score
		}
		if quiet && len(failed) < cap(failed) {
			failed = append(failed, m)
		}
		if mayPrune && !f.onlyChecks && best >= -MaxEvaluation && quietsAreHopeless(n, f.static, tried, improving) {
			f.dropQuiets()
		}
	}

	switch {
	case tried > 0:
		return best, bestMove
	case p.InCheck():
		return matedAt(n.ply), board.NoMove
	case unseen != 0 && p.HasLegalMove():
		return f.static, board.NoMove
	default:
		return t.drawScore(n.ply), board.NoMove
	}
}

// searchChild scores the move just made. Every move but the first gets a cheap search, and a full
// one only if it beats alpha there.
func (t *tree) searchChild(n node, depth, reduction int, first bool) Score {
	if !first {
		score := -t.search(n.nullWindowChild(depth - reduction))
		if score > n.alpha && reduction > 0 {
			score = -t.search(n.nullWindowChild(depth))
		}
		if score <= n.alpha || score >= n.beta {
			return score
		}
	}
	return -t.search(n.child(depth))
}

// reduction returns how many plies less a late quiet move gets.
func (t *tree) reduction(n node, m board.Move, tried int, improving bool) int {
	f := &t.frames[n.ply]
	plies := (bits.Len(uint(n.depth))*bits.Len(uint(tried)) + 1) / 6
	if !improving {
		plies++
	}
	if n.principal() || m == f.killers[0] || m == f.killers[1] {
		plies--
	}
	plies -= int(*t.history.of(&f.pos, m)) / (historyLimit / 2)
	return max(min(plies, n.depth-2), 0)
}

// quietsAreHopeless reports that enough moves have failed, or that alpha is
// further off than a quiet move gains.
func quietsAreHopeless(n node, static Score, tried int, improving bool) bool {
	enough := 4 + n.depth*n.depth
	if improving {
		enough *= 2
	}
	return tried >= enough || static+Score(60+100*n.depth) <= n.alpha
}

// losesTooMuch reports that m gives away more than so shallow a search could win back.
func losesTooMuch(p *board.Position, m board.Move, depth int) bool {
	return depth <= 3 && !exchangeReaches(p, m, Score(-110*depth*depth))
}
