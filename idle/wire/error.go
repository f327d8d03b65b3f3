package wire

import (
	"errors"
	"fmt"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
)

// A Code says for programs why a request was refused. Codes never change, but more may come.
type Code string

// The codes of a request that could not be read or delivered. The others are those of the host's
// errors, such as "illegal-action"; [Codes] lists them all.
const (
	BadJSON     Code = "bad-json"
	TooLarge    Code = "too-large"
	unknownOp   Code = "unknown-op"
	unknownKey  Code = "unknown-key"
	wrongType   Code = "wrong-type"
	notOpen     Code = "not-open"
	alreadyOpen Code = "already-open"
	BadHandle   Code = "bad-handle"
	NullPointer Code = "null-pointer"
	Internal    Code = "internal"
)

// hostCodes are in order, since an error may wrap several of them: the first fits best.
var hostCodes = []struct {
	code Code
	err  error
}{
	{"altered", challenge.ErrAltered},
	{"unverifiable", challenge.ErrUnverifiable},
	{"newer-format", challenge.ErrNewerFormat},
	{DamagedSave, idle.ErrDamagedSave},
	{"bad-config", idle.ErrBadConfig},
	{"bad-record", challenge.ErrBadRecord},
	{"bad-game", challenge.ErrBadDefinition},
	{"unknown-game", idle.ErrUnknownGame},
	{"unknown-tier", challenge.ErrUnknownTier},
	{"bad-option", challenge.ErrBadOption},
	{"locked", challenge.ErrLocked},
	{"used-id", idle.ErrUsedTicket},
	{"bad-setup", challenge.ErrBadSetup},
	{"illegal-action", challenge.ErrIllegalAction},
	{"not-now", challenge.ErrNotNow},
	{"bad-input", challenge.ErrBadInput},
	{"unhandled", idle.ErrUnhandled},
}

// DamagedSave is the code of a save that cannot be read.
const DamagedSave Code = "damaged-save"

// Refused is the code of a game's own error that wraps none of those.
const Refused Code = "refused"

// Codes lists every code.
func Codes() []Code {
	codes := []Code{BadJSON, TooLarge, unknownOp, unknownKey, wrongType, notOpen, alreadyOpen, BadHandle, NullPointer, Internal, Refused}
	for _, known := range hostCodes {
		codes = append(codes, known.code)
	}
	return codes
}

// An Error is why a request was refused.
type Error struct {
	Code Code `json:"code"`
	// Message is in the host's language if it has a MessageID, and then fit for a player.
	Message   string              `json:"message"`
	MessageID challenge.MessageID `json:"messageId,omitempty"`
}

func (e *Error) Error() string { return e.Message }

func refusal(code Code, format string, args ...any) error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

func (s *Server) describe(err error) *Error {
	described := &Error{Code: Refused, Message: err.Error()}
	if coded, ok := errors.AsType[*Error](err); ok {
		described.Code = coded.Code
		return described
	}
	for _, known := range slices.Backward(hostCodes) {
		if errors.Is(err, known.err) {
			described.Code = known.code
		}
	}
	if message := challenge.MessageOf(err); message.ID != "error.other" && s.host != nil {
		described.Message, described.MessageID = message.In(s.host.Translator()), message.ID
	}
	return described
}
