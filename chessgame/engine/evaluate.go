package engine

import "github.com/intermezzo/intermezzo/chessgame/board"

// Evaluator judges a position without searching.
type Evaluator interface {
	// Evaluate returns the worth of p to the side to move, in hundredths of a
	// pawn, within ±MaxEvaluation. The search finds mates and draws itself.
	// Evaluate must depend on p alone, and neither change nor keep it.
	Evaluate(p *board.Position) Score
}

// DefaultEvaluator returns the built-in evaluator for a variant. It weighs
// material, placement, mobility, threats, pawn structure and king safety,
// blended from middlegame to endgame, and how near the variant's goal is. It is safe for concurrent use.
func DefaultEvaluator(v board.Variant) Evaluator { return builtinEvaluator(v) }

func builtinEvaluator(v board.Variant) *evaluator {
	if e, ok := evaluators[v]; ok {
		return e
	}
	return newEvaluator(v)
}

// An attackMap holds what one side's pieces attack. It is filled in while they are scored.
type attackMap struct {
	pawns, minors, rooks, all board.Bitboard // squares attacked
	pressure                  int            // on the enemy king
	attackers                 int
}

func (e *evaluator) Evaluate(p *board.Position) Score {
	pawns := e.pawnStructure(p.Pieces(board.White, board.Pawn), p.Pieces(board.Black, board.Pawn))
	return e.evaluateWith(p, &pawns)
}

func (e *evaluator) evaluateWith(p *board.Position, pawns *pawnStructure) Score {
	var white, black attackMap
	white.pawns, black.pawns = board.PawnAttacks(board.White, pawns.white), board.PawnAttacks(board.Black, pawns.black)
	total := pawns.worth + e.pieces(p, board.White, &white, black.pawns) - e.pieces(p, board.Black, &black, white.pawns)
	for set := pawns.passed & pawns.white; set != 0; set &= set - 1 {
		total += e.passedPawn(p, board.White, set.First(), black.all&^white.all)
	}
	for set := pawns.passed & pawns.black; set != 0; set &= set - 1 {
		total -= e.passedPawn(p, board.Black, set.First(), white.all&^black.all)
	}
	total += threats(p, board.White, &white, &black) - threats(p, board.Black, &black, &white)

	minors := p.OfKind(board.Knight) | p.OfKind(board.Bishop)
	phase := min(minors.Count()+2*p.OfKind(board.Rook).Count()+4*p.OfKind(board.Queen).Count(), fullPhase)
	score := Score((total.middle()*phase + total.end()*(fullPhase-phase)) / fullPhase)
	if score > 0 {
		score = e.adjustLead(p, board.White, score)
	} else if score < 0 {
		score = -e.adjustLead(p, board.Black, -score)
	}
	if e.otherWins {
		score += e.otherWaysToWin(p, &white, &black)
	}
	if p.Turn() == board.Black {
		score = -score
	}
	return score + tempo
}

