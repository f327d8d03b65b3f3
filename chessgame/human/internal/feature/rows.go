package feature

import "github.com/intermezzo/intermezzo/chessgame/board"

// A Row is the number of one fact, and of the network's weights for it.
type Row uint16

// The sizes of the network's input. Any change to the facts needs a new model file format.
const (
	PerMove      = 49 // how many facts hold of each move
	positionRows = 1000
	moveRows     = 2834
	Rows         = positionRows + moveRows
)

// The first two rows are not switched on or off, but scaled as [RatingScales] says.
const ratingRows = 2

// RatingUnit stands for one in the result of [RatingScales].
const RatingUnit = 1024

// RatingScales returns how strongly rows 0 and 1 count for a rating. They are a line and a
// parabola, so that play changes smoothly with the rating.
func RatingScales(rating int) [ratingRows]int32 {
	line := int32(rating-1500) * RatingUnit / 600
	return [...]int32{line, line * line / (2 * RatingUnit)}
}

// A sheet takes the answers to a fixed series of questions. Each possible answer has a row of its own.
type sheet struct {
	rows []Row
	next int // the first row of the next question
	kind int // of the moving piece, from 0 to 5
}

// put records an answer from 0 to choices-1.
func (s *sheet) put(answer, choices int) {
	s.rows = append(s.rows, Row(s.next+answer))
	s.next += choices
}

// byPiece records an answer whose meaning depends on the kind of piece that moves.
func (s *sheet) byPiece(answer, choices int) { s.put(s.kind*choices+answer, 6*choices) }

// grade returns how many of the steps n has reached.
func grade(n int, steps ...int) (reached int) {
	for _, step := range steps {
		reached += bit(n >= step)
	}
	return reached
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

func clamp(n, low, high int) int { return min(max(n, low), high) }

// trend is 0, 1 or 2 for a change that is negative, zero or positive.
func trend(change int) int { return bit(change >= 0) + bit(change > 0) }

func abs(n int) int { return max(n, -n) }

// distance counts a king's steps.
func distance(a, b board.Square) int { return max(abs(a.File()-b.File()), abs(a.Rank()-b.Rank())) }

// upTo counts the squares of a set, but no further than limit.
func upTo(limit int, set board.Bitboard) int { return min(set.Count(), limit) }
