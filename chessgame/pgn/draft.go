package pgn

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// A draft is the game being read. After a fault it still follows the text, to find the game's end.
type draft struct {
	game     Game
	position board.Position
	began    int64            // the offset in the file of its first token
	line     int              // the line of the last token
	roster   uint8            // has a bit set for each of the seven standard tags that was seen
	setUp    map[string]token // the FEN and Variant tags

	tagged        bool
	inMoves       bool
	moveWords     int       // words in the main line that look like moves
	otherWords    int       // words in the main line that do not
	withRank      int       // other words with a rank in them, such as moves with foreign letters
	numbered      bool      // it has had a move number
	recent        [2]string // the last two words, for a result written with spaces
	depth         int       // how many variations are open
	variationLine int       // line of the outermost open variation
	fault         *GameError
}

func (d *draft) fail(line int, err error) {
	if d.fault == nil {
		d.fault = &GameError{Line: line, Err: err}
	}
}

// isGame tells a game from prose between games, which may mention a move or number its paragraphs.
func (d *draft) isGame() bool {
	moves, words := d.moveWords+d.withRank, d.moveWords+d.otherWords
	return d.tagged || d.numbered && d.moveWords > 0 || (d.numbered || d.moveWords > 0) && moves > 0 && 2*moves >= words
}

// endsBefore reports whether t begins the next game, even where a result or the tags are missing.
func (d *draft) endsBefore(t token) bool {
	switch {
	case d.game.Result != "":
		return true
	case t.kind == tagToken || t.kind == unclosedTag:
		return d.inMoves || d.roster&rosterBit(t.text) != 0 || d.tagged && t.afterBlank && t.text == "Event"
	case t.kind != wordToken || !d.inMoves:
		return false
	case t.afterBlank && !d.tagged && !d.numbered:
		return true
	}
	if d.depth > 0 || t.text[0] != '1' {
		return false
	}
	number, dots, _ := splitNumber(t.text)
	return number == "1" && dots == 1 && (!d.isGame() || d.numbered && (d.moveWords > 1 || t.afterBlank))
}

func (d *draft) take(t token) {
	d.line = t.line
	d.checkSize(t.offset)
	if t.kind != tagToken && t.kind != unclosedTag {
		d.beginMoves()
	}
	switch t.kind {
	case tagToken:
		d.takeTag(t)
	case unclosedTag:
		d.fail(t.line, fmt.Errorf("the tag %s is never closed", t.text))
		d.takeTag(t)
	case unclosedComment:
		d.tagged = true // it may hide a whole game
		d.fail(t.line, errors.New("a comment is never closed"))
	case variationStart:
		if d.depth++; d.depth == 1 {
			d.variationLine = t.line
		} else if d.depth > MaxVariationDepth {
			d.fail(t.line, fmt.Errorf("variations are nested more than %d deep", MaxVariationDepth))
		}
	case variationEnd:
		if d.depth == 0 {
			d.fail(t.line, errors.New("a variation is closed that was never opened"))
		}
		d.depth = max(d.depth-1, 0)
	case wordToken:
		if d.depth == 0 {
			d.takeWord(t)
		}
	}
}

func (d *draft) checkSize(offset int64) {
	if offset-d.began > MaxGameBytes && d.fault == nil {
		d.fail(d.line, fmt.Errorf("the game is longer than %d MiB", MaxGameBytes>>20))
	}
}

func (d *draft) takeTag(t token) {
	d.tagged, d.roster = true, d.roster|rosterBit(t.text)
	if d.fault != nil {
		return
	}
	if d.game.Tags == nil {
		d.game.Tags = make([]Tag, 0, 16)
	}
	d.game.Tags = append(d.game.Tags, Tag{t.text, t.value})
	for _, name := range []string{"FEN", "Variant"} {
		if strings.EqualFold(t.text, name) && strings.TrimSpace(t.value) != "" {
			if d.setUp == nil {
				d.setUp = map[string]token{}
			}
			d.setUp[name] = t
		}
	}
}

func (d *draft) beginMoves() {
	if d.inMoves {
		return
	}
	d.inMoves = true
	variant := board.Chess
	switch tag := d.setUp["Variant"]; strings.ToLower(strings.TrimSpace(tag.value)) {
	case "", "?", "chess", "standard", "normal", "classical", "from position", "fromposition":
	case "microchess", "micro45":
		variant = board.Microchess
	default:
		d.fail(tag.line, fmt.Errorf("%w %.40q", board.ErrUnknownVariant, tag.value))
	}
	d.position = variant.Start()
	if tag, ok := d.setUp["FEN"]; ok {
		position, err := board.ParseFEN(variant, tag.value)
		if err != nil {
			d.fail(tag.line, err)
		} else {
			d.position = position
		}
	}
	d.game.Start, d.game.Moves = d.position, make([]board.Move, 0, 128)
}

func (d *draft) takeWord(t token) {
	word := t.text
	if word[0] < 'A' || word[0] > unicode.MaxASCII { // not the usual start of a move
		if d.game.Result = cmp.Or(parseResult(word), parseResult(d.recent[0]+d.recent[1]+word)); d.game.Result != "" {
			return
		}
		d.recent = [2]string{d.recent[1], word}
		var number string
		number, _, word = splitNumber(word)
		if d.numbered = d.numbered || number != ""; word == "" || word[0] == '$' {
			return
		}
	}
	move, err := d.position.ParseMove(word)
	if errors.Is(err, board.ErrMalformedMove) {
		bare := strings.TrimRightFunc(word, func(r rune) bool { return r > unicode.MaxASCII || r == '-' || !isNameByte(byte(r)) })
		switch {
		case word == "--" || word == "Z0" || word == "0000" || word == "@@@@":
			err = errors.New("a null move cannot be played")
		case isRemark(bare):
			return
		default: // a glyph may be stuck to the move
			move, err = d.position.ParseMove(bare)
		}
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
		d.fail(t.line, fmt.Errorf("move %d for %v: %w", d.position.MoveNumber(), d.position.Turn(), err))
		return
	}
	d.game.Moves = append(d.game.Moves, move)
	d.position.PlayUnchecked(move, &d.position)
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

// splitNumber takes the move number off a word: "12...Nf6". It leaves "0-0" and "0000" whole.
func splitNumber(word string) (number string, dots int, rest string) {
	afterDigits := strings.TrimLeft(word, "0123456789")
	rest = strings.TrimLeft(afterDigits, ".…")
	if dots = len(afterDigits) - len(rest); dots == 0 && (rest != "" || word == "0000") {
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
	case "*":
		return Unfinished
	}
	return ""
}

func (d *draft) finish(number int, end int64) (Game, error) {
	d.beginMoves()
	d.checkSize(end)
	if d.depth > 0 {
		d.fail(d.variationLine, errors.New("a variation is never closed"))
	}
	if d.fault != nil {
		d.fault.Number = number
		return Game{}, d.fault
	}
	if d.game.Result == "" || d.game.Result == Unfinished {
		d.game.Result = cmp.Or(parseResult(d.game.Tag("Result")), Unfinished)
	}
	return d.game, nil
}
