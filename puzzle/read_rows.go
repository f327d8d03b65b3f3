package puzzle

import (
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/textfile"
)

// A rawRow is a line of the file, or the several that a quoted cell with line breaks spans.
type rawRow struct {
	text string
	line int   // where it begins, from 1
	err  error // from [textfile.Lines]
}

// rows joins the lines of a quoted cell. A quote that is never closed joins nothing, so that it
// cannot swallow the rows after it.
func (r *rowReader) rows(in io.Reader) iter.Seq[rawRow] {
	return func(yield func(rawRow) bool) {
		var held []rawRow // the lines of a row that is inside a quoted cell
		var joined strings.Builder
		release := func() bool {
			for _, row := range held {
				if !yield(row) {
					return false
				}
			}
			held = nil
			joined.Reset()
			return true
		}
		number := 0
		for text, err := range textfile.Lines(in, maxRowBytes) {
			number++
			row := rawRow{text, number, err}
			if held != nil && (err != nil || joined.Len()+len(text) > maxRowBytes || r.standsAlone(text)) && !release() {
				return
			}
			switch {
			case held == nil && (r.oneLineRows || !opensCell(text)):
				if !yield(row) {
					return
				}
			case held == nil || strings.Count(text, `"`)%2 == 0:
				held = append(held, row)
				joined.WriteString(text + "\n")
			default:
				held = []rawRow{{text: joined.String() + text, line: held[0].line}}
				if !release() {
					return
				}
			}
		}
		release()
	}
}

// opensCell reports whether a line ends inside a cell that begins with a quote.
func opensCell(line string) bool {
	if strings.Count(line, `"`)%2 == 0 {
		return false
	}
	// Doubled quotes are the cell's text, so the one that opens it is the last one left.
	line = strings.ReplaceAll(line, `""`, "")
	before := strings.TrimRight(line[:strings.LastIndexByte(line, '"')], " ")
	return before == "" || strings.IndexByte(separators, before[len(before)-1]) >= 0
}

// standsAlone reports whether a line is a puzzle or a header by itself.
func (r *rowReader) standsAlone(line string) bool {
	trial := *r
	_, err := trial.read(line)
	return err == nil || r.parse == nil && trial.parse != nil && errors.Is(err, errNotARow)
}
