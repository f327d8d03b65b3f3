package chessgame

import (
	"errors"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

// HowItMoves is one sentence for a player who has never seen the piece.
func HowItMoves(kind board.Kind) challenge.Message { return waysOfMoving[kind] }

var waysOfMoving = map[board.Kind]challenge.Message{
	board.Pawn:   {ID: "guide.pawn", Text: "A pawn steps straight ahead, but captures one step diagonally ahead."},
	board.Knight: {ID: "guide.knight", Text: "A knight jumps in an L: two squares one way, then one to the side."},
	board.Bishop: {ID: "guide.bishop", Text: "A bishop slides any distance along a diagonal."},
	board.Rook:   {ID: "guide.rook", Text: "A rook slides any distance in a straight line."},
	board.Queen:  {ID: "guide.queen", Text: "A queen slides any distance, straight or diagonally."},
	board.King:   {ID: "guide.king", Text: "A king steps one square in any direction."},
}

// HowToMove tells a [challenge.Guide] how to make a move, and how each kind of piece on the board goes.
func HowToMove(position board.Position) []challenge.Message {
	lines := []challenge.Message{{ID: "guide.moving", Text: "Choose one of your pieces, and then a marked square. Landing on another piece captures it."}}
	for _, kind := range []board.Kind{board.Rook, board.Bishop, board.Queen, board.King, board.Knight, board.Pawn} {
		if position.OfKind(kind) != 0 {
			// A piece's symbol, and how it moves.
			line := challenge.Message{ID: "guide.piece", Text: "{symbol} {way}"}.With("way", HowItMoves(kind))
			lines = append(lines, line.With("symbol", challenge.Plain(string(board.NewPiece(board.White, kind).Figurine()))))
		}
	}
	if position.Variant().Walls() != 0 {
		lines = append(lines, challenge.Message{ID: "guide.walls", Text: "Nothing can stand on a wall, and only a knight gets past one."})
	}
	return lines
}

// HowToMate is the sentence on check and checkmate.
func HowToMate() challenge.Message {
	return challenge.Message{ID: "guide.mate", Text: "An attacked king is in check, and must be saved at once. If nothing saves it, that is checkmate."}
}

// HowToPlay makes a match a [challenge.Guide].
func (m *match) HowToPlay() []challenge.Message {
	start := m.game.Start()
	lines := []challenge.Message{challenge.Message{ID: "guide.goal", Text: "To win: {goal}."}.With("goal", task(start))}
	if start.OfKind(board.King) != 0 {
		lines = append(lines, HowToMate())
	}
	lines = append(lines, HowToMove(start)...)
	if start.OfKind(board.Pawn) != 0 {
		lines = append(lines, challenge.Message{ID: "guide.promotion", Text: "A pawn that reaches the far side becomes a stronger piece."})
	}
	if v := start.Variant(); v.Files() == board.MaxSize && v.Ranks() == board.MaxSize {
		lines = append(lines,
			challenge.Message{ID: "guide.double-step", Text: "A pawn's first move may be two steps. A pawn that it passes may take it at once."},
			challenge.Message{ID: "guide.castling", Text: "To castle, choose your king and then a rook. Neither may have moved, and the way must be clear and safe."})
	}
	if start.Variant().Goal().Kind != board.GoalSurvive {
		lines = append(lines, challenge.Message{ID: "guide.stalemate", Text: "A side that has no move and is not in check has drawn the game."})
	}
	return lines
}

// Describe is [challenge.Coach.Describe] for a position in which the player has that side.
func Describe(position board.Position, player board.Color, cell challenge.CellID) challenge.Advice {
	square, _ := squareOf(cell)
	piece := position.At(square)
	if piece == board.NoPiece {
		return challenge.Advice{}
	}
	advice := challenge.Advice{Sentence: HowItMoves(piece.Kind())}
	if piece.Color() != player {
		advice.Cells = cellIDs(board.Attacks(piece, square, position.Blockers()) & position.Variant().Area() &^ position.Variant().Walls() &^ position.Side(piece.Color()))
	}
	return advice
}

// WithHowItMoves adds to a [Refusal] how the piece does move, if that is what the player got wrong.
func WithHowItMoves(position board.Position, err error) error {
	refusal, ok := errors.AsType[*board.MoveError](err)
	if !ok {
		return err
	}
	kind := refusal.Piece.Kind()
	switch refusal.Cause {
	case board.CauseOutOfReach, board.CauseNoneReaches, board.CauseNoneReachesFromThere:
	case board.CauseNothingToTake:
		kind = board.Pawn
	case board.CauseBlocked:
		if kind = position.Mover(refusal.Move).Kind(); kind != board.Pawn {
			return err
		}
	default:
		return err
	}
	if kind == board.NoKind {
		return err
	}
	// Why a move is refused, and how the piece does move.
	both := challenge.Message{ID: "move.refused-and-how", Text: "{refusal} {way}"}
	return both.With("refusal", challenge.MessageOf(err)).With("way", HowItMoves(kind)).Err(err)
}
