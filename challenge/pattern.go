package challenge

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A placeholder is one part of a pattern in braces.
type placeholder struct {
	name    string
	choices map[string]string // the patterns of a select, or nil
}

const otherChoice = "other"

// maxNesting bounds how often a part of a pattern is read, so that filling one in takes linear time.
const maxNesting = 16

// CheckNesting refuses a pattern whose braces are nested more than 16 deep.
func CheckNesting(pattern string) error {
	depth := 0
	for i := range len(pattern) {
		switch pattern[i] {
		case '{':
			if depth++; depth > maxNesting {
				return fmt.Errorf("braces are nested more than %d deep", maxNesting)
			}
		case '}':
			depth = max(depth-1, 0)
		}
	}
	return nil
}

// cutBraces splits text that starts with a brace at the brace that matches it.
func cutBraces(text string) (inside, after string, ok bool) {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '{':
			if depth++; depth > maxNesting {
				return "", "", false
			}
		case '}':
			if depth--; depth == 0 {
				return text[1:i], text[i+1:], true
			}
		}
	}
	return "", "", false
}

// cutPlaceholder reads the placeholder that text starts with.
func cutPlaceholder(text string) (p placeholder, after string, err error) {
	inside, after, closed := cutBraces(text)
	if !closed {
		return p, "", errors.New("a brace is not closed")
	}
	name, rest, selects := strings.Cut(inside, ",")
	if p.name = strings.TrimSpace(name); !selects {
		return p, after, nil
	}
	kind, rest, _ := strings.Cut(rest, ",")
	if kind = strings.TrimSpace(kind); kind != "select" {
		return p, "", fmt.Errorf("{%s, %s} is not known: only select is", p.name, kind)
	}
	p.choices = map[string]string{}
	for strings.TrimSpace(rest) != "" {
		brace := strings.IndexByte(rest, '{')
		if brace < 0 {
			return p, "", fmt.Errorf("the choice %q of {%s} has no text in braces", strings.TrimSpace(rest), p.name)
		}
		key := strings.TrimSpace(rest[:brace])
		p.choices[key], rest, _ = cutBraces(rest[brace:]) // the braces around it match, so these do
	}
	if _, ok := p.choices[otherChoice]; !ok {
		return p, "", fmt.Errorf("the select on {%s} has no choice %q", p.name, otherChoice)
	}
	return p, after, nil
}

// fill writes a pattern with the message's arguments in their places.
func (m Message) fill(out *strings.Builder, pattern string, translator Translator) {
	for {
		brace := strings.IndexByte(pattern, '{')
		if brace < 0 {
			out.WriteString(pattern)
			return
		}
		out.WriteString(pattern[:brace])
		p, after, err := cutPlaceholder(pattern[brace:])
		switch value, known := m.argument(p.name); {
		case err != nil || !known:
			out.WriteByte('{')
			after = pattern[brace+1:]
		case p.choices == nil:
			out.WriteString(value.In(translator))
		default:
			choice, ok := p.choices[value.selector()]
			if !ok {
				choice = p.choices[otherChoice]
			}
			m.fill(out, choice, translator)
		}
		pattern = after
	}
}

// collectNames notes each argument of a pattern, and whether it is shown or only selected on.
func collectNames(pattern string, shown map[string]bool) error {
	for {
		brace := strings.IndexAny(pattern, "{}")
		switch {
		case brace < 0:
			return nil
		case pattern[brace] == '}':
			return errors.New("a brace is closed that was not opened")
		}
		p, after, err := cutPlaceholder(pattern[brace:])
		if err != nil {
			return err
		}
		shown[p.name] = shown[p.name] || p.choices == nil
		for _, key := range slices.Sorted(maps.Keys(p.choices)) {
			if err := collectNames(p.choices[key], shown); err != nil {
				return err
			}
		}
		pattern = after
	}
}

// Check reports what is wrong with a pattern as a translation of the message: its braces, an
// argument that the English does not have, or one that the English shows and the pattern leaves out.
// Only the count may be left out, since a plural form can say it in a word.
func (m Message) Check(pattern string) error {
	english, translated := map[string]bool{}, map[string]bool{}
	if collectNames(m.Text+m.Plural, english) != nil {
		return nil //nolint:nilerr // The English has braces of its own, so a translation may too.
	}
	if m.Plural != "" {
		english[countArgument] = false
	}
	if err := cmp.Or(CheckNesting(pattern), collectNames(pattern, translated)); err != nil {
		return fmt.Errorf("message %s: %w", m.ID, err)
	}
	for _, name := range slices.Sorted(maps.Keys(translated)) {
		if _, ok := english[name]; !ok {
			return fmt.Errorf("message %s has no argument {%s}", m.ID, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(english)) {
		if _, used := translated[name]; english[name] && !used {
			return fmt.Errorf("message %s needs its argument {%s}", m.ID, name)
		}
	}
	return nil
}
