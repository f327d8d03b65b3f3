package engine

import "github.com/intermezzo/intermezzo/chessgame/board"

// A ranked move has its priority in the upper half, so it sorts as a number.
type ranked int32

func rank(m board.Move, priority int) ranked { return ranked(priority)<<16 | ranked(m) }

func (r ranked) move() board.Move { return board.Move(r) }
func (r ranked) priority() int    { return int(r >> 16) }

// Priorities. Other quiet moves go by their history, between ±historyLimit.
const (
	noisyPriority  = 30000
	killerPriority = 20000
	historyLimit   = 8192
	losingPriority = -20000
)

type stage uint8

const (
	hashStage stage = iota
	generateStage
	noisyStage
	quietStage
)

// picker hands out a position's moves, most promising first: the table's move,
// sound captures, killers, other quiet moves, losing captures. It generates
// each group only when it has to, since the first move is often enough.
type picker struct {
	stage      stage
	hashMove   board.Move
	onlyChecks bool // of the quiet moves
	size       uint8
	queue      [board.MaxMoves]ranked
}

func (k *picker) start(hashMove board.Move) {
	k.stage, k.hashMove, k.onlyChecks, k.size = hashStage, hashMove, false, 0
}

func (k *picker) push(m board.Move, priority int) {
	k.queue[k.size] = rank(m, priority)
	k.size++
}

// pop removes and returns the move with the highest priority. The queue must not be empty.
func (k *picker) pop() ranked {
	k.size--
	best := k.queue[k.size]
	rest := k.queue[:k.size]
	for i, r := range rest {
		rest[i], best = min(r, best), max(r, best)
	}
	return best
}

// nextMove returns NoMove after the last one.
func (t *tree) nextMove(f *frame) board.Move {
	k := &f.picker
	switch k.stage {
	case hashStage:
		k.stage = generateStage
		if k.hashMove != board.NoMove && f.pos.IsLegal(k.hashMove) {
			return k.hashMove
		}
		fallthrough
	case generateStage:
		k.stage = noisyStage
		t.queueNoisy(f)
		fallthrough
	case noisyStage:
		for k.size > 0 {
			r := k.pop()
			if r.priority() != losingPriority && exchangeReaches(&f.pos, r.move(), 0) {
				return r.move()
			}
			k.push(r.move(), losingPriority)
			if r.priority() == losingPriority {
				break
			}
		}
		k.stage = quietStage
		t.queueQuiet(f)
	}
	if k.size == 0 {
		return board.NoMove
	}
	return k.pop().move()
}

// queueNoisy queues captures and promotions: the most valuable victim first, and then the cheapest
// attacker.
func (t *tree) queueNoisy(f *frame) {
	f.pos.Generate(&t.list, board.NoisyMoves)
	for _, m := range t.list.Moves() {
		switch promotion, promotes := m.Promotion(); {
		case m == f.hashMove:
		case promotes && promotion != board.Queen:
			f.push(m, losingPriority)
		default:
			f.push(m, noisyPriority+8*int(f.pos.Victim(m).Kind()+promotion)-int(f.pos.Mover(m).Kind()))
		}
	}
}

func (t *tree) queueQuiet(f *frame) {
	f.pos.Generate(&t.list, board.QuietMoves)
	var checks checkSquares
	if f.onlyChecks {
		checks.find(&f.pos)
	}
	for _, m := range t.list.Moves() {
		switch {
		case m == f.hashMove, f.onlyChecks && !checks.hit(&f.pos, m):
		case m == f.killers[0]:
			f.push(m, killerPriority+1)
		case m == f.killers[1]:
			f.push(m, killerPriority)
		default:
			f.push(m, int(*t.history.of(&f.pos, m)))
		}
	}
}

// dropQuiets gives up the quiet moves still to come, except direct checks.
func (f *frame) dropQuiets() {
	f.onlyChecks = true
	if f.stage != quietStage {
		return
	}
	var checks checkSquares
	checks.find(&f.pos)
	waiting := f.queue[:f.size]
	f.size = 0
	for _, r := range waiting {
		if r.priority() == losingPriority || checks.hit(&f.pos, r.move()) {
			f.push(r.move(), r.priority())
		}
	}
}

// checkSquares holds, by kind, the squares from which the side to move would give check.
type checkSquares [8]board.Bitboard

func (c *checkSquares) find(p *board.Position) {
	them := p.Turn().Other()
	king := p.Pieces(them, board.King)
	c[board.Pawn] = board.PawnAttacks(them, king)
	c[board.Knight] = board.KnightAttacks(king.First())
	c[board.Bishop] = board.BishopAttacks(king.First(), p.Blockers())
	c[board.Rook] = board.RookAttacks(king.First(), p.Blockers())
	c[board.Queen] = c[board.Bishop] | c[board.Rook]
}

func (c *checkSquares) hit(p *board.Position, m board.Move) bool {
	return c[p.Mover(m).Kind()]&m.To().Bitboard() != 0
}

// history rates quiet moves, by piece and destination, on how often they refuted something.
type history [16][64]int16

func (h *history) of(p *board.Position, m board.Move) *int16 { return &h[p.Mover(m)&15][m.To()] }

// adjust changes a move's rating. The change shrinks as the rating nears historyLimit, so the
// rating never passes it.
func (h *history) adjust(p *board.Position, m board.Move, change int) {
	rating := h.of(p, m)
	*rating += int16(change - int(*rating)*max(change, -change)/historyLimit)
}

// rememberCutoff favours the quiet move m over those that were tried before it.
func (t *tree) rememberCutoff(f *frame, m board.Move, depth int, failed []board.Move) {
	if f.killers[0] != m {
		f.killers = [2]board.Move{m, f.killers[0]}
	}
	change := min(24*depth*depth, historyLimit/6)
	t.history.adjust(&f.pos, m, change)
	for _, other := range failed {
		t.history.adjust(&f.pos, other, -change)
	}
}
