package lessons

import (
	"strconv"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// A layout is what stands on the board.
type layout struct {
	position board.Position
	coins    board.Bitboard
}

// A diagram is a FEN with a dot for each empty square and an o for each coin. White is to move unless
// the FEN's other fields follow.
type diagram string

func (d diagram) layout() (l layout, err error) {
	picture, fields, found := strings.Cut(string(d), " ")
	if !found {
		fields = whiteToMove
	}
	rows := strings.Split(picture, "/")
	for i, row := range rows {
		for file, letter := range row {
			if letter == 'o' {
				l.coins |= board.SquareAt(file, len(rows)-1-i).Bitboard()
			}
		}
	}
	placement := strings.ReplaceAll(picture, "o", ".")
	for run := 8; run > 0; run-- {
		placement = strings.ReplaceAll(placement, strings.Repeat(".", run), strconv.Itoa(run))
	}
	l.position, err = stage(placement, fields)
	return l, err
}

const whiteToMove = "w - - 0 1"

// stage leaves the judging to the exercise. A board without a king to mate needs some goal, so it
// gets one that lies far off.
func stage(placement, fields string) (board.Position, error) {
	var goal board.Goal
	if !strings.Contains(placement, "k") {
		goal = board.Goal{Kind: board.GoalSurvive, Moves: board.MaxGoalMoves}
	}
	return board.Stage(board.Chess, placement+" "+fields, goal)
}

// after plays a legal move. Only White gathers coins.
func (l layout) after(move board.Move) layout {
	if l.position.Turn() == board.White {
		l.coins &^= move.To().Bitboard()
	}
	l.position.PlayUnchecked(move, &l.position)
	return l
}

// passed gives White another move, even after the capture of Black's last piece.
func (l layout) passed() layout {
	next, ok := l.position.Pass()
	if !ok {
		placement, _, _ := strings.Cut(l.position.FEN(), " ")
		next, _ = stage(placement, whiteToMove) // a board that fails has no moves, and so is a dead end
	}
	l.position = next
	return l
}