// pieces scores a side's king and pieces, and fills in r. guarded is the squares that enemy pawns
// attack.
func (e *evaluator) pieces(p *board.Position, us board.Color, r *attackMap, guarded board.Bitboard) weight {
	place := &e.placement[us&1]
	ours, occupied := p.Side(us), p.Blockers()
	king := ours & p.OfKind(board.King)
	zone := e.kingZone[(p.OfKind(board.King) &^ ours).First()]
	pawns := ours & p.OfKind(board.Pawn)
	room := e.area &^ (pawns | guarded | king)
	var total weight
	if king != 0 {
		total, r.all = place[board.King][king.First()&63], board.KingAttacks(king.First())
	}

	for set := ours & p.OfKind(board.Knight); set != 0; set &= set - 1 {
		s := set.First() & 63
		attacks := board.KnightAttacks(s)
		total += place[board.Knight][s] + mobility[board.Knight][(attacks&room).Count()&31]
		r.minors |= attacks
		r.addKingPressure(attacks&zone, 5)
	}
	for set := ours & p.OfKind(board.Bishop); set != 0; set &= set - 1 {
		s := set.First() & 63
		attacks := board.BishopAttacks(s, occupied)
		total += place[board.Bishop][s] + mobility[board.Bishop][(attacks&room).Count()&31]
		r.minors |= attacks
		r.addKingPressure(attacks&zone, 4)
	}
	for set := ours & p.OfKind(board.Rook); set != 0; set &= set - 1 {
		s := set.First() & 63
		attacks := board.RookAttacks(s, occupied)
		total += place[board.Rook][s] + mobility[board.Rook][(attacks&room).Count()&31]
		if file := board.FileSquares(s.File()); file&p.OfKind(board.Pawn) == 0 {
			total += openFile
		} else if file&pawns == 0 {
			total += halfOpenFile
		}
		r.rooks |= attacks
		r.addKingPressure(attacks&zone, 5)
	}
	for set := ours & p.OfKind(board.Queen); set != 0; set &= set - 1 {
		s := set.First() & 63
		attacks := board.BishopAttacks(s, occupied) | board.RookAttacks(s, occupied)
		total += place[board.Queen][s] + mobility[board.Queen][(attacks&room).Count()&31]
		r.all |= attacks
		r.addKingPressure(attacks&zone, 6)
	}
	r.all |= r.pawns | r.minors | r.rooks

	if (ours & p.OfKind(board.Bishop)).Several() {
		total += bishopPair
	}
	if r.attackers >= 2 {
		danger := min(r.pressure*r.pressure/6, 500)
		if ours&p.OfKind(board.Queen) == 0 {
			danger /= 3
		}
		total += weight(danger) * kingAttack
	}
	front := (king | king.Beside()).Forward(us)
	return total + nearShield*weight((front&pawns).Count()) + farShield*weight((front.Forward(us)&pawns).Count())
}

func (r *attackMap) addKingPressure(squares board.Bitboard, perSquare int) {
	n := squares.Count()
	r.pressure += n * perSquare
	r.attackers += min(n, 1)
}

// threats scores attacks on pieces that are undefended or worth more than their attacker.
func threats(p *board.Position, us board.Color, ours, theirs *attackMap) weight {
	targets, queens := nonPawnPieces(p, us.Other()), p.OfKind(board.Queen)
	hitByCheaper := targets & (ours.pawns | ours.minors&(p.OfKind(board.Rook)|queens) | ours.rooks&queens)
	loose := p.Side(us.Other()) &^ p.OfKind(board.King) & ours.all &^ theirs.all
	return threat*weight(hitByCheaper.Count()) + loosePiece*weight(loose.Count())
}

// adjustLead corrects the lead of the side that is ahead. It shrinks a lead that is too little to
// mate with, and rewards progress against a king that has no pieces left.
func (e *evaluator) adjustLead(p *board.Position, us board.Color, lead Score) Score {
	them := us.Other()
	if e.otherWins && (!e.needsMate(us) || p.Pieces(them, board.King) == 0) {
		return lead // any material may win
	}
	if p.Pieces(us, board.Pawn) == 0 {
		onlyKnights := nonPawnPieces(p, us) == p.Pieces(us, board.Knight) && nonPawnPieces(p, us).Count() <= 2
		if onlyKnights || pieceMaterial(p, us)-pieceMaterial(p, them) <= exchangeValue[board.Bishop] && pieceMaterial(p, us) < exchangeValue[board.Queen] {
			return lead / 8
		}
	}
	if nonPawnPieces(p, them) != 0 || pieceMaterial(p, us) < exchangeValue[board.Rook] {
		return lead
	}
	// A king without pieces is mated by driving it to the edge and closing in.
	ourKing, theirKing := p.Pieces(us, board.King).First(), p.Pieces(them, board.King).First()
	steps := 0
	if ourKing != board.NoSquare {
		steps = abs(ourKing.File()-theirKing.File()) + abs(ourKing.Rank()-theirKing.Rank())
	}
	return lead + Score(200+20*int(e.centreDistance[theirKing&63])-12*steps)
}

// pieceMaterial returns the worth of c's knights, bishops, rooks and queens.
func pieceMaterial(p *board.Position, c board.Color) (total Score) {
	for kind := board.Knight; kind <= board.Queen; kind++ {
		total += exchangeValue[kind] * Score(p.Pieces(c, kind).Count())
	}
	return total
}

func abs(n int) int { return max(n, -n) }
