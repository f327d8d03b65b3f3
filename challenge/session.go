package challenge

import (
	"fmt"
	"time"
)

// A Session is one game being played: its table, which judges it, and the [Presenter] for the screen
// that all who sit here share. Make one with [NewSession] or [Resume].
type Session struct {
	Presenter
}

// NewSession deals and starts a game, and fixes its terms unless the ticket has them. The ticket's
// Game, Version and Tier may be left empty for those of def and its default tier. An earlier Version
// is played as it was, if def still can.
func NewSession(def Definition, ticket Ticket) (*Session, error) {
	ticket, setup, err := deal(def, ticket)
	if err != nil {
		return nil, err
	}
	t, err := newTable(def, ticket, setup, nil)
	if err != nil {
		return nil, err
	}
	if _, tier := t.about(); tier.isCharacter() && !t.betweenPeople() {
		t.record.Opponent = tier.Label
	}
	t.speak(OnGreeting)
	t.settle()
	return &Session{newPresenter(t, "")}, nil
}

// Resume replays a record, finished or not, from any version of its game, on the terms that it began
// with. It runs no opponent and reports no events.
func Resume(def Definition, record Record) (*Session, error) {
	if err := record.checkForm(); err != nil {
		return nil, err
	}
	info, err := describe(def, record.Ticket)
	if err != nil {
		return nil, err
	}
	var terms *Terms
	if record.Ticket.Terms == nil {
		if _, err := info.tierOf(record.Ticket); err != nil {
			return nil, err
		}
		terms = termsOfOlderRecord(record, info)
	}
	t, err := newTable(def, record.Ticket, record.Setup, terms)
	if err == nil {
		err = t.replay(record, nil)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrBadRecord, err)
	}
	if t.clockRuns() && !t.over() && !t.due {
		t.thinking = min(max(record.Elapsed, 0), t.timeLeft()-1).Duration()
	}
	t.recallHint()
	return &Session{newPresenter(t, "")}, nil
}

// PresenterFor returns a screen for one seat alone, or for an [Onlooker]: for a person who sits elsewhere.
func (s *Session) PresenterFor(seat Side) (*Presenter, error) {
	seat, err := s.table.seatOf(seat)
	if err != nil {
		return nil, err
	}
	return new(newPresenter(s.table, seat)), nil
}

// ResetScreen forgets all that the player was in the middle of, as [Resume] would.
func (s *Session) ResetScreen() {
	s.table.revision += s.inputs + 1
	s.Presenter = newPresenter(s.table, "")
}

// A Manner is how a host wants its sessions to behave. It changes nothing in the game or its record.
type Manner struct {
	// DeferThinking stops Advance from thinking. Each step then waits for the host to take its
	// [Session.Job] and hand back the [Session.Answer].
	DeferThinking bool
	// KeepResult makes the finished game stay: no input dismisses it, and a forfeit has an overlay
	// whatever the story says.
	KeepResult bool
	// OfferReview puts [Review] among the controls of a finished game that can be reviewed.
	OfferReview bool
	// OfferRetry puts [Retry] among them, and Next, unless it is empty, is the label of [Next]. The host
	// learns of either from [Session.Sequel].
	OfferRetry bool
	Next       string
	// OfferLater offers [Later] between the rounds of a [Series], which is a sequel too.
	OfferLater bool
	// Prices, if set, sell help once the free help has run out; see [HelpWanted] and [Session.Grant].
	Prices *Prices
}

// SetManner takes effect at once. A job that was taken is forgotten.
func (s *Session) SetManner(manner Manner) {
	s.table.manner, s.table.job = manner, jobState{failed: s.table.job.failed}
	s.table.revision++
}

// SetTranslator changes the language of all that the session shows from now on. Nil is English.
// The record is the same in every language.
func (s *Session) SetTranslator(translator Translator) {
	t := s.table
	t.translator = translator
	t.game.setTranslator(translator)
	t.rewordUnseen()
	t.recallHint()
	t.revision++
}

// Advance lets time pass, plays the steps that fall due, and returns all events since the last
// call. One long step equals many short ones. It allocates nothing when nothing happens.
func (s *Session) Advance(elapsed time.Duration) []Event {
	return s.table.advance(elapsed, &s.Presenter)
}

// Wait returns how long it is until the game does something by itself, if it is not the player's turn.
// A front end that skips the opponent's pauses advances by just this much, so as to spare the player's clock.
func (s *Session) Wait() (time.Duration, bool) { return s.table.wait() }

// Forfeit gives up the whole game, where the player's resigning gives up only a round of a [Series].
func (s *Session) Forfeit() error { return s.table.perform(resignAction) }

// Played lists the game's own actions that stand: no hint, resignation or move taken back.
func (s *Session) Played() []string {
	played := make([]string, len(s.table.line))
	for i, turn := range s.table.line {
		played[i] = s.table.record.Actions[turn.action]
	}
	return played
}

// Progress is how far a game has got. While it stays equal, there is nothing new to save.
type Progress struct {
	Actions int  // in the record
	Begun   bool // leaving is a forfeit: the player has acted, or has something at stake
	// The cells of the open dialog, if any. Clicking them opens it again after [Resume].
	DialogFrom, DialogTo CellID

	thinking time.Duration // grows in steps while the player's clock runs
}

// Progress is cheap enough to ask for after every input.
func (s *Session) Progress() Progress {
	t := s.table
	progress := Progress{Actions: len(t.record.Actions), Begun: t.begun(), thinking: t.savedThinking()}
	if s.catchUp(); s.dialog != nil {
		progress.DialogFrom, progress.DialogTo = s.selected, s.dialog.to
	}
	return progress
}

// Terms are those of the ticket. For a record from before tickets held them, they are its tier's.
func (s *Session) Terms() *Terms { return s.table.terms.whole() }

// Outcome is how the game ended; its Result is [Ongoing] until then.
func (s *Session) Outcome() Outcome { return s.table.outcome() }

// Practice reports whether the game is one that pays nothing.
func (s *Session) Practice() bool { return s.table.practice() }

// Reward is what the finished game pays, if anything.
func (s *Session) Reward() Reward { return s.table.reward() }

// Tally says how the game has been played so far.
func (s *Session) Tally() Tally { return s.table.tally() }

// Trials are what the finished game does to the player's rating, or what giving up now would do.
func (s *Session) Trials() []Trial { return s.table.trials() }

// SetReceipt notes what the host has done with the result, for the record and the overlay.
func (s *Session) SetReceipt(receipt Receipt) {
	s.table.record.Receipt = receipt
	s.table.revision++
}

// Record returns a copy of the game so far.
func (s *Session) Record() Record {
	record := s.table.record.Clone()
	if record.Elapsed = millis(s.table.thinking); s.table.terms.onTicket {
		record.Ticket.Terms = s.Terms()
	}
	return record
}

// RecordToSave is [Session.Record] for a save that must outlast a crash. With a stake, the running
// clock is charged until the next change of [Progress], so that a crash gives no time back.
func (s *Session) RecordToSave() Record {
	record := s.Record()
	record.Elapsed = max(record.Elapsed, millis(s.table.savedThinking()))
	return record
}
