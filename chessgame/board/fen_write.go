package board

import "fmt"

// FEN returns all the fields. It names an en passant square only when the capture is legal.
// Free castling is written as in X-FEN.
func (p Position) FEN() string {
	text := make([]byte, 0, 96)
	for rank := p.variant.Ranks() - 1; rank >= 0; rank-- {
		for file := range p.variant.Files() {
			switch piece := p.squares[SquareAt(file, rank)]; {
			case piece != NoPiece:
				text = append(text, pieceLetters[piece])
			case p.kinds[NoKind].Has(SquareAt(file, rank)):
				text = append(text, wallLetter)
			case file > 0 && !p.Blockers().Has(SquareAt(file-1, rank)):
				text[len(text)-1]++
			default:
				text = append(text, '1')
			}
		}
		text = append(text, '/')
	}
	text = append(text[:len(text)-1], ' ', "wb"[p.turn], ' ')
	for i, c := range castlings {
		switch {
		case p.rights>>i&1 == 0:
		case p.variant.FreeCastling() && p.rooks[i] != p.outermostRook(i):
			text = append(text, rookLetter(i, p.rooks[i]))
		default:
			text = append(text, c.letter)
		}
	}
	if p.rights == 0 {
		text = append(text, '-')
	}
	skipped := NoSquare
	if p.enPassant != 0 {
		skipped = p.enPassant
	}
	text = p.appendChecks(fmt.Appendf(text, " %s", skipped))
	return string(fmt.Appendf(text, " %d %d", p.clock, p.moveNumber))
}
