package board

import (
	"strings"
	"unicode/utf8"
)

// ParseUCI reads a legal move in UCI text, such as "e2e4" or "a7a8q". It also
// takes what some programs write for a7a8q and e1g1: "a7a8Q" and "e1h1".
//
// The error is a [*MoveError] that wraps [ErrMalformedMove] or [ErrIllegalMove].
func (p Position) ParseUCI(text string) (Move, error) {
	m := NoMove
	switch {
	case len(text) == 4:
		m = NewMove(parseSquare(text[:2]), parseSquare(text[2:]), NoKind)
	case len(text) == 5 && strings.ContainsAny(text[4:], "nbrqNBRQ"):
		m = NewMove(parseSquare(text[:2]), parseSquare(text[2:4]), kindOfLetter(text[4]))
	}
	if m == NoMove {
		return NoMove, p.refuse(CauseNotUCI, NoMove).typedAs(text)
	}
	if castle, ok := p.meantCastling(m); ok {
		if !p.IsLegal(castle) {
			return NoMove, p.whyIllegal(castle).givenAs(text)
		}
		return castle, nil
	}
	if _, err := p.Play(m); err != nil {
		return NoMove, err
	}
	return m, nil
}

// ParseMove reads a legal move as people type it: SAN or coordinates, in either
// letter case, with or without figurines, separators and annotations. So nf3,
// e2e4, e2-e4, 0-0, e8Q, Ngf3, ♘f3, "exd6 e.p." and Qh5+!? are all moves. The
// king's move onto its own rook, e1h1 or Kxh1, is castling.
//
// A leading b may be a bishop or a file. Where both readings are legal, exact
// SAN (bxc4, Bxc4) decides, and anything else (bc4) is ambiguous.
//
// Piece letters are English. Other languages use the letters of the files, so
// Dxe5 is refused, and so is DXE5 if a queen could take on e5.
//
// The error is a [*MoveError] that wraps [ErrMalformedMove], [ErrIllegalMove] or
// [ErrAmbiguousMove]. Success does not allocate.
func (p Position) ParseMove(text string) (Move, error) {
	var buffer [longestMove]byte
	word := tidy(buffer[:0], text)
	if i, ok := p.readCastling(word); ok {
		m := p.castlingMove(i)
		if p.rights>>i&1 == 0 || !p.IsLegal(m) {
			return NoMove, p.whyNotCastle(m).typedAs(text)
		}
		return m, nil
	}
	pat, ok := readPattern(word)
	if !ok {
		return NoMove, p.refuse(CauseNotAMove, NoMove).typedAs(text)
	}
	if pat.foreign != 0 && p.mayMeanForeignPiece(pat) {
		return NoMove, p.whyForeign(pat.foreign).typedAs(text)
	}
	var list MoveList
	moves := p.match(&list, pat)
	if len(moves) == 1 {
		return moves[0], nil
	}
	if len(moves) == 0 {
		castle, ok := p.meantCastling(NewMove(p.origins(pat).First(), pat.to, pat.promotion))
		switch {
		case !ok:
			return NoMove, p.whyNoMatch(pat).typedAs(text)
		case !p.IsLegal(castle):
			return NoMove, p.whyIllegal(castle).typedAs(text)
		}
		return castle, nil
	}
	var san [longestMove]byte
	for _, m := range moves {
		if string(p.appendPlainSAN(san[:0], m)) == string(word) {
			return m, nil
		}
	}
	return NoMove, p.whyAmbiguous(moves).typedAs(text)
}

const longestMove = 16

// tidy appends text to dst as ASCII, without spaces, dashes and trailing
// annotations. It returns nothing if the text cannot be a move.
func tidy(dst []byte, text string) []byte {
	for _, r := range text {
		switch {
		case r <= ' ' && (r == ' ' || r >= '\t' && r <= '\r'), r == '-':
			continue
		case r < utf8.RuneSelf:
		case r == '–', r == '—', r == '\u00a0', r == '\ufe0e', r == '\ufe0f':
			continue
		case r == '×':
			r = 'x'
		case r >= '♔' && r <= '♟':
			r = rune("KQRBNP"[(r-'♔')%6])
		default:
			return nil
		}
		if len(dst) == cap(dst) {
			return nil
		}
		dst = append(dst, byte(r))
	}
	for n := len(dst); n > 0; n = len(dst) {
		switch c := lower(dst[n-1]); {
		case c == '+', c == '#', c == '!', c == '?', c == '.':
			dst = dst[:n-1]
		case c == 'p' && n > 2 && lower(dst[n-2]) == 'e':
			dst = dst[:n-2]
		case c == 'p' && n > 3 && dst[n-2] == '.' && lower(dst[n-3]) == 'e':
			dst = dst[:n-3]
		default:
			return dst
		}
	}
	return nil
}

