package board_test

import (
	"fmt"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

func Example() {
	game := board.NewGame(board.Chess.Start())
	for _, typed := range []string{"f3", "e7-e5", "Ke3", "g2g4", "qh4"} {
		before := game.Position()
		move, err := before.ParseMove(typed)
		if err == nil {
			err = game.Play(move)
		}
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(before.SAN(move))
	}
	fmt.Println(game.Status())
	// Output:
	// f3
	// e5
	// illegal move "Ke3": the king on e1 cannot move to e3
	// g4
	// Qh4#
	// checkmate
}
