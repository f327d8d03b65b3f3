package engine

import "github.com/intermezzo/intermezzo/chessgame/board"

// A pawnStructure is the part of the evaluation that depends on the pawns alone.
type pawnStructure struct {
	white, black board.Bitboard
	passed       board.Bitboard // of both sides
	worth        weight         // to White
}

func (e *evaluator) pawnStructure(white, black board.Bitboard) pawnStructure {
	whiteWorth, whitePassed := e.pawns(board.White, white, black)
	blackWorth, blackPassed := e.pawns(board.Black, black, white)
	return pawnStructure{white, black, whitePassed | blackPassed, whiteWorth - blackWorth}
}

// pawns scores where a side's pawns stand and how they hold together, and finds the passed ones.
func (e *evaluator) pawns(us board.Color, ours, theirs board.Bitboard) (total weight, passed board.Bitboard) {
	them := us.Other()
	place := &e.placement[us&1][board.Pawn]
	for set := ours; set != 0; set &= set - 1 {
		total += place[set.First()&63]
	}
	behind := ahead(ours, them)
	files := ours | behind | ahead(ours, us)
	total += doubledPawn*weight((ours&behind).Count()) +
		isolatedPawn*weight((ours&^files.Beside()).Count()) +
		connectedPawn*weight((ours&(board.PawnAttacks(us, ours)|ours.Beside())).Count())

	watched := ahead(theirs, them)
	return total, ours &^ (watched | watched.Beside() | behind)
}

// passedPawn scores a passed pawn. The score grows steeply as the pawn nears promotion, and is
// higher when its own king is near and the other is far.
func (e *evaluator) passedPawn(p *board.Position, us board.Color, s board.Square, hostile board.Bitboard) weight {
	path := ahead(s.Bitboard(), us)
	if path&e.walls != 0 {
		return 0
	}
	path &= e.area
	toGo := path.Count()
	progress := max(7-toGo, 1)
	advance := progress * (progress - 1)
	stop := s.Bitboard().Forward(us)
	ourKing, theirKing := p.Pieces(us, board.King).First(), p.Pieces(us.Other(), board.King).First()

	end := 8 + 2*advance + advance*(2*kingSteps(theirKing, stop.First())-kingSteps(ourKing, stop.First()))/5
	if stop&(p.Occupied()|hostile) == 0 {
		end += 3 * advance / 2
	}
	if nonPawnPieces(p, us.Other()) == 0 && path&p.Occupied() == 0 {
		goal := (path &^ path.Forward(us.Other())).First()
		chase := distance(theirKing, goal)
		if p.Turn() != us {
			chase--
		}
		if chase > toGo || theirKing == board.NoSquare {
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

// kingSteps is distance for a king that may be missing, which counts as neither near nor far.
func kingSteps(king, to board.Square) int {
	if king == board.NoSquare {
		return 4
	}
	return distance(king, to)
}
