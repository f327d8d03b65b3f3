package engine

import "github.com/intermezzo/intermezzo/chessgame/board"

// pawnEndingEvaluator adds the theory of king and pawn against king in orthodox chess. Pushing the
// pawn too early loses the win there, and a search cannot see far enough to notice.
type pawnEndingEvaluator struct{ Evaluator }

func (l pawnEndingEvaluator) Evaluate(p *board.Position) Score {
	pawns := p.OfKind(board.Pawn)
	if p.Occupied().Count() != 3 || pawns == 0 || !p.Variant().Orthodox() {
		return l.Evaluator.Evaluate(p)
	}
	us := p.At(pawns.First()).Color()
	asWhite := func(s board.Square) board.Square { return s ^ board.Square(56*us) }
	pawn, king, defender := asWhite(pawns.First()), asWhite(p.King(us)), asWhite(p.King(us.Other()))
	if p.Turn() == us {
		return pawnEnding(pawn, king, defender, 0)
	}
	return -pawnEnding(pawn, king, defender, 1)
}

// pawnEnding scores a white pawn. headStart is 1 if the defender is to move.
func pawnEnding(pawn, king, defender board.Square, headStart int) Score {
	const lastRank = 7
	goal := board.SquareAt(pawn.File(), lastRank)
	outruns := distance(defender, goal)-headStart > lastRank-max(pawn.Rank(), 2) &&
		(king.File() != pawn.File() || king.Rank() < pawn.Rank())
	safe := distance(defender, pawn)-headStart >= distance(king, pawn) || distance(king, pawn) == 1
	if outruns || safe && isKeySquare(king, pawn) {
		return Score(400 + 40*pawn.Rank() - 2*distance(king, goal))
	}
	return Score(50 - 4*distance(king, board.SquareAt(pawn.File(), min(pawn.Rank()+2, lastRank))))
}

// isKeySquare reports whether a king on that square can force its pawn to promote, whoever is to
// move.
func isKeySquare(king, pawn board.Square) bool {
	aside, ahead := abs(king.File()-pawn.File()), king.Rank()-pawn.Rank()
	switch {
	case pawn.File() == 0 || pawn.File() == 7:
		return aside == 1 && king.Rank() >= 6
	case pawn.Rank() < 4:
		return aside <= 1 && ahead == 2
	}
	return aside <= 1 && (ahead == 1 || ahead == 2 || pawn.Rank() == 6 && ahead == 0)
}
