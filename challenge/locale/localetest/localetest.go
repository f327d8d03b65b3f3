// Package localetest finds text that is not translated. Play in the language [Pseudo], and pass what
// the player sees to [English].
package localetest

import (
	"regexp"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
)

// Pseudo returns a language that translates every message by writing its English in look-alike
// letters, which are one cell wide and not ASCII: "Your move" becomes "Ýóúŕ ḿóṽé". Piece letters
// stay, so moves can be typed.
func Pseudo() challenge.Translator { return challenge.TranslatorFunc(pseudo) }

func pseudo(m challenge.Message) (string, bool) {
	pattern := m.Text
	if m.Plural != "" && m.Count != 1 {
		pattern = m.Plural
	}
	return disguise(pattern), !strings.HasPrefix(string(m.ID), "letter.")
}

var small, capital = []rune("áƀçðéƒĝĥíĵķĺḿñóþɋŕšţúṽŵẋýž"), []rune("ÁƁÇÐÉƑĜĤÍĴĶĹḾÑÓÞɊŔŠŢÚṼŴẊÝŽ")

// disguise leaves placeholders alone. Braces alternate: inside a placeholder's stand names,
// and inside those of a select's choice stands text again.
func disguise(pattern string) string {
	depth := 0
	return strings.Map(func(r rune) rune {
		switch {
		case r == '{':
			depth++
		case r == '}':
			depth--
		case depth%2 != 0:
		case r >= 'a' && r <= 'z':
			return small[r-'a']
		case r >= 'A' && r <= 'Z':
			return capital[r-'A']
		}
		return r
	}, pattern)
}

var (
	notation = regexp.MustCompile(`\b([KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](=?[QRBNqrbn])?)\b`)
	word     = regexp.MustCompile(`[A-Za-z]{2,}`)
)

// English returns the words of a text that are in ASCII letters, other than moves and squares.
func English(text string) []string {
	return word.FindAllString(notation.ReplaceAllString(text, " "), -1)
}
