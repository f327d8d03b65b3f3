package chessgame

import (
	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

// PieceName is a kind of piece as an argument of a message. A translator can select on it
// by "pawn", "knight", "bishop", "rook", "queen" and "king".
func PieceName(kind board.Kind) challenge.Message { return pieceNames[kind] }

var pieceNames = map[board.Kind]challenge.Message{
	board.Pawn:   {ID: "piece.pawn", Text: "pawn"},
	board.Knight: {ID: "piece.knight", Text: "knight"},
	board.Bishop: {ID: "piece.bishop", Text: "bishop"},
	board.Rook:   {ID: "piece.rook", Text: "rook"},
	board.Queen:  {ID: "piece.queen", Text: "queen"},
	board.King:   {ID: "piece.king", Text: "king"},
}

var promotionLabels = map[board.Kind]challenge.Message{
	board.Knight: {ID: "promotion.knight", Text: "Knight"},
	board.Bishop: {ID: "promotion.bishop", Text: "Bishop"},
	board.Rook:   {ID: "promotion.rook", Text: "Rook"},
	board.Queen:  {ID: "promotion.queen", Text: "Queen"},
}

func sideName(color board.Color) challenge.Message {
	if color == board.White {
		return challenge.Message{ID: "side.white", Text: "white"}
	}
	return challenge.Message{ID: "side.black", Text: "black"}
}

func squareName(square board.Square) challenge.Message { return challenge.Plain(square.String()) }

// These are what [challenge.Reason.Message] gives for a match. They stand here for the template.
var _ = []challenge.Message{
	{ID: "reason.agreement", Text: "agreement"},
	{ID: "reason.score", Text: "score"},
	{ID: "reason.checkmate", Text: "checkmate"},
	{ID: "reason.king-in-the-centre", Text: "king in the centre"},
	{ID: "reason.three-checks", Text: "three checks"},
	{ID: "reason.goal-reached", Text: "goal reached"},
	{ID: "reason.survived", Text: "survived"},
	{ID: "reason.out-of-moves", Text: "out of moves"},
	{ID: "reason.goal-impossible", Text: "goal impossible"},
	{ID: "reason.no-pieces", Text: "no pieces"},
	{ID: "reason.stalemate", Text: "stalemate"},
	{ID: "reason.repetition", Text: "repetition"},
	{ID: "reason.fifty-move", Text: "fifty move"},
	{ID: "reason.insufficient-material", Text: "insufficient material"},
}
