// Package textfile turns bytes into text, and text into lines of bounded length.
//
// It reads UTF-8, UTF-16 with its byte-order mark, and Latin-1, which is the character set of the
// PGN standard. It never waits for bytes beyond the end of a line, so it serves a terminal or a
// pipe as well as a file.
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
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, &prompt{Transformer: unicode.BOMOverride(transform.Nop)})
}

// String reads a piece of text as UTF-8 if it is valid, and else as Latin-1 in its Windows-1252
// form. It takes pieces because a file that was joined from several may hold both.
func String(piece []byte) string {
	if !utf8.Valid(piece) {
		piece, _ = charmap.Windows1252.NewDecoder().Bytes(piece) // It accepts every byte.
	}
	return string(piece)
}

const byteOrderMark = "\ufeff"

// A prompt lets a first line such as "q\n" through at once. [unicode.BOMOverride] alone waits for
// three bytes, so a player who typed that line would get no answer.
type prompt struct {
	transform.Transformer
	begun bool
}

func (p *prompt) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	shortLine := !p.begun && len(src) < len(byteOrderMark) && bytes.ContainsAny(src, "\r\n")
	written, read, err = p.Transformer.Transform(dst, src, atEOF || shortLine)
	p.begun = p.begun || read > 0
	return written, read, err
}
