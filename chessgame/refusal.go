package chessgame

import (
	"errors"
	"slices"
	"strconv"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

// InterpretCells is [challenge.CellInterpreter] for a position. It reads the king onto its rook
// as castling, and refuses any other pair of squares for the reason that a typed move would get.
func (n Narrator) InterpretCells(position board.Position, from, to challenge.CellID) (action string, err error) {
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
// The result has a message for the player, and wraps both err and [challenge.ErrIllegalAction].
// Nil stays nil.
func Refusal(err error) error {
	if err == nil {
		return nil
	}
	refusal, ok := errors.AsType[*board.MoveError](err)
	if !ok {
		return challenge.MessageOf(err).Err(err, challenge.ErrIllegalAction)
	}
	message := refusals[refusal.Cause]
	if refusal.Cause == board.CauseMustPromote && !slices.Contains(refusal.Variant.Promotions(), board.Bishop) {
		message = challenge.Message{ID: "move.must-promote-no-bishop", Text: "The pawn must become a queen, rook or knight: add Q, R or N."}
	}
	message = message.
		With("move", quotedMove(refusal.Text)).With("side", sideName(refusal.Turn)).
		With("piece", PieceName(refusal.Piece.Kind())).With("owner", sideName(refusal.Piece.Color())).
		With("square", squareName(refusal.Square)).With("destination", squareName(refusal.Move.To())).
		With("candidates", alternatives(refusal.Candidates)).With("letter", challenge.Plain(string(refusal.Letter)))
	return message.Err(err, challenge.ErrIllegalAction)
}

// quotedMove cuts what was typed as package board does.
func quotedMove(text string) challenge.Message {
	const longest = 24
	if len(text) > longest {
		return challenge.Plain(strconv.Quote(text[:longest]) + "…")
	}
	return challenge.Plain(strconv.Quote(text))
}

// alternatives lists moves in the form "a, b or c".
func alternatives(moves []string) challenge.Message {
	var items []challenge.Message
	for _, move := range moves {
		items = append(items, sanMessage(move))
	}
	last := len(items) - 1
	if last < 1 {
		return challenge.List(items...)
	}
	return challenge.Message{ID: "list.or", Text: "{first} or {last}"}.With("first", challenge.List(items[:last]...)).With("last", items[last])
}

// refusals say to a player what package board says to a programmer.
var refusals = map[board.MoveCause]challenge.Message{
	// Write the examples with the language's own piece letters.
	board.CauseNotAMove: {ID: "move.not-a-move", Text: "{move} is not a move. Moves look like Nc3, cxd4, d2d3 or O-O."},
	board.CauseNotUCI:   {ID: "move.not-uci", Text: "{move} is not UCI text such as e2e4 or a7a8q."},
	// A translation names the language's own piece letters.
	board.CauseForeignLetter: {
		ID:   "move.foreign-letter",
		Text: "{move} is not a move: {letter} is not an English piece letter. Pieces are K, Q, R, B and N, and files are a to h.",
	},
	board.CauseAmbiguous: {ID: "move.ambiguous", Text: "{move} could be {candidates}."},

	board.CauseGameOver:              {ID: "move.game-over", Text: "The game is over."},
	board.CauseSameSquare:            {ID: "move.same-square", Text: "A piece has to leave its square."},
	board.CauseOffBoard:              {ID: "move.off-board", Text: "There is no square {square}."},
	board.CauseEmptySquare:           {ID: "move.empty-square", Text: "There is no piece on {square}."},
	board.CauseOpponentsPiece:        {ID: "move.opponents-piece", Text: "The {piece} on {square} is {owner}'s, and it is {side}'s move."},
	board.CauseOwnPiece:              {ID: "move.own-piece", Text: "Your own {piece} is on {square}."},
	board.CauseBlocked:               {ID: "move.blocked", Text: "The {piece} on {square} is in the way."},
	board.CauseWall:                  {ID: "move.wall", Text: "The wall on {square} is in the way."},
	board.CauseOutOfReach:            {ID: "move.out-of-reach", Text: "The {piece} on {square} cannot move to {destination}."},
	board.CauseNothingToTake:         {ID: "move.nothing-to-take", Text: "There is nothing for the pawn to take on {square}."},
	board.CauseMustPromote:           {ID: "move.must-promote", Text: "The pawn must become a queen, rook, bishop or knight: add Q, R, B or N."},
	board.CauseCannotPromote:         {ID: "move.cannot-promote", Text: "Only a pawn that reaches the last rank is promoted."},
	board.CausePinned:                {ID: "move.pinned", Text: "The {piece} on {square} is pinned to its king."},
	board.CauseMovesIntoCheck:        {ID: "move.moves-into-check", Text: "The king would be in check on {square}."},
	board.CauseLeavesKingInCheck:     {ID: "move.leaves-king-in-check", Text: "The king would still be in check."},
	board.CauseNoCastling:            {ID: "move.no-castling", Text: "There is no castling on this board."},
	board.CauseCastlingRightLost:     {ID: "move.castling-right-lost", Text: "You may no longer castle on that side."},
	board.CauseCastlingBlocked:       {ID: "move.castling-blocked", Text: "There is a piece between the king and the rook."},
	board.CauseCastlesOutOfCheck:     {ID: "move.castles-out-of-check", Text: "The king cannot castle out of check."},
	board.CauseCastlesThroughCheck:   {ID: "move.castles-through-check", Text: "The king cannot castle through or into check."},
	board.CauseNoneReaches:           {ID: "move.none-reaches", Text: "No {side} {piece} can move to {square}."},
	board.CauseNoneReachesFromThere:  {ID: "move.none-reaches-from-there", Text: "No {side} {piece} can move from there to {square}."},
	board.CauseNoBishopOrPawnReaches: {ID: "move.no-bishop-or-pawn-reaches", Text: "No {side} bishop or b-pawn can move to {square}."},
}
