package teaui

import (
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
)

// keyLabels name the keys that have a word on them. Any other is shown as its character.
var keyLabels = map[challenge.Control]challenge.Message{
	// The name of a key, as it is printed on the keyboard. Keep all of these short.
	challenge.Confirm:    {ID: "terminal.key.enter", Text: "Enter"},
	challenge.Cancel:     {ID: "terminal.key.escape", Text: "Esc"},
	challenge.ToggleMenu: tabLabel,
	challenge.NextOption: tabLabel,
	// Stands for the letter keys, with which a move is typed.
	challenge.Typed: {ID: "terminal.key.letters", Text: "abc"},
	challenge.Other: {ID: "terminal.key.any", Text: "Any key"},
}

var tabLabel = challenge.Message{ID: "terminal.key.tab", Text: "Tab"}

// spellArrows puts words in place of arrows, for a terminal that cannot draw them.
func spellArrows(keys string, translator challenge.Translator) string {
	return strings.NewReplacer(
		// The four arrow keys.
		"↑↓←→", challenge.Message{ID: "terminal.key.arrows", Text: "Arrows"}.In(translator),
		"↑↓", challenge.Message{ID: "terminal.key.up-down", Text: "Up/Down"}.In(translator),
		"←→", challenge.Message{ID: "terminal.key.left-right", Text: "Left/Right"}.In(translator),
		"↑", challenge.Message{ID: "terminal.key.up", Text: "Up"}.In(translator),
		"↓", challenge.Message{ID: "terminal.key.down", Text: "Down"}.In(translator),
		"←", challenge.Message{ID: "terminal.key.left", Text: "Left"}.In(translator),
		"→", challenge.Message{ID: "terminal.key.right", Text: "Right"}.In(translator),
	).Replace(keys)
}

// typingPrompts take the place of the view's controls while a move is being typed.
func typingPrompts(translator challenge.Translator) []challenge.Prompt {
	return []challenge.Prompt{
		// Plays the move that has been typed.
		{Control: challenge.Confirm, Label: challenge.Message{ID: "terminal.play", Text: "Play"}.In(translator)},
		// Deletes the move that has been typed.
		{Control: challenge.Cancel, Label: challenge.Message{ID: "terminal.clear", Text: "Clear"}.In(translator)},
	}
}

func tierNote(play *challenge.PlayView, translator challenge.Translator) string {
	if !play.Practice {
		return play.TierLabel
	}
	return challenge.Message{ID: "terminal.practice", Text: "{tier} (practice)"}.With("tier", challenge.Plain(play.TierLabel)).In(translator)
}

func (c charset) itemText(item challenge.ListItem, translator challenge.Translator) string {
	title := c.titled(item.Icon, item.Title)
	if !item.Unfinished {
		return title
	}
	return challenge.Message{ID: "terminal.unfinished", Text: "{game} (unfinished)"}.With("game", challenge.Plain(title)).In(translator)
}

func withColon(label string, translator challenge.Translator) string {
	// The name of an option or a panel, before what it holds.
	return challenge.Message{ID: "terminal.label", Text: "{label}:"}.With("label", challenge.Plain(label)).In(translator)
}
