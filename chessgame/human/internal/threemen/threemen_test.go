package threemen

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// value is that of the best move, or of a game that is over.
func value(p *board.Position) Value {
	if !Covers(p) || !p.HasLegalMove() && !p.InCheck() {
		return Draw
	}
	best := -mate - 1
	for _, m := range p.LegalMoves() {
		best = max(best, After(p, m))
	}
	return best
}

// These are well known: a queen mates in at most 10 moves and a rook in 16, and a pawn promotes in 19.
func TestLongestWins(t *testing.T) {
	for kind, want := range map[board.Kind]uint8{board.Queen: 10 + 1, board.Rook: 16 + 1, board.Pawn: 19} {
		var got uint8
		for _, row := range tables[kind]() {
			got = max(got, slices.Max(row[:]))
		}
		if got != want {
			t.Errorf("the highest entry for a %v is %d, want %d", kind, got, want)
		}
	}
}

// The solver has its own few rules, so the tables are put beside those of package board, in either colour.
func TestEachEntryFollowsFromTheMovesThatTheBoardAllows(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, fen := range []string{
		"8/8/8/2p5/8/1k6/8/3K4 b - - 0 1", "7k/8/8/8/8/8/P7/K7 w - - 0 1", "k7/6p1/8/8/8/8/8/7K b - - 0 1",
		"4k3/8/8/8/8/8/8/4K2R w K - 0 1", "3qk3/8/8/8/8/8/8/4K3 b - - 0 1", "8/4P3/8/8/8/k7/8/2K5 w - - 0 1",
	} {
		start, err := board.ParseFEN(board.Chess, fen)
		if err != nil {
			t.Fatal(err)
		}
		for p, steps := start, 0; steps < 5000; steps++ {
			if !Covers(&p) || !p.HasLegalMove() {
				p = start
			}
			moves := p.LegalMoves()
			m := moves[rng.IntN(len(moves))]
			next, _ := p.Play(m)
			want := -value(&next)
			switch {
			case want > promotion && next.OfKind(board.Pawn) != 0:
				want = promotion - 1
			case want > Draw:
				want--
			}
			if got := After(&p, m); got != want {
				t.Fatalf("%v in %v has the value %d, but the moves after it give %d", m, p, got, want)
			}
			p = next
		}
	}
}

// BenchmarkSolve is to be read beside package human's BenchmarkMove.
func BenchmarkSolve(b *testing.B) {
	for _, kind := range []board.Kind{board.Pawn, board.Rook, board.Queen} {
		b.Run(kind.String(), func(b *testing.B) {
			for b.Loop() {
				solve(kind)
			}
		})
	}
}
