package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
)

// ErrLongLine is wrapped by the error that stands in for a line over the limit.
var ErrLongLine = errors.New("the line is too long")

// Lines yields each line of r as UTF-8, as soon as its ending arrives. The ending may be LF, CRLF
// or CR, and is left off. So is a byte-order mark, which joined files have on later lines too.
//
// A line of more than limit bytes gives [ErrLongLine], without being held in memory, and reading
// goes on after it. Any other error is r's own, and is the last thing yielded.
//
// The sequence reads r once: a second loop over it goes on where the first one stopped.
func Lines(r io.Reader, limit int) iter.Seq2[string, error] {
	lines := lineReader{in: bufio.NewReader(NewReader(r)), limit: limit}
	return func(yield func(string, error) bool) {
		for !lines.ended {
			line, err := lines.next()
			switch {
			case err == nil && len(line) > limit:
				line, err = nil, fmt.Errorf("%w: the limit is %d bytes", ErrLongLine, limit)
			case err == io.EOF: //nolint:errorlint // An error that only wraps EOF is a failure.
				return
			}
			if !yield(String(line), err) {
				return
			}
		}
	}
}

type lineReader struct {
	in      *bufio.Reader
	limit   int
	line    []byte // reused from line to line
	afterCR bool   // the last line ended in CR, so an LF that follows belongs to it
	ended   bool
}

// next returns a line that is over the limit cut short, but still over the limit.
func (l *lineReader) next() ([]byte, error) {
	l.line = l.line[:0]
	for {
		if _, err := l.in.Peek(1); err != nil {
			l.ended = true
			if err != io.EOF || len(l.line) == 0 { //nolint:errorlint // As in Lines.
				return nil, err
			}
			break
		}
		if l.takeBuffered() {
			break
		}
	}
	return bytes.TrimPrefix(l.line, []byte(byteOrderMark)), nil
}

// takeBuffered adds to the line what has already arrived, and reports whether that ended it.
func (l *lineReader) takeBuffered() (complete bool) {
	buffered, _ := l.in.Peek(l.in.Buffered())
	part, _, _ := bytes.Cut(buffered, []byte("\n"))
	part, _, _ = bytes.Cut(part, []byte("\r"))
	if len(l.line)-len(byteOrderMark) <= l.limit {
		l.line = append(l.line, part...)
	}
	endsCRLF := l.afterCR && buffered[0] == '\n'
	hasEnding := len(part) < len(buffered)
	l.afterCR = hasEnding && buffered[len(part)] == '\r'
	_, _ = l.in.Discard(min(len(part)+1, len(buffered))) // Buffered bytes cannot fail.
	return hasEnding && !endsCRLF
}
