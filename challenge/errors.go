package challenge

import "errors"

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
