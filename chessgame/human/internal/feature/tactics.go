package feature

import "github.com/intermezzo/intermezzo/chessgame/board"

// Checks are what one side could do to the other's king without losing the checking piece at once.
type checks struct {
	kinds int // one bit each for a knight, bishop, rook and queen
	mate  bool
	fork  bool // a knight or queen can attack two things that matter
}

// findChecks looks at direct checks by pieces only, which are the ones that people see.
func findChecks(p *board.Position, by board.Color, attack, defence *reach) (found checks) {
	if p.InCheck() {
		return found
	}
	occupied := p.Occupied()
	safe := ^attack.occupies &^ defence.men & (^defence.kingZone | attack.twice)
	jumps, diagonal, straight := board.KnightAttacks(defence.king), board.BishopAttacks(defence.king, occupied), board.RookAttacks(defence.king, occupied)
	loose := defence.occupies &^ defence.all &^ p.OfKind(board.Pawn) &^ p.OfKind(board.King)
	flights := defence.kingZone &^ defence.occupies &^ attack.all
	for i, squares := range [...]board.Bitboard{jumps, diagonal, straight, diagonal | straight} {
		kind := board.Knight + board.Kind(i)
		for squares &= safe & attack.by[kind]; squares != 0; squares &= squares - 1 {
			found.kinds |= 1 << i
			to := squares.First()
			hits := board.Attacks(board.NewPiece(by, kind), to, occupied&^defence.king.Bitboard())
			found.fork = found.fork || hits&loose != 0
			if flights&^hits&^to.Bitboard() == 0 && !found.mate {
				found.mate = mates(p, by, kind, to)
			}
		}
	}
	prizes := loose | defence.occupies&(p.OfKind(board.Rook)|p.OfKind(board.Queen)|p.OfKind(board.King))
	for squares := attack.by[board.Knight] & safe; squares != 0; squares &= squares - 1 {
		found.fork = found.fork || (board.KnightAttacks(squares.First()) & prizes).Several()
	}
	return found
}

// mates reports whether a piece of that kind would mate on the square, were it by's turn.
func mates(p *board.Position, by board.Color, kind board.Kind, to board.Square) bool {
	from := (p.Attackers(to, by, p.Occupied()) & p.OfKind(kind)).First()
	next := *p
	if p.Turn() != by {
		p.PassUnchecked(&next)
	}
	m := board.NewMove(from, to, board.NoKind)
	if m == board.NoMove || !next.IsLegal(m) {
		return false
	}
	next.PlayUnchecked(m, &next)
	return next.InCheck() && !next.HasLegalMove()
}

const (
	mateWorth     = 20 // in pawns
	skirmishPlies = 5
	skirmishNodes = 24 // for each move, which bounds the time in wild positions
)

// A skirmish plays out captures and escapes from check, and counts nothing but material.
type skirmish struct {
	positions [skirmishPlies]board.Position
	lists     [skirmishPlies]board.MoveList
	nodesLeft int
}

// outcome returns how many pawns the side to move wins.
func (s *skirmish) outcome(p *board.Position) int {
	s.nodesLeft = skirmishNodes
	return s.search(p, 0, -mateWorth, mateWorth)
}

func (s *skirmish) search(p *board.Position, ply, alpha, beta int) int {
	if s.nodesLeft--; ply == skirmishPlies || s.nodesLeft < 0 {
		return 0
	}
	best, which := 0, board.NoisyMoves
	if p.InCheck() && ply < 3 {
		best, which = -mateWorth, board.AllMoves
	} else if beta <= 0 {
		return 0
	}
	p.Generate(&s.lists[ply], which)
	// Two escapes from check are enough to tell whether it wins something.
	for moves, escapes := s.lists[ply].Moves(), 0; len(moves) > 0 && best < beta && escapes < 2; moves = moves[1:] {
		m, gain := takeGreediest(p, moves)
		alpha = max(alpha, best)
		if gain <= alpha {
			return max(best, gain)
		}
		mover := p.Mover(m).Kind()
		if best > -mateWorth && mover != board.King && gain < worth[mover] &&
			recapture(p, m.To(), p.Turn().Other(), mover, p.Occupied()&^m.From().Bitboard()) > gain {
			continue
		}
		escapes += bit(gain == 0)
		next := &s.positions[ply]
		p.PlayUnchecked(m, next)
		best = max(best, gain-s.search(next, ply+1, gain-beta, gain-alpha))
	}
	return best
}

// takeGreediest brings the move that takes most, with the cheapest piece, to the front.
func takeGreediest(p *board.Position, moves []board.Move) (m board.Move, gain int) {
	first, top := 0, -int(board.King)-1
	for i, m := range moves {
		if priority := spoils(p, m)*8 - int(p.Mover(m).Kind()); priority > top {
			first, top = i, priority
		}
	}
	moves[0], moves[first] = moves[first], moves[0]
	return moves[0], spoils(p, moves[0])
}

// spoils returns what a move wins before any reply.
func spoils(p *board.Position, m board.Move) int {
	promotion, promotes := m.Promotion()
	return worth[p.Victim(m).Kind()] + worth[promotion] - bit(promotes)
}
