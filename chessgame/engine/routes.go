package engine

import "github.com/intermezzo/intermezzo/chessgame/board"

const (
	// far stands for any greater number of moves, and for no way at all.
	far = 40
	// detour is what a route is taken to lose where a piece bars it.
	detour = 2
)

// routes holds the distances on a board with nothing on it but its walls.
type routes struct {
	area, walls board.Bitboard
	goal        board.Goal
	walk        [64][64]uint8 // a king's steps between two squares
	toGoal      [8][64]uint8  // by kind, the moves to a square that the goal names
}

func newRoutes(v board.Variant) *routes {
	r := &routes{area: v.Area(), walls: v.Walls(), goal: v.Goal()}
	for s := range r.area.Squares() {
		r.measure(&r.walk[s], board.King, s.Bitboard())
	}
	for kind := board.Knight; kind <= board.King; kind++ {
		r.measure(&r.toGoal[kind], kind, r.goal.Squares)
	}
	return r
}

// measure fills in the moves that a kind needs between each square and the nearest of from.
func (r *routes) measure(moves *[64]uint8, kind board.Kind, from board.Bitboard) {
	for s := range moves {
		moves[s] = far
	}
	for n, seen := uint8(0), from; from != 0 && n < far; n++ {
		for s := range from.Squares() {
			moves[s] = n
		}
		from = spread(kind, from, r.walls) & r.area &^ seen
		seen |= from
	}
}

// spread returns the squares that a kind other than the pawn attacks from any of the given ones.
func spread(kind board.Kind, from, blockers board.Bitboard) (reached board.Bitboard) {
	for ; from != 0; from &= from - 1 {
		reached |= board.Attacks(board.NewPiece(board.White, kind), from.First(), blockers)
	}
	return reached
}

// movesNeeded estimates the moves in which the piece on s meets the goal. It counts a way round the
// other pieces and the guarded squares, unless that is more than a detour.
func (r *routes) movesNeeded(p *board.Position, s board.Square, guarded board.Bitboard) int {
	kind := p.At(s).Kind()
	if kind == board.Pawn {
		return r.pawnMovesNeeded(p, s, guarded)
	}
	most := min(int(r.toGoal[kind][s&63])+detour, far)
	if most == far {
		return far
	}
	blockers, ends := p.Blockers(), r.goal.Squares
	if kind == board.King {
		ends &^= guarded // any other piece wins even where it could be taken
	}
	open := r.area &^ (blockers | guarded)
	for moves, front := 1, s.Bitboard(); moves < most && front != 0; moves++ {
		front = spread(kind, front, blockers)
		if front&ends != 0 {
			return moves
		}
		front &= open
		open &^= front
	}
	return most
}

// pawnMovesNeeded counts the way up the file, and from there as a queen if that is not the goal yet.
func (r *routes) pawnMovesNeeded(p *board.Position, s board.Square, guarded board.Bitboard) (moves int) {
	us, inside := r.goal.Side, r.area|r.walls
	for at := s.Bitboard().Forward(us) & inside; at != 0; at = at.Forward(us) & inside {
		s = at.First()
		moves++
		switch {
		case at&r.walls != 0:
			moves += 3 * detour // only a capture leads round it
		case at&p.Occupied() != 0:
			moves += detour
		case at&r.goal.Squares == 0 && at&guarded != 0 && at.Forward(us)&inside != 0:
			moves++
		}
		if at&r.goal.Squares != 0 {
			return min(moves, far)
		}
	}
	if r.goal.Kind == board.GoalReach {
		moves += int(r.toGoal[board.Queen][s&63])
	}
	return min(moves, far)
}
