// Package linebreak breaks text into lines by Unicode's rules, for every front end that lays out its own.
// So Chinese breaks between its characters, and no line begins with closing punctuation.
package linebreak

import (
	"iter"
	"strings"

	"github.com/rivo/uniseg"
)

// A Measure gives the width of a text, in cells or in pixels.
type Measure func(text string) int

// Cut returns the longest first line that is at most width wide, and the rest. The spaces between
// them are dropped. A word is split only if it is wider than a line, and a character never is.
func Cut(text string, width int, measure Measure) (line, rest string) {
	end := fitting(Words(text), width, measure)
	if end == 0 {
		first, _, _, _ := uniseg.FirstGraphemeClusterInString(text, -1)
		end = max(fitting(characters(text), width, measure), len(first))
	}
	return strings.TrimRight(text[:end], " "), strings.TrimLeft(text[end:], " ")
}

// fitting returns how many bytes of the parts go into one line. Spaces at its end take no room.
func fitting(parts iter.Seq[string], width int, measure Measure) (end int) {
	for part := range parts {
		visible := strings.TrimRight(part, " ")
		if width -= measure(visible); width < 0 {
			break
		}
		width -= measure(part[len(visible):])
		end += len(part)
	}
	return end
}

// Words yields the parts of a text between which a line may break, each with the spaces after it.
// Unlike Unicode, it allows no break after a hyphen or a slash, so O-O, --flag and a path stay whole.
func Words(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for start, rest, state := 0, text, -1; rest != ""; {
			_, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
			end := len(text) - len(rest)
			if last := text[end-1]; rest != "" && (last == '-' || last == '/') {
				continue
			}
			if !yield(text[start:end]) {
				return
			}
			start = end
		}
	}
}

func characters(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		clusters := uniseg.NewGraphemes(text)
		for clusters.Next() {
			if !yield(clusters.Str()) {
				return
			}
		}
	}
}
