package engine_test

import (
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

func hillGame(t *testing.T, fen string) *board.Game {
	t.Helper()
	start, err := board.ParseFEN(board.KingOfTheHill, fen)
	if err != nil {
		t.Fatal(err)
	}
	return board.NewGame(start)
}

func TestSearchSeesTheRaceToTheGoal(t *testing.T) {
	for fen, want := range map[string]engine.Score{
		"k7/8/8/8/8/8/8/7K w - -":             engine.Mate(3), // bare kings are no draw
		"k7/8/8/8/8/8/8/7K b - -":             engine.Mate(3),
		"8/1k6/8/8/8/8/8/7K w - -":            engine.Mate(-2),
		"kqr5/ppp5/8/8/8/4K3/8/8 w - - 99 90": engine.Mate(1),
	} {
		got := search(t, new(engine.Searcher), hillGame(t, fen), engine.Limits{Depth: 7}).Lines[0].Score
		if got != want {
			t.Errorf("%s scores %v, want %v", fen, got, want)
		}
	}
}

func TestEveryLevelStepsOntoTheGoal(t *testing.T) {
	// A queen is there for the taking.
	for _, fen := range []string{"k7/8/8/7q/6P1/2K5/8/8 w - -", "8/8/2k5/6p1/7Q/8/8/K7 b - -"} {
		for name, level := range tiers {
			for seed := range uint64(10) {
				game := hillGame(t, fen)
				if m := bestMove(t, level, game, seed); after(t, game, m).Status() != "king-in-the-centre" {
					t.Errorf("%s: %s plays %v", fen, name, m)
				}
			}
		}
	}
}

func TestUpperLevelsGuardTheGoal(t *testing.T) {
	// The rook can take a knight, or bar the king's way.
	for _, fen := range []string{"k7/pp6/8/7r/8/4K3/8/7N b - -", "7n/8/4k3/8/7R/8/PP6/K7 w - -"} {
		for name, level := range upperTiers {
			for seed := range uint64(10) {
				game := hillGame(t, fen)
				m := bestMove(t, level, game, seed)
				if next := after(t, game, m).Position(); next.MoveToGoal() != board.NoMove {
					t.Errorf("%s: %s plays %v", fen, name, m)
				}
			}
		}
	}
}

func TestMasterBeatsNoviceInEveryVariant(t *testing.T) {
	for _, variant := range board.Variants() {
		const games = 10
		wins := 0
		for seed := range uint64(games) {
			game, master := board.NewGame(variant.Start()), board.Color(seed%2)
			for game.Status() == board.Ongoing {
				level := engine.Novice()
				if game.Position().Turn() == master {
					level = engine.Master()
				}
				play(t, game, bestMove(t, level, game, seed))
			}
			if winner, won := game.Winner(); won && winner == master {
				wins++
			}
		}
		if wins < games*7/10 {
			t.Errorf("%v: Master wins %d of %d games", variant, wins, games)
		}
	}
}
