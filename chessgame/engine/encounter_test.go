package engine_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

func encounter(t *testing.T, fen, goalText string) *board.Game {
	t.Helper()
	goal, err := board.ParseGoal(goalText)
	if err != nil {
		t.Fatal(err)
	}
	start, err := board.Stage(board.Chess, fen, goal)
	if err != nil {
		t.Fatal(err)
	}
	return board.NewGame(start)
}

func TestSearchCountsTheMovesToAGoal(t *testing.T) {
	for _, c := range []struct {
		fen, goal string
		want      engine.Score
	}{
		{"7k/8/8/P7/8/8/8/K7 w", "white promote", engine.Mate(3)},
		{"7k/8/8/P7/8/8/8/K7 w", "white promote in 3", engine.Mate(3)},
		{"7k/8/8/P7/8/8/8/K7 b", "white promote in 2", engine.Mate(2)}, // Black has only to wait
		{"4k/1****/5/****1/R4 w", "white reach a5", engine.Mate(4)},
		{"k4/5/2K2/5/1R3 w", "white mate in 2", engine.Mate(2)},
		{"k4/5/1K3/5/4R b", "black survive in 3", engine.Mate(-1)},
		{"k4/5/5/5/3RK b", "black survive in 1", engine.Mate(1)},
	} {
		if got := search(t, smallSearcher(), encounter(t, c.fen, c.goal), engine.Limits{Depth: 9}).Lines[0].Score; got != c.want {
			t.Errorf("%s, %s: the score is %v, want %v", c.fen, c.goal, got, c.want)
		}
	}
}

func TestUpperLevelsPlayForTheGoal(t *testing.T) {
	for _, c := range []struct{ name, fen, goal, moves string }{
		{"gives the queen for the last pawn", "q6k/8/8/8/8/8/P7/KR6 b", "white promote", "Qxa2#"},
		{"blocks the pawn, and leaves the rook", "6/P5/6/3b2/4R1/6 b", "white promote", "Ba6"},
		{"bars the rook's way, and leaves the knight", "1*3/3rr/1*3/1*3/R*1N1 b", "white reach a5", "Ra4"},
		{"guards the square from the king", "5k/6/K5/6/3r2/4N1 b", "white reach a5 b5", "Rd5"},
		{"takes the target, and leaves the queen", "n4k/6/6/6/R2q2/5K w", "white capture a6", "Rxa6#"},
		{"flees with the target, and leaves the queen", "n4k/2*3/6/5r/R4Q/4K1 b", "white capture a6", "Nb4"},
	} {
		for name, level := range upperTiers {
			for seed := range uint64(5) {
				game := encounter(t, c.fen, c.goal)
				if got := game.Position().SAN(bestMove(t, level, game, seed)); !slices.Contains(strings.Fields(c.moves), got) {
					t.Errorf("%s: %s plays %s, want %s", c.name, name, got, c.moves)
				}
			}
		}
	}
}

// The goal lies beyond every level's depth, so that only the evaluation can lead there.
func TestEveryLevelFindsItsWayThroughAMaze(t *testing.T) {
	for name, level := range tiers {
		game := encounter(t, "k1*5/***1****/8/*******1/8/1*******/8/7K w", "white reach h8 in 40")
		for game.Status() == board.Ongoing {
			play(t, game, bestMove(t, level, game, 1))
		}
		if game.Status() != board.GoalReached {
			t.Errorf("%s ends in %v at %v", name, game.Status(), game.Position())
		}
	}
}

var encounters = []struct{ fen, goal string }{
	{"r1k1r/pp1pp/2*2/5/RNK1R w", "white reach c5 in 12"},
	{"1n2k1/6/2**2/6/PPP3/2K3 w", "white promote in 20"},
	{"rn2k1/pp4/6/2*3/4PP/1RB1K1 w", "white capture b6 in 15"},
	{"r2qk2r/8/8/8/8/8/2PPPP2/3NKB2 w", "white survive in 12"},
	{"r3r/5/2*2/5/1N1N1 w", "white survive in 10"},
	{"2k2/5/5/5/R3R w", "white mate in 8"},
	{"nbr/3/3/RBN w", "black capture"},
}

