package locale

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/intermezzo/intermezzo/challenge"
)

// The gettext libraries for Go skip what they cannot read. This reader names the line instead.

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
	var reader poReader
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))) {
		reader.line++
		if err := reader.read(strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))); err != nil {
			return nil, badLine(reader.line, err)
		}
	}
	if reader.last != "" && !reader.last.isTranslation() {
		return nil, badLine(reader.line, errors.New("the last entry has no msgstr"))
	}
	return reader.entries, nil
}

// A keyword begins a part of an entry: msgctxt, msgid, msgid_plural, msgstr or msgstr[N].
type keyword string

func (k keyword) isTranslation() bool { return strings.HasPrefix(string(k), "msgstr") }

type poReader struct {
	entries []entry
	line    int
	last    keyword
	text    *string // what a quoted string adds to
	fuzzy   bool    // for the next entry
}

func (p *poReader) read(line string) error {
	switch {
	case !utf8.ValidString(line):
		return errors.New("it is not UTF-8")
	case strings.HasPrefix(line, "#~"): // an obsolete entry, to which any flags belonged
		p.fuzzy = false
		return nil
	case line == "" || line[0] == '#':
		p.fuzzy = p.fuzzy || strings.HasPrefix(line, "#,") && strings.Contains(line, "fuzzy")
		return nil
	}
	word, quoted, _ := strings.Cut(line, `"`)
	if word = strings.TrimSpace(word); word != "" {
		if err := p.begin(keyword(word)); err != nil {
			return err
		}
	}
	text, err := strconv.Unquote(`"` + quoted)
	if err != nil || p.text == nil {
		return errors.New(`expected a keyword and a text in double quotes, with \" for a quote inside it`)
	}
	*p.text += text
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
