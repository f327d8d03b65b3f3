package engine_test

import (
	"context"
	"fmt"
	"log"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

func Example() {
	start, err := board.ParseFEN(board.Chess, "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1")
	if err != nil {
		log.Fatal(err)
	}
	opponent := engine.New(engine.Journeyman(), nil)
	move, err := engine.Choose(context.Background(), opponent, engine.Request{Game: board.NewGame(start), Seed: 7})
	fmt.Println(start.SAN(move), err)
	// Output: Ra8# <nil>
}

func ExampleSearcher() {
	start, err := board.ParseFEN(board.Chess, "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1")
	if err != nil {
		log.Fatal(err)
	}
	var searcher engine.Searcher
	result, err := searcher.Search(context.Background(), board.NewGame(start), engine.Limits{Depth: 10})
	fmt.Println(start.SAN(result.Best()), result.Lines[0].Score, err)
	// Output: Ra6 #2 <nil>
}
