package mine_test

import (
	"context"
	"fmt"
	"log"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/puzzle/mine"
)

func Example() {
	game := board.NewGame(board.Chess.Start())
	for text := range strings.FieldsSeq("e4 e5 Bc4 Nc6 Qh5 Nf6") {
		move, err := game.Position().ParseMove(text)
		if err == nil {
			err = game.Play(move)
		}
		if err != nil {
			log.Fatal(err)
		}
	}

	games := mine.Recorded("club", slices.Values([]*board.Game{game})) // or mine.SelfPlay(seed, 500)
	puzzles, err := mine.Miner{}.Mine(context.Background(), games)
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range puzzles {
		fmt.Println(p.ID, p.Tier, p.Position.SAN(p.Solution[0]))
	}
	// Output: club1-4w novice Qxf7#
}
