package teaui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// wrap breaks text into lines of at most width. Text that fits keeps its spacing, since it may be
// a row of a table.
func (c charset) wrap(text string, width int) []string {
	if text = c.clean(text); ansi.StringWidth(text) <= width {
		return []string{text}
	}
	width = max(width, 1)
	if !strings.ContainsFunc(text, isUnspaced) {
		return strings.Split(ansi.Wrap(text, width, ""), "\n")
	}
	lines := []string{""}
	for _, part := range unbreakableParts(text) {
		last := len(lines) - 1
		if lines[last] == "" || ansi.StringWidth(strings.TrimRight(lines[last]+part, " ")) <= width {
			lines[last] += part
		} else {
			lines = append(lines, part)
		}
	}
	for i, l := range lines {
		lines[i] = strings.TrimRight(l, " ")
	}
	return strings.Split(ansi.Hardwrap(strings.Join(lines, "\n"), width, true), "\n")
}

// isUnspaced reports a character of Chinese or Japanese, which put no spaces between words.
func isUnspaced(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) || strings.ContainsRune("，。、：；！？（）", r)
}

// unbreakableParts cuts text after spaces and around unspaced characters. Punctuation stays with
// the character that it belongs to.
func unbreakableParts(text string) (parts []string) {
	opens := func(r rune) bool { return unicode.In(r, unicode.Ps, unicode.Pi) }
	var before rune
	for cluster := range graphemes(text) {
		r, _ := utf8.DecodeRuneInString(cluster)
		clings := r == ' ' || opens(before) || unicode.IsPunct(r) && !opens(r)
		if len(parts) == 0 || !clings && (before == ' ' || isUnspaced(before) || isUnspaced(r)) {
			parts = append(parts, "")
		}
		parts[len(parts)-1] += cluster
		before = r
	}
	return parts
}
