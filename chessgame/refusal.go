package chessgame

import "github.com/intermezzo/intermezzo/challenge"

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
