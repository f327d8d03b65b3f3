package linebreak_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/intermezzo/intermezzo/challenge/internal/linebreak"
)

func TestWhereLinesOfSixCharactersBreak(t *testing.T) {
	for text, want := range map[string]string{
		"王在底线无路。可逃": "王在底线无|路。可逃", "白方走了一（步）": "白方走了一|（步）", "1. O-O": "1. O-O", "12. O-O-O": "12.|O-O-O",
		"or --lang": "or|--lang", "in a/b/c": "in|a/b/c", "Schwierig da": "Schwie|rig da", "abcdef  g": "abcdef|g",
	} {
		line, rest := linebreak.Cut(text, 6, utf8.RuneCountInString)
		if got := strings.TrimSuffix(line+"|"+rest, "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
