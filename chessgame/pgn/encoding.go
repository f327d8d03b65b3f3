package pgn

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf16"
	"unicode/utf8"
)

// narrow turns UTF-16, told by its byte-order mark or a zero byte, into UTF-8.
func narrow(r io.Reader) io.Reader {
	in := bufio.NewReader(r)
	start, err := in.Peek(2)
	switch {
	case err != nil:
		return io.MultiReader(bytes.NewReader(start), failedReader{err})
	case string(start) == "\xff\xfe" || start[0] != 0 && start[1] == 0:
		return &wideReader{in: in, high: 1}
	case string(start) == "\xfe\xff" || start[0] == 0 && start[1] != 0:
		return &wideReader{in: in, high: 0}
	}
	return in
}

type failedReader struct{ err error }

func (f failedReader) Read([]byte) (int, error) { return 0, f.err }

type wideReader struct {
	in      *bufio.Reader
	high    int  // which byte of a unit is the high one
	lead    rune // the first half of a surrogate pair
	pending []byte
	err     error
}

func (w *wideReader) Read(p []byte) (int, error) {
	for w.err == nil && len(w.pending) < len(p) {
		var pair [2]byte
		if pair[0], w.err = w.in.ReadByte(); w.err == nil {
			pair[1], w.err = w.in.ReadByte()
		}
		switch unit := rune(pair[w.high])<<8 | rune(pair[1-w.high]); {
		case w.err != nil:
		case !utf16.IsSurrogate(unit):
			w.pending, w.lead = utf8.AppendRune(w.pending, unit), 0
		case w.lead == 0:
			w.lead = unit
		default:
			w.pending, w.lead = utf8.AppendRune(w.pending, utf16.DecodeRune(w.lead, unit)), 0
		}
	}
	if len(w.pending) == 0 {
		return 0, w.err
	}
	n := copy(p, w.pending)
	w.pending = w.pending[:copy(w.pending, w.pending[n:])]
	return n, nil
}

// windows1252 is what Windows puts in the range that Latin-1 leaves to control codes.
var windows1252 = []rune("€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ")

// decodeText reads UTF-8 where it is valid, and else Latin-1.
func decodeText(text []byte) string {
	if utf8.Valid(text) {
		return string(text)
	}
	runes := make([]rune, len(text))
	for i, b := range text {
		if runes[i] = rune(b); b >= 0x80 && b < 0xa0 {
			runes[i] = windows1252[b-0x80]
		}
	}
	return string(runes)
}
