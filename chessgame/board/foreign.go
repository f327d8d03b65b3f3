package board

// isForeign reports whether c is a capital that is neither an English piece nor the sign of a capture.
func isForeign(c byte) bool {
	return c >= 'A' && c <= 'Z' && c != 'X' && kindOfLetter(c) == NoKind
}

// foreignKinds holds the pieces that the letter of each file stands for in some language.
var foreignKinds = [...][]Kind{
	'A': {Bishop, Knight},      // Spanish alfil, Turkish at
	'C': {Knight, Rook},        // French cavalier, Welsh castell
	'D': {Queen},               // German Dame
	'E': {Bishop},              // Welsh esgob
	'F': {Bishop, Queen},       // French fou, Russian ferz
	'G': {Bishop},              // Polish goniec
	'H': {Queen, Knight, Rook}, // Polish hetman, Hungarian huszár, Icelandic hrókur
}

// mayMeanForeignPiece reports whether it would be a guess to read the pattern's capital as a file.
func (p *Position) mayMeanForeignPiece(pat pattern) bool {
	if !pat.maybeOrigin {
		return true
	}
	from := everywhere
	if pat.kind == NoKind { // the text gives a rank, and the piece on that very square is no rival
		from = RankSquares(pat.from.First().Rank()) &^ pat.from
	}
	var list MoveList
	for _, kind := range foreignKinds[pat.foreign] {
		if len(p.match(&list, pattern{kind: kind, from: from, to: pat.to, promotion: pat.promotion})) > 0 {
			return true
		}
	}
	return false
}

func (p *Position) whyForeign(letter byte) *MoveError {
	e := p.refuse(CauseForeignLetter, NoMove)
	e.Letter = rune(letter)
	return e
}
