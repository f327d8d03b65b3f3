package chessgame

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

// pieceLetters stand for the pieces in a move's notation. The English text of each is its letter in SAN.
var pieceLetters = []challenge.Message{
	// The king's letter in a move such as Kf1. A figurine will do too.
	{ID: "letter.king", Text: "K"},
	{ID: "letter.queen", Text: "Q"},
	{ID: "letter.rook", Text: "R"},
	{ID: "letter.bishop", Text: "B"},
	{ID: "letter.knight", Text: "N"},
}

// Notation rewrites a move or a line from standard algebraic notation with the language's piece
// letters: "1. Nf3 Nc6" becomes "1. Sf3 Sc6" in German.
func (n Narrator) Notation(san string) string {
	if n.Translator == nil {
		return san
	}
	words := strings.Split(san, " ")
	for i, word := range words {
		words[i] = n.say(sanMessage(word))
	}
	return strings.Join(words, " ")
}

// sanMessage is a move in SAN, with its piece letter as an argument. A move has at most one.
func sanMessage(san string) challenge.Message {
	for _, letter := range pieceLetters {
		if before, after, found := strings.Cut(san, letter.Text); found {
			// A move's notation. The piece is its letter, which comes last in a promotion.
			return challenge.Message{ID: "move.notation", Text: "{before}{piece}{after}"}.
				With("before", challenge.Plain(before)).With("piece", letter).With("after", challenge.Plain(after))
		}
	}
	return challenge.Plain(san)
}

// Interpret is [challenge.Interpreter] for a position. It reads what [board.Position.ParseMove]
// does, and the language's piece letters too: "Sf3" and "e8=D" in German.
//
// A letter written as the language writes it always means that language's piece, so French "Re2"
// moves the king and never a rook. In the other letter case, or as its look-alike in another
// alphabet, it may also be a file or an English piece. Text that could be two different moves is
// then refused, unless it is a pawn's move in exact SAN, as "dxe5" is.
func (n Narrator) Interpret(position board.Position, typed string) (action string, err error) {
	plain := strings.TrimRight(inASCII(strings.TrimSpace(typed), squareLookalikes), "+#!? ")
	move, err := position.ParseMove(plain)
	if english, exact := n.withEnglishLetters(strings.TrimSpace(typed)); english != "" {
		switch local, localErr := position.ParseMove(inASCII(english, squareLookalikes)); {
		case exact, localErr == nil && err != nil, errors.Is(err, board.ErrMalformedMove):
			move, err = local, localErr
		case localErr == nil && local != move && (position.Mover(move).Kind() != board.Pawn || strings.TrimRight(position.SAN(move), "+#") != plain):
			err = &board.MoveError{Cause: board.CauseAmbiguous, Candidates: []string{position.SAN(local), position.SAN(move)}}
		}
	}
	if refusal, ok := errors.AsType[*board.MoveError](err); ok {
		refusal.Text = typed
	}
	if err != nil {
		return "", Refusal(err)
	}
	return move.String(), nil
}

// The Cyrillic letters that nobody could tell from Latin ones on a screen: those of a square or a
// capture, and those among the Russian piece letters.
var (
	squareLookalikes = map[rune]rune{'а': 'a', 'с': 'c', 'е': 'e', 'х': 'x'}
	pieceLookalikes  = map[rune]rune{'К': 'K', 'С': 'C', 'р': 'p'}
)

// inASCII replaces look-alikes, and the full-width characters of an East Asian keyboard.
func inASCII(text string, lookalikes map[rune]rune) string {
	return strings.Map(func(r rune) rune {
		if r >= '！' && r <= '～' {
			return r - '！' + '!'
		}
		return cmp.Or(lookalikes[r], r)
	}, text)
}

// withEnglishLetters replaces a piece letter of the language at the start of a typed move, or at its
// end for a promotion. It returns nothing if there is no such letter, or it is the English one.
// Exact reports that the letter is in the language's own letter case.
func (n Narrator) withEnglishLetters(typed string) (english string, exact bool) {
	if n.Translator == nil {
		return "", false
	}
	// The longest goes first, since the Russian king's letter begins with the knight's.
	letters := slices.Clone(pieceLetters)
	for end := range letters { // by insertion, since a generic sort would swell the WebAssembly
		for i := end; i > 0 && len(n.say(letters[i])) > len(n.say(letters[i-1])); i-- {
			letters[i], letters[i-1] = letters[i-1], letters[i]
		}
	}
	typed = strings.TrimRight(typed, "+#!? ")
	const squareLength = len("e4")
	for _, letter := range letters {
		local := n.say(letter)
		rest := len(typed) - len(local)
		if local != letter.Text && local != "" && rest >= squareLength && strings.EqualFold(typed[rest:], local) && strings.ContainsAny(typed[rest-1:rest], "12345678=") {
			return typed[:rest] + letter.Text, true
		}
	}
	for _, letter := range letters {
		local := n.say(letter)
		chars, size := []rune(typed), utf8.RuneCountInString(local)
		if local == letter.Text || local == "" || len(chars)-size < squareLength {
			continue
		}
		if start := string(chars[:size]); strings.EqualFold(start, local) || inASCII(start, pieceLookalikes) == inASCII(local, pieceLookalikes) {
			// "D2D4" begins with a file, whatever the language.
			return letter.Text + string(chars[size:]), start == local && !isCoordinates(typed)
		}
	}
	return "", false
}

func isCoordinates(typed string) bool {
	return typed == strings.ToUpper(typed) && unicode.IsDigit(rune(typed[1]))
}
