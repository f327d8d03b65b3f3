package feature

import "github.com/intermezzo/intermezzo/chessgame/board"

// worth is in pawns. A king's is so high that no exchange gives it up.
var worth = [8]int{board.Pawn: 1, board.Knight: 3, board.Bishop: 3, board.Rook: 5, board.Queen: 9, board.King: 40}

// A reach holds the squares that one side attacks.
type reach struct {
	by                 [board.King + 1]board.Bitboard
	men                board.Bitboard // by anything but the king
	all, twice         board.Bitboard
	king               board.Square
	kingZone, occupies board.Bitboard
}

func (r *reach) survey(p *board.Position, c board.Color) {
	own, occupied := p.Side(c), p.Occupied()
	*r = reach{king: (own & p.OfKind(board.King)).First(), occupies: own}
	ahead := (own & p.OfKind(board.Pawn)).Forward(c)
	r.add(board.Pawn, ahead&^board.FileSquares(0)>>1)
	r.add(board.Pawn, ahead&^board.FileSquares(7)<<1)
	for set := own & p.OfKind(board.Knight); set != 0; set &= set - 1 {
		r.add(board.Knight, board.KnightAttacks(set.First()))
	}
	for set := own & p.OfKind(board.Bishop); set != 0; set &= set - 1 {
		r.add(board.Bishop, board.BishopAttacks(set.First(), occupied&^(own&p.OfKind(board.Queen))))
	}
	for set := own & p.OfKind(board.Rook); set != 0; set &= set - 1 {
		r.add(board.Rook, board.RookAttacks(set.First(), occupied&^(own&p.OfKind(board.Rook))))
	}
	for set := own & p.OfKind(board.Queen); set != 0; set &= set - 1 {
		r.add(board.Queen, board.BishopAttacks(set.First(), occupied)|board.RookAttacks(set.First(), occupied))
	}
	r.men, r.kingZone = r.all, board.KingAttacks(r.king)
	r.add(board.King, r.kingZone)
}

func (r *reach) add(kind board.Kind, squares board.Bitboard) {
	r.by[kind] |= squares
	r.twice |= r.all & squares
	r.all |= squares
}

// cheapest returns the least valuable kind that attacks s, or NoKind.
func (r *reach) cheapest(s board.Square) board.Kind {
	if !r.all.Has(s) {
		return board.NoKind
	}
	kind := board.Pawn
	for !r.by[kind].Has(s) {
		kind++
	}
	return kind
}

// cover says whether s is attacked never, once or more often.
func (r *reach) cover(s board.Square) int { return bit(r.all.Has(s)) + bit(r.twice.Has(s)) }

// cheaperThan returns the squares that something worth less than kind attacks.
func (r *reach) cheaperThan(kind board.Kind) (squares board.Bitboard) {
	for k := board.Pawn; worth[k] < worth[kind]; k++ {
		squares |= r.by[k]
	}
	return squares
}

// Threats are the captures with which one side would win material.
type threats struct {
	best, second int // in pawns
	from, to     board.Square
	targets      board.Bitboard
}

func findThreats(p *board.Position, by board.Color, attack, defence *reach) (t threats) {
	cheaplyHit := attack.by[board.Pawn]&^p.OfKind(board.Pawn) |
		(attack.by[board.Knight]|attack.by[board.Bishop])&p.OfKind(board.Rook) | p.OfKind(board.Queen)
	suspects := defence.occupies &^ p.OfKind(board.King) & attack.all & (^defence.all | attack.twice | cheaplyHit)
	for ; suspects != 0; suspects &= suspects - 1 {
		to := suspects.First()
		takers := p.Attackers(to, by, p.Occupied())
		if takers == 0 {
			continue
		}
		from, kind := cheapestOf(p, takers)
		gain := worth[kindAt(p, to)]
		if defence.all.Has(to) {
			gain -= recapture(p, to, by.Other(), kind, p.Occupied()&^from.Bitboard())
		}
		if gain <= 0 {
			continue
		}
		t.targets |= to.Bitboard()
		t.second = max(t.second, min(gain, t.best))
		if gain > t.best {
			t.best, t.from, t.to = gain, from, to
		}
	}
	return t
}

// recapture returns what side gains by taking the piece that stands on s, if both sides go on
// taking there for as long as it pays. It ignores pins.
func recapture(p *board.Position, s board.Square, side board.Color, standing board.Kind, occupied board.Bitboard) int {
	takers := p.Attackers(s, side, occupied) & occupied
	if takers == 0 {
		return 0
	}
	from, kind := cheapestOf(p, takers)
	return max(0, worth[standing]-recapture(p, s, side.Other(), kind, occupied&^from.Bitboard()))
}

// cheapestOf returns the least valuable piece of a set, which must not be empty.
func cheapestOf(p *board.Position, set board.Bitboard) (board.Square, board.Kind) {
	kind := board.Pawn
	for set&p.OfKind(kind) == 0 {
		kind++
	}
	return (set & p.OfKind(kind)).First(), kind
}

func pieceAt(p *board.Position, s board.Square) board.Piece {
	return p.Mover(board.NewMove(s, s, board.NoKind))
}

func kindAt(p *board.Position, s board.Square) board.Kind { return pieceAt(p, s).Kind() }

// kindsIn has one bit each for pawns, minor pieces, rooks and queens.
func kindsIn(p *board.Position, set board.Bitboard) int {
	return bit(set&p.OfKind(board.Pawn) != 0) | bit(set&(p.OfKind(board.Knight)|p.OfKind(board.Bishop)) != 0)<<1 |
		bit(set&p.OfKind(board.Rook) != 0)<<2 | bit(set&p.OfKind(board.Queen) != 0)<<3
}

// material returns the worth of c's men, in pawns.
func material(p *board.Position, c board.Color) (total int) {
	for kind := board.Pawn; kind < board.King; kind++ {
		total += worth[kind] * p.Pieces(c, kind).Count()
	}
	return total
}

// gainGrade sorts a gain into six classes: nothing, a pawn, the exchange, a piece, a rook and a queen.
func gainGrade(pawns int) int { return int("\x00\x01\x02\x03\x04\x04\x05"[clamp(pawns, 0, 6)]) }

// frontSpan returns the squares in front of c's pawns.
func frontSpan(c board.Color, pawns board.Bitboard) board.Bitboard {
	span := pawns.Forward(c)
	if c == board.White {
		span |= span << 8
		span |= span << 16
		return span | span<<32
	}
	span |= span >> 8
	span |= span >> 16
	return span | span>>32
}

func passedPawns(p *board.Position, c board.Color) board.Bitboard {
	stopped := frontSpan(c.Other(), p.Pieces(c.Other(), board.Pawn))
	return p.Pieces(c, board.Pawn) &^ (stopped | stopped.Beside())
}
