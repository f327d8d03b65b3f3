package pgn

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// A draft is the game being read. After a fault it still follows the text, to find the game's end.
type draft struct {
	game     Game
	position board.Position
	began    int64            // the offset in the file of its first token
	line     int              // the line of the last token
	roster   uint8            // has a bit set for each of the seven standard tags that was seen
	setUp    map[string]token // the tags that say how the game starts

	tagged        bool
	inMoves       bool
	moveWords     int       // words in the main line that look like moves
	otherWords    int       // words in the main line that do not
	withRank      int       // other words with a rank in them, such as moves with foreign letters
	numbered      bool      // it has had a move number
	recent        [2]string // the last two words, for a result written with spaces
	depth         int       // how many variations are open
	variationLine int       // line of the outermost open variation
	pawnLetters   bool      // it writes P before a pawn's move
	castlesOrEnds token     // a "0-0" that is the result if no word follows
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
		return d.inMoves || d.beginsOtherTags(t)
	case t.kind != wordToken || !d.inMoves:
		return false
	case t.afterBlank && !d.tagged && !d.numbered:
		return true
	case t.afterBlank && d.castlesOrEnds.text != "" && !strings.ContainsAny(t.text, "*O0123456789"):
		return true
	}
	if d.depth > 0 || t.text[0] != '1' {
		return false
	}
	number, dots, _ := splitNumber(t.text)
	return number == "1" && dots == 1 && (!d.isGame() || d.numbered && (d.moveWords > 1 || t.afterBlank))
}

// beginsOtherTags tells the next game's first tag, after a game without moves, from a tag that
// is merely repeated.
func (d *draft) beginsOtherTags(t token) bool {
	if d.roster&rosterBit(t.text) == 0 {
		return d.tagged && t.afterBlank && t.text == "Event"
	}
	repeatsFirst := len(d.game.Tags) > 1 && d.game.Tags[0].Name == t.text
	return t.afterBlank || repeatsFirst || d.fault != nil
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
		} else if d.depth > maxVariationDepth {
			d.fail(t.line, fmt.Errorf("variations are nested more than %d deep", maxVariationDepth))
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
	if offset-d.began > maxGameBytes && d.fault == nil {
		d.fail(d.line, fmt.Errorf("the game is longer than %d MiB", maxGameBytes>>20))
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
	for _, name := range []string{"FEN", "Variant", goalTag} {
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
	d.position = d.readStart()
	d.game.Start, d.game.Moves = d.position, make([]board.Move, 0, 128)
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
