package engine_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

func smallSearcher() *engine.Searcher { return engine.NewSearcher(engine.Options{HashMB: 1}) }

// The node count is the search's fingerprint: only a change that is meant to
// alter its play may alter these. Such a change also moves the tiers' ratings.
func TestNodeCounts(t *testing.T) {
	var got []uint64
	s := smallSearcher()
	for _, fen := range []string{board.Chess.Start().FEN(), kiwipete, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", board.Microchess.Start().FEN()} {
		got = append(got, search(t, s, newGame(t, fen), engine.Limits{Depth: 9}).Nodes)
	}
	if diff := cmp.Diff([]uint64{47179, 81162, 14290, 9971}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestSearchScores(t *testing.T) {
	for fen, want := range map[string]string{
		"6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1":                          "#1",
		"kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1":                          "#2", // by zugzwang
		"r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq -": "#3",
		"7k/8/6K1/8/8/8/8/R7 b - - 0 1":                              "#-1",
		"k3/4/1K2/4/1R2 w - - 0 1":                                   "#2",
		"6k1/6p1/8/7Q/8/8/qr6/7K w - - 0 1":                          "+0.00", // by perpetual check
		"4k3/8/8/8/8/8/8/R3K3 w - - 97 80":                           "+0.00", // by the fifty-move rule
		"4k3/8/8/8/8/8/8/2B1K3 w - - 0 1":                            "+0.00",
	} {
		game := newGame(t, fen)
		line := search(t, smallSearcher(), game, engine.Limits{Depth: 10}).Lines[0]
		for _, m := range line.Moves {
			play(t, game, m)
		}
		if line.Score.String() != want || line.Score.IsMate() != (game.Status() == board.Checkmate) {
			t.Errorf("%s: got %s by %v, want %s", fen, line.Score, line.Moves, want)
		}
	}
}

func TestMultiPVAndRootMoves(t *testing.T) {
	game := newGame(t, "4k3/8/1q3r2/3N4/1b6/8/8/7K w - - 0 1")
	only := []board.Move{parse(t, game, "Nxb4"), parse(t, game, "Kg2"), parse(t, game, "Nxb6"), board.NoMove}
	var depths []int
	result := search(t, smallSearcher(), game, engine.Limits{
		Depth: 3, Moves: only, MultiPV: 99,
		Progress: func(r engine.Result) { depths = append(depths, r.Depth) },
	})
	var firsts []board.Move
	for _, line := range result.Lines {
		firsts = append(firsts, line.Moves[0])
	}
	if result.Best() != only[2] || !slices.Equal(slices.Sorted(slices.Values(firsts)), slices.Sorted(slices.Values(only[:3]))) {
		t.Errorf("got %v, want a line for each of %v with the third first", result.Lines, only[:3])
	}
	if diff := cmp.Diff([]int{1, 2, 3}, depths); diff != "" {
		t.Errorf("progress (-want +got):\n%s", diff)
	}
}

func TestSearchStops(t *testing.T) {
	s, game := smallSearcher(), newGame(t, kiwipete)
	if r := search(t, s, game, engine.Limits{Nodes: 12_345}); r.Nodes != 12_345 {
		t.Errorf("visited %d nodes, want 12345", r.Nodes)
	}
	if r := search(t, s, game, engine.Limits{Nodes: 1, MultiPV: 2}); r.Depth != 1 || len(r.Lines[1].Moves) == 0 {
		t.Errorf("got %v, want two lines at depth 1", r)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r, err := s.Search(ctx, game, engine.Limits{Progress: func(r engine.Result) {
		if r.Depth == 3 {
			cancel()
		}
	}})
	if r.Depth != 3 || r.Best() == board.NoMove || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v; want depth 3 and the cancellation", r, err)
	}
}

func TestClearForgetsEverything(t *testing.T) {
	s, game, limits := smallSearcher(), newGame(t, kiwipete), engine.Limits{Depth: 6}
	first := search(t, s, game, limits)
	if warm, err := s.Search(t.Context(), game, limits); err != nil || warm.Nodes >= first.Nodes {
		t.Errorf("a second search took %d nodes after %d, %v", warm.Nodes, first.Nodes, err)
	}
	if diff := cmp.Diff(first, search(t, s, game, limits)); diff != "" {
		t.Errorf("(-first +after Clear):\n%s", diff)
	}
}

func TestSearchAllocatesNothingPerNode(t *testing.T) {
	s, game := smallSearcher(), newGame(t, kiwipete)
	var r engine.Result
	allocations := testing.AllocsPerRun(1, func() { r = search(t, s, game, engine.Limits{Nodes: 100_000}) })
	// Each iteration allocates only the result that it hands out.
	if limit := 3 * (r.Depth + 1); int(allocations) > limit {
		t.Errorf("%v allocations for %d iterations, want at most %d", allocations, r.Depth, limit)
	}
}

func TestEvaluationIsColourBlind(t *testing.T) {
	swapCase := func(r rune) rune {
		if unicode.IsUpper(r) {
			return unicode.ToLower(r)
		}
		return unicode.ToUpper(r)
	}
	for seed := range rounds(12) {
		variant := []board.Variant{board.Chess, board.Microchess}[seed%2]
		for _, game := range selfPlay(t, engine.Novice(), variant, seed) {
			p := game.Position()
			rows := strings.Split(strings.Map(swapCase, strings.Fields(p.FEN())[0]), "/")
			slices.Reverse(rows)
			mirror := newGame(t, strings.Join(rows, "/")+" "+p.Turn().Other().String()[:1]+" - -").Position()
			if e := engine.DefaultEvaluator(variant); e.Evaluate(&p) != e.Evaluate(&mirror) {
				t.Fatalf("%s is %s, but its mirror is %s", p, e.Evaluate(&p), e.Evaluate(&mirror))
			}
		}
	}
}
