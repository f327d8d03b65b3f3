package engine

import (
	"context"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

const (
	// MaxDepth is the deepest iteration of any search, in plies.
	MaxDepth = 64

	maxPly       = 100  // extensions and quiescence stop here
	pollInterval = 1024 // nodes between looks at the context
)

// tree is all the memory of a search. Visiting a node allocates nothing.
type tree struct {
	evaluator Evaluator
	memo      memo
	table     table
	filled    filledSlots
	history   history
	frames    [maxPly + 2]frame
	list      board.MoveList
	earlier   []board.Key // the game before the root
	roots     []rootMove
	best      variation // from the root

	stakes
	builtin *evaluator // the last one used, since that of a staged variant takes time to make
	presses bool       // a win by the limit of moves is scored as outlasted
	cramped bool       // the board is small, so that stalemate and zugzwang are common with any pieces

	selective  bool           // unpromising moves may be cut short or left out
	overlooked board.Bitboard // the opponent's pieces whose moves go unseen
	takeBack   board.Move     // what would undo the mover's last move

	ctx       context.Context
	nodes     uint64
	nodeLimit uint64
	nextPoll  uint64
	mayStop   bool // false until the search has a move to return
	stopped   bool
}

// frame is the state of one ply.
type frame struct {
	pos     board.Position
	static  Score // -infinity in check
	passed  bool  // the move being searched from here is a null move
	killers [2]board.Move
	picker
	failed [32]board.Move // quiet moves that did not cut off
	pv     variation
}

type variation struct {
	length int
	moves  [maxPly + 2]board.Move
}

func (v *variation) set(first board.Move, rest *variation) {
	v.moves[0] = first
	v.length = 1 + copy(v.moves[1:], rest.moves[:rest.length])
}

// begin prepares a search of the game's current position. The table and the history keep their
// contents until forget is called.
func (t *tree) begin(ctx context.Context, game *board.Game, e Evaluator, nodeLimit uint64) {
	root := &t.frames[0]
	root.pos, root.static = game.Position(), -infinity
	if e == nil {
		if t.builtin == nil || t.builtin.variant != root.pos.Variant() {
			t.builtin = builtinEvaluator(root.pos.Variant())
		}
		e = t.builtin
	}
	if builtin, ok := e.(*evaluator); ok {
		t.memo = memo{evaluator: builtin}
		e = &t.memo
	}
	t.evaluator, t.earlier = e, game.AppendEarlierKeys(t.earlier[:0])
	t.stakes, t.cramped = stakesOf(root.pos.Variant()), !root.pos.Variant().FullSize()
	t.selective, t.overlooked = true, 0
	t.ctx, t.nodes, t.nodeLimit = ctx, 0, nodeLimit
	t.roots = t.roots[:0]
	root.pos.Generate(&t.list, board.AllMoves)
	for _, m := range t.list.Moves() {
		t.roots = append(t.roots, rootMove{move: m, ceiling: infinity})
	}
}

// end drops the caller's context and evaluator, so that a pooled tree does not keep them alive.
func (t *tree) end() { t.ctx, t.evaluator = nil, nil }

func (t *tree) forget() {
	t.filled.empty(t.table)
	t.history = history{}
	for i := range t.frames {
		t.frames[i].killers = [2]board.Move{}
	}
}

// allowStop turns the limits on or off.
func (t *tree) allowStop(allowed bool) { t.mayStop, t.stopped, t.nextPoll = allowed, false, 0 }

// visit counts a node, unless the search has to stop.
func (t *tree) visit() bool {
	if t.nodes >= t.nextPoll && t.poll() {
		return false
	}
	t.nodes++
	return true
}

func (t *tree) poll() bool {
	t.stopped = t.mayStop && (t.nodes >= t.nodeLimit || t.ctx.Err() != nil)
	if !t.stopped {
		t.nextPoll = min(t.nodes+pollInterval, t.nodeLimit)
	}
	return t.stopped
}

func (t *tree) evaluate(p *board.Position) Score {
	score := min(max(t.evaluator.Evaluate(p), -MaxEvaluation), MaxEvaluation)
	// An advantage shrinks as the fifty-move draw comes near. This pushes the stronger side to
	// make progress.
	if idle := p.HalfmoveClock() - board.FiftyMovePlies/2; idle > 0 {
		score -= score * Score(min(idle, board.FiftyMovePlies/2)) / board.FiftyMovePlies
	}
	return score
}

// drawn reports a draw by rule, other than stalemate.
func (t *tree) drawn(ply int) bool {
	p := &t.frames[ply].pos
	switch clock := p.HalfmoveClock(); {
	case p.InsufficientMaterial():
		return true
	case clock >= board.FiftyMovePlies:
		return !p.Lost()
	default:
		return clock >= 4 && t.repeats(ply) >= 2
	}
}

// repeats counts the earlier occurrences of the position at ply. An occurrence inside the search
// counts as two, because the side that forced the repetition once can force it again. With a
// limit of moves that no longer holds.
func (t *tree) repeats(ply int) (count int) {
	p := &t.frames[ply].pos
	oldest := max(ply-p.HalfmoveClock(), -len(t.earlier))
	for i := ply - 4; i >= oldest; i -= 2 {
		switch {
		case i > 0 && t.frames[i].pos.Key() == p.Key() && t.goal.Moves == 0:
			return 2
		case i >= 0 && t.frames[i].pos.Key() == p.Key(), i < 0 && t.earlier[len(t.earlier)+i] == p.Key():
			count++
		}
	}
	return count
}

// unseenAt returns the overlooked pieces whose moves are left out at ply. Nothing is left out in
// check, or the search would find mates that do not exist.
func (t *tree) unseenAt(ply int) board.Bitboard {
	if ply&1 == 0 || t.frames[ply].pos.InCheck() {
		return 0
	}
	return t.overlooked
}

// nonPawnPieces returns c's knights, bishops, rooks and queens.
func nonPawnPieces(p *board.Position, c board.Color) board.Bitboard {
	return p.Side(c) &^ (p.OfKind(board.Pawn) | p.OfKind(board.King))
}

func isQuiet(p *board.Position, m board.Move) bool {
	_, promotes := m.Promotion()
	return !promotes && p.Victim(m) == board.NoPiece
}
