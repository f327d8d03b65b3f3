package main

import (
	"bytes"
	"fmt"
	"html/template"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale"
	"github.com/intermezzo/intermezzo/challenge/webui"
)

// labels are written into the page in every language, since some are needed before WebAssembly runs.
var labels = []challenge.Message{
	{ID: "page.description", Text: "Microchess, chess and chess puzzles against the computer, in your browser."},
	{ID: "page.loading", Text: "Setting up the board…"},
	{ID: "page.failed", Text: "The game could not run. Reload the page to try again."},
	{ID: "page.needs-script", Text: "This game needs JavaScript."},
	{ID: "page.language", Text: "Language"},
	{ID: "page.contrast", Text: "High contrast"},
	// A link to the example campaign, which plays in a tavern.
	{ID: "page.tavern", Text: "The tavern"},
	// A button that switches the sounds on and off.
	{ID: "page.sound", Text: "Sound"},
}

// patterns have arguments, so the page has the host fill them in.
var patterns = []pattern{
	// The title of the browser's tab.
	{ID: "page.title", Text: "{game} · Intermezzo"},
	{ID: "page.profile", Text: "Prestige {rank}"},
	{ID: "page.profile-with-xp", Text: "Prestige {rank} · {xp} XP", Plural: "Prestige {rank} · {xp} XP"},
}

// A pattern is a message as the protocol's "say" takes it.
type pattern struct {
	ID     challenge.MessageID `json:"id"`
	Text   string              `json:"text"`
	Plural string              `json:"plural,omitempty"`
}

// A language is what the page knows of one before it has fetched anything.
type language struct {
	Tag    string                         `json:"tag"`
	Name   string                         `json:"name"`
	Labels map[challenge.MessageID]string `json:"labels"`
}

func newLanguage(tag, name string, translator challenge.Translator) language {
	texts := map[challenge.MessageID]string{}
	for _, label := range labels {
		texts[label.ID] = label.In(translator)
	}
	return language{tag, name, texts}
}

// Says returns one of the labels to the page's template.
func (l language) Says(id challenge.MessageID) string { return l.Labels[id] }

// pageData is what the page's script reads from the page.
type pageData struct {
	Languages []language `json:"languages"` // English first
	Patterns  []pattern  `json:"patterns"`
	Config    config     `json:"config"`
}

// fillPage returns index.html.
func fillPage(catalogs []webui.Catalog) ([]byte, error) {
	data := pageData{[]language{newLanguage("en", "English", nil)}, patterns, pageConfig()}
	for _, catalog := range catalogs {
		translator, err := locale.Parse(bytes.NewReader(catalog.PO))
		if err != nil {
			return nil, fmt.Errorf("%s.po: %w", catalog.Tag, err)
		}
		data.Languages = append(data.Languages, newLanguage(catalog.Tag, catalog.Name, translator))
	}
	page, err := template.ParseFS(static, "static/index.html")
	if err != nil {
		return nil, err
	}
	var filled bytes.Buffer
	err = page.Execute(&filled, data)
	return filled.Bytes(), err
}
