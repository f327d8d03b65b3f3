package play

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/profile"
)

var (
	pastKey   = key.NewBinding(key.WithKeys("p", "P"))
	reviewKey = key.NewBinding(key.WithKeys("r", "R"))
	saveKey   = key.NewBinding(key.WithKeys("s", "S"))
)

// keptKeys are the screen's own in the arcade's list and on a finished game.
func (s *screen) keptKeys(view challenge.View) (keys []key.Binding) {
	offer := func(binding key.Binding, label challenge.Message) {
		binding.SetHelp(binding.Keys()[0], cli.Say(s.cmd, label))
		keys = append(keys, binding)
	}
	if _, ok := s.lastMatch(); ok && view.Detail == nil {
		if view.List != nil {
			offer(reviewKey, challenge.Message{ID: "command.review.open-last", Text: "Review last game"})
		}
		offer(saveKey, challenge.Message{ID: "command.pgn.save", Text: "Save PGN"})
	}
	if s.isArcade() && view.Detail == nil && len(s.earlierGames()) > 0 {
		// Shows the last finished game, and from there the one before it.
		offer(pastKey, challenge.Message{ID: "command.past", Text: "Earlier game"})
	}
	return keys
}

// lastMatch is the game on screen, or without one the latest, if that is of a kind that has a PGN.
func (s *screen) lastMatch() (challenge.Record, bool) {
	if record, onScreen := s.host.Record(); onScreen {
		return record, chessgame.IsMatch(record)
	}
	if matches := profile.OnlyMatches(s.host.History()); len(matches) > 0 {
		return matches[len(matches)-1], true
	}
	return challenge.Record{}, false
}

// pressKeptKey takes a key that the game itself did not use.
func (s *screen) pressKeptKey(msg tea.KeyPressMsg) {
	view, _ := s.host.View()
	record, _ := s.lastMatch()
	switch {
	case view.Play != nil && view.Play.End == nil, !key.Matches(msg, s.keptKeys(view)...):
	case key.Matches(msg, pastKey):
		s.showEarlierGame()
	case key.Matches(msg, saveKey):
		s.save(record)
	default:
		if err := s.host.OpenPast(record.Ticket.ID); err != nil {
			s.note = cli.Explain(s.cmd, err)
		} else {
			s.host.Handle(challenge.Press(challenge.Review))
		}
	}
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
