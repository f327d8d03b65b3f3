package play

import (
	"slices"

	"charm.land/bubbles/v2/key"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
)

var pastKey = key.NewBinding(key.WithKeys("p", "P"))

// keptKeys are the screen's own in the arcade's list and on a finished game.
func (s *screen) keptKeys(view challenge.View) []key.Binding {
	keys := s.afterGameKeys(view)
	if s.isArcade() && view.Detail == nil && len(s.earlierGames()) > 0 {
		past := pastKey
		// Shows the last finished game, and from there the one before it.
		past.SetHelp("p", cli.Say(s.cmd, challenge.Message{ID: "command.past", Text: "Earlier game"}))
		keys = append(keys, past)
	}
	return keys
}

// earlierGames are those that ended before the one on screen, or all if there is none.
func (s *screen) earlierGames() []challenge.Record {
	history := s.host.History()
	shown, _ := s.host.Record()
	if at := slices.IndexFunc(history, func(past challenge.Record) bool { return past.Ticket.ID == shown.Ticket.ID }); at >= 0 {
		return history[:at]
	}
	return history
}

// showEarlierGame passes over any that cannot be shown, such as one of a game that is not on offer.
func (s *screen) showEarlierGame() {
	for _, record := range slices.Backward(s.earlierGames()) {
		err := s.host.OpenPast(record.Ticket.ID)
		if s.note = ""; err == nil {
			return
		}
		s.note = cli.Explain(s.cmd, err)
	}
}
