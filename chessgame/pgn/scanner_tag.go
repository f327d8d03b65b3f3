package pgn

import (
	"bytes"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/textfile"
)

func isNameByte(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || c == '_' || c == '-'
}

// isLooseNameByte allows what files have in a tag's name beyond the standard: Time-Control, Weiß.
func isLooseNameByte(c byte) bool { return c > ' ' && c != '"' && c != '[' && c != ']' && c != 0x7f }

// tagSpace may stand between the parts of a tag.
const tagSpace = " \t\r\n"

// cutName splits text after the name that it begins with, and drops the space around the name.
func cutName(text []byte, inName func(byte) bool, space string) (name, rest []byte) {
	text = bytes.TrimLeft(text, space)
	length := 0
	for length < len(text) && inName(text[length]) {
		length++
	}
	return text[:length], bytes.TrimLeft(text[length:], space)
}

// skipInTag passes over n bytes, and counts the lines that end among them.
func (s *scanner) skipInTag(n int) {
	for i, c := range s.unread[:n] {
		if c == '\r' || c == '\n' && (i == 0 || s.unread[i-1] != '\r') {
			s.line++
		}
	}
	s.skip(n)
}

// scanTag reads a tag into t. It skips brackets that hold no tag, such as a diagram's "[#]", and
// then returns false.
func (s *scanner) scanTag(t *token, atLineStart bool) bool {
	s.skip(1)
	ahead := s.window()
	name, rest := cutName(ahead, isLooseNameByte, tagSpace)
	quoted := len(rest) > 0 && rest[0] == '"'
	if !quoted {
		name, rest = cutName(ahead, isNameByte, " \t")
	}
	if len(name) == 0 || name[0] == '%' || !quoted && !atLineStart {
		if s.skipUntil("]\r\n") == ']' {
			s.skip(1)
		}
		return false
	}
	t.kind, t.text = tagToken, textfile.String(name)
	s.skipInTag(len(ahead) - len(rest))
	if quoted {
		s.skip(1)
	}
	var closed bool
	if t.value, closed = s.scanTagValue(quoted); !closed {
		t.kind = unclosedTag
	}
	return true
}

var mayEndValue = [256]bool{'"': true, ']': true, '\\': true, '\r': true, '\n': true}

// scanTagValue returns the value, and whether the tag is closed. Many files do not escape their
// quotes, so a quote ends the value only if the closing bracket follows it.
func (s *scanner) scanTagValue(quoted bool) (string, bool) {
	const lookahead = len(`\"]`) + 1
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
			ahead = s.window()
			rest := bytes.TrimLeft(ahead[1:], tagSpace)
			if len(rest) > 0 && rest[0] == ']' {
				s.skipInTag(len(ahead) - len(rest) + 1)
				return textfile.String(value), true
			}
		case ahead[0] == '\\' && len(ahead) > 1 && (ahead[1] == '\\' || ahead[1] == '"' && !endsTagLine(ahead[2:])):
			s.skip(1)
		}
		n := 1
		for n < len(s.unread) && !mayEndValue[s.unread[n]] {
			n++
		}
		if len(value) <= maxGameBytes {
			value = append(value, s.unread[:n]...)
		}
		s.skip(n)
	}
}

// endsTagLine reports whether rest is a closing bracket at the end of a line. A backslash and a
// quote before that are the end of a Windows path, and not an escaped quote.
func endsTagLine(rest []byte) bool {
	return len(rest) > 1 && rest[0] == ']' && (rest[1] == '\n' || rest[1] == '\r')
}
