package pgn

import (
	"bytes"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/textfile"
)

func isNameByte(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || c == '_' || c == '-'
}

// scanTag reads a tag into t. It skips brackets that hold no tag, such as a diagram's "[#]", and
// then returns false.
func (s *scanner) scanTag(t *token, atLineStart bool) bool {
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
	if length == 0 || !quoted && !atLineStart {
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
		t.kind = unclosedTag
	}
	return true
}

// scanTagValue returns the value, and whether the tag is closed. Many files do not escape their
// quotes, so a quote ends the value only if the closing bracket follows it.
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
			return strings.Trim(textfile.String(value), " \t“”„'"), true
		case quoted && ahead[0] == '"':
			rest := bytes.TrimLeft(ahead[1:min(len(ahead), lookahead)], " \t")
			if len(rest) > 0 && rest[0] == ']' {
				s.skip(min(len(ahead), lookahead) - len(rest) + 1)
				return textfile.String(value), true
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

// endsTagLine reports whether rest is a closing bracket at the end of a line. A backslash and a
// quote before that are the end of a Windows path, and not an escaped quote.
func endsTagLine(rest []byte) bool {
	return len(rest) > 1 && rest[0] == ']' && (rest[1] == '\n' || rest[1] == '\r')
}
