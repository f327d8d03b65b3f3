package solo

import (
	"math/rand/v2"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

// A Tier says what the solver must find in a deal.
type Tier struct {
	ID     challenge.TierID
	Detail string
	// Sketch proposes a position, whose MovesLeft is the most that its shortest win may take.
	Sketch func(*rand.Rand) Position
	// Shortest is the least that the shortest win may take, and Spare how many moves the player gets beyond it.
	Shortest, Spare int
	// Hardest and Easiest are the lowest and the highest odds.
	Hardest, Easiest Odds
	// Reserve is dealt in the rare case that no sketch passes in time.
	Reserve Deal
}

// Work is counted in moves tried. Dealing starts no sketch after dealingWork, so that it fits in a frame.
const (
	dealingWork   = 80_000
	sketchingWork = 10    // what drawing a sketch counts as
	provingWork   = 6_000 // after which a sketch is dropped
)

// deal counts in integers alone, so a seed gives the same deal on every platform.
func (t Tier) deal(seed challenge.Seed) Deal {
	random, s := seed.Rand(), newSolver(0)
	for work := 0; work < dealingWork; work += sketchingWork + provingWork - s.work {
		s.restart(provingWork)
		if p := t.Sketch(random); t.admits(&p, s) {
			return Deal{Diagram: p.Diagram(), Moves: p.MovesLeft}
		}
	}
	return t.Reserve
}

// admits proves that a sketch can be won and belongs to the tier, and settles its number of moves.
func (t Tier) admits(p *Position, s *solver) bool {
	most := p.MovesLeft
	if most < t.Shortest {
		return false
	}
	for p.MovesLeft = p.toTake(); s.odds(p).Random == 0; p.MovesLeft++ {
		if p.MovesLeft >= most {
			return false
		}
	}
	if p.MovesLeft < t.Shortest {
		return false
	}
	p.MovesLeft += t.Spare
	odds := s.odds(p)
	return !s.exhausted() && t.Hardest.atMost(odds) && odds.atMost(t.Easiest)
}

func (o Odds) atMost(other Odds) bool { return o.Random <= other.Random && o.Greedy <= other.Greedy }

// AnyOf draws one of some squares, and returns NoSquare if there are none.
func AnyOf(random *rand.Rand, squares board.Bitboard) board.Square {
	for range random.IntN(max(squares.Count(), 1)) {
		squares &= squares - 1
	}
	return squares.First()
}

// Homes returns the free squares on which a piece may start. A pawn never stands on the first or the last rank.
func (p *Position) Homes(kind board.Kind) board.Bitboard {
	if kind == board.Pawn {
		return p.Free() &^ board.RankSquares(0) &^ board.RankSquares(p.Ranks-1)
	}
	return p.Free()
}
