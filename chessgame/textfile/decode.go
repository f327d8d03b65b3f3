// Package textfile turns bytes into text, and text into lines of bounded length.
//
// It reads UTF-8, UTF-16 and Latin-1, which is the character set of the PGN standard. It never
// waits for bytes beyond the end of a line, so it serves a terminal or a pipe as well as a file.
package textfile

import (
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader drops the byte-order mark at the start of r, and turns UTF-16 into UTF-8. Other bytes
// pass unchanged, so give each piece that you cut from them to [String]. [Lines] does both.
func NewReader(r io.Reader) io.Reader { return transform.NewReader(r, &decoder{}) }

// String reads a piece of text as UTF-8 if it is valid, and else as Latin-1 in its Windows-1252
// form. It takes pieces because a file that was joined from several may hold both.
func String(piece []byte) string {
	if !utf8.Valid(piece) {
		piece, _ = charmap.Windows1252.NewDecoder().Bytes(piece) // It accepts every byte.
	}
	return string(piece)
}

const byteOrderMark = "\ufeff"

// A decoder is [unicode.BOMOverride] for a stream whose first line may be shorter than a
// byte-order mark. BOMOverride alone would hold that line back until more bytes came.
type decoder struct{ chosen transform.Transformer }

func (d *decoder) Reset() { d.chosen = nil }

func (d *decoder) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	switch {
	case d.chosen != nil:
	case len(src) >= len(byteOrderMark) || atEOF:
		d.chosen = unicode.BOMOverride(withoutMark(src))
	case bytes.ContainsAny(src, "\r\n"):
		d.chosen = withoutMark(src)
	default:
		return 0, 0, transform.ErrShortSrc
	}
	return d.chosen.Transform(dst, src, atEOF)
}

// withoutMark decodes a stream that has no byte-order mark. Of the three encodings, only UTF-16
// has a zero byte in its first character.
func withoutMark(start []byte) transform.Transformer {
	switch {
	case len(start) < 2 || (start[0] == 0) == (start[1] == 0):
		return transform.Nop
	case start[0] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	}
	return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
}
