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
	return &player{level: level.inRange(), evaluator: evaluator}
}

type player struct {
	level     Level
	evaluator Evaluator
}

// Bounds on a player's table, which is sized by its node cap to be quick to clear.
const minEntries, maxEntries = 1 << 8, 1 << 20

// trees are wiped before each use, so players share memory but no state.
var trees = sync.Pool{New: func() any { return new(tree) }}

func (pl *player) BestMove(ctx context.Context, req Request) (board.Move, error) {
	if req.Game == nil {
		return board.NoMove, ErrNoMove
	}
	t := trees.Get().(*tree)
	defer trees.Put(t)
	entries := int(min(max(pl.level.Nodes/4, minEntries), maxEntries))
	if cap(t.table) < entries {
		t.table = make(table, entries)
	}
	t.table = t.table[:entries]
	t.forget()
	t.begin(ctx, req.Game, pl.evaluator, pl.level.Nodes)
	defer t.end()
	if len(t.roots) == 0 {
		return board.NoMove, ErrNoMove
	}
	t.takeBack = takeBack(req.Game)
	d := req.dice()
	return t.play(pl.level, &d), ctx.Err()
}

func (t *tree) play(level Level, d *dice) board.Move {
	p := &t.frames[0].pos
	if t.surveyRoots(d); len(t.roots) == 1 {
		return t.roots[0].move
	}
	if level.Technique && !p.Side(p.Turn().Other()).Several() {
		if officers(p, p.Turn()) == 0 {
			t.evaluator = lonePawn{t.evaluator}
		}
		t.deepen(MaxDepth)
		return t.roots[0].move
	}
	// Sound play looks at every move, and so does play on the small board, where that is cheap.
	t.selective = level.errs() && p.Variant() == board.Chess
	switch {
	case !level.errs():
		t.deepen(level.Depth)
	case level.MaxLoss > 0:
		return t.playGuarded(level, d)
	default:
		t.deepen(t.misjudge(level, d))
	}
	return t.roots[0].move
}

// secondLook is how deep even a hasty move is checked, if the level goes that deep.
const secondLook = 4

// playGuarded plays the sloppy move if it leaves no piece hanging and a sound
// look shows that it is affordable. Otherwise it thinks again without errors.
func (t *tree) playGuarded(level Level, d *dice) board.Move {
	t.nodeLimit = level.Nodes / 2
	depth := max(t.deepen(t.misjudge(level, d)), min(level.Depth, secondLook))

	t.nodeLimit = level.Nodes - level.Nodes/4
	t.seeClearly()
	if t.hangsPiece(t.roots[0].move) || !t.affordable(depth, level.MaxLoss) {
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

// affordable reports whether the first root move is proven to be within
// maxLoss of the best. Ruling out a much better move is far cheaper than
// finding the best one.
func (t *tree) affordable(depth int, maxLoss Score) bool {
	t.allowStop(true)
	score, _ := t.searchRoot(t.roots[:1], depth, -infinity, infinity)
	if t.stopped || score.IsMate() {
		return false
	}
	_, outdone := t.searchRoot(t.roots[1:], depth, score+maxLoss, score+maxLoss+1)
	return !outdone && !t.stopped
}

// eagerPromotion stops a shallow search from putting off a promotion: it would
// see one more useful move before its horizon, and the queen just beyond.
const eagerPromotion = 80

// surveyRoots settles what no depth or error may change. A mate in one leaves
// no other candidate, and a move that invites a draw is worth no more than one.
func (t *tree) surveyRoots(d *dice) {
	root, next := &t.frames[0].pos, &t.frames[1].pos
	mates := 0
	for i := range t.roots {
		r := &t.roots[i]
		r.luck = d.below(math.MaxInt32)
		root.PlayUnchecked(r.move, next)
		promotion, _ := r.move.Promotion()
		switch canMove := next.HasLegalMove(); {
		case !canMove && next.InCheck():
			t.roots[mates] = *r
			mates++
		case !canMove, t.drawn(1), t.repeats(1) > 0, t.replyRepeats():
			r.ceiling = Draw
		case promotion == board.Queen:
			r.bonus = eagerPromotion
		}
	}
	if mates > 0 {
		t.roots = t.roots[:mates]
	}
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
