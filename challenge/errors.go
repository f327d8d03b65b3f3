package challenge

import (
	"errors"
	"fmt"
)

// Errors wrap one of these; test with [errors.Is].
var (
	ErrBadDefinition = errors.New("invalid game")
	ErrUnknownTier   = errors.New("unknown tier")
	ErrBadOption     = errors.New("bad option")
	ErrBadSetup      = errors.New("bad setup")
	ErrBadRecord     = errors.New("bad record")
	ErrBadInput      = errors.New("bad input")
	// ErrIllegalAction is for a [Game] to wrap when it refuses an action.
	ErrIllegalAction = errors.New("illegal action")
	// ErrNotNow is an input that is fine in itself but does not apply at this moment.
	ErrNotNow = errors.New("not possible now")
	// ErrLocked is a tier that the player has yet to open.
	ErrLocked = errors.New("locked")
	// ErrNewerFormat is data from a later version of the library.
	ErrNewerFormat = errors.New("written by a newer version")
)

// The two ways in which [Verify] refuses a record.
var (
	// ErrAltered is a record that honest play on that ticket cannot produce.
	ErrAltered = errors.New("the record was altered")
	// ErrUnverifiable is a record that may well be honest, but cannot be checked here.
	ErrUnverifiable = errors.New("the record cannot be checked")
)

// Err returns an error that a player can be shown in any language. It reads as the message does in
// English, and wraps the errors given, among which should be one of this package's.
func (m Message) Err(wrapped ...error) error { return &messageError{m, wrapped} }

type messageError struct {
	message Message
	wrapped []error
}

func (e *messageError) Error() string { return e.message.String() }

func (e *messageError) Unwrap() []error { return e.wrapped }

// MessageOf returns what to tell the player about an error. Its ID is stable, so a program can
// match it too. An error that was not made by [Message.Err] gives "error.other", with its own text.
func MessageOf(err error) Message {
	if found, ok := errors.AsType[*messageError](err); ok {
		return found.message
	}
	if err == nil {
		return Message{}
	}
	return Message{ID: "error.other", Text: "{error}"}.With("error", Plain(err.Error()))
}

// quoted is a player's text inside a sentence, cut to a length that fits.
func quoted(text string) Message { return Plain(fmt.Sprintf("%.40q", text)) }
