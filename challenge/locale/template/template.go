// Package template writes the gettext template (POT) that a translation starts from.
package template

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
)

// An entry is a message and what its translator should know.
type entry struct {
	challenge.Message
	comment string
}

const header = `msgid ""
msgstr ""
"Language: \n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"
`

// Write writes every message of a program, sorted by ID: those in the Go files of source, and the
// names, story lines and currencies of the games.
//
// In the source, a message is any composite literal whose fields ID and Text are string literals.
// A comment on the lines above it goes to the translator. Tests and testdata are left out.
// It is an error for the source to give one ID two texts.
func Write(w io.Writer, source fs.FS, games ...challenge.Definition) error {
	entries, err := scan(source)
	if err != nil {
		return err
	}
	collect := challenge.TranslatorFunc(func(m challenge.Message) (string, bool) {
		entries = append(entries, entry{Message: m})
		return "", false
	})
	for _, game := range games {
		for _, tier := range game.Info().In(collect).Tiers {
			tier.Win.Message().In(collect)
			tier.Draw.Message().In(collect)
			tier.Loss.Message().In(collect)
		}
	}
	order := func(a, b entry) int { return cmp.Or(cmp.Compare(a.ID, b.ID), cmp.Compare(a.Text, b.Text)) }
	slices.SortStableFunc(entries, order)

	out := bufio.NewWriter(w)
	fmt.Fprint(out, header)
	for _, e := range slices.CompactFunc(entries, func(a, b entry) bool { return order(a, b) == 0 }) {
		e.write(out)
	}
	return out.Flush()
}

var escape = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\r", `\r`, "\t", `\t`).Replace

func (e entry) write(w io.Writer) {
	fmt.Fprintln(w)
	for line := range strings.Lines(e.comment) {
		fmt.Fprintln(w, "#.", strings.TrimSpace(line))
	}
	fmt.Fprintf(w, "msgctxt \"%s\"\nmsgid \"%s\"\n", escape(string(e.ID)), escape(e.Text))
	if e.Plural == "" {
		fmt.Fprintln(w, `msgstr ""`)
		return
	}
	fmt.Fprintf(w, "msgid_plural \"%s\"\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n", escape(e.Plural))
}
