package engine_test

import (
	"errors"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

func TestCompareScoresEachCandidate(t *testing.T) {
	game := newGame(t, "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1")
	moves := []engine.ScoredMove{{Move: parse(t, game, "Qg6")}, {Move: parse(t, game, "Qg8")}, {Move: parse(t, game, "Qg2")}, {}}
	best, err := engine.Compare(t.Context(), game, engine.Level{Depth: 3}, moves)
	if want := (engine.ScoredMove{Move: parse(t, game, "Qg7"), Score: engine.Mate(1)}); err != nil || best != want {
		t.Errorf("the best is %v, %v; want %v", best, err, want)
	}
	for i, want := range []engine.Score{engine.Draw, engine.Draw, engine.Mate(2), engine.Mate(0)} {
		if moves[i].Score != want {
			t.Errorf("%v scores %v, want %v", moves[i].Move, moves[i].Score, want)
		}
	}
	if _, err := engine.Compare(t.Context(), after(t, game, best.Move), engine.Level{}, nil); !errors.Is(err, engine.ErrNoMove) {
		t.Errorf("after mate: got %v", err)
	}
}

func TestCompareOutOfNodesStillFinishesDepthOne(t *testing.T) {
	game := newGame(t, kiwipete)
	compare := func(level engine.Level) (all [4]engine.ScoredMove) {
		for i, san := range []string{"Bxa6", "dxe6", "Qxf6"} {
			all[i].Move = parse(t, game, san)
		}
		var err error
		if all[3], err = engine.Compare(t.Context(), game, level, all[:3]); err != nil || all[3].Move == board.NoMove {
			t.Fatal(all, err)
		}
		return all
	}
	if cut, shallow := compare(engine.Level{Depth: 9, Nodes: 1}), compare(engine.Level{Depth: 1}); cut != shallow {
		t.Errorf("got %v, want the scores of depth 1, %v", cut, shallow)
	}
}
