package locale

import (
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"
)

var (
	errBadString = errors.New(`expected a keyword and a text in double quotes, with \" for a quote inside it`)
	errNotUTF8   = errors.New("it is not UTF-8")
)

const (
	octal       = "01234567"
	decimal     = octal + "89"
	hexadecimal = decimal + "abcdefABCDEF"
	spaces      = " \t\n\f\v\u00a0\ufeff" // Files that were joined have a byte-order mark each.
)

// A scanner cuts a PO file into comments, keywords and strings. As for msgfmt, only a comment ends with its line.
type scanner struct {
	rest string
	line int
}

func newScanner(text string) scanner {
	return scanner{rest: strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), line: 1}
}

func (s *scanner) take(n int) string {
	taken := s.rest[:n]
	s.rest, s.line = s.rest[n:], s.line+strings.Count(taken, "\n")
	return taken
}

func (s *scanner) takeUntil(stops string) string {
	if n := strings.IndexAny(s.rest, stops); n >= 0 {
		return s.take(n)
	}
	return s.take(len(s.rest))
}

// skipSpace reports whether anything is left.
func (s *scanner) skipSpace() bool {
	s.take(len(s.rest) - len(strings.TrimLeft(s.rest, spaces)))
	return s.rest != ""
}

func (s *scanner) comment() string { return s.takeUntil("\n") }

// keyword reads "msgstr [ 0 ]" as "msgstr[0]".
func (s *scanner) keyword() keyword {
	return keyword(strings.Join(strings.Fields(s.takeUntil("\"#\n")), ""))
}

// quoted reads a string in double quotes.
func (s *scanner) quoted() (string, error) {
	var text []byte
	for s.take(1); ; {
		text = append(text, s.takeUntil("\"\\\n")...)
		if !strings.HasPrefix(s.rest, `\`) {
			break
		}
		meant, ok := s.escape()
		if !ok {
			return "", errBadString
		}
		text = append(text, meant...)
	}
	if !strings.HasPrefix(s.rest, `"`) {
		return "", errBadString
	}
	if s.take(1); !utf8.Valid(text) {
		return "", errNotUTF8
	}
	return string(text), nil
}

// escape reads a backslash and what follows it, as C does.
func (s *scanner) escape() (meant []byte, ok bool) {
	if s.take(1); s.rest == "" {
		return nil, false
	}
	digits, base := leadingDigits(s.rest, octal, 3), 8
	switch i := strings.IndexByte(`abfnrtv\"`, s.rest[0]); {
	case i >= 0:
		s.take(1)
		return []byte{"\a\b\f\n\r\t\v\\\""[i]}, true
	case s.rest[0] == '\n':
		s.take(1)
		return nil, true
	case s.rest[0] == 'x':
		s.take(1)
		digits, base = leadingDigits(s.rest, hexadecimal, 2), 16
	case s.rest[0] == 'u' || s.rest[0] == 'U': // msgfmt does not know these, but catalogues have been allowed them.
		char, _, tail, err := strconv.UnquoteChar(`\`+s.rest[:min(len(s.rest), 9)], '"')
		s.take(min(len(s.rest), 9) - len(tail))
		return utf8.AppendRune(nil, char), err == nil
	}
	value, err := strconv.ParseUint(s.take(len(digits)), base, 8)
	return []byte{byte(value)}, err == nil
}

func leadingDigits(text, digits string, most int) string {
	text = text[:min(most, len(text))]
	return strings.TrimSuffix(text, strings.TrimLeft(text, digits))
}
