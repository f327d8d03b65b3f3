package pgn

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// takeWord takes a word of the main line: a move, its number, a remark or the result.
func (d *draft) takeWord(t token) {
	if held := d.castlesOrEnds; held.text != "" { // the game goes on, so that was a move
		d.castlesOrEnds = token{}
		d.takeMove(held.text, held.line)
	}
	word := t.text
	if word[0] < 'A' || word[0] > unicode.MaxASCII { // not the usual start of a move
		if d.game.Result = cmp.Or(parseResult(word), parseResult(d.recent[0]+d.recent[1]+word)); d.game.Result != "" {
			return
		}
		if isDoubleForfeit(word) && isDoubleForfeit(d.game.Tag("Result")) {
			d.takeDoubleForfeit(t)
			return
		}
		d.recent = [2]string{d.recent[1], word}
		var number string
		number, _, word = splitNumber(word)
		if d.numbered = d.numbered || number != ""; word == "" {
			return
		}
	}
	d.takeMove(word, t.line)
}

func isDoubleForfeit(word string) bool { return word == "0-0" || word == "0–0" || word == "0—0" }

// takeDoubleForfeit takes "0-0" in a game whose tag gives that as the result. It is castling
// only after a move number or before another word, and only the next word can tell the latter.
func (d *draft) takeDoubleForfeit(t token) {
	if number, _, _ := splitNumber(d.recent[1]); number != "" {
		d.takeMove(t.text, t.line)
	} else {
		d.castlesOrEnds = t
	}
}

func (d *draft) takeMove(word string, line int) {
	move, err := d.position.ParseMove(word)
	if errors.Is(err, board.ErrMalformedMove) {
		bare := strings.TrimRightFunc(word, func(r rune) bool { return r > unicode.MaxASCII || r == '-' || !isNameByte(byte(r)) })
		switch {
		case isNullMove(word):
			err = errors.New("a null move cannot be played")
		case isRemark(bare):
			return
		default: // a glyph may be stuck to the move
			move, err = d.position.ParseMove(bare)
		}
	}
	if err == nil && word[0] == 'P' {
		err = d.checkPawnLetter(word)
	}
	d.recent = [2]string{}
	if !errors.Is(err, board.ErrMalformedMove) {
		d.moveWords++
	} else if d.otherWords++; strings.ContainsAny(word, "12345678") {
		d.withRank++
	}
	if d.fault != nil {
		return
	}
	if err != nil {
		d.fail(line, fmt.Errorf("move %d for %v: %w", d.position.MoveNumber(), d.position.Turn(), err))
		return
	}
	d.game.Moves = append(d.game.Moves, move)
	d.position.PlayUnchecked(move, &d.position)
}

// checkPawnLetter refuses a move such as Pf3 if a knight, which is P in Dutch, could make it too,
// unless an earlier move has shown that this game writes P for a pawn.
func (d *draft) checkPawnLetter(word string) error {
	if _, err := d.position.ParseMove("N" + word[1:]); err == nil && !d.pawnLetters {
		return fmt.Errorf("%w %.40q: P is a pawn in English and a knight in Dutch", board.ErrAmbiguousMove, word)
	}
	d.pawnLetters = true
	return nil
}

func isNullMove(word string) bool {
	switch word {
	case "--", "Z0", "0000", "@@@@", "<>":
		return true
	}
	return false
}

// isRemark reports whether a word is an annotation that people write beside moves, outside any
// comment. The word comes without its trailing symbols, so a glyph such as "+-" is empty.
func isRemark(bare string) bool {
	switch bare {
	case "", "e.p", "ep", "N", "TN", "D", "RR", "mate":
		return true
	}
	return false
}

// splitNumber takes the move number off a word: "12...Nf6". It leaves "0-0", "00" and "0000" whole.
func splitNumber(word string) (number string, dots int, rest string) {
	afterDigits := strings.TrimLeft(word, "0123456789")
	rest = strings.TrimLeft(afterDigits, ".…")
	if dots = len(afterDigits) - len(rest); dots == 0 && (rest != "" || strings.HasPrefix(word, "00") && strings.Trim(word, "0") == "") {
		return "", 0, word
	}
	return word[:len(word)-len(afterDigits)], dots, rest
}

// parseResult returns "" for a word that is not a result.
func parseResult(word string) Result {
	switch word {
	case "1-0", "1–0", "1—0", "1:0":
		return WhiteWins
	case "0-1", "0–1", "0—1", "0:1":
		return BlackWins
	case "1/2-1/2", "1/2–1/2", "½-½", "½–½", "½:½", "1/2", "0.5-0.5":
		return Draw
	case "*", "0:0", "1/2-0", "0-1/2", "½-0", "0-½": // PGN has no other way to say an arbiter's odd score
		return Unfinished
	}
	return ""
}
