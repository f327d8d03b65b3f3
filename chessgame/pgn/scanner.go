package pgn

import (
	"bytes"
	"io"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/textfile"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	wordToken
	tagToken
	variationStart
	variationEnd
	unclosedComment
	unclosedTag
)

type token struct {
	kind        tokenKind
	text, value string // a word, or a tag's name and value
	line        int
	offset      int64
	afterBlank  bool // a blank line comes before it
}

// A scanner splits PGN into tokens and drops its comments and glyphs, in a buffer of fixed size.
type scanner struct {
	in          io.Reader
	err         error
	buffer      []byte
	unread      []byte
	consumed    int64 // how many bytes have been read from in
	line        int
	lineBreaks  int  // how many line breaks there have been since the last token
	atLineStart bool // this line has had nothing but space so far
	scratch     []byte
}

const (
	bufferBytes = 64 << 10
	// longestWord is far more than a move with its number; the rest of a word is dropped.
	longestWord = 64
)

func newScanner(r io.Reader) *scanner {
	return &scanner{in: textfile.NewReader(r), buffer: make([]byte, bufferBytes), line: 1, atLineStart: true}
}

// peek returns at least n unread bytes, unless the input ends first.
func (s *scanner) peek(n int) []byte {
	if len(s.unread) < n && s.err == nil {
		s.fill(n)
	}
	return s.unread
}

// window returns the next few bytes, and the same ones however the input arrives.
func (s *scanner) window() []byte {
	ahead := s.peek(longestWord)
	return ahead[:min(len(ahead), longestWord)]
}

func (s *scanner) fill(n int) {
	size := copy(s.buffer, s.unread)
	for size < n && s.err == nil {
		var read int
		read, s.err = s.in.Read(s.buffer[size:])
		size, s.consumed = size+read, s.consumed+int64(read)
	}
	s.unread = s.buffer[:size]
}

func (s *scanner) skip(n int) { s.unread = s.unread[n:] }

func (s *scanner) offset() int64 { return s.consumed - int64(len(s.unread)) }

// skipUntil stops at the first of some bytes, and returns it. At the end of input it returns 0.
func (s *scanner) skipUntil(stops string) byte {
	for len(s.peek(1)) > 0 {
		if i := bytes.IndexAny(s.unread, stops); i >= 0 {
			s.skip(i)
			return s.unread[0]
		}
		s.skip(len(s.unread))
	}
	return 0
}

func (s *scanner) lineBreak() {
	if bytes.HasPrefix(s.peek(2), []byte("\r\n")) {
		s.skip(1)
	}
	s.skip(1)
	s.line++
	s.lineBreaks++
	s.atLineStart = true
}

// unicodeSpaces separate words as a space does: the byte-order mark of a joined file, and the
// no-break space of a web page, in UTF-8 and in Latin-1.
var unicodeSpaces = [][]byte{[]byte("\ufeff"), []byte("\u00a0"), {0xa0}}

func (s *scanner) skipSpace() {
	for len(s.peek(3)) > 0 {
		switch c := s.unread[0]; {
		case c == '\n' || c == '\r':
			s.lineBreak()
		case c <= ' ':
			s.skip(1)
		case c < 0xa0 || !s.skipUnicodeSpace():
			return
		}
	}
}

func (s *scanner) skipUnicodeSpace() bool {
	for _, space := range unicodeSpaces {
		if bytes.HasPrefix(s.unread, space) {
			s.skip(len(space))
			return true
		}
	}
	return false
}

func (s *scanner) next() token {
	for {
		s.skipSpace()
		t := token{line: s.line, offset: s.offset(), afterBlank: s.lineBreaks > 1}
		if len(s.unread) == 0 {
			return t
		}
		atLineStart := s.atLineStart
		s.lineBreaks, s.atLineStart = 0, false
		switch c := s.unread[0]; {
		case c == ';', c == '%' && atLineStart:
			s.skipUntil("\r\n")
			continue
		case c == '{':
			if s.skipComment() {
				continue
			}
			t.kind = unclosedComment
		case c == '[':
			if !s.scanTag(&t, atLineStart) {
				continue
			}
		case c == '$':
			s.skipGlyph()
			continue
		case c == '!', c == '?':
			s.skip(1)
			continue
		case c == '*':
			s.skip(1)
			t.kind, t.text = wordToken, string(Unfinished)
		case c == '(':
			s.skip(1)
			t.kind = variationStart
		case c == ')':
			s.skip(1)
			t.kind = variationEnd
		default:
			t.kind, t.text = wordToken, s.scanWord()
		}
		return t
	}
}

// startsGame reports whether a line begins with one of the tags that games begin with.
func startsGame(line []byte) bool {
	name, _, quoted := bytes.Cut(line, []byte(` "`))
	return quoted && line[0] == '[' && (inRoster(string(name[1:])) || string(name) == "[FEN")
}

// skipComment passes over a comment, which runs to its closing brace even if it quotes a game's
// tags. But where such tags come and the brace does not, it gives up, so that one missing brace
// cannot swallow the games that follow.
func (s *scanner) skipComment() (closed bool) {
	for braceAhead := false; ; {
		switch s.skipUntil("}\r\n") {
		case 0:
			return false
		case '}':
			s.skip(1)
			s.lineBreaks, s.atLineStart = 0, false
			return true
		}
		s.lineBreaks = 0
		s.skipSpace()
		if !braceAhead && startsGame(s.window()) {
			if braceAhead = s.nextBraceCloses(); !braceAhead {
				return false
			}
		}
	}
}

// nextBraceCloses looks as far ahead as the buffer allows. An opening brace that comes first
// belongs to a later game's comment.
func (s *scanner) nextBraceCloses() bool {
	ahead := s.peek(bufferBytes)
	i := bytes.IndexAny(ahead, "{}")
	return i >= 0 && ahead[i] == '}'
}

// skipGlyph passes over a numeric glyph, which ends at its last digit.
func (s *scanner) skipGlyph() {
	s.skip(1)
	for len(s.peek(1)) > 0 && s.unread[0] >= '0' && s.unread[0] <= '9' {
		s.skip(1)
	}
}

var endsWord = func() (ends [256]bool) {
	for c := range ends {
		ends[c] = c <= ' ' || strings.ContainsRune("{([;)$*!?", rune(c))
	}
	return ends
}()

func (s *scanner) scanWord() string {
	ahead := s.window()
	n := 1
	for n < len(ahead) && !endsWord[ahead[n]] {
		if ahead[n] == 0xa0 { // a no-break space, or the end of some other letter
			if ahead[n-1] == 0xc2 {
				n--
			}
			if n == 0 || ahead[n] == 0xc2 || ahead[n-1] < 0x80 {
				break
			}
		}
		n++
	}
	word := textfile.String(ahead[:n])
	if s.skip(n); n == longestWord {
		s.skipUntil(" \t\r\n")
	}
	return word
}
