package main

import (
	"bytes"
	"fmt"
	"html/template"
	"io/fs"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale"
	"github.com/intermezzo/intermezzo/challenge/locale/languages"
	"github.com/intermezzo/intermezzo/examples/web/words"
)

// A language is what the page knows of one before it has fetched anything.
type language struct {
	Tag     string                         `json:"tag"`
	Name    string                         `json:"name"`
	Catalog string                         `json:"catalog,omitempty"` // its path; English has none
	Early   map[challenge.MessageID]string `json:"early"`
}

// addLanguages copies each language's catalogue into the site, and writes their list into its page.
func (s site) addLanguages(catalogs fs.FS) error {
	offered := []language{{Tag: "en", Name: "English", Early: words.Early(nil)}}
	for _, shipped := range languages.All() {
		name := shipped.Tag + ".po"
		data, err := fs.ReadFile(catalogs, name)
		if err != nil {
			return err
		}
		catalog, err := locale.Parse(bytes.NewReader(data))
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		path := "languages/" + name
		s[path] = data
		offered = append(offered, language{shipped.Tag, shipped.Name, path, words.Early(catalog)})
	}

	page, err := template.ParseFS(static, "static/index.html")
	if err != nil {
		return err
	}
	var filled bytes.Buffer
	err = page.Execute(&filled, offered)
	s["index.html"] = filled.Bytes()
	return err
}

// Says returns one of the early texts to the page's template.
func (l language) Says(id challenge.MessageID) string { return l.Early[id] }
