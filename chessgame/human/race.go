package human

import "github.com/intermezzo/intermezzo/chessgame/board"

// facesRunner reports whether the side to move has no rook or queen, and its king can at most just
// catch a passed pawn. People count such a race out, and err in it less than the model expects.
func facesRunner(p *board.Position) bool {
	us, them := p.Turn(), p.Turn().Other()
	if p.Pieces(us, board.Rook)|p.Pieces(us, board.Queen) != 0 {
		return false
	}
	king := p.Pieces(us, board.King).First()
	for pawn := range p.Pieces(them, board.Pawn).Squares() {
		var path, goal board.Bitboard
		for step := pawn.Bitboard().Forward(them); step != 0; step = step.Forward(them) {
			path, goal = path|step, step
		}
		if (path|path.Beside())&p.Pieces(us, board.Pawn) == 0 && kingSteps(king, goal.First()) >= path.Count() {
			return true
		}
	}
	return false
}

func kingSteps(a, b board.Square) int {
	files, ranks := a.File()-b.File(), a.Rank()-b.Rank()
	return max(files, -files, ranks, -ranks)
}
