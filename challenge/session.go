package challenge

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"
)

// A Session is one game being played: a [Game] plus all that is the same for every game.
// Make one with [NewSession] or [Resume].
type Session struct {
	transcript

	waited time.Duration // towards the step that is due, or since the end
	// On a clock, thinking is the time of the player's turn so far, and shownSeconds what the running clock reads.
	thinking     time.Duration
	shownSeconds int64
	job          jobState

	cursor         CellID // empty until moved: the scene's focus
	selected       CellID
	dialog         *DialogView
	hint           *Action
	flipped        bool
	forfeitPending bool
	notice         error // what went wrong last, until the next input

	unseen    []unseenStep
	turnsBack int // how far the finished game is wound back
	review    *reviewState
	dismissed bool

	deferred, offersReview, keepsResult bool // as the host has asked
	hasStake                            bool

	events   []Event
	revision Revision
}

// NewSession deals and starts a game. The ticket's Game, Version and Tier may be left empty
// for those of def and its default tier. An earlier Version is played as it was, if def still can.
func NewSession(def Definition, ticket Ticket) (*Session, error) {
	info, tier, err := describe(def, ticket)
	if err != nil {
		return nil, err
	}
	if err := ticket.validate(); err != nil {
		return nil, err
	}
	ticket.Game, ticket.Version, ticket.Tier = info.ID, cmp.Or(ticket.Version, info.Version), tier.ID
	if !hasVersion(def, info, ticket) {
		return nil, fmt.Errorf("%w: the ticket is for version %q of %s, and this is %q",
			ErrBadSetup, ticket.Version, info.ID, info.Version)
	}
	setup, err := def.Deal(ticket.clone())
	if err != nil {
		return nil, err
	}
	t, err := newTranscript(def, ticket, setup)
	if err != nil {
		return nil, err
	}
	s := newSession(t, tier)
	if tier.isCharacter() && !s.twoPlayers() {
		s.record.Opponent = tier.Label
	}
	s.speak(OnGreeting)
	s.settle()
	return s, nil
}

// Resume replays a record, finished or not, from any version of its game.
// It runs no opponent and reports no events.
func Resume(def Definition, record Record) (*Session, error) {
	if err := record.checkForm(); err != nil {
		return nil, err
	}
	_, tier, err := describe(def, record.Ticket)
	if err != nil {
		return nil, err
	}
	t, err := newTranscript(def, record.Ticket, record.Setup)
	if err == nil {
		err = t.replay(record, nil)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrBadRecord, err)
	}
	s := newSession(t, tier)
	if s.timed() && !s.over() && !s.due {
		s.thinking = min(max(record.Elapsed, 0), s.timeLeft()-1).Duration()
	}
	if last := len(record.Actions) - 1; last >= 0 && record.Actions[last] == hintAction {
		s.restoreHint() // the player has paid for it
	}
	return s, nil
}

func newSession(t transcript, tier Tier) *Session {
	ticket := t.record.Ticket
	return &Session{transcript: t, hasStake: ticket.pays(tier, Loss).negative() || ticket.pays(tier, Forfeit).negative()}
}

func describe(def Definition, ticket Ticket) (Info, Tier, error) {
	if def == nil {
		return Info{}, Tier{}, fmt.Errorf("%w: the definition is nil", ErrBadDefinition)
	}
	info := def.Info()
	if err := info.Validate(); err != nil {
		return Info{}, Tier{}, err
	}
	if ticket.Game != "" && ticket.Game != info.ID {
		return Info{}, Tier{}, fmt.Errorf("%w: the ticket is for %q, not %q", ErrBadSetup, ticket.Game, info.ID)
	}
	tier, err := info.Tier(ticket.Tier)
	return info, tier.For(ticket.Rating), err
}

// hasVersion reports whether def can deal and play as the ticket's version did.
func hasVersion(def Definition, info Info, ticket Ticket) bool {
	if ticket.Version == info.Version {
		return true
	}
	setup, err := def.Deal(ticket.clone())
	return err == nil && setup.Version != "" && setup.Version == ticket.Version
}

// about asks the definition each time, which keeps thousands of sessions small.
func (s *Session) about() (Info, Tier) {
	info := s.def.Info()
	tier, _ := info.Tier(s.record.Ticket.Tier) // found when the session was made
	return info, tier.For(s.record.Ticket.Rating)
}

// Actions lists what the player may do now. Play one by sending its Text with [Type].
func (s *Session) Actions() []Action {
	if s.over() || s.due {
		return nil
	}
	return s.game.Actions()
}

// Played lists the game's own actions that stand: no hint, resignation or move taken back.
func (s *Session) Played() []string {
	played := make([]string, len(s.line))
	for i, turn := range s.line {
		played[i] = s.record.Actions[turn.action]
	}
	return played
}

// Progress is how far a game has got. While it stays equal, there is nothing new to save.
type Progress struct {
	Actions int  // in the record
	Begun   bool // the player has made one of them, or has something at stake
	Staked  bool // giving up would cost something
	// The cells of the open dialog, if any. Clicking them opens it again after [Resume].
	DialogFrom, DialogTo CellID

	clockTicks int // grows every few seconds while the player's clock runs
}

// Progress is cheap enough to ask for after every input.
func (s *Session) Progress() Progress {
	progress := Progress{Actions: len(s.record.Actions), Staked: s.staked(), clockTicks: int(s.thinking / clockSaveInterval)}
	progress.Begun = progress.Staked || s.hinted || s.undos > 0 || slices.ContainsFunc(s.line, func(t turn) bool { return t.byPlayer })
	if s.dialog != nil {
		progress.DialogFrom, progress.DialogTo = s.dialog.Choices[0].From, s.dialog.Choices[0].To
	}
	return progress
}

func (s *Session) staked() bool { return s.hasStake && !s.practice() }

// Outcome is how the game ended; its Result is [Ongoing] until then.
func (s *Session) Outcome() Outcome { return s.outcome() }

// Practice reports whether the game is one that pays nothing.
func (s *Session) Practice() bool { return s.practice() }

// Reward is what the finished game pays, if anything.
func (s *Session) Reward() Reward {
	_, tier := s.about()
	return maps.Clone(s.reward(tier))
}

// Record returns a copy of the game so far.
func (s *Session) Record() Record {
	record := s.record.Clone()
	record.Format, record.Elapsed = record.oldestFormat(), millis(s.thinking)
	return record
}

// Dismissed reports whether the game is over and its overlay gone.
func (s *Session) Dismissed() bool { return s.dismissed }

// SetTranslator changes the language of all that the session shows from now on. Nil is English.
// The record is the same in every language.
func (s *Session) SetTranslator(translator Translator) {
	s.translator = translator
	s.setLanguageOf(s.game)
	s.revision++
	s.rewordUnseen()
	if s.hint != nil {
		s.restoreHint()
	}
	if s.dialog != nil {
		s.dialog.Choices = s.actionsTo(s.dialog.Choices[0].To)
	}
}

func (s *Session) say(message Message) string { return message.In(s.translator) }

// KeepResult makes the finished game stay: no input dismisses it, and a forfeit has an overlay
// whatever the story says.
func (s *Session) KeepResult() { s.keepsResult, s.dismissed = true, false }

// Revision tells when a new [Session.View] is worth asking for.
func (s *Session) Revision() Revision { return s.revision }
