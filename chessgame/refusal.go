package chessgame

import (
	"errors"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

// InterpretCells is [challenge.CellInterpreter] for a position. It reads the king onto its rook
// as castling, and refuses any other pair of squares for the reason that a typed move would get.
func InterpretCells(position board.Position, from, to challenge.CellID) (action string, err error) {
	text := string(from + to)
	move, err := position.ParseMove(text)
	if err == nil {
		return move.String(), nil
	}
	// Where castling is otherwise possible, a click on the rook means that, and not just the rook.
	if refusal, ok := errors.AsType[*board.MoveError](err); ok &&
		(refusal.Cause == board.CauseCastlesOutOfCheck || refusal.Cause == board.CauseCastlesThroughCheck) {
		action = text
	}
	return action, Refusal(err)
}

// Refusal turns package board's reason for refusing a move into the error that a game returns.
// The result reads the same, and wraps both err and [challenge.ErrIllegalAction]. Nil stays nil.
func Refusal(err error) error {
	if err == nil {
		return nil
	}
	return &classified{err, challenge.ErrIllegalAction}
}

// classified adds a sentinel to an error without changing its text.
type classified struct {
	cause, sentinel error
}

func (c *classified) Error() string { return c.cause.Error() }

func (c *classified) Unwrap() []error { return []error{c.cause, c.sentinel} }
