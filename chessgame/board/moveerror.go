package board

import (
	"fmt"
	"strings"
)

// MoveCause says why a move was refused. Its values never change, so a program
// can store them or look up a translation by them.
type MoveCause string

// The causes that wrap [ErrMalformedMove].
const (
	CauseNotAMove MoveCause = "not-a-move" // [Position.ParseMove] cannot read the text
	CauseNotUCI   MoveCause = "not-uci"    // [Position.ParseUCI] cannot read the text

	CauseForeignLetter MoveCause = "foreign-letter" // Letter may be a piece in another language, as in Dxe5
)

// CauseAmbiguous wraps [ErrAmbiguousMove]. The text fits each of the Candidates.
const CauseAmbiguous MoveCause = "ambiguous"

// The causes that wrap [ErrIllegalMove]. Each comment names the fields of
// [MoveError] that the cause concerns.
const (
	CauseGameOver       MoveCause = "game-over"       // the game is won, or a stalemate
	CauseSameSquare     MoveCause = "same-square"     // the move ends where it starts
	CauseOffBoard       MoveCause = "off-board"       // Square is not on this board
	CauseEmptySquare    MoveCause = "empty-square"    // the move starts on Square, which is empty
	CauseOpponentsPiece MoveCause = "opponents-piece" // Piece, on Square, belongs to the other side
	CauseOwnPiece       MoveCause = "own-piece"       // the move ends on Square, where the mover's own Piece stands
	CauseBlocked        MoveCause = "blocked"         // Piece, on Square, is in the way
	CauseWall           MoveCause = "wall"            // the move ends on or crosses Square, which is a wall
	CauseOutOfReach     MoveCause = "out-of-reach"    // Piece, on Square, does not move in the way that Move asks
	CauseNothingToTake  MoveCause = "nothing-to-take" // a pawn moves diagonally to Square, which is empty
	CauseMustPromote    MoveCause = "must-promote"    // a pawn reaches the last rank without a piece that it may become
	CauseCannotPromote  MoveCause = "cannot-promote"  // the move names a promotion but is not one

	CausePinned            MoveCause = "pinned"               // Piece, on Square, shields its king
	CauseMovesIntoCheck    MoveCause = "moves-into-check"     // the king would be in check on Square
	CauseLeavesKingInCheck MoveCause = "leaves-king-in-check" // the move does not answer a check

	CauseNoCastling          MoveCause = "no-castling"           // Variant has no castling
	CauseCastlingRightLost   MoveCause = "castling-right-lost"   // the king or that rook has moved
	CauseCastlingBlocked     MoveCause = "castling-blocked"      // a piece stands between the king and the rook
	CauseCastlesOutOfCheck   MoveCause = "castles-out-of-check"  // the king is in check
	CauseCastlesThroughCheck MoveCause = "castles-through-check" // the king would cross or reach an attacked square

	CauseNoneReaches           MoveCause = "none-reaches"              // no such Piece can move to Square
	CauseNoneReachesFromThere  MoveCause = "none-reaches-from-there"   // no such Piece can move to Square from the origin typed
	CauseNoBishopOrPawnReaches MoveCause = "no-bishop-or-pawn-reaches" // the text starts with b, and neither a bishop nor a b-pawn can move to Square
)

// MoveError is the error for every move that Play, ParseUCI or ParseMove
// refuses. Its fields hold all the facts in its message, so a host can say the
// same in its own words. It wraps [ErrMalformedMove], [ErrAmbiguousMove] or
// [ErrIllegalMove].
type MoveError struct {
	Cause      MoveCause
	Text       string   // the move as it was given, uncut and unescaped; from Play, its UCI text
	Move       Move     // the move that was most likely meant, or NoMove
	Variant    Variant  // the board
	Turn       Color    // the side to move
	Piece      Piece    // the piece that the cause concerns, or NoPiece
	Square     Square   // the square that the cause concerns, or NoSquare
	Candidates []string // for CauseAmbiguous, the SAN of each move that fits, sorted
	Letter     rune     // for CauseForeignLetter, the letter

	quoted bool // Text is free text, so the message puts it in quotes
}

// Unwrap returns the sentinel error that the cause belongs to.
func (e *MoveError) Unwrap() error {
	switch e.Cause {
	case CauseNotAMove, CauseNotUCI, CauseForeignLetter:
		return ErrMalformedMove
	case CauseAmbiguous:
		return ErrAmbiguousMove
	default:
		return ErrIllegalMove
	}
}

