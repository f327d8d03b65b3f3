package engine_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

func TestEveryTierMatesInOne(t *testing.T) {
	chances := 0
	for seed := range rounds(30) {
		for _, game := range selfPlay(t, engine.Novice(), []board.Variant{board.Chess, board.Microchess}[seed%2], seed) {
			mates := func(m board.Move) bool { return after(t, game, m).Status() == board.Checkmate }
			if !slices.ContainsFunc(game.Position().LegalMoves(), mates) {
				continue
			}
			chances++
			for name, level := range tiers {
				if m := bestMove(t, level, game, seed); !mates(m) {
					t.Errorf("%s played %s in %s", name, m, game.Position())
				}
			}
		}
	}
	if chances == 0 {
		t.Error("no game had a mate in one")
	}
}

func TestEndingsAndPromotions(t *testing.T) {
	for _, c := range []struct {
		name, fen, want string
		status          board.Status
	}{
		{"mates by castling or with the rook", "4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1", "", board.Checkmate},
		{"mates on the hundredth ply", "7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra8#", board.Checkmate},
		{"mates with a new knight", "6nb/5Ppk/6pp/8/8/8/8/K7 w - - 0 1", "f8=N#", board.Checkmate},
		{"promotes", "8/P4ppk/8/8/8/8/8/K7 w - - 0 1", "a8=Q", board.Ongoing},
		{"stalemates rather than lose", "8/8/8/8/8/p7/p2K4/k7 w - - 0 1", "", board.Stalemate},
	} {
		game := newGame(t, c.fen)
		m := bestMove(t, engine.Level{Depth: 4}, game, 1)
		if san, status := game.Position().SAN(m), after(t, game, m).Status(); status != c.status || c.want != "" && san != c.want {
			t.Errorf("%s: played %s (%s), want %s (%s)", c.name, san, status, c.want, c.status)
		}
	}
}

func TestStrengthFollowsTheSettings(t *testing.T) {
	for _, pair := range [][2]engine.Level{
		{engine.Apprentice(), engine.Novice()},
		{{Depth: 2}, {Depth: 2, Sloppiness: 500}},
		{{Depth: 2, Sloppiness: 300}, {Depth: 2, Sloppiness: engine.MaxSloppiness}},
		{{Depth: 1}, {Depth: 1, Carelessness: 20}},
	} {
		var mates [2]int
		for seed := range rounds(45) {
			game, side := board.NewGame(board.Chess.Start()), seed%2
			for ; game.Status() == board.Ongoing; side ^= 1 {
				play(t, game, bestMove(t, pair[side], game, seed))
			}
			if game.Status() == board.Checkmate {
				mates[side^1]++
			}
		}
		if mates[0] <= 2*mates[1] {
			t.Errorf("%+v won %d games and %+v won %d", pair[0], mates[0], pair[1], mates[1])
		}
	}
}

// A queen is given away when it can be taken at once, and a deeper search finds
// the move far worse than the best, in a game that was not yet decided.
func TestUpperTiersKeepTheirQueen(t *testing.T) {
	judge := engine.NewSearcher(engine.Options{HashMB: 1})
	score := func(game *board.Game, only ...board.Move) engine.Score {
		return search(t, judge, game, engine.Limits{Depth: 6, Moves: only}).Lines[0].Score
	}
	givesQueen := func(game *board.Game, m board.Move) bool {
		next := after(t, game, m).Position()
		if !slices.ContainsFunc(next.LegalMoves(), func(reply board.Move) bool { return next.Victim(reply).Kind() == board.Queen }) {
			return false
		}
		if game.Position().Effect(m).Captured.Kind() > board.Pawn {
			return false
		}
		best := score(game)
		return max(best, -best) < 1000 && score(game, m) < best-700
	}
	start := board.Chess.Start().FEN()
	traps := []*board.Game{
		newGame(t, start, "e4", "d5", "exd5", "Qxd5", "Nc3"),
		newGame(t, start, "e4", "e5", "Qh5", "Nf6"),
		newGame(t, start, "d4", "d5", "Qd3", "Bf5", "Qb3", "b6", "Qb5+", "Bd7"),
	}
	unguarded := 0
	for seed := range rounds(6) {
		for _, game := range slices.Concat(traps, selfPlay(t, engine.Apprentice(), board.Chess, seed)) {
			for name, level := range upperTiers {
				if m := bestMove(t, level, game, seed); givesQueen(game, m) {
					t.Errorf("%s played %s in %s", name, m, game.Position())
				}
			}
			if givesQueen(game, bestMove(t, engine.Level{Depth: 3, Carelessness: 50}, game, seed)) {
				unguarded++
			}
		}
	}
	if unguarded == 0 {
		t.Error("not even a level without MaxLoss gave a queen away, so these games prove nothing")
	}
}

