package feature

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// eachPosition plays random games, which reach stranger positions than people do.
func eachPosition(games int, visit func(*History)) {
	random := rand.New(rand.NewPCG(1, 2))
	var h History
	for range games {
		h.Reset(board.Chess.Start())
		for moves := h.now.LegalMoves(); len(moves) > 0 && h.ply < 250; moves = h.now.LegalMoves() {
			visit(&h)
			h.Play(moves[random.IntN(len(moves))])
		}
	}
}

func TestRowsRiseAndStayInTheirPartOfTheTable(t *testing.T) {
	var f Facts
	check := func(h *History, rows []Row, low, high Row) {
		if !slices.IsSorted(rows) || len(slices.Compact(slices.Clone(rows))) != len(rows) || rows[0] < low || rows[len(rows)-1] >= high {
			t.Fatalf("%v: rows %v, want them rising from %d to below %d", h.now, rows, low, high)
		}
	}
	eachPosition(15, func(h *History) {
		f.Extract(h, UnknownPace)
		check(h, f.Position, ratingRows, positionRows)
		for i := range f.Moves {
			check(h, f.OfMove(i), positionRows, Rows)
		}
	})
	if got := len(f.move.rows) + 2; got != PerMove {
		t.Errorf("a move has %d facts, want %d", got, PerMove)
	}
}
