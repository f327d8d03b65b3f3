// Package languages holds the translations that come with the library: German, Russian and
// Simplified Chinese. They are model-translated. A program that does not import it links none of them.
//
//	host.SetTranslator(languages.Translator("de"))
package languages

//go:generate go run ../../../cmd/intermezzo/internal/words

import (
	"bytes"
	"embed"
	"slices"
	"sync"

	"golang.org/x/text/language"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale"
)

//go:embed *.po
var files embed.FS

// A Language is one that has a catalogue here.
type Language struct {
	Tag  string // "zh-Hans"
	Name string // in the language itself, for a switch
}

// PO returns the language's catalogue as a gettext file, or nil if the language is not one of [All].
func (l Language) PO() []byte {
	text, _ := files.ReadFile(l.Tag + ".po")
	return text
}

// All lists the languages. English is not among them, since it needs no catalogue.
func All() []Language {
	return []Language{{Tag: "de", Name: "Deutsch"}, {Tag: "ru", Name: "Русский"}, {Tag: "zh-Hans", Name: "简体中文"}}
}

// catalogs holds each catalogue from its first use.
var catalogs sync.Map

// Translator returns the catalogue for a tag such as "de", "de-AT" or "zh_CN". It returns nil, which
// means English, for any language or script that has none.
func Translator(tag string) challenge.Translator {
	all, wanted := All(), language.Make(tag)
	i := slices.IndexFunc(all, func(l Language) bool { return sameWriting(wanted, language.Make(l.Tag)) })
	if i < 0 {
		return nil
	}
	load, _ := catalogs.LoadOrStore(all[i].Tag, sync.OnceValue(func() *locale.Catalog {
		catalog, _ := locale.Parse(bytes.NewReader(all[i].PO())) // the tests read every file
		return catalog
	}))
	return load.(func() *locale.Catalog)()
}

func sameWriting(a, b language.Tag) bool {
	baseA, _, _ := a.Raw()
	baseB, _, _ := b.Raw()
	scriptA, _ := a.Script()
	scriptB, _ := b.Script()
	return baseA == baseB && scriptA == scriptB
}
