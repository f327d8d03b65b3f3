package challenge

import "slices"

// perform applies an action and clears all that belonged to the moment before it.
func (s *Session) perform(action string) error {
	events, err := s.apply(action, millis(s.spent()))
	if err != nil {
		return err
	}
	if action != hintAction {
		s.thinking = 0
	}
	s.waited, s.job = 0, jobState{}
	s.selected, s.dialog, s.hint, s.notice = "", nil, nil, nil
	s.revision++
	move := slices.IndexFunc(events, func(event Event) bool { return event.Kind == Moved })
	if critic, ok := s.game.(Critic); ok && move >= 0 && critic.Blundered() {
		events[move].Tags = append(events[move].Tags, BlunderTag)
	}
	s.report(events)
	if move >= 0 && !s.over() {
		s.remarkOn(events[move])
	}
	s.settle()
	return nil
}

// settle ends the game if its result is decided. The end is announced once the player has seen it.
func (s *Session) settle() {
	s.playClosingSteps()
	s.announceEnd()
}

// report passes on the game's own events.
func (s *Session) report(events []Event) {
	for _, event := range events {
		if event.Kind == NewBoard {
			s.cursor = ""
		}
		if event.Kind != Ended { // announceEnd sends the only one
			s.emit(event)
		}
	}
}

func (s *Session) announceEnd() {
	if !s.showsResult() {
		return
	}
	info, _ := s.about()
	hasOverlay := s.needsResultTitle() || info.Story.Forfeit.Title != ""
	s.forfeitPending, s.dismissed = false, !hasOverlay
	s.speak(lastWords[s.record.Result])
	s.emit(Event{Kind: Ended, Log: true, Result: s.record.Result})
}

// needsResultTitle reports whether the result is shown even if the story has no title for it.
// A forfeit just leaves the screen only if there is nothing to tell of it: no stake and no review.
func (s *Session) needsResultTitle() bool {
	return s.record.Result != Forfeit || s.keepsResult || s.staked() || s.offersReview
}

var eventEnded = Message{ID: "event.ended", Text: "{game}: {result}."}

// word gives an event its text as it leaves the session. A greeting, and even the end, can come
// before the session has a translator.
func (s *Session) word(event *Event) {
	switch event.Kind {
	case Said:
		event.Text = Printable(s.say(Message{ID: event.MessageID, Text: event.Text}))
	case Ended:
		info, _ := s.about()
		result := s.record.Result
		event.Text, event.MessageID = s.ending(info).Log, eventEnded.ID
		if event.Text == "" {
			event.Text = s.say(eventEnded.With("game", info.title()).With("result", resultWords[result]))
		} else if !s.twoPlayers() {
			event.MessageID = info.message("story."+string(result)+".log", event.Text).ID
		}
		event.Text = info.LogLine(event.Text)
	}
}

func (s *Session) emit(event Event) {
	ticket := &s.record.Ticket
	event.Game, event.Tier, event.Ticket, event.Practice = ticket.Game, ticket.Tier, ticket.ID, s.practice()
	s.events = append(s.events, event)
}
