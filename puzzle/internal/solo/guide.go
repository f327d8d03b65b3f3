package solo

import (
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

var wordsOf = [...]struct{ goal, rule, howToMove challenge.Message }{
	TakeCoins: {
		goal:      challenge.Message{ID: "coins.goal", Text: "Take every coin · {count} move left", Plural: "Take every coin · {count} moves left"},
		rule:      challenge.Message{ID: "coins.rule", Text: "Land on every coin before your moves run out. A piece cannot slide past a coin."},
		howToMove: challenge.Message{ID: "coins.how-to-move", Text: "Choose a white piece to see where it can go."},
	},
	LeaveOne: {
		goal:      challenge.Message{ID: "solitaire.goal", Text: "Leave one piece · {count} capture left", Plural: "Leave one piece · {count} captures left"},
		rule:      challenge.Message{ID: "solitaire.rule", Text: "Every move must capture: land on another piece to remove it. You win when one is left."},
		howToMove: challenge.Message{ID: "solitaire.how-to-move", Text: "Choose any piece, and then one for it to capture."},
	},
}

// HowToPlay makes a game a [challenge.Guide]. It speaks only of what this deal has.
func (g *game) HowToPlay() []challenge.Message {
	p, survey := &g.start, g.start.Survey()
	lines := []challenge.Message{wordsOf[p.Task].rule, wordsOf[p.Task].howToMove}
	if survey.Guards != 0 {
		lines = append(lines, challenge.Message{
			ID: "coins.guards", Text: "Black pieces are guards, and never move. You may cross the squares they guard, but not stop there.",
		}, challenge.Message{ID: "coins.taking-guards", Text: "Land on a guard to capture it. That takes a move, and frees its squares."})
	}
	var told []board.Piece
	for _, piece := range p.pieces[:p.count] {
		if piece.Color() == board.White && !slices.Contains(told, piece) {
			told = append(told, piece)
			lines = append(lines, challenge.Message{ID: "guide.piece", Text: "{symbol} {way}"}.
				With("symbol", challenge.Plain(string(piece.Figurine()))).With("way", howItMoves(piece)))
		}
	}
	if p.Walls != 0 {
		lines = append(lines, challenge.Message{ID: "guide.walls", Text: "Nothing can stand on a wall, and only a knight gets past one."})
	}
	return lines
}

func howItMoves(piece board.Piece) challenge.Message {
	switch piece {
	case board.NewPiece(board.White, board.Pawn):
		return challenge.Message{ID: "solitaire.pawn", Text: "A pawn captures one step diagonally ahead. Here it always stays a pawn."}
	case board.NewPiece(board.Black, board.Pawn):
		return challenge.Message{ID: "coins.pawn", Text: "This pawn guards the squares one step diagonally ahead of it."}
	case board.NewPiece(board.Black, board.Knight):
		return challenge.Message{ID: "coins.knight", Text: "This knight guards the squares that it could jump to, in an L."}
	}
	return chessgame.HowItMoves(piece.Kind())
}

// Describe makes a game a [challenge.Coach]. These games are for beginners, so it is always on.
func (g *game) Describe(cell challenge.CellID) challenge.Advice {
	p := &g.position
	square, ok := p.squareNamed(string(cell))
	switch piece := p.At(square); {
	case !ok || g.stuck():
	case p.Coins.Has(square):
		return challenge.Advice{Sentence: challenge.Message{ID: "coins.coin", Text: "To take this coin, choose a white piece and land on it."}}
	case piece.Color() == board.Black:
		return challenge.Advice{Sentence: howItMoves(piece), Cells: cellsOf(p.guardedBy(square))}
	case piece != board.NoPiece:
		return challenge.Advice{Sentence: howItMoves(piece)}
	}
	return challenge.Advice{}
}

// Doubt never asks, since finding the mistake is the game.
func (*game) Doubt(string) challenge.Advice { return challenge.Advice{} }
