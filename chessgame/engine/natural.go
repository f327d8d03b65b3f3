package engine

import "github.com/intermezzo/intermezzo/chessgame/board"

// naturalMargin is how far a move may lower the evaluation and still look natural.
const naturalMargin = 40

// looksNatural reports whether a person might want to play m at first sight. now is the evaluation
// before the move. An underpromotion, a sacrifice, an aimless move and a move that clearly lowers
// the evaluation do not look natural. They are played only if the search finds them best.
func (t *tree) looksNatural(m board.Move, now Score) bool {
	p, next := &t.frames[0].pos, &t.frames[1].pos
	if promotion, promotes := m.Promotion(); promotes {
		return promotion == board.Queen
	}
	seesGuards := p.Attackers(m.To(), p.Turn().Other(), p.Occupied())&t.overlooked == 0
	if seesGuards && !exchangeReaches(p, m, -exchangeValue[board.Pawn]) {
		return false
	}
	if p.Turn() == t.goal.Side && (t.goal.Kind == board.GoalReach || t.goal.Kind == board.GoalPromote) {
		p.PlayUnchecked(m, next)
		return -t.evaluate(next) >= now-2*tempo // nobody is tempted to walk away from the goal
	}
	if !p.Variant().FullSize() || t.hasGoal {
		return true // a small board has too few moves to be choosy, and a goal gives odd moves a purpose
	}
	if isQuiet(p, m) && t.aimless(m) {
		return false
	}
	p.PlayUnchecked(m, next)
	return -t.evaluate(next) >= now-naturalMargin
}

// aimless reports whether a quiet move has no evident purpose. Such a move undoes the previous
// one, steps the king while the opponent has more than two pieces, slides a rook onto a wing file
// that its own pawn blocks, or neglects development in the opening.
func (t *tree) aimless(m board.Move) bool {
	p := &t.frames[0].pos
	switch {
	case m == t.takeBack:
		return true
	case p.Mover(m).Kind() == board.King:
		return (board.KingAttacks(m.From()) &^ p.Side(p.Turn())).Has(m.To()) && nonPawnPieces(p, p.Turn().Other()).Count() > 2
	case p.Mover(m).Kind() == board.Rook && m.From().Rank() == m.To().Rank() && fromEdge(p, m.To()) < 2:
		return inOpening(p) || board.FileSquares(m.To().File())&p.Pieces(p.Turn(), board.Pawn) != 0
	default:
		return inOpening(p) && !develops(p, m)
	}
}

// inOpening reports whether the board is still nearly full and the side to move has at least two
// minor pieces to bring out.
func inOpening(p *board.Position) bool {
	const fewestPieces = 26
	return p.Occupied().Count() >= fewestPieces && undeveloped(p).Several()
}

// develops reports that m brings a minor piece out or a pawn forward, and not on the wing.
func develops(p *board.Position, m board.Move) bool {
	if p.Mover(m).Kind() != board.Pawn {
		return fromEdge(p, m.To()) > 0 && undeveloped(p).Has(m.From())
	}
	const kingsBishopFile = 5
	steps := abs(m.To().Rank() - m.From().Rank())
	return fromEdge(p, m.To()) >= steps && m.To().File() != kingsBishopFile
}

// fromEdge counts the files between s and the nearer side of the board.
func fromEdge(p *board.Position, s board.Square) int {
	return min(s.File(), p.Variant().Files()-1-s.File())
}

// undeveloped returns the mover's knights and bishops that stand on its first rank.
func undeveloped(p *board.Position) board.Bitboard {
	home := board.RankSquares(0)
	if p.Turn() == board.Black {
		home = board.RankSquares(p.Variant().Ranks() - 1)
	}
	return home & p.Side(p.Turn()) & (p.OfKind(board.Knight) | p.OfKind(board.Bishop))
}

// takeBack returns the move that would undo the mover's last one, or board.NoMove.
func takeBack(game *board.Game) board.Move {
	moves := game.Moves()
	if len(moves) < 2 {
		return board.NoMove
	}
	last := moves[len(moves)-2]
	return board.NewMove(last.To(), last.From(), board.NoKind)
}
