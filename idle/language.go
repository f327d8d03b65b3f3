package idle

import (
	"github.com/intermezzo/intermezzo/challenge"
)

// SetTranslator changes the language at once, also in the middle of a game. Nil is English.
// The save is the same in every language.
func (h *Host) SetTranslator(translator challenge.Translator) {
	h.config.Translator, h.notice = translator, pendingNotice{}
	h.menu.Translator = translator
	if h.active != nil {
		h.active.SetTranslator(translator)
	}
	for _, game := range h.running {
		game.SetTranslator(translator)
	}
	h.revision++
}

// Translator returns the host's language, for a front end that has labels of its own.
func (h *Host) Translator() challenge.Translator { return h.config.Translator }

// gameEvent is an event about one game, whose line begins with that game's icon.
func (h *Host) gameEvent(event challenge.Event, info challenge.Info, line challenge.Message) challenge.Event {
	event = event.Saying(line, h.config.Translator)
	event.Game, event.Text = info.ID, challenge.Printable(info.LogLine(event.Text))
	return event
}

// warn logs something that failed while the host goes on.
func (h *Host) warn(game challenge.GameID, warning challenge.Message) {
	event := challenge.Event{Kind: challenge.Warning, Game: game, Log: true}.Saying(warning, h.config.Translator)
	event.Text = challenge.Printable(event.Text)
	h.events = append(h.events, event)
}
