package pgn

import (
	"bytes"
	"strings"
)

func isNameByte(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || c == '_' || c == '-'
}

// scanTag is false for brackets among the moves that hold no tag, such as a diagram's "[#]".
func (s *scanner) scanTag(t *token, fresh bool) bool {
	s.skip(1)
	ahead := s.peek(longestWord)
	ahead = ahead[:min(len(ahead), longestWord)]
	name := bytes.TrimLeft(ahead, " \t")
	length := 0
	for length < len(name) && isNameByte(name[length]) {
		length++
	}
	rest := bytes.TrimLeft(name[length:], " \t")
	quoted := len(rest) > 0 && rest[0] == '"'
	if length == 0 || !quoted && !fresh {
		if s.skipUntil("]\r\n") == ']' {
			s.skip(1)
		}
		return false
	}
	t.kind, t.text = tagToken, string(name[:length])
	s.skip(len(ahead) - len(rest))
	if quoted {
		s.skip(1)
	}
	var closed bool
	if t.value, closed = s.scanTagValue(quoted); !closed {
		t.kind = openTag
	}
	return true
}

// scanTagValue ends only at a quote before the bracket, since many files do not escape their quotes.
func (s *scanner) scanTagValue(quoted bool) (string, bool) {
	const lookahead = 8
	value := s.scratch[:0]
	defer func() { s.scratch = value }()
	for {
		ahead := s.peek(lookahead)
		switch {
		case len(ahead) == 0 || ahead[0] == '\n' || ahead[0] == '\r':
			return "", false
		case !quoted && ahead[0] == ']':
			s.skip(1)
			return strings.Trim(decodeText(value), " \t“”„'"), true
		case quoted && ahead[0] == '"':
			rest := bytes.TrimLeft(ahead[1:min(len(ahead), lookahead)], " \t")
			if len(rest) > 0 && rest[0] == ']' {
				s.skip(min(len(ahead), lookahead) - len(rest) + 1)
				return decodeText(value), true
			}
		case ahead[0] == '\\' && len(ahead) > 1 && (ahead[1] == '\\' || ahead[1] == '"' && !endsTagLine(ahead[2:])):
			s.skip(1)
		}
		if len(value) <= MaxGameBytes {
			value = append(value, s.unread[0])
		}
		s.skip(1)
	}
}

// endsTagLine tells the backslash that ends a path from one that escapes a quote.
func endsTagLine(rest []byte) bool {
	return len(rest) > 1 && rest[0] == ']' && (rest[1] == '\n' || rest[1] == '\r')
}
