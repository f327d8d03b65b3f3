package microchess

import (
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// Evaluator returns the evaluation for the 4×5 board. It is safe for concurrent use.
func Evaluator() engine.Evaluator { return evaluator{} }

// A term is something to count on the board, White's less Black's.
type term uint8

const (
	pawns term = iota
	knights
	bishops
	rooks
	queens
	knightMoves
	bishopMoves // which are its open diagonals
	rookMoves
	queenMoves
	kingFlights  // safe squares beside the king
	kingGuards   // its own pieces beside it
	kingPressure // squares beside the enemy king that are attacked
	kingCentre
	pawnAdvance // ranks gained, squared
	freePawn    // nothing stands before it
	centreHeld  // central squares attacked
	knightCentre
	openFileRook
	loosePieces // attacked and unguarded
	tempo
	termCount
)

// A weight is a term's worth with all pieces on the board, and with none.
type weight struct{ early, late int }

// fullPhase is the number of pieces, other than kings and pawns, at the start.
const fullPhase = 6

var (
	area   = board.Microchess.Area()
	centre = (board.FileSquares(1) | board.FileSquares(2)) & (board.RankSquares(1) | board.RankSquares(2) | board.RankSquares(3))
)

type evaluator struct{}

func (evaluator) Evaluate(p *board.Position) engine.Score {
	counts, phase := count(p)
	total := 0
	for t, n := range counts {
		total += n * (weights[t].early*phase + weights[t].late*(fullPhase-phase))
	}
	score := engine.Score(total / fullPhase)
	if score > 0 {
		score = winnable(p, board.White, score)
	} else {
		score = -winnable(p, board.Black, -score)
	}
	if p.Turn() == board.Black {
		return -score
	}
	return score
}

// winnable corrects the lead of the side ahead: one minor piece cannot force mate, and a bare
// king is mated by closing in on it at the edge.
func winnable(p *board.Position, us board.Color, lead engine.Score) engine.Score {
	ours := p.Side(us) &^ p.OfKind(board.King)
	if minors := p.OfKind(board.Knight) | p.OfKind(board.Bishop); ours&^minors == 0 && !ours.Several() {
		return lead / 16
	}
	if p.Side(us.Other()).Several() || ours&^p.OfKind(board.Pawn) == 0 {
		return lead
	}
	hunter, prey := p.King(us), p.King(us.Other())
	files, ranks := hunter.File()-prey.File(), hunter.Rank()-prey.Rank()
	return lead + engine.Score(200-10*(max(files, -files)+max(ranks, -ranks))-20*centrality(prey))
}

// centrality runs from 0 in a corner to 3 in the middle.
func centrality(s board.Square) int {
	return min(s.File(), board.Microchess.Files()-1-s.File()) + min(s.Rank(), board.Microchess.Ranks()-1-s.Rank())
}

func count(p *board.Position) (counts [termCount]int, phase int) {
	var sides [2][termCount]int
	var attacked [2]board.Bitboard
	for us := board.White; us <= board.Black; us++ {
		attacked[us] = countPieces(p, us, &sides[us])
	}
	for us := board.White; us <= board.Black; us++ {
		c, them := &sides[us], us.Other()
		ring := board.KingAttacks(p.King(us)) & area
		enemyRing := board.KingAttacks(p.King(them)) & area
		c[kingFlights] = (ring &^ (p.Side(us) | attacked[them] | enemyRing)).Count()
		c[kingGuards] = (ring & p.Side(us)).Count()
		c[kingPressure] = (enemyRing & attacked[us]).Count()
		c[kingCentre] = centrality(p.King(us))
		c[centreHeld] = (centre & attacked[us]).Count()
		c[loosePieces] = (p.Side(us) &^ p.OfKind(board.King) & (attacked[them] | enemyRing) &^ (attacked[us] | ring)).Count()
	}
	sides[p.Turn()][tempo] = 1
	for t := range counts {
		counts[t] = sides[board.White][t] - sides[board.Black][t]
	}
	officers := p.Occupied() &^ (p.OfKind(board.King) | p.OfKind(board.Pawn))
	return counts, min(officers.Count(), fullPhase)
}

// countPieces counts all but the king, and returns the squares that they attack.
func countPieces(p *board.Position, us board.Color, c *[termCount]int) (attacked board.Bitboard) {
	for s := range (p.Side(us) &^ p.OfKind(board.King)).Squares() {
		piece := p.At(s)
		attacks := board.Attacks(piece, s, p.Occupied()) & area
		attacked |= attacks
		c[pawns+term(piece.Kind()-board.Pawn)]++
		if piece.Kind() != board.Pawn {
			c[knightMoves+term(piece.Kind()-board.Knight)] += (attacks &^ p.Side(us)).Count()
		}
		switch piece.Kind() {
		case board.Pawn:
			gained := s.Rank() - 1
			if us == board.Black {
				gained = board.Microchess.Ranks() - 2 - s.Rank()
			}
			c[pawnAdvance] += gained * gained
			c[freePawn] += (s.Bitboard().Forward(us) &^ p.Occupied()).Count()
		case board.Knight:
			c[knightCentre] += centrality(s)
		case board.Rook:
			if board.FileSquares(s.File())&p.OfKind(board.Pawn) == 0 {
				c[openFileRook]++
			}
		}
	}
	return attacked
}
