package locale

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/intermezzo/intermezzo/challenge"
)

// The library gotext skips or misreads what it does not know, and is too large for the web page.
// This reader takes what msgfmt takes, and names the line of anything else.

const maxFileBytes = 16 << 20

// An entry is one message of a PO file, with its translations.
type entry struct {
	line    int // where it begins
	message challenge.Message
	forms   []string
	fuzzy   bool
}

func (e entry) isHeader() bool { return e.message.ID == "" && e.message.Text == "" }

func (e entry) headerField(name string) string {
	for line := range strings.Lines(e.forms[0]) {
		if field, value, _ := strings.Cut(line, ":"); strings.EqualFold(field, name) {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

func readEntries(r io.Reader) ([]entry, error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), maxFileBytes+1))
	if err != nil {
		return nil, fmt.Errorf("reading the catalogue: %w", err)
	}
	if len(data) > maxFileBytes {
		return nil, fmt.Errorf("%w: it is larger than %d MiB", ErrBadCatalog, maxFileBytes>>20)
	}
	reader := poReader{scanner: newScanner(string(fromDeclaredCharset(data)))}
	for reader.skipSpace() {
		if err := reader.read(); err != nil {
			return nil, badLine(reader.line, err)
		}
	}
	if reader.last != "" && !reader.last.isTranslation() {
		return nil, badLine(reader.entries[len(reader.entries)-1].line, errors.New("the last entry has no msgstr"))
	}
	return reader.entries, nil
}

// A keyword begins a part of an entry: msgctxt, msgid, msgid_plural, msgstr or msgstr[N].
type keyword string

func (k keyword) isTranslation() bool { return strings.HasPrefix(string(k), "msgstr") }

type poReader struct {
	scanner
	entries []entry
	last    keyword
	text    *string         // what a quoted string adds to
	joined  strings.Builder // that text, so that many pieces take linear time
	fuzzy   bool            // for the next entry
}

// read takes the next comment, string or keyword.
func (p *poReader) read() error {
	switch p.rest[0] {
	case '#':
		if comment := p.comment(); strings.HasPrefix(comment, "#~") { // an obsolete entry, to which any flags belonged
			p.fuzzy = false
		} else if strings.HasPrefix(comment, "#,") && strings.Contains(comment, "fuzzy") {
			p.fuzzy = true
		}
		return nil
	case '"':
		text, err := p.quoted()
		if err != nil || p.text == nil {
			return cmp.Or(err, errBadString)
		}
		p.joined.WriteString(text)
		*p.text = p.joined.String()
		return nil
	}
	p.joined.Reset()
	word := p.keyword()
	if word == "domain" { // It names the file that msgfmt writes.
		p.text = new(string)
	} else if err := p.begin(word); err != nil {
		return err
	}
	if !p.skipSpace() || p.rest[0] != '"' && p.rest[0] != '#' {
		return errBadString
	}
	return nil
}

// begin checks that a keyword may come next, and directs the strings that follow to its part of the entry.
func (p *poReader) begin(word keyword) error {
	last := p.last
	if p.last = word; (last == "" || last.isTranslation()) && (word == "msgctxt" || word == "msgid") {
		p.entries, p.fuzzy, last = append(p.entries, entry{line: p.line, fuzzy: p.fuzzy}), false, "new"
	}
	if len(p.entries) > 0 {
		e := &p.entries[len(p.entries)-1]
		nextForm := word == keyword(fmt.Sprintf("msgstr[%d]", len(e.forms))) && e.message.Plural != ""
		switch {
		case word == "msgctxt" && last == "new":
			p.text = (*string)(&e.message.ID)
			return nil
		case word == "msgid" && (last == "new" || last == "msgctxt"):
			p.text = &e.message.Text
			return nil
		case word == "msgid_plural" && last == "msgid":
			p.text = &e.message.Plural
			return nil
		case word == "msgstr" && last == "msgid", nextForm:
			e.forms = append(e.forms, "")
			p.text = &e.forms[len(e.forms)-1]
			return nil
		}
	}
	return fmt.Errorf("%.40q cannot stand here: an entry is msgctxt, msgid and msgstr, or msgid_plural and msgstr[0], msgstr[1] and so on", word)
}
