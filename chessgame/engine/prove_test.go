package engine_test

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

func TestProveMate(t *testing.T) {
	const none = -1
	for name, tc := range map[string]struct {
		fen           string
		within, plies int
	}{
		"mate already":        {"R5k1/5ppp/8/8/8/8/8/6K1 b - -", 0, 0},
		"by castling":         {"4rkr1/4p1p1/8/8/8/8/8/4K2R w K -", 3, 1},
		"by underpromotion":   {"6nb/5Ppk/6pp/8/8/8/8/K7 w - -", 1, 1},
		"with a quiet move":   {"kbK5/pp6/1P6/8/8/8/8/R7 w - -", 2, 3},
		"one move too few":    {"kbK5/pp6/1P6/8/8/8/8/R7 w - -", 1, none},
		"defender to move":    {"kbK5/pp6/RP6/8/8/8/8/8 b - -", 1, 2},
		"the longest defence": {"7k/8/8/8/8/8/R7/KR6 b - -", 3, 6},
		"stalemate":           {"7k/5Q2/6K1/8/8/8/8/8 b - -", 3, none},
		"the opening":         {board.Chess.Start().FEN(), 3, none},
	} {
		position, err := board.ParseFEN(board.Chess, tc.fen)
		if err != nil {
			t.Fatal(err)
		}
		line, ok := engine.ProveMate(position, board.White, tc.within)
		if ok != (tc.plies != none) || ok && len(line) != tc.plies {
			t.Errorf("%s: got %v, %v, want %d plies", name, line, ok, tc.plies)
		}
		game := board.NewGame(position)
		for _, move := range line {
			if err := game.Play(move); err != nil {
				t.Fatal(err)
			}
		}
		if ok && game.Status() != board.Checkmate {
			t.Errorf("%s: %v does not mate", name, line)
		}
	}
}

// Records of puzzles hold the lines that ProveMate chose, so a faster proof must choose the same.
func TestProveMateKeepsItsLines(t *testing.T) {
	lines, mates := crc32.NewIEEE(), 0
	dice := rand.NewPCG(1, 1)
	for game := range 40 {
		position := []board.Variant{board.Chess, board.Microchess}[game%2].Start()
		for ply := 0; ply < 120 && position.HasLegalMove(); ply++ {
			for _, attacker := range []board.Color{board.White, board.Black} {
				if line, ok := engine.ProveMate(position, attacker, 2+(ply%8+1)/8); ok {
					fmt.Fprintln(lines, game, ply, line)
					mates++
				}
			}
			moves := position.LegalMoves()
			position.PlayUnchecked(moves[dice.Uint64()%uint64(len(moves))], &position)
		}
	}
	if got, want := fmt.Sprintf("%d mates, %08x", mates, lines.Sum32()), "216 mates, f154b7ba"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestMateIsTheInverseOfMateIn(t *testing.T) {
	for _, want := range []int{-20, -1, 0, 1, 2, 20} {
		if got, ok := engine.Mate(want).MateIn(); !ok || got != want {
			t.Errorf("Mate(%d) is mate in %d, %v", want, got, ok)
		}
	}
}
