package review_test

import (
	"context"
	"fmt"
	"log"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/review"
)

func ExampleAnalyze() {
	game := board.NewGame(board.Chess.Start())
	for _, text := range []string{"e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7#"} {
		move, _ := game.Position().ParseMove(text)
		if err := game.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	report, err := review.Analyze(context.Background(), game, review.Options{Nodes: 10_000})
	if err != nil {
		log.Fatal(err)
	}
	for _, ply := range report.Plies {
		if ply.Verdict == review.Blunder {
			fmt.Println(ply, ply.Explanation)
		}
	}
	// Output: 3... Nf6?? Allows mate in 1
}
