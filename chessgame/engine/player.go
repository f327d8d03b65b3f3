package engine

import (
	"context"
	"math"
	"slices"
	"sync"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// New returns an opponent that plays at the given level. A nil evaluator means
// the built-in one for each position's variant.
//
// Its move depends on nothing but the game and the seed. It is safe for
// concurrent use if the evaluator is.
func New(level Level, evaluator Evaluator) Engine {
	return &player{level: level.clamped(), evaluator: evaluator}
}

type player struct {
	level     Level
	evaluator Evaluator
}

// A player's table is sized by its node cap, so that it is quick to clear. These are the bounds on
// that size.
const minEntries, maxEntries = 1 << 8, 1 << 20

// trees is a pool of search memory. A tree is cleared before each use, so nothing carries over
// from one move to another.
var trees = sync.Pool{New: func() any { return new(tree) }}

// borrowTree returns a cleared tree from the pool, ready to search the game's current position.
func borrowTree(ctx context.Context, game *board.Game, e Evaluator, nodeLimit uint64) *tree {
	t := trees.Get().(*tree)
	t.forget()
	entries := int(min(max(nodeLimit/4, minEntries), maxEntries))
	if cap(t.table) < entries {
		t.table = make(table, entries)
	}
	t.table = t.table[:entries]
	t.begin(ctx, game, e, nodeLimit)
	t.presses = true
	return t
}

func (t *tree) giveBack() {
	t.end()
	trees.Put(t)
}

func (pl *player) BestMove(ctx context.Context, req Request) (board.Move, error) {
	if req.Game == nil {
		return board.NoMove, ErrNoMove
	}
	t := borrowTree(ctx, req.Game, pl.evaluator, pl.level.Nodes)
	defer t.giveBack()
	if len(t.roots) == 0 {
		return board.NoMove, ErrNoMove
	}
	t.takeBack = takeBack(req.Game)
	rng := req.random()
	return t.play(pl.level, &rng), ctx.Err()
}

// choose picks one of the root moves, with the level's errors.
func (t *tree) choose(level Level, rng *random) board.Move {
	p := &t.frames[0].pos
	if level.Technique && p.Side(p.Turn().Other())&^p.OfKind(board.King) == 0 {
		if nonPawnPieces(p, p.Turn()) == 0 {
			t.evaluator = pawnEndingEvaluator{t.evaluator}
		}
		t.deepen(MaxDepth)
		return t.roots[0].move
	}
	// Only a level that makes errors skips unpromising moves, and only on the full board. On a
	// small board it is cheap to search them all.
	t.selective = level.makesErrors() && p.Variant().FullSize()
	switch {
	case !level.makesErrors():
		t.deepen(level.Depth)
	case level.MaxLoss > 0:
		return t.playWithinMaxLoss(level, rng)
	default:
		t.deepen(t.addErrors(level, rng))
	}
	return t.roots[0].move
}

// safetyCheckDepth is the depth at which even a hasty move is checked, unless the level's own
// depth is less.
const safetyCheckDepth = 4

// playWithinMaxLoss chooses a move with errors, and then checks it without them. If the move hangs
// a piece or loses more than MaxLoss, it searches again without errors.
func (t *tree) playWithinMaxLoss(level Level, rng *random) board.Move {
	t.nodeLimit = level.Nodes / 2
	depth := max(t.deepen(t.addErrors(level, rng)), min(level.Depth, safetyCheckDepth))

	t.nodeLimit = level.Nodes - level.Nodes/4
	t.removeErrors()
	if t.hangsPiece(t.roots[0].move) || !t.withinMaxLoss(depth, level.MaxLoss) {
		t.nodeLimit = level.Nodes
		t.deepen(level.Depth)
	}
	return t.roots[0].move
}

// hangsPiece reports whether a capture in reply to m comes out more than a pawn up.
func (t *tree) hangsPiece(m board.Move) bool {
	p, next := &t.frames[0].pos, &t.frames[1].pos
	p.PlayUnchecked(m, next)
	next.Generate(&t.list, board.NoisyMoves)
	tooMuch := exchangeValue[p.Victim(m).Kind()] + exchangeValue[board.Pawn] + 1
	return slices.ContainsFunc(t.list.Moves(), func(reply board.Move) bool { return exchangeReaches(next, reply, tooMuch) })
}

// withinMaxLoss reports whether the first root move is proven to be within
// maxLoss of the best. Ruling out a much better move is far cheaper than
// finding the best one.
func (t *tree) withinMaxLoss(depth int, maxLoss Score) bool {
	t.allowStop(true)
	score, _ := t.searchRoot(t.roots[:1], depth, -infinity, infinity)
	if t.stopped || score.IsMate() {
		return false
	}
	_, outdone := t.searchRoot(t.roots[1:], depth, score+maxLoss, score+maxLoss+1)
	return !outdone && !t.stopped
}

// promotionBonus stops a shallow search from putting off a promotion forever. Without it the
// search prefers another useful move first, since it can still promote afterwards.
const promotionBonus = 80

// prepareRoots applies the rules that hold at every level. If there is a win in one, all other
// moves are dropped. A move that draws, repeats a position or lets the opponent draw by repetition
// scores no more than a draw. It also draws each move's tie-break and sets the promotion bonus.
func (t *tree) prepareRoots(rng *random) {
	root, next := &t.frames[0].pos, &t.frames[1].pos
	mates := 0
	for i := range t.roots {
		r := &t.roots[i]
		r.tieBreak = rng.below(math.MaxInt32)
		root.PlayUnchecked(r.move, next)
		promotion, _ := r.move.Promotion()
		switch {
		case next.Lost():
			t.roots[mates] = *r
			mates++
		case t.headsForDraw():
			r.ceiling = Draw
		case promotion == board.Queen:
			r.bonus = promotionBonus
		}
	}
	if mates > 0 {
		t.roots = t.roots[:mates]
	}
}

// headsForDraw reports whether the position at ply 1 is a draw, a repetition, or one move from a draw
// by repetition. A limit of moves brings the game to an end anyway, and the search alone judges then.
func (t *tree) headsForDraw() bool {
	next := &t.frames[1].pos
	return t.goal.Moves == 0 && !next.Lost() && (!next.HasLegalMove() || t.drawn(1) || t.repeats(1) > 0 || t.replyRepeats())
}

// replyRepeats reports whether a move at ply 1 brings a position about for the third time.
func (t *tree) replyRepeats() bool {
	const fewestPlies = 8
	p := &t.frames[1].pos
	if p.HalfmoveClock()+1 < fewestPlies {
		return false
	}
	p.Generate(&t.list, board.QuietMoves)
	for _, m := range t.list.Moves() {
		p.PlayUnchecked(m, &t.frames[2].pos)
		if t.repeats(2) >= 2 {
			return true
		}
	}
	return false
}
