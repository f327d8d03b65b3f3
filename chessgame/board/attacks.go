package board

// A line holds the attacks from one square along one rank, file or diagonal. Only the six inner
// squares of a line can block it. Multiplying them by gather packs them into an index into
// attacks.
type line struct {
	inner   Bitboard
	gather  Bitboard
	attacks [64]Bitboard
}

type step struct{ file, rank int }

var (
	straights     [64][2]line
	diagonals     [64][2]line
	knightAttacks [64]Bitboard
	kingAttacks   [64]Bitboard
	rookRays      [64]Bitboard // attacks on an empty board
	bishopRays    [64]Bitboard
	between       [64][64]Bitboard
)

func init() { buildAttackTables() }

func buildAttackTables() {
	const (
		gatherFiles = fileA << 1                   // stacks one square of each file on the top rank
		gatherRanks = Bitboard(0x0080402010080400) // turns the a-file onto the top rank
	)
	for s := range NoSquare {
		straights[s][0].build(s, step{1, 0}, fileA|fileH, gatherFiles)
		straights[s][1].build(s, step{0, 1}, rank1|rank8, gatherRanks>>s.File())
		diagonals[s][0].build(s, step{1, 1}, fileA|fileH, gatherFiles)
		diagonals[s][1].build(s, step{1, -1}, fileA|fileH, gatherFiles)
		rookRays[s], bishopRays[s] = RookAttacks(s, 0), BishopAttacks(s, 0)
		kingAttacks[s] = RookAttacks(s, everywhere) | BishopAttacks(s, everywhere)
		for _, d := range [...]step{{1, 2}, {2, 1}, {2, -1}, {1, -2}} {
			knightAttacks[s] |= slide(s, d, everywhere)
		}
	}
	for a := range NoSquare {
		for b := range rookRays[a].Squares() {
			between[a][b] = RookAttacks(a, b.Bitboard()) & RookAttacks(b, a.Bitboard())
		}
		for b := range bishopRays[a].Squares() {
			between[a][b] = BishopAttacks(a, b.Bitboard()) & BishopAttacks(b, a.Bitboard())
		}
	}
}

func (l *line) build(s Square, d step, ends, gather Bitboard) {
	l.inner, l.gather = slide(s, d, 0)&^ends, gather
	for blockers := l.inner; ; blockers = (blockers - 1) & l.inner {
		l.attacks[blockers*gather>>58] = slide(s, d, blockers)
		if blockers == 0 {
			return
		}
	}
}

// slide walks both ways along d, up to and including the first occupied square.
func slide(from Square, d step, occupied Bitboard) (reached Bitboard) {
	for _, sign := range [...]int{1, -1} {
		for s := from; ; {
			if s = SquareAt(s.File()+sign*d.file, s.Rank()+sign*d.rank); s == NoSquare {
				break
			}
			reached |= s.Bitboard()
			if occupied.Has(s) {
				break
			}
		}
	}
	return reached
}

// RookAttacks returns the squares that a rook on s hits, blockers included.
// Like all attack sets it is for 8×8: pass [Position.Blockers], and intersect the result
// with [Variant.Area].
func RookAttacks(s Square, occupied Bitboard) Bitboard {
	l := &straights[s&63]
	return l[0].attacks[occupied&l[0].inner*l[0].gather>>58] | l[1].attacks[occupied&l[1].inner*l[1].gather>>58]
}

// BishopAttacks returns the squares that a bishop on s hits, blockers included.
func BishopAttacks(s Square, occupied Bitboard) Bitboard {
	l := &diagonals[s&63]
	return l[0].attacks[occupied&l[0].inner*l[0].gather>>58] | l[1].attacks[occupied&l[1].inner*l[1].gather>>58]
}

// KnightAttacks returns the squares that a knight on s hits.
func KnightAttacks(s Square) Bitboard { return knightAttacks[s&63] }

// KingAttacks returns the squares next to s.
func KingAttacks(s Square) Bitboard { return kingAttacks[s&63] }

// PawnAttacks returns the squares that pawns of colour c hit.
func PawnAttacks(c Color, pawns Bitboard) Bitboard { return pawns.Forward(c).Beside() }

// Attacks returns the squares that piece would hit from s.
func Attacks(piece Piece, s Square, occupied Bitboard) Bitboard {
	switch piece.Kind() {
	case Pawn:
		return PawnAttacks(piece.Color(), s.Bitboard())
	case Knight:
		return KnightAttacks(s)
	case Bishop:
		return BishopAttacks(s, occupied)
	case Rook:
		return RookAttacks(s, occupied)
	case Queen:
		return BishopAttacks(s, occupied) | RookAttacks(s, occupied)
	case King:
		return KingAttacks(s)
	default:
		return 0
	}
}

// Between returns the squares strictly between a and b, or none if the two
// share no rank, file or diagonal.
func Between(a, b Square) Bitboard { return between[a&63][b&63] }

// Attackers returns the pieces of side by that hit s, pinned or not, when only
// walls and the squares in occupied block.
func (p *Position) Attackers(s Square, by Color, occupied Bitboard) Bitboard {
	s &= 63
	side := p.sides[by&1]
	found := knightAttacks[s]&p.kinds[Knight] | kingAttacks[s]&p.kinds[King] |
		PawnAttacks(by.Other(), s.Bitboard())&p.kinds[Pawn]
	if sliders := (p.kinds[Bishop] | p.kinds[Queen]) & side; sliders&bishopRays[s] != 0 {
		found |= BishopAttacks(s, occupied|p.kinds[NoKind]) & sliders
	}
	if sliders := (p.kinds[Rook] | p.kinds[Queen]) & side; sliders&rookRays[s] != 0 {
		found |= RookAttacks(s, occupied|p.kinds[NoKind]) & sliders
	}
	return found & side
}

// kingAttackers returns the pieces that hit c's king, if it has one.
func (p *Position) kingAttackers(c Color, occupied Bitboard) Bitboard {
	if king := p.king(c); king != NoSquare {
		return p.Attackers(king, c.Other(), occupied)
	}
	return 0
}

// Pinned returns the pieces of c that alone shield their king from a slider.
func (p *Position) Pinned(c Color) (pinned Bitboard) {
	king, occupied := p.king(c), p.Blockers()
	if king == NoSquare {
		return 0
	}
	for sliders := p.alignedSliders(king, c.Other()); sliders != 0; sliders &= sliders - 1 {
		if shield := Between(king, sliders.First()) & occupied; !shield.Several() {
			pinned |= shield
		}
	}
	return pinned & p.Side(c)
}

// alignedSliders returns the bishops, rooks and queens of side by that would attack s on an empty
// board.
func (p *Position) alignedSliders(s Square, by Color) Bitboard {
	return p.sides[by&1] & (bishopRays[s&63]&(p.kinds[Bishop]|p.kinds[Queen]) | rookRays[s&63]&(p.kinds[Rook]|p.kinds[Queen]))
}
