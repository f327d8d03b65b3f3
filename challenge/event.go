package challenge

import "slices"

// An EventKind is what an [Event] is about.
type EventKind string

// Games report these, or kinds of their own.
const (
	Moved    EventKind = "move"
	NewBoard EventKind = "board" // the whole board was replaced, as for the next puzzle
	Correct  EventKind = "correct"
	Wrong    EventKind = "wrong" // Action holds the right one
	// RoundEnded comes after each round of a [Series] but one that decides it, with that round's Result.
	RoundEnded EventKind = "round"
)

// Sessions and hosts report these.
const (
	Hinted     EventKind = "hint"
	HelpWanted EventKind = "help-wanted" // the player would buy the help in Action, whose cost is Reward
	Said       EventKind = "speech"      // Text is a character's line
	LowTime    EventKind = "low-time"    // once in a game, when a person's clock runs low
	Undone     EventKind = "undo"
	Ended      EventKind = "end" // the view has its End from now on
	Discovered EventKind = "discovered"
	Started    EventKind = "started"
	Declined   EventKind = "declined"
	Rewarded   EventKind = "reward"
	Rated      EventKind = "rating" // the player's rating has moved
	Achieved   EventKind = "achievement"
	Warning    EventKind = "warning" // something failed and the game went on
)

// An Actor is who made a move.
type Actor string

// The actors.
const (
	Player   Actor = "player"
	Opponent Actor = "opponent"
)

// A Tag is something notable about a move.
type Tag string

// The tags. A game sets the first two, and a session the last if the game is a [Critic].
const (
	CaptureTag Tag = "capture"
	CheckTag   Tag = "check"
	BlunderTag Tag = "blunder"
)

// An Event is something that happened.
type Event struct {
	Kind EventKind `json:"kind"`
	Text string    `json:"text"` // a line to show or announce
	// MessageID names the Text for programs, whatever the language. A game may leave it empty.
	MessageID MessageID `json:"messageId,omitempty"`
	// Spoken, if set, is the Text as a screen reader should say it.
	Spoken string `json:"spoken,omitempty"`
	// Log marks the few events that belong in the host game's own log.
	Log  bool   `json:"log,omitempty"`
	Game GameID `json:"game,omitempty"`
	Tier TierID `json:"tier,omitempty"`
	// Ticket names the game that the event belongs to, and Practice says that it pays nothing.
	Ticket   TicketID `json:"ticket,omitempty"`
	Practice bool     `json:"practice,omitempty"`
	Tags     []Tag    `json:"tags,omitempty"`
	Cue      Cue      `json:"cue,omitempty"`
	By       Actor    `json:"by,omitempty"`
	Action   string   `json:"action,omitempty"`
	Motions  []Motion `json:"motions,omitempty"`
	Result   Result   `json:"result,omitempty"`
	Reward   Reward   `json:"reward,omitempty"`
	Tally    *Tally   `json:"tally,omitempty"` // with a reward, how it was won
}

// A Cue is a moment for a sound.
type Cue string

// The cues. A move gives one of the first three.
const (
	MoveCue       Cue = "move"
	CaptureCue    Cue = "capture"
	CheckCue      Cue = "check"
	CorrectCue    Cue = "correct"
	WrongCue      Cue = "wrong"
	WinCue        Cue = "win"
	LossCue       Cue = "loss"
	DrawCue       Cue = "draw"
	LowTimeCue    Cue = "low-time"
	DiscoveredCue Cue = "discovered"
)

var (
	cuesOfKinds   = map[EventKind]Cue{Moved: MoveCue, Correct: CorrectCue, Wrong: WrongCue, LowTime: LowTimeCue}
	cuesOfResults = map[Result]Cue{Win: WinCue, Draw: DrawCue, Loss: LossCue, Forfeit: LossCue}
)

// cue keeps one that the game has chosen.
func (e Event) cue() Cue {
	switch {
	case e.Cue != "":
		return e.Cue
	case e.Kind == Ended || e.Kind == RoundEnded:
		return cuesOfResults[e.Result]
	case e.Has(CheckTag):
		return CheckCue
	case e.Has(CaptureTag):
		return CaptureCue
	}
	return cuesOfKinds[e.Kind]
}

// Has reports whether the event carries the tag.
func (e Event) Has(tag Tag) bool { return slices.Contains(e.Tags, tag) }

// Saying returns the event with a message as its text.
func (e Event) Saying(message Message, translator Translator) Event {
	e.Text, e.MessageID = message.In(translator), message.ID
	return e
}

// A Motion is what a move did to one piece, for a host that animates.
// A captured piece has no To, and a piece that is put down has no From.
type Motion struct {
	Piece   Piece  `json:"piece"`
	From    CellID `json:"from,omitempty"`
	To      CellID `json:"to,omitempty"`
	Becomes Piece  `json:"becomes,omitzero"`
}
