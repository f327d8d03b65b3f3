package app

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
)

// A Verb is what a [Command] asks for.
type Verb string

// The verbs, with the fields that they read.
const (
	Show     Verb = "show"     // only asks for a frame
	Tick     Verb = "tick"     // Millis have passed
	Play     Verb = "play"     // Input
	Start    Verb = "start"    // a new Game at Tier with Options
	Switch   Verb = "switch"   // to Game
	Open     Verb = "open"     // the past game with that ID
	Seek     Verb = "seek"     // to Step of a finished game
	Export   Verb = "export"   // the finished game, as the frame's File
	Dismiss  Verb = "dismiss"  // the warnings
	TakeOver Verb = "takeOver" // go on from what another tab saved
)

// A Command is one request from the page.
type Command struct {
	Verb    Verb               `json:"verb"`
	Millis  int32              `json:"millis,omitempty"`
	Input   challenge.Input    `json:"input,omitzero"`
	Game    challenge.GameID   `json:"game,omitempty"`
	Tier    challenge.TierID   `json:"tier,omitempty"`
	Options challenge.Options  `json:"options,omitempty"`
	ID      challenge.TicketID `json:"id,omitempty"`
	Step    int                `json:"step,omitempty"`
}

// Exchange is [App.Do] in JSON. The answer is null when there is nothing new to draw.
func (a *App) Exchange(request []byte) []byte {
	var command Command
	if err := json.Unmarshal(request, &command); err != nil {
		a.warn(fmt.Sprintf("The page sent a bad command: %v", err))
		command = Command{Verb: Show}
	}
	answer, _ := json.Marshal(a.Do(command)) // a frame is plain data
	return answer
}

// Do carries out a command and saves. It returns nil for a tick that changed nothing.
// A command that fails changes nothing either, and leaves a warning.
func (a *App) Do(command Command) *Frame {
	revision, wasStale := a.host.Revision(), a.stale
	a.stale = a.stale || a.store != nil && a.store.overtaken()

	a.file = nil

	var events []challenge.Event
	if !a.stale || command.Verb == TakeOver {
		if err := a.carryOut(command); err != nil {
			a.warn(fmt.Sprintf("That did not work: %v.", err))
		}
		events = a.advance(command)
		a.flush()
	}
	if command.Verb == Tick && a.host.Revision() == revision && a.stale == wasStale && len(events) == 0 {
		return nil
	}
	return a.frame(events)
}

func (a *App) carryOut(command Command) error {
	switch command.Verb {
	case Show, Tick:
	case Play:
		a.handle(command.Input)
	case Start:
		return a.start(command.Game, command.Tier, command.Options)
	case Switch:
		return a.switchTo(command.Game)
	case Open:
		return a.openPast(command.ID)
	case Seek:
		a.seek(command.Step)
	case Export:
		var err error
		a.file, err = exportPGN(a.record())
		return err
	case Dismiss:
		a.warnings = nil
	case TakeOver:
		return a.load()
	default:
		return fmt.Errorf("%w: unknown verb %.40q", challenge.ErrBadInput, command.Verb)
	}
	return nil
}

// advance collects the host's events. Its game stands still behind a past one.
func (a *App) advance(command Command) []challenge.Event {
	var elapsed time.Duration
	if command.Verb == Tick && a.review == nil {
		elapsed = time.Duration(command.Millis) * time.Millisecond
	}
	events := a.host.Advance(elapsed)
	for _, event := range events {
		if event.Kind == challenge.Warning {
			a.warn(event.Text)
		}
	}
	return events
}

func (a *App) warn(text string) { a.warnings = append(a.warnings, challenge.Printable(text)) }