func TestTiersAvoidDrawsWhenAhead(t *testing.T) {
	games := map[string]*board.Game{
		"stalemate by a queen move": newGame(t, "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1"),
		"stalemate by promotion":    newGame(t, "8/1P6/8/8/8/8/5K2/7k w - - 0 1"),
		"stalemate by capture":      newGame(t, "k7/2n5/1K6/8/8/8/8/2Q5 w - - 0 1"),
		"stalemate on 4×5":          newGame(t, "k3/4/2K1/4/1Q2 w - - 0 1"),
		"the fifty-move rule":       newGame(t, "6k1/5pp1/7p/8/8/8/P7/N2R2K1 w - - 99 80"),
		"a third repetition":        newGame(t, "6k1/5pp1/7p/8/8/8/5PPP/N5K1 b - - 0 1", "Kh7", "Nb3", "Kg8", "Na1", "Kh7", "Nb3", "Kg8", "Na1", "Kh7"),
		"a repetition in reply":     newGame(t, "6k1/5pp1/7p/8/8/1N6/5PPP/6K1 w - - 0 1", "Nc1", "Kh7", "Nb3", "Kg8", "Na1", "Kf8", "Nb3", "Kg8", "Na1", "Kh8"),
	}
	for danger, game := range games {
		for name, level := range tiers {
			for seed := range rounds(12) {
				m := bestMove(t, level, game, seed)
				next := after(t, game, m)
				repeats := func(reply board.Move) bool { return after(t, next, reply).Status() == board.Repetition }
				if next.Status() > board.Checkmate || slices.ContainsFunc(next.Position().LegalMoves(), repeats) {
					t.Errorf("%s: %s played %s with seed %d", danger, name, m, seed)
				}
			}
		}
	}
}

func TestATierThatIsBehindTakesARepetition(t *testing.T) {
	game := newGame(t, "1q4k1/5pp1/7p/8/8/8/5PPP/4N1K1 w - - 0 1", "Kf1", "Kh7", "Kg1", "Kg8", "Kf1", "Kh7", "Kg1", "Kg8")
	if m := bestMove(t, engine.Master(), game, 1); m != parse(t, game, "Kf1") {
		t.Errorf("played %s, want Kf1", m)
	}
}

func TestTwentySeedsGiveTenOpenings(t *testing.T) {
	for name, level := range tiers {
		for _, variant := range []board.Variant{board.Chess, board.Microchess} {
			for _, side := range []board.Color{board.White, board.Black} {
				openings := map[string]bool{}
				for seed := range uint64(20) {
					game := board.NewGame(variant.Start())
					var own []board.Move
					for len(own) < 4 && game.Status() == board.Ongoing {
						if game.Position().Turn() != side {
							play(t, game, bestMove(t, engine.Level{Depth: 2}, game, 0))
							continue
						}
						own = append(own, bestMove(t, level, game, seed))
						play(t, game, own[len(own)-1])
					}
					openings[fmt.Sprint(own)] = true
				}
				if len(openings) < 10 {
					t.Errorf("%s as %s in %s: %d openings", name, side, variant, len(openings))
				}
			}
		}
	}
}

func TestKingsDoNotStroll(t *testing.T) {
	game := newGame(t, board.Chess.Start().FEN(), "e4", "e5", "d3", "d6")
	for name, level := range tiers {
		for seed := range rounds(40) {
			if m := bestMove(t, level, game, seed); game.Position().Effect(m).Piece.Kind() == board.King {
				t.Errorf("%s played %s with seed %d", name, m, seed)
			}
		}
	}
}

func TestSoundPlayChoosesAmongEqualsBySeed(t *testing.T) {
	indifferent := engine.New(engine.Level{Depth: 2}, evaluatorFunc(func(*board.Position) engine.Score { return 0 }))
	game, seen := board.NewGame(board.Chess.Start()), map[board.Move]bool{}
	for seed := range uint64(200) {
		m, err := indifferent.BestMove(t.Context(), engine.Request{Game: game, Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		seen[m] = true
	}
	if len(seen) != 20 {
		t.Errorf("played %d of the 20 equal moves", len(seen))
	}
}
