package challenge

import (
	"context"
	"time"
)

// A Definition is a kind of minigame. Hosts list the ones they want; there is no registry.
// It never changes, so any number of hosts may share it.
type Definition interface {
	// Info describes the game. The caller owns the result.
	Info() Info
	// Deal settles chance up front. The same ticket always gives the same setup.
	Deal(Ticket) (Setup, error)
	// Start returns the game before its first action. The setup may come from a file.
	Start(Setup) (Game, error)
}

// A Rationed is a [Definition] whose reward can be used up, as a daily puzzle's is. Hosts find it with [As].
type Rationed interface {
	// UsedUp reports whether the reward for the ticket's date is gone, by the ticket's Memory. A host
	// then promises none, and starts the game as practice, as it does for any other date than today's.
	// If the ticket has its Terms, the memory may already hold that this very ticket was dealt.
	UsedUp(Ticket) bool
}

// A Learner is a [Definition] that remembers something of the games that were played, such as the
// lines that beat it. Hosts find it with [As].
type Learner interface {
	// Learn returns the memory for later tickets. A host calls it once for every finished game,
	// practice included. It must fit into a frame.
	Learn(memory Memory, finished Record) Memory
}

// An Exporter is a [Definition] whose records can be written in a format that other programs read.
// Hosts find it with [As].
type Exporter interface {
	Export(Record) (File, error)
}

// A File is for the player to keep.
type File struct {
	Name      string `json:"name"`
	MediaType string `json:"mediaType"`
	Text      string `json:"text"`
}

// A Game is rules only: no clock, cursor, key, colour or reward.
// It may also be a [Hinter], an [Interpreter], a [CellInterpreter], an [AsideMarker], a [Cloner], a [Replayer],
// a [Critic], a [Guide], a [Coach], a [Duel], an [Answerer], a [Series], [Reviewable] and [Translatable]. A game that wraps another keeps those by
// having the method Unwrap() Game.
type Game interface {
	// Actions lists what the player may do now: nothing while a step is due or after the end.
	Actions() []Action
	// Apply is the one path for the player's actions and for steps.
	// On error the game is unchanged.
	Apply(action string) ([]Event, error)
	// Next tells what happens by itself next, if anything. It must be cheap: the work
	// belongs in the step's Think.
	Next(Seed) (Step, bool)
	// Scene describes the game as the player sees it. The caller owns the result.
	Scene() Scene
	// Outcome is the zero value while the game goes on.
	Outcome() Outcome
}

// A Hinter is a [Game] that can suggest an action on the player's turn.
type Hinter interface {
	// Hint returns one of the game's actions, with a Label that names it for the player. Where earlier
	// moves have left no way to win, it may say so with [ErrNotNow], which costs the player nothing.
	Hint(Seed) (Action, error)
}

// An Interpreter is a [Game] that reads actions as people type them.
type Interpreter interface {
	// Interpret returns the Text of the action meant, and changes nothing.
	Interpret(typed string) (action string, err error)
}

// A CellInterpreter is a [Game] that reads a pair of cells which none of its actions has.
type CellInterpreter interface {
	// InterpretCells returns the Text of the action meant, or else an error that tells the player
	// why not. With an error, the action is the one that was plainly meant, if any: the player is
	// then told even if the second cell holds a piece of their own. It changes nothing.
	InterpretCells(from, to CellID) (action string, err error)
}

// A Cloner is a [Game] that can be copied. A record with many undos then loads in linear time.
type Cloner interface {
	// Clone returns the same game, which goes on independently.
	Clone() Game
}

// A Replayer is a [Game] that can apply an action without telling of it, which makes loading faster.
type Replayer interface {
	// Replay is Apply without the events. It reports whether Next now has a step.
	Replay(action string) (stepDue bool, err error)
}

// An AsideMarker is a [Game] with actions that leave the board as it is, such as a draw offer. Such an aside is no
// step of the finished game, and an undo goes past it to the move before.
type AsideMarker interface {
	// IsAside depends on the action alone, and not on the state of the game.
	IsAside(action string) bool
}

// A Critic is a [Game] that can tell a bad move. A session asks it only in live play, never in loading.
type Critic interface {
	// Blundered reports whether the last action threw away much. It must fit into a frame.
	Blundered() bool
}

// A Guide is a [Game] that can say how it is played. Any other shows its description.
type Guide interface {
	// HowToPlay returns short sentences, the most important first.
	HowToPlay() []Message
}

