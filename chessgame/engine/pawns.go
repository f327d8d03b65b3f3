package engine

import "github.com/intermezzo/intermezzo/chessgame/board"

// pawns scores a side's pawns: where they stand, how they hold together, and which are passed.
func (e *evaluator) pawns(p *board.Position, us board.Color, ours, theirs *attackMap) (total weight) {
	them := us.Other()
	pawns := p.Pieces(us, board.Pawn)
	place := &e.placement[us&1][board.Pawn]
	for set := pawns; set != 0; set &= set - 1 {
		total += place[set.First()&63]
	}
	behind := ahead(pawns, them)
	files := pawns | behind | ahead(pawns, us)
	total += doubledPawn*weight((pawns&behind).Count()) +
		isolatedPawn*weight((pawns&^files.Beside()).Count()) +
		connectedPawn*weight((pawns&(ours.pawns|pawns.Beside())).Count())

	watched := ahead(p.Pieces(them, board.Pawn), them)
	for set := pawns &^ (watched | watched.Beside() | behind); set != 0; set &= set - 1 {
		total += e.passedPawn(p, us, set.First(), theirs.all&^ours.all)
	}
	return total
}

// passedPawn scores a passed pawn. The score grows steeply as the pawn nears promotion, and is
// higher when its own king is near and the other is far.
func (e *evaluator) passedPawn(p *board.Position, us board.Color, s board.Square, hostile board.Bitboard) weight {
	path := ahead(s.Bitboard(), us) & e.area
	toGo := path.Count()
	progress := max(7-toGo, 1)
	advance := progress * (progress - 1)
	stop := s.Bitboard().Forward(us)
	ourKing, theirKing := p.Pieces(us, board.King).First(), p.Pieces(us.Other(), board.King).First()

	end := 8 + 2*advance + advance*(2*distance(theirKing, stop.First())-distance(ourKing, stop.First()))/5
	if stop&(p.Occupied()|hostile) == 0 {
		end += 3 * advance / 2
	}
	if nonPawnPieces(p, us.Other()) == 0 && path&p.Occupied() == 0 {
		goal := (path &^ path.Forward(us.Other())).First()
		chase := distance(theirKing, goal)
		if p.Turn() != us {
			chase--
		}
		if chase > toGo {
			end += unstoppablePawn
		}
	}
	return blend(2*advance, end)
}

// ahead returns all squares in front of those in b, as c sees it.
func ahead(b board.Bitboard, c board.Color) board.Bitboard {
	if c == board.White {
		b |= b << 8
		b |= b << 16
		return (b | b<<32) << 8
	}
	b |= b >> 8
	b |= b >> 16
	return (b | b>>32) >> 8
}

// distance counts king steps.
func distance(a, b board.Square) int { return max(abs(a.File()-b.File()), abs(a.Rank()-b.Rank())) }
