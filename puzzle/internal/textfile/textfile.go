// Package textfile reads lines as editors and spreadsheets save them.
package textfile

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"iter"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// ErrLongLine stands in for a line over the limit. Reading goes on after it.
var ErrLongLine = errors.New("line too long")

// Lines yields each line as UTF-8 without its ending, which may be LF, CRLF or CR. The text may
// be UTF-8, UTF-16 or Latin-1. Memory stays near limit, whatever the input.
func Lines(r io.Reader, limit int) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		in := decode(bufio.NewReaderSize(r, 64<<10))
		var line []byte
		for {
			var err error
			line, err = appendLine(line[:0], in, limit)
			switch {
			case errors.Is(err, io.EOF) && len(line) == 0:
				return
			case err != nil && !errors.Is(err, io.EOF):
				yield("", err)
				return
			case len(line) > limit:
				if !yield("", ErrLongLine) {
					return
				}
			case !yield(text(line), nil):
				return
			}
		}
	}
}

// appendLine stops appending once the line is over the limit.
func appendLine(line []byte, in *bufio.Reader, limit int) ([]byte, error) {
	for {
		if _, err := in.Peek(1); err != nil {
			return line, err
		}
		part, _ := in.Peek(in.Buffered())
		buffered := len(part)
		part, _, _ = bytes.Cut(part, []byte("\n"))
		part, _, _ = bytes.Cut(part, []byte("\r"))
		if len(line) <= limit {
			line = append(line, part...)
		}
		_, _ = in.Discard(len(part)) // it is buffered
		if len(part) == buffered {
			continue
		}
		if ending, _ := in.ReadByte(); ending == '\r' {
			if next, _ := in.Peek(1); string(next) == "\n" {
				_, _ = in.Discard(1)
			}
		}
		return line, nil
	}
}

// text drops a byte-order mark on any line, since joined files keep theirs.
func text(line []byte) string {
	if utf8.Valid(line) {
		return strings.TrimPrefix(string(line), "\ufeff")
	}
	latin1 := make([]rune, len(line))
	for i, b := range line {
		latin1[i] = rune(b)
	}
	return string(latin1)
}

// decode tells UTF-16 by its byte-order mark, or by the zero byte in its first letter.
func decode(in *bufio.Reader) *bufio.Reader {
	switch start, _ := in.Peek(2); {
	case len(start) < 2:
		return in
	case string(start) == "\xff\xfe", start[0] != 0 && start[1] == 0:
		return bufio.NewReader(&utf16Reader{in: in, order: binary.LittleEndian})
	case string(start) == "\xfe\xff", start[0] == 0 && start[1] != 0:
		return bufio.NewReader(&utf16Reader{in: in, order: binary.BigEndian})
	}
	return in
}

type utf16Reader struct {
	in      *bufio.Reader
	order   binary.ByteOrder
	decoded bytes.Buffer
}

func (u *utf16Reader) Read(p []byte) (int, error) {
	for u.decoded.Len() < len(p) {
		units, err := u.in.Peek(4)
		if len(units) < 2 {
			if u.decoded.Len() > 0 && errors.Is(err, io.EOF) {
				break
			}
			return 0, err
		}
		r, size := rune(u.order.Uint16(units)), 2
		if utf16.IsSurrogate(r) && len(units) == 4 {
			if r = utf16.DecodeRune(r, rune(u.order.Uint16(units[2:]))); r != utf8.RuneError {
				size = 4
			}
		}
		u.decoded.WriteRune(r)
		_, _ = u.in.Discard(size) // it was peeked
	}
	return u.decoded.Read(p)
}