// winsAgainstNovice plays one side of an encounter twenty times.
func winsAgainstNovice(t *testing.T, start *board.Game, side board.Color, choose func(*board.Game, uint64) board.Move) (wins int) {
	t.Helper()
	for seed := range uint64(20) {
		game := start.Clone()
		for game.Status() == board.Ongoing {
			if game.Position().Turn() == side {
				play(t, game, choose(game, seed))
			} else {
				play(t, game, bestMove(t, engine.Novice(), game, seed))
			}
		}
		if winner, won := game.Winner(); won && winner == side {
			wins++
		}
	}
	return wins
}

func TestMasterDoesBetterThanChanceOnEitherSideOfAGoal(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, c := range encounters {
		for _, side := range []board.Color{board.White, board.Black} {
			start := encounter(t, c.fen, c.goal)
			chance := winsAgainstNovice(t, start, side, func(game *board.Game, _ uint64) board.Move {
				moves := game.Position().LegalMoves()
				return moves[random.IntN(len(moves))]
			})
			master := winsAgainstNovice(t, start, side, func(game *board.Game, seed uint64) board.Move {
				return bestMove(t, engine.Master(), game, seed)
			})
			t.Logf("%s, as %v: Master wins %d, and chance %d", c.goal, side, master, chance)
			if master <= chance {
				t.Errorf("%s, %s, as %v: Master is no better than chance", c.fen, c.goal, side)
			}
		}
	}
}

// A hunter that cannot win against the best defence still takes what it is given.
func TestTheLimitDoesNotMakeAnOpponentGiveUp(t *testing.T) {
	for seed := range uint64(10) {
		game := encounter(t, "r6k/8/8/8/8/8/Q4PPP/6K1 b", "white survive in 1")
		if got := game.Position().SAN(bestMove(t, engine.Level{Depth: 4}, game, seed)); got != "Rxa2" {
			t.Errorf("it plays %s, want Rxa2", got)
		}
	}
}

// The prover prunes nothing, so it is a second opinion on the search. Both meet every odd board here.
func TestTheSearchAndTheProverAgreeInEncounters(t *testing.T) {
	random, wary := rand.New(rand.NewPCG(3, 4)), engine.Journeyman()
	wary.Vigilant, wary.WaryMoves = true, 1
	proofs := 0
	for _, c := range encounters {
		for seed := range uint64(3) {
			for game := encounter(t, c.fen, c.goal); game.Status() == board.Ongoing; {
				p := game.Position()
				bestMove(t, wary, game, seed)
				if line, proven := engine.ProveMate(p, p.Turn(), 2); proven {
					proofs++
					end := game.Clone()
					for _, m := range line {
						play(t, end, m)
					}
					score := search(t, smallSearcher(), board.NewGame(p), engine.Limits{Depth: 6}).Lines[0].Score
					if winner, won := end.Winner(); !won || winner != p.Turn() || score < engine.Mate(2) {
						t.Errorf("%v, %s: %v is proven, ends in %v, and the search says %v", p, c.goal, line, end.Status(), score)
					}
				}
				moves := p.LegalMoves()
				play(t, game, moves[random.IntN(len(moves))])
			}
		}
	}
	if proofs < 20 {
		t.Errorf("only %d wins were proven", proofs)
	}
}

func TestAThirdCheckIsWorthAQueen(t *testing.T) {
	start, err := board.ParseFEN(board.ThreeCheck, "rnbqkbnr/ppp2ppp/8/3pp2Q/8/4P3/PPPP1PPP/RNB1K1NR w KQkq - 1+3 0 9")
	if err != nil {
		t.Fatal(err)
	}
	for name, level := range tiers {
		game := board.NewGame(start)
		if m := bestMove(t, level, game, 1); after(t, game, m).Status() != board.ThreeChecks {
			t.Errorf("%s plays %v", name, m)
		}
	}
}
