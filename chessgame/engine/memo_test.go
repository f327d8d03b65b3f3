package engine

import (
	"math/rand/v2"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

func TestAMemoScoresAsItsEvaluatorDoes(t *testing.T) {
	for variant, plain := range evaluators {
		remembering, random := &memo{evaluator: plain}, rand.New(rand.NewPCG(1, 1))
		for range 100 {
			for game := board.NewGame(variant.Start()); game.Status() == board.Ongoing; {
				p := game.Position()
				first, again := remembering.Evaluate(&p), remembering.Evaluate(&p)
				if want := plain.Evaluate(&p); first != want || again != want {
					t.Fatalf("%v scores %v and then %v, want %v", p, first, again, want)
				}
				moves := p.LegalMoves()
				if err := game.Play(moves[random.IntN(len(moves))]); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
}
