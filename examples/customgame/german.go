package main

import (
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale/languages"
)

// translatorFor adds this game's words to the library's. A larger game would keep them in a PO file.
func translatorFor(tag string) challenge.Translator {
	if language, _, _ := strings.Cut(tag, "-"); language != "de" {
		return nil // English
	}
	return challenge.Reword(languages.Translator(tag), map[challenge.MessageID]string{
		// The texts of an Info, and a currency, have IDs that follow from their places.
		"noughts.name":              "Tic-Tac-Toe",
		"noughts.title":             "Drei gewinnt",
		"noughts.story.discovery":   "Der Wirt ritzt ein Gitter in den Tisch.",
		"noughts.story.description": "Drei in einer Reihe, und der Wirt zahlt.",
		"noughts.story.win.title":   "DREI IN EINER REIHE!",
		"noughts.story.win.log":     "Der Wirt zählt dir deine Münzen hin.",
		"noughts.tier.tipsy.detail": "Setzt irgendwo",
		"noughts.tier.sober.detail": "Sieht zwei in einer Reihe",
		"tier.tipsy":                "Beschwipst",
		"tier.sober":                "Nüchtern",
		"reward.gold":               "{amount} Gold",
		// These are the messages in noughts.go.
		"noughts.placed":    "{piece, select, cross {Ein Kreuz} other {Ein Kreis}} auf {cell}",
		"noughts.cell":      "{cell} {piece, select, cross {Kreuz} nought {Kreis} other {leer}}",
		"noughts.taken":     "{cell} ist kein freies Feld",
		"noughts.your-turn": "Setze dein Kreuz",
		"noughts.thinking":  "Der Wirt grübelt",
		"noughts.over":      "Spiel beendet",
	})
}
