package pgn

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

const lineWidth = 79

// Write writes a game in the export form, and the blank line after it, so that calls add up to a
// file. No text can break out of its tag or comment. A game with an illegal move is refused, and
// nothing is written.
func Write(w io.Writer, game Game) error {
	game.Result = cmp.Or(game.Result, Unfinished)
	if parseResult(string(game.Result)) != game.Result {
		return fmt.Errorf("%w: the result %.40q", ErrBadGame, game.Result)
	}
	tags, err := exportTags(game)
	if err != nil {
		return err
	}
	var out movetext
	for _, tag := range tags {
		fmt.Fprintf(&out, "[%s \"%s\"]\n", tag.Name, tagEscapes.Replace(oneLine(tag.Value)))
	}
	out.WriteByte('\n')
	if err := out.line(game.Start, game.Moves, game.Notes, "", ""); err != nil {
		return fmt.Errorf("%w: %w", ErrBadGame, err)
	}
	out.word(string(game.Result))
	_, err = io.WriteString(w, out.String()+"\n\n")
	return err
}

var (
	tagEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	// Braces would end the comment. Double quotes could make one of its lines read as a tag.
	commentEscapes = strings.NewReplacer("{", "(", "}", ")", `"`, "'")
)

// oneLine leaves only characters that print, and none that turn the direction of the text.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp):
			return ' '
		case unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text)
}

// exportTags returns the roster in its order, and then the other tags in ASCII order. Of tags
// with one name it keeps the first, as [Game.Tag] does.
func exportTags(game Game) ([]Tag, error) {
	tags := slices.Clone(roster)
	for i, tag := range tags {
		tags[i].Value = cmp.Or(game.Tag(tag.Name), tag.Value)
	}
	tags[len(tags)-1].Value = string(game.Result)
	setUp, err := startTags(game.Start)
	if err != nil {
		return nil, fmt.Errorf("%w: its Start: %w", ErrBadGame, err)
	}
	tags = append(tags, setUp...)
	for _, tag := range game.Tags {
		name, ok := exportName(tag.Name)
		if !ok {
			return nil, fmt.Errorf("%w: the tag name %.40q", ErrBadGame, tag.Name)
		}
		if !inRoster(name) && !isStartTag(name) {
			tags = append(tags, Tag{name, tag.Value})
		}
	}
	slices.SortStableFunc(tags[len(roster):], func(a, b Tag) int { return strings.Compare(a.Name, b.Name) })
	return slices.CompactFunc(tags, func(a, b Tag) bool { return a.Name == b.Name }), nil
}

// exportName keeps a name to the standard's letters, digits and underscores, since other programs
// lose the game at anything else. It fails on a name that no file could hold.
func exportName(name string) (string, bool) {
	ok := name != ""
	name = strings.Map(func(r rune) rune {
		if r <= unicode.MaxASCII {
			if ok = ok && isLooseNameByte(byte(r)); r != '-' && isNameByte(byte(r)) {
				return r
			}
		}
		return '_'
	}, name)
	return name, ok
}

// movetext wraps words into lines.
type movetext struct {
	strings.Builder
	column int
}

func (m *movetext) word(text string) {
	switch {
	case m.column == 0:
	case m.column+1+len(text) > lineWidth && text[0] != '%': // a line that begins with % is skipped
		m.WriteByte('\n')
		m.column = 0
	default:
		text = " " + text
	}
	m.WriteString(text)
	m.column += len(text)
}

// line writes moves between two brackets, which may be empty.
func (m *movetext) line(position board.Position, moves []board.Move, notes map[int]Note, opening, closing string) error {
	numbered := false
	for ply, move := range moves {
		next, err := position.Play(move)
		if err != nil {
			return fmt.Errorf("move %d: %w", position.MoveNumber(), err)
		}
		if number := opening + strconv.Itoa(position.MoveNumber()); position.Turn() == board.White {
			m.word(number + ".")
		} else if !numbered {
			m.word(number + "...")
		}
		text := position.SAN(move)
		if ply == len(moves)-1 {
			text += closing
		}
		m.word(text)

		note := notes[ply]
		if note.NAG != 0 {
			m.word("$" + strconv.Itoa(int(note.NAG)))
		}
		if note.Comment != "" {
			for word := range strings.FieldsSeq("{" + commentEscapes.Replace(oneLine(note.Comment)) + "}") {
				m.word(word)
			}
		}
		if err := m.line(position, note.Variation, nil, "(", ")"); err != nil {
			return fmt.Errorf("variation at %w", err)
		}
		position, opening, numbered = next, "", note.NAG == 0 && note.Comment == "" && len(note.Variation) == 0
	}
	return nil
}