func lower(c byte) byte {
	if c >= 'A' && c <= 'Z' {
		return c - 'A' + 'a'
	}
	return c
}

var letterKinds = [256]Kind{'p': Pawn, 'n': Knight, 'b': Bishop, 'r': Rook, 'q': Queen, 'k': King}

func kindOfLetter(c byte) Kind { return letterKinds[lower(c)] }

// readCastling returns the right that O-O or O-O-O uses.
func (p *Position) readCastling(word []byte) (castlingSide, bool) {
	if len(word) != 2 && len(word) != 3 {
		return 0, false
	}
	for _, c := range word {
		if c != '0' && lower(c) != 'o' {
			return 0, false
		}
	}
	return shortCastling(p.turn) + castlingSide(len(word)-2), true
}

// A pattern is what typed text tells about a move. Several legal moves may fit it, or none.
type pattern struct {
	kind      Kind     // NoKind if only the origin is given
	from      Bitboard // the origins that fit
	to        Square
	promotion Kind
	orBishop  bool // the pawn's file, b, can also be read as a bishop

	foreign     byte // a capital where a piece's letter would stand, but not an English one
	maybeOrigin bool // that capital is more likely a file, as in DXE5 or D2d4
}

// readPattern reads [piece][file][rank][x]square[=piece], from the end.
func readPattern(word []byte) (pat pattern, ok bool) {
	// take removes the last byte if, in lower case, it lies from first to last.
	take := func(first, last byte) (offset int, ok bool) {
		n := len(word) - 1
		if n < 0 || lower(word[n]) < first || lower(word[n]) > last {
			return 0, false
		}
		offset, word = int(lower(word[n])-first), word[:n]
		return offset, true
	}
	_, bracketed := take(')', ')')
	whole := word
	if letter, promotes := take('a', 'z'); promotes {
		if pat.promotion = kindOfLetter('a' + byte(letter)); pat.promotion == NoKind {
			if pat.foreign = whole[len(word)]; !isForeign(pat.foreign) {
				return pat, false
			}
		}
		if bracketed {
			take('(', '(')
		}
		take('=', '=')
		take('/', '/')
	}
	rank, hasRank := take('1', '8')
	capitals := len(word) > 0 && word[len(word)-1] < 'a'
	file, hasFile := take('a', 'h')
	if !hasRank || !hasFile {
		return pat, false
	}
	pat.to, pat.from = SquareAt(file, rank), everywhere
	_, captures := take('x', 'x')
	if _, colon := take(':', ':'); colon {
		captures = true
	}
	if rank, hasRank = take('1', '8'); hasRank {
		pat.from &= RankSquares(rank)
	}
	// In all capitals, two whole squares are coordinates beyond doubt.
	if pat.foreign == 0 && len(word) > 0 && isForeign(word[0]) && (len(word) > 1 || word[0] > 'H' || !capitals || !hasRank) {
		pat.foreign, pat.maybeOrigin = word[0], len(word) == 1 && word[0] <= 'H' && (capitals || hasRank)
	}
	fromFile, hasFile := 0, false
	if len(word) != 1 || word[0] != 'B' || capitals {
		if fromFile, hasFile = take('a', 'h'); hasFile {
			pat.from &= FileSquares(fromFile)
		}
	}
	switch {
	case len(word) > 0:
		pat.kind = kindOfLetter(word[0])
		return pat, len(word) == 1 && (pat.kind != NoKind || isForeign(word[0]))
	case hasRank:
		return pat, hasFile
	case hasFile:
		pat.orBishop = fromFile == 1
		pat.from &^= FileSquares(file)
	case captures:
		pat.from = ^FileSquares(file)
	default:
		pat.from = FileSquares(file)
	}
	pat.kind = Pawn
	return pat, true
}

// origins returns the pieces of the side to move that the pattern may mean.
func (p *Position) origins(pat pattern) Bitboard {
	from := pat.from
	if pat.kind != NoKind {
		from &= p.kinds[pat.kind]
	}
	if pat.orBishop {
		from |= p.kinds[Bishop]
	}
	return from & p.Side(p.turn)
}

func (p *Position) match(list *MoveList, pat pattern) []Move {
	p.generate(list, p.origins(pat), pat.to.Bitboard(), pat.to.Bitboard())
	moves := list.moves[:0]
	for _, m := range list.Moves() {
		if m.promotion() == pat.promotion {
			moves = append(moves, m)
		}
	}
	return moves
}
