package puzzle

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/textfile"
	"github.com/intermezzo/intermezzo/puzzle/internal/motif"
)

// maxRowBytes is the longest row of a pack.
const maxRowBytes = 64 << 10

// A RowError is a row that could not be read. It wraps [ErrBadPuzzle].
type RowError struct {
	Line int // from 1
	Err  error
}

func (e *RowError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

func (e *RowError) Unwrap() error { return e.Err }

// Read streams the puzzles in a pack of ours (one JSON object a line), an EPD file with bm or dm,
// or the Lichess CSV, telling which by the content. It goes on after a [*RowError]; any other
// error is the last thing it yields. A file with no row at all, such as one JSON array, gives
// [ErrNoPuzzles].
//
// A puzzle without an ID is named for its line, and one without themes gets those on its board.
func Read(r io.Reader) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		var format rowReader
		rows := 0
		for row := range format.rows(r) {
			var p Puzzle
			number, err := row.line, row.err
			switch {
			case errors.Is(err, textfile.ErrLongLine) && format.parse == nil:
				err = bad("the row is longer than %d KiB; a pack has one puzzle a line, and is not one JSON array", maxRowBytes>>10)
			case errors.Is(err, textfile.ErrLongLine):
				err = bad("the row is longer than %d KiB", maxRowBytes>>10)
			case err != nil:
				yield(p, fmt.Errorf("line %d: %w", number, err))
				return
			default:
				p, err = format.read(row.text)
			}
			if errors.Is(err, ErrNoPuzzles) {
				yield(Puzzle{}, err)
				return
			}
			if errors.Is(err, errNotARow) {
				continue
			}
			if rows++; err != nil {
				p, err = Puzzle{}, &RowError{number, err}
			} else {
				p.fillIn(number)
			}
			if !yield(p, err) {
				return
			}
		}
		if rows == 0 {
			yield(Puzzle{}, fmt.Errorf("%w: expected a JSON object a line, EPD with bm or dm, or the Lichess CSV", ErrNoPuzzles))
		}
	}
}

// fillIn supplies the ID and the themes where the row had none.
func (p *Puzzle) fillIn(line int) {
	if p.ID == "" {
		p.ID = "line-" + strconv.Itoa(line)
	}
	if len(p.Themes) == 0 {
		p.Themes = asThemes(motif.Detect(p.Position, p.Solution))
	}
}

// errNotARow is a blank line, a comment, a title or a header.
var errNotARow = errors.New("not a row")

// A rowReader learns the format from the first line that has one.
type rowReader struct {
	parse       func(line string) (Puzzle, error) // nil until the format is known
	oneLineRows bool                              // the format is not a table, so no row goes on after a line break
}

func (r *rowReader) read(line string) (Puzzle, error) {
	trimmed := strings.TrimSpace(line)
	if strings.Trim(trimmed, separators+"\" \x1a") == "" {
		return Puzzle{}, errNotARow
	}
	var p Puzzle
	err := errNotARow
	if r.parse != nil {
		if p, err = r.parse(line); err == nil {
			return p, nil
		}
	}
	// A header may come again where files were joined, and its first column may be named "#".
	if t, isHeader := tableFromHeader(line); isHeader && trimmed[0] != '{' {
		r.parse, r.oneLineRows = t.read, false
		return p, errNotARow
	}
	if r.parse == nil {
		return r.detectFormat(line)
	}
	if trimmed[0] == '#' {
		err = errNotARow
	}
	return p, err
}

// jsonArray is the first line of an array of objects, and not a title in brackets.
const jsonArray pattern = `^\[\s*($|\{|\]$)`

func (r *rowReader) detectFormat(line string) (Puzzle, error) {
	switch trimmed := strings.TrimSpace(line); {
	case trimmed[0] == '#':
		return Puzzle{}, errNotARow
	case trimmed[0] == '[' && jsonArray.compiled().MatchString(trimmed):
		return Puzzle{}, fmt.Errorf("%w: the file is one JSON array, but a pack has one object a line (jq -c '.[]' converts it)", ErrNoPuzzles)
	case trimmed == "{", trimmed[0] == '{' && strings.HasSuffix(trimmed, "["):
		return Puzzle{}, fmt.Errorf("%w: the file is indented JSON, but a pack has one whole object a line", ErrNoPuzzles)
	case trimmed[0] == '{':
		r.parse, r.oneLineRows = readJSON, true
	case epdLine.compiled().MatchString(trimmed):
		r.parse, r.oneLineRows = readEPD, true
	default:
		t, damaged := tableFromRow(line)
		if damaged {
			return Puzzle{}, bad("a row needs a FEN and its moves, or EPD with bm or dm")
		}
		if t == nil {
			return Puzzle{}, errNotARow
		}
		r.parse = t.read
	}
	return r.parse(line)
}
