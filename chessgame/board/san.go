package board

// SAN returns m in standard algebraic notation, such as "Nbd2", "exd8=Q+" or
// "O-O". Any move that wins ends in "#". A move that is not legal here has none, and gives its
// UCI text.
func (p Position) SAN(m Move) string {
	var buffer [8]byte
	return string(p.appendSAN(buffer[:0], m))
}

// appendSAN plays m on p, to see whether it checks or wins.
func (p *Position) appendSAN(dst []byte, m Move) []byte {
	if !p.IsLegal(m) {
		return append(dst, m.String()...)
	}
	switch {
	case !p.isCastling(m):
		dst = p.appendPlainSAN(dst, m)
	case m.To() > m.From():
		dst = append(dst, "O-O"...)
	default:
		dst = append(dst, "O-O-O"...)
	}
	p.PlayUnchecked(m, p)
	switch {
	case p.Lost():
		return append(dst, '#')
	case p.checkers != 0:
		return append(dst, '+')
	default:
		return dst
	}
}

func (p *Position) appendPlainSAN(dst []byte, m Move) []byte {
	kind, captures := p.Mover(m).Kind(), p.Victim(m) != NoPiece
	if kind != Pawn {
		dst = p.appendOrigin(append(dst, pieceLetters[kind]), m)
	} else if captures {
		dst = append(dst, 'a'+byte(m.From().File()))
	}
	if captures {
		dst = append(dst, 'x')
	}
	dst = m.To().appendName(dst)
	if promotion, ok := m.Promotion(); ok {
		dst = append(dst, '=', pieceLetters[promotion])
	}
	return dst
}

// appendOrigin adds the origin's file, rank or both, if another piece of the same kind can reach
// the same square.
func (p *Position) appendOrigin(dst []byte, m Move) []byte {
	from := m.From()
	var list MoveList
	p.generate(&list, p.kinds[p.Mover(m).Kind()]&^from.Bitboard(), m.To().Bitboard(), 0)
	var rivals Bitboard
	for _, rival := range list.Moves() {
		rivals |= rival.From().Bitboard()
	}
	switch {
	case rivals == 0:
		return dst
	case rivals&FileSquares(from.File()) == 0:
		return append(dst, 'a'+byte(from.File()))
	case rivals&RankSquares(from.Rank()) == 0:
		return append(dst, '1'+byte(from.Rank()))
	default:
		return from.appendName(dst)
	}
}
