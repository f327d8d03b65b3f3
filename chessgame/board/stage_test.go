package board_test

import (
	"errors"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

func stage(base board.Variant, fen, goalText string) (board.Position, error) {
	goal, err := board.ParseGoal(goalText)
	if err != nil {
		return board.Position{}, err
	}
	return board.Stage(base, fen, goal)
}

func staged(t *testing.T, base board.Variant, fen, goal string) board.Position {
	t.Helper()
	p, err := stage(base, fen, goal)
	if err != nil {
		t.Fatalf("%s, %s: %v", fen, goal, err)
	}
	return p
}

func played(t *testing.T, start board.Position, moves string) *board.Game {
	t.Helper()
	game := board.NewGame(start)
	for text := range strings.FieldsSeq(moves) {
		m, err := game.Position().ParseMove(text)
		if err := errors.Join(err, game.Play(m)); err != nil {
			t.Fatalf("%v: %v", game.Position(), err)
		}
	}
	return game
}

func TestGoalsDecideTheGame(t *testing.T) {
	for _, c := range []struct{ fen, goal, moves, want string }{
		{"3k/4/P3/3K w", "white promote in 2", "a3 Kd3 a4=N", "goal-reached white"},
		{"3k/4/P3/3K w", "white promote in 1", "a3", "out-of-moves black"},
		{"1k2/4/P3/3K w", "white promote", "a3 Kxa3", "goal-impossible black"},
		{"3k/4/4/R2K w", "white reach a3 b3", "Ra3", "goal-reached white"},
		{"3k/4/4/N2K w", "white reach b2", "Nb3 Kc4", "ongoing"}, // a knight is enough
		{"4k3/8/8/8/8/8/8/4K2R w K -", "white reach f1", "O-O", "goal-reached white"},
		{"k3/4/1K2/3R w", "white mate in 1", "Rd3", "out-of-moves black"},
		{"k4/5/1K3/5/4R w", "white mate in 1", "Re5", "checkmate white"},
		{"k4/5/1K3/5/4R w", "white reach c3 in 1", "Re5", "checkmate white"},
		{"k4/5/1K3/5/4R w", "black reach c1", "Re5", "checkmate white"},
		{"1k3/5/1K3/5/4R b", "black survive in 1", "Ka5", "ongoing"},
		{"1k3/5/1K3/5/4R b", "black survive in 1", "Ka5 Re5", "checkmate white"},
		{"1k3/5/1K3/5/4R b", "black survive in 1", "Kc5 Re5", "survived black"},
		{"k4/5/1K3/5/2Q2 w", "black survive in 9", "Qc4", "survived black"},
		{"k4/5/5/5/3RK b", "black survive in 9", "Kb5 Ke2 Ka5 Ke1 Kb5 Ke2 Ka5 Ke1", "survived black"},
		{"k4/1R3/5/5/4K b", "black survive in 9", "Kxb4", "survived black"},
		{"r2/3/1R1 w", "white survive in 1", "Ra1 Rxa1", "no-pieces black"},
		{"r2/3/1R1 w", "white reach c3", "Ra1 Ra2 Rxa2", "no-pieces white"},
		{"n1n1/4/4/R3 b", "white capture a4", "Nab2 Ra4 Nd3 Rxc4", "ongoing"},
		{"n1n1/4/4/R3 b", "white capture a4", "Nab2 Rb1 Na3 Rxb2", "goal-reached white"},
		{"n1nk/4/4/R2K w", "white capture", "Rxa4 Kd3 Rxc4", "goal-reached white"},
		{"3n/4/p3/3R b", "white capture a2", "a1=Q Rxa1", "goal-reached white"},
		{"4k2n/3p4/8/4P3/8/8/8/4K3 b", "white capture d7", "d5 exd6", "goal-reached white"},
		{"4k2r/p7/8/8/8/8/8/4K1R1 b k -", "white capture h8", "Kd7 Rh1 Rf8 Rh8 Rf7 Rh7 Kd6 Rxf7", "goal-reached white"},
		{"4k2r/p7/8/8/1B6/B7/8/4K3 w k -", "white capture h8", "Bd2 a6 Bab4 a5 Bbc3 O-O Bb4 a4 Bxf8", "goal-reached white"},
	} {
		game := played(t, staged(t, board.Chess, c.fen, c.goal), c.moves)
		got := game.Status().String()
		winner, won := game.Winner()
		if won {
			got += " " + winner.String()
		}
		p := game.Position()
		if got != c.want || won && game.Status() != board.Survived && p.HasLegalMove() {
			t.Errorf("%s, %s, %s: got %s with the moves %v, want %s", c.fen, c.goal, c.moves, got, p.LegalMoves(), c.want)
		}
	}
}

func TestStageNamesTheFault(t *testing.T) {
	for _, c := range []struct{ fen, goal, want string }{
		{"k2/3/K2 w", "white reach d1", "bad goal: d1 is off the board"},
		{"k2/1*1/K2 w", "white reach b2", "bad goal: b2 is a wall"},
		{"k2/3/K2 w", "white reach a1", "bad goal: it is met at the start"},
		{"k2/3/K2 w", "white reach", "bad goal: reach needs"},
		{"k2/3/K2 w", "white capture", "bad goal: white has nothing to capture"},
		{"k2/3/K2 w", "white capture a3", "bad goal: the king on a3"},
		{"k2/3/K2 w", "white capture b2", "bad goal: there is no black piece to capture on b2"},
		{"k2/3/K2 w", "white promote", "bad goal: white has no pawn"},
		{"k2/3/K2 w", "white survive", "bad goal: survive needs"},
		{"k2/3/K2 w", "white survive in 3", "bad goal: it is met at the start"},
		{"k2/3/K2 w", "white mate a1", "bad goal: mate takes no squares"},
		{"k2/3/K2 w", "white mate in -1", "bad goal: the limit"},
		{"k2/3/K2 w", "white win", `bad goal: the kind "win"`},
		{"n2/3/K2 w", "white mate", "bad goal: black has no king to mate"},
		{"3/3/K2 w", "black reach b2", "bad goal: black has the goal, but no pieces"},
		{"k2/K2 w", "white mate", "bad FEN: a board has 3 to 8 ranks, not 2"},
		{"k8/9/K8 w", "white mate", "bad FEN: a board has 3 to 8 files, not 9"},
		{"k3/3/K2 w", "white mate", "bad FEN: rank 3 has 4 squares, not 3"},
	} {
		_, err := stage(board.Chess, c.fen, c.goal)
		if err == nil || !strings.HasPrefix(err.Error(), c.want) || errors.Is(err, board.ErrBadGoal) == errors.Is(err, board.ErrBadFEN) {
			t.Errorf("%s, %s: got %v, want %s", c.fen, c.goal, err, c.want)
		}
	}
}

func TestVariantsStagedAlikeAreEqual(t *testing.T) {
	for _, base := range board.Variants() {
		if p, err := board.Stage(base, "", board.Goal{Side: board.Black}); p != base.Start() || err != nil {
			t.Errorf("%v is staged as %v, %v", base, p, err)
		}
	}
	const fen, goal = "2k2/pp1pp/2*2/5/RNK1R w", "white reach a5 e5 in 12"
	p := staged(t, board.Gardner, fen, goal)
	runtime.GC()
	if again, err := board.Stage(p.Variant(), p.FEN(), p.Variant().Goal()); again != p || err != nil || p.Variant().Base() != board.Gardner {
		t.Errorf("it is staged again as %v, %v", again, err)
	}
	// Stored games verify only while this holds.
	if want := board.Key(0x886c6c946554b544); p.Key() != want {
		t.Errorf("the key is %#x, want %#x", p.Key(), want)
	}
}

func TestUnusedVariantsAreForgotten(t *testing.T) {
	heapAfter := func(first int) int64 {
		for i := range 20_000 {
			if _, err := board.Stage(board.Chess, "", board.Goal{Kind: board.GoalReach, Squares: board.Bitboard(first+i) << 16}); err != nil {
				t.Fatal(err)
			}
			if i%1000 == 0 {
				runtime.GC()
			}
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	if before, after := heapAfter(1), heapAfter(100_000); after-before > 1<<20 {
		t.Errorf("20,000 variants leave %d bytes behind", after-before)
	}
}

func TestOneSideMovesAgainByPassing(t *testing.T) {
	p := played(t, staged(t, board.Chess, "3/1*1/R2 w", "white reach c3 in 2"), "Ra3").Position()
	p, passed := p.Pass()
	if left, _ := p.MovesLeft(); !passed || left != 1 || played(t, p, "Rc3").Status() != board.GoalReached {
		t.Errorf("passed is %t, with %d moves left in %v", passed, left, p)
	}
}

func TestMoveToGoalMissesNoWin(t *testing.T) {
	for _, c := range [][2]string{
		{"r3k2r/pp4pp/8/8/8/8/PP4PP/R3K2R w KQkq -", "black reach f8 d1"}, {"1nk/p2/3/2P/KN1 w", "white promote"},
		{"rnb1/2*1/4/1RBN w", "white capture a4"}, {"rn1/3/1NR w", "black survive in 99"},
	} {
		for seed := range uint64(30) {
			randomGame(t, staged(t, board.Chess, c[0], c[1]), seed, func(game *board.Game, _ board.Move) {
				p := game.Position()
				wins := slices.DeleteFunc(p.LegalMoves(), func(m board.Move) bool {
					next, _ := p.Play(m)
					winner, decided := next.Decided()
					left, limited := next.MovesLeft()
					return !decided || winner != p.Turn() || limited && left == 0
				})
				if m := p.MoveToGoal(); len(wins) > 0 && !slices.Contains(wins, m) {
					t.Fatalf("%v, %s: got %v, want one of %v", p, c[1], m, wins)
				}
			})
		}
	}
}

func TestRefusalsOnOtherBoards(t *testing.T) {
	walled, alamos := staged(t, board.Chess, "3k/*3/1*2/1P2/R2K w", "white mate"), staged(t, board.LosAlamos, "5k/P5/6/6/6/K5 w", "white mate")
	shuffled := staged(t, board.Chess960, "k7/p7/8/8/8/8/8/RK2RN2 w AE -", "white mate")
	for _, c := range []struct {
		p          board.Position
		move, want string
	}{
		{walled, "Ra4", "the wall on a4"}, {walled, "Ra5", "the wall on a4"}, {walled, "b3", "the wall on b3"},
		{alamos, "a6=B", "a queen, rook or knight: add Q, R or N"},
		{shuffled, "O-O", "a piece between"}, {shuffled, "b1e1", "a piece between"},
	} {
		if _, err := c.p.ParseMove(c.move); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", c.move, err, c.want)
		}
	}
}
