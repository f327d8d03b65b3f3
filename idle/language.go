package idle

import (
	"bytes"

	"github.com/intermezzo/intermezzo/challenge"
)

// SetTranslator changes the language at once, also in the middle of a game. Nil is English.
// The save is the same in every language.
func (h *Host) SetTranslator(translator challenge.Translator) {
	h.config.Translator, h.notice = translator, pendingNotice{}
	if menu, ok := h.config.Menu.(challenge.Translatable); ok {
		menu.SetTranslator(translator)
	}
	if h.active != nil {
		h.active.SetTranslator(translator)
	}
	h.revision++
}

// Translator returns the host's language, for a front end that has labels of its own.
func (h *Host) Translator() challenge.Translator { return h.config.Translator }

// Games describes the host's games as the player meets them: in the host's language, and with
// adaptive tiers at the player's rating. It is for a front end that has a menu of its own.
func (h *Host) Games() []challenge.Info {
	infos := make([]challenge.Info, len(h.games))
	for i, game := range h.games {
		infos[i] = h.info(game)
	}
	return infos
}

func (h *Host) info(game listing) challenge.Info {
	info := game.def.Info().In(h.config.Translator)
	if rationed, ok := challenge.As[challenge.Rationed](game.def); ok {
		info.Practice = info.Practice || rationed.UsedUp(challenge.Ticket{Date: h.today, Memory: bytes.Clone(h.state.Memory[game.id])})
	}
	for i, tier := range info.Tiers {
		info.Tiers[i] = tier.For(h.state.Profile.Games[game.id].rounded())
	}
	return info
}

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
