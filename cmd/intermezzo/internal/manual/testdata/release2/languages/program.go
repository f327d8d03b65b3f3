package mygame

import (
	"io"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale"
	"github.com/intermezzo/intermezzo/challenge/locale/languages"
	"github.com/intermezzo/intermezzo/idle"
)

// One of ours. This works in the middle of a game too; Config.Translator sets it from the start.
func German(host *idle.Host) { host.SetTranslator(languages.Translator("de")) }

// Single messages in your own words, over English (nil) or any other language.
func Pirate(host *idle.Host) {
	host.SetTranslator(challenge.Reword(nil, map[challenge.MessageID]string{
		"status.your-move": "Yer move, matey",
		"letter.knight":    "♘",
	}))
}

// A PO file of your own: a whole new language, or as here your own lines on top of one of ours.
// An error names the line and the message.
func Load(host *idle.Host, file io.Reader) error {
	catalog, err := locale.Parse(file)
	if err == nil {
		host.SetTranslator(challenge.Chain(catalog, languages.Translator(catalog.Language())))
	}
	return err
}

// Your engine's own string table.
func FromTable(host *idle.Host, table map[string]string) {
	host.SetTranslator(challenge.TranslatorFunc(func(m challenge.Message) (string, bool) {
		pattern, ok := table[string(m.ID)]
		return pattern, ok
	}))
}
