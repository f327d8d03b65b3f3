package engine

import "fmt"

// Score is the worth of a position to the side to move: hundredths of a pawn,
// or a forced mate. A higher score is always better, so a quick mate outranks
// a slow one. A win by a goal or a rule of the variant counts as mate.
type Score int32

const (
	// Draw is the score of a drawn or level position.
	Draw Score = 0
	// MaxEvaluation bounds, on both sides of zero, the scores that are not mates.
	MaxEvaluation Score = 20000

	mate     Score = 30000 // less one for each ply that it takes
	infinity Score = 32000
)

func matedAt(ply int) Score { return Score(ply) - mate }

// IsMate reports whether either side has a forced mate.
func (s Score) IsMate() bool { return s > MaxEvaluation || s < -MaxEvaluation }

// MateIn returns the number of moves to a forced mate: positive if the side to
// move gives it, negative if it suffers it.
func (s Score) MateIn() (moves int, ok bool) {
	switch {
	case s > MaxEvaluation:
		return int(mate-s+1) / 2, true
	case s < -MaxEvaluation:
		return -int(mate+s) / 2, true
	default:
		return 0, false
	}
}

// String returns pawns, such as "+0.35", or a mate, such as "#3" or "#-2".
func (s Score) String() string {
	if moves, ok := s.MateIn(); ok {
		return fmt.Sprintf("#%d", moves)
	}
	return fmt.Sprintf("%+.2f", float64(s)/100)
}
