// Package locale reads translations from gettext PO files, which Poedit, Weblate and Godot open.
//
//	catalog, err := locale.Parse(file)
//	host.SetTranslator(catalog)
//
// An entry's context is the message's ID, and its msgid the English text. A translation applies only
// where both match, so a line that a host has replaced is never overridden by the translation of ours.
//
// Package languages holds the catalogues that come with the library, and package template writes
// the file to start a new one from.
package locale

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
)

// ErrBadCatalog is wrapped by every error about the content of a PO file.
var ErrBadCatalog = errors.New("bad catalogue")

// A Catalog is a [challenge.Translator] for one language. It never changes, so hosts may share it.
// A nil Catalog is English.
type Catalog struct {
	language string
	plural   pluralRule
	forms    map[key][]string
}

type key struct {
	id      challenge.MessageID
	english string
}

// Parse reads a PO file. Entries that are empty or marked fuzzy are left out, and stay English.
// An error names the line, and for a translation with the wrong arguments the message too.
func Parse(r io.Reader) (*Catalog, error) {
	entries, err := readEntries(r)
	if err != nil {
		return nil, err
	}
	if len(entries) == 0 {
		return nil, fmt.Errorf("%w: it has no entries", ErrBadCatalog)
	}
	c := &Catalog{plural: englishPlural, forms: map[key][]string{}}
	// Catalogues that were joined have a header each, and the first one counts.
	if i := slices.IndexFunc(entries, entry.isHeader); i >= 0 {
		c.language = entries[i].headerField("Language")
		if c.plural, err = parsePluralRule(entries[i].headerField("Plural-Forms")); err != nil {
			return nil, badLine(entries[i].line, err)
		}
	}
	for _, e := range entries {
		if e.isHeader() || e.fuzzy || !slices.ContainsFunc(e.forms, func(form string) bool { return form != "" }) {
			continue
		}
		if err := c.add(e); err != nil {
			return nil, badLine(e.line, err)
		}
	}
	return c, nil
}

func badLine(line int, err error) error {
	return fmt.Errorf("%w: line %d: %w", ErrBadCatalog, line, err)
}

func (c *Catalog) add(e entry) error {
	m := e.message
	if _, twice := c.forms[key{m.ID, m.Text}]; twice {
		return fmt.Errorf("message %s is there twice", m.ID)
	}
	if m.Plural != "" && len(e.forms) != c.plural.forms {
		return fmt.Errorf("message %s has %d plural forms, and the header's Plural-Forms asks for %d", m.ID, len(e.forms), c.plural.forms)
	}
	for _, form := range e.forms {
		if err := m.Check(form); err != nil && form != "" {
			return err
		}
	}
	c.forms[key{m.ID, m.Text}] = e.forms
	return nil
}

// Language returns the language that the file's header names, such as "de".
func (c *Catalog) Language() string {
	if c == nil {
		return "en"
	}
	return c.language
}

// Translate finds the entry with the message's ID and English text, or else one with that text and no context.
func (c *Catalog) Translate(m challenge.Message) (pattern string, ok bool) {
	if c == nil {
		return "", false
	}
	forms, ok := c.forms[key{m.ID, m.Text}]
	if !ok {
		if forms, ok = c.forms[key{"", m.Text}]; !ok {
			return "", false
		}
	}
	if pattern = forms[0]; m.Plural != "" {
		pattern = forms[min(c.plural.formFor(m.Count), len(forms)-1)]
	}
	return pattern, pattern != ""
}
