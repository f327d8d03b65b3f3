package teaui

import (
	"github.com/charmbracelet/x/ansi"

	"github.com/intermezzo/intermezzo/challenge/internal/linebreak"
)

// Wrap breaks a paragraph without escapes into lines of at most width cells, in any language.
// Text that fits keeps its spacing, since it may be a row of a table.
func Wrap(text string, width int) (lines []string) {
	if ansi.StringWidth(text) <= width {
		return []string{text}
	}
	for text != "" {
		var line string
		line, text = linebreak.Cut(text, width, ansi.StringWidth)
		lines = append(lines, line)
	}
	return lines
}

func (c charset) wrap(text string, width int) []string { return Wrap(c.clean(text), max(width, 1)) }
