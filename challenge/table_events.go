package challenge

import (
	"slices"
	"time"
)

// live is what a table has only while it is being played, and no record holds.
type live struct {
	manner       Manner
	warnedOfTime bool
	wanted       wantedHelp
	uncritical   bool          // no move is tagged as a blunder
	endsUnseen   bool          // the end has no overlay
	waited       time.Duration // towards the step that is due, or since the end
	// On a clock, thinking is the time of the player's turn so far, and shownSeconds what the running clock reads.
	thinking     time.Duration
	shownSeconds int32
	boards       int32 // how often the whole board was replaced
	job          jobState

	hint    *Action
	warning error // of a step that failed, until the next input

	unseen []unseenStep
	review *reviewState

	events   []Event
	revision Revision
}

// perform applies an action and clears all that belonged to the moment before it.
func (t *table) perform(action string) error {
	wasBetween := t.betweenRounds()
	events, err := t.apply(action, millis(t.spent()))
	if err != nil {
		return err
	}
	if action != hintAction {
		t.thinking = 0
	}
	t.waited, t.job = 0, jobState{}
	t.hint, t.warning, t.wanted = nil, nil, noHelp
	if action != hintAction {
		t.recallHint()
	}
	t.revision++
	move := slices.IndexFunc(events, func(event Event) bool { return event.Kind == Moved })
	if move >= 0 && !t.uncritical && t.game.critic() != nil && t.game.critic().Blundered() {
		events[move].Tags = append(events[move].Tags, BlunderTag)
	}
	t.report(events)
	if t.betweenRounds() != wasBetween {
		t.speakOfRound()
	} else if move >= 0 && !t.over() {
		t.remarkOn(events[move])
	}
	t.settle()
	return nil
}

// settle ends the game if its result is decided. The end is announced once the player has seen it.
func (t *table) settle() {
	t.playClosingSteps()
	t.announceEnd()
}

// report passes on the game's own events.
func (t *table) report(events []Event) {
	for _, event := range events {
		if event.Kind == NewBoard {
			t.boards++
		}
		if event.Kind != Ended { // announceEnd sends the only one
			t.emit(event)
		}
	}
}

func (t *table) announceEnd() {
	if !t.showsResult() {
		return
	}
	info, _ := t.about()
	t.endsUnseen = !t.needsResultTitle() && info.Story.Forfeit.Title == ""
	if round := t.game.round(); round.Opponent == "" || round.Playing {
		t.speak(lastWords[t.record.Result])
	}
	t.emit(Event{Kind: Ended, Log: true, Result: t.record.Result})
}

// needsResultTitle reports whether the result is shown even if the story has no title for it.
// A forfeit just leaves the screen only if there is nothing to tell of it: no stake, rating or review.
func (t *table) needsResultTitle() bool {
	return t.record.Result != Forfeit || t.manner.KeepResult || t.manner.OfferReview && !t.isOnlyLeft() || t.terms.staked || len(t.trials()) > 0
}

var eventEnded = Message{ID: "event.ended", Text: "{game}: {result}."}

// word gives an event its text as it leaves the table. A greeting, and even the end, can come
// before the table has a translator.
func (t *table) word(event *Event) {
	switch event.Kind {
	case Said:
		event.Text = Printable(t.say(Message{ID: event.MessageID, Text: event.Text}))
	case Ended:
		info, _ := t.about()
		result := t.record.Result
		event.Text, event.MessageID = t.ending(info).Log, eventEnded.ID
		if event.Text == "" {
			event.Text = t.say(eventEnded.With("game", info.title()).With("result", resultWords[result]))
		} else if !t.betweenPeople() {
			event.MessageID = info.message("story."+string(result)+".log", event.Text).ID
		}
		event.Text = info.LogLine(event.Text)
	}
}

func (t *table) emit(event Event) {
	ticket := &t.record.Ticket
	event.Game, event.Tier, event.Ticket, event.Practice = ticket.Game, ticket.Tier, ticket.ID, t.practice()
	event.Cue = event.cue()
	t.events = append(t.events, event)
}