// Error names the move and says in English what is wrong with it.
func (e *MoveError) Error() string {
	text := e.Text
	if e.quoted {
		text = quote(text)
	}
	switch e.Cause {
	case CauseNotAMove:
		return fmt.Sprintf("%v: %s (moves look like Nc3, cxd4, d2d3 or O-O)", e.Unwrap(), text)
	case CauseNotUCI:
		return fmt.Sprintf("%v: %s is not UCI text such as e2e4 or a7a8q", e.Unwrap(), text)
	case CauseForeignLetter:
		return fmt.Sprintf("%v: %s (%c is not an English piece letter: pieces are K, Q, R, B and N, and files are a to h)",
			e.Unwrap(), text, e.Letter)
	case CauseAmbiguous:
		return fmt.Sprintf("%v %s: it could be %s", e.Unwrap(), text, alternatives(e.Candidates))
	default:
		return fmt.Sprintf("%v %s: %s", e.Unwrap(), text, e.fill(whyIllegalText[e.Cause]))
	}
}

// whyIllegalText holds the sentence for each cause of an illegal move.
var whyIllegalText = map[MoveCause]string{
	CauseGameOver:       "the game is over",
	CauseSameSquare:     "a piece has to leave its square",
	CauseOffBoard:       "{square} is off the board",
	CauseEmptySquare:    "there is no piece on {square}",
	CauseOpponentsPiece: "the {kind} on {square} is {owner}'s, and it is {turn}'s move",
	CauseOwnPiece:       "{turn}'s own {kind} is on {square}",
	CauseBlocked:        "the {kind} on {square} is in the way",
	CauseWall:           "the wall on {square} is in the way",
	CauseOutOfReach:     "the {kind} on {square} cannot move to {destination}",
	CauseNothingToTake:  "there is nothing for the pawn to take on {square}",
	CauseMustPromote:    "the pawn must become a {promotions}: add {letters}",
	CauseCannotPromote:  "only a pawn that reaches the last rank is promoted",

	CausePinned:            "the {kind} on {square} is pinned to its king",
	CauseMovesIntoCheck:    "the king would be in check on {square}",
	CauseLeavesKingInCheck: "the king would still be in check",

	CauseNoCastling:          "there is no castling in {variant}",
	CauseCastlingRightLost:   "{turn} may no longer castle on that side",
	CauseCastlingBlocked:     "there is a piece between the king and the rook",
	CauseCastlesOutOfCheck:   "the king cannot castle out of check",
	CauseCastlesThroughCheck: "the king cannot castle through or into check",

	CauseNoneReaches:           "no {turn} {kind} can move to {square}",
	CauseNoneReachesFromThere:  "no {turn} {kind} can move from there to {square}",
	CauseNoBishopOrPawnReaches: "no {turn} bishop or b-pawn can move to {square}",
}

// fill puts the error's facts in the place of the names in braces.
func (e *MoveError) fill(sentence string) string {
	var promotions, letters []string
	for _, kind := range e.Variant.rules().promotions {
		promotions, letters = append(promotions, kind.String()), append(letters, string(pieceLetters[kind]))
	}
	return strings.NewReplacer(
		"{promotions}", alternatives(promotions),
		"{letters}", alternatives(letters),
		"{variant}", e.Variant.String(),
		"{turn}", e.Turn.String(),
		"{kind}", e.Piece.Kind().String(),
		"{owner}", e.Piece.Color().String(),
		"{square}", e.Square.String(),
		"{destination}", e.Move.To().String(),
	).Replace(sentence)
}

// alternatives lists names in the form "a, b or c".
func alternatives(names []string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

// refuse returns an error that concerns no particular piece or square.
func (p *Position) refuse(cause MoveCause, m Move) *MoveError {
	return &MoveError{Cause: cause, Move: m, Variant: p.variant, Turn: p.turn, Square: NoSquare}
}

// about sets the piece and the square that the cause concerns.
func (e *MoveError) about(piece Piece, s Square) *MoveError {
	e.Piece, e.Square = piece, s
	return e
}

// givenAs sets the text that was refused. It keeps a copy, because keeping the
// original would force callers to allocate it even for a move that is accepted.
func (e *MoveError) givenAs(text string) *MoveError {
	e.Text = strings.Clone(text)
	return e
}

// typedAs is givenAs for free text.
func (e *MoveError) typedAs(text string) *MoveError {
	e.quoted = true
	return e.givenAs(text)
}