// A Coach is a [Game] that helps a beginner. Where the player has no coach, its answers are empty.
type Coach interface {
	// Describe says how the piece on a cell moves. For a piece of the opponent's, it gives the cells that it attacks.
	Describe(CellID) Advice
	// Doubt says why one of the player's actions looks like a mistake, with the cells that show it.
	// It must fit into a frame.
	Doubt(action string) Advice
}

// Advice is a sentence and the cells that it is about.
type Advice struct {
	Sentence Message
	Cells    []CellID
}

// A Duel is a [Game] between two sides that take turns. It can be played on a clock, or by two people.
type Duel interface {
	// Sides returns the side at the bottom of the grid, which is the player's against the computer,
	// and the side whose turn it is.
	Sides() (bottom, mover Side)
	// OutcomeBy returns the outcome if the side to move ended the game now by [Resignation] or
	// [Timeout]. It changes nothing.
	OutcomeBy(Reason) Outcome
}

// An Answerer is a [Duel] in which the person who waits has something to say, as to the offer of a draw.
type Answerer interface {
	// Answers lists the buttons of the side that is not to move. Apply takes them too.
	Answers() []Action
}

// A Series is a [Duel] of several rounds under one ticket. Each round has fresh clocks, and no move
// of an earlier one can be taken back. While one is being played, Apply takes [ResignRound], and on
// a clock "timeout". Both lose that round alone.
type Series interface {
	Round() Round
}

// A Round is the part of a [Series] that is on the board.
type Round struct {
	// Opponent is the tier that the player faces, and empty where the series itself has the word.
	Opponent TierID
	Playing  bool
	Result   Result // once it is over
}

// ResignRound is the action by which the player gives up one round of a [Series].
const ResignRound = "resign round"

// An Action is something the player may do.
//
// With From and To, the player selects one cell and then the other. With To alone, choosing
// that cell is enough. With neither, it is a button. Actions that share their cells are offered
// in a dialog, the first preselected.
type Action struct {
	// Text is what Apply takes and a record keeps. It is never "hint", "undo" or "resign".
	Text  string `json:"text"`
	From  CellID `json:"from,omitempty"`
	To    CellID `json:"to,omitempty"`
	Label string `json:"label,omitempty"` // names it on a button, in a dialog or as a hint
	Piece Piece  `json:"piece,omitzero"`  // pictures it in a dialog
}

// A Step is the opponent's reply or the end of a pause.
type Step struct {
	Wait time.Duration
	// Think returns the action to apply. It works on a copy, so it may run on any goroutine.
	// An action that comes with an error is a fallback: it is played, and the error is reported.
	Think func(context.Context) (action string, err error)
	// Closing marks a step that only shows a result which is already decided. Every step after it
	// must be closing too, and quick to think. A session plays them all at once, so that the result
	// is settled by the move that decides it, and then shows them at their own pace.
	Closing bool
}

// Pause returns the step that applies action after wait.
func Pause(wait time.Duration, action string) Step {
	return Step{Wait: wait, Think: func(context.Context) (string, error) { return action, nil }}
}

// A Result is how a game ended for the player.
type Result string

// The results. A game reports the first four; a [Session] adds Forfeit.
const (
	Ongoing Result = ""
	Win     Result = "win"
	Loss    Result = "loss"
	Draw    Result = "draw"
	Forfeit Result = "forfeit"
)

// A Reason is why a game ended, in lower-case words of the game's own, such as "checkmate".
type Reason string

// The reasons for which a session ends a game.
const (
	Resignation Reason = "resignation" // of every [Forfeit], and of an opponent who gives up
	Timeout     Reason = "timeout"
)

// A Counter names a number that a host adds up over games, such as "solved".
type Counter string

// An Outcome is how and why a game ended.
type Outcome struct {
	Result  Result `json:"result,omitempty"`
	Reason  Reason `json:"reason,omitempty"`
	Summary string `json:"summary,omitempty"` // the reason as a line for the end overlay
	// Winner is set when one of two people has won. The Result is then a Win, whichever it is.
	Winner Side `json:"winner,omitempty"`
	// Place is the player's in a tournament, from 1. One that has a prize makes a Loss a Draw.
	Place int `json:"place,omitempty"`
	// Counters may be set while the game goes on, so that they count after a forfeit too.
	Counters map[Counter]int `json:"counters,omitempty"`
	// Trials are for a game with several rated parts, such as puzzles. They move the player's rating
	// in place of the tier's own, and like the counters they count after a forfeit too.
	Trials []Trial `json:"trials,omitempty"`
}

// A Trial is the player's result against something of a known strength.
type Trial struct {
	Rating Rating `json:"rating"`
	Result Result `json:"result"`
}

// Over reports whether the game has ended.
func (o Outcome) Over() bool { return o.Result != Ongoing }
