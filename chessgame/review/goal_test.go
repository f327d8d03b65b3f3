package review_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/review"
)

func TestAGoalIsNotCalledMate(t *testing.T) {
	for _, c := range []struct {
		fen, goal, moves, want string // want explains the first move
	}{
		{"8/8/8/P2k4/8/8/8/K7 b", "white promote", "Ke5 a6 Kd6 a7 Kc7 a8=Q", "Allows a win in 3"},
		{"4k/1****/5/****1/R4 w", "white reach a5 in 4", "Rb1 Kd5", "Allows a win in 3"},
		{"3k/4/4/R2K w", "white reach a4 in 1", "Ra2", "Loses the game at once"},
		{"k4/5/2K2/5/3R1 b", "black survive in 2", "Kb5 Re1 Ka5 Re2", ""},
		{"1k3/5/1K3/5/3R1 b", "black survive in 1", "Ka5 Rd5", "Allows mate in 1"},
	} {
		goal, goalErr := board.ParseGoal(c.goal)
		start, err := board.Stage(board.Chess, c.fen, goal)
		game := board.NewGame(start)
		for text := range strings.FieldsSeq(c.moves) {
			m, moveErr := game.Position().ParseMove(text)
			err = errors.Join(err, moveErr, game.Play(m))
		}
		if err := errors.Join(goalErr, err); err != nil {
			t.Fatalf("%s: %v", c.fen, err)
		}
		report := analyze(t, game, review.Options{Nodes: 20_000, HashMB: 1})
		if got := report.Plies[0].Explanation.String(); got != c.want {
			t.Errorf("%s: %v is explained as %q, want %q", c.fen, report.Plies[0], got, c.want)
		}
		end := report.Plies[len(report.Plies)-1].After
		if winner, won := game.Winner(); won && end.Chance(winner) != 100 {
			t.Errorf("%s: %v has won, with chances of %v", c.fen, winner, end.Chance(winner))
		}
	}
}
