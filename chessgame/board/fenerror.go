package board

import "fmt"

// FENCause says why a FEN was refused. Its values never change, so a program
// can store them or look up a translation by them.
type FENCause string

// The causes of a [FENError].
const (
	FENBadField         FENCause = "bad-field"           // the text is too long, or a field is missing, surplus or unreadable
	FENWrongBoardSize   FENCause = "wrong-board-size"    // the ranks or files do not fit the variant
	FENMissingKing      FENCause = "missing-king"        // a side has no king
	FENTooManyPieces    FENCause = "too-many-pieces"     // a side has more than a chess set and promotions can give
	FENPawnOnEndRank    FENCause = "pawn-on-end-rank"    // a pawn stands on the first or last rank
	FENWrongSideInCheck FENCause = "wrong-side-in-check" // the side that is not to move is in check
	FENImpossibleCheck  FENCause = "impossible-check"    // the kings touch, or no move can give these checks at once
	FENAlreadyWon       FENCause = "already-won"         // the side to move has its king on the variant's goal, or has given all its checks
)

// FENError is the error for every FEN that [ParseFEN] refuses. It wraps [ErrBadFEN].
type FENError struct {
	Cause  FENCause
	detail string
}

// Error says in English what is wrong, and where.
func (e *FENError) Error() string { return fmt.Sprintf("%v: %s", ErrBadFEN, e.detail) }

// Unwrap returns [ErrBadFEN].
func (e *FENError) Unwrap() error { return ErrBadFEN }

func badFEN(cause FENCause, format string, args ...any) error {
	return &FENError{Cause: cause, detail: fmt.Sprintf(format, args...)}
}
