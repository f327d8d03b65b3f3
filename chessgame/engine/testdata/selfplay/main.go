// Selfplay prints seeded games and a full-strength search, for comparing platforms.
package main

import (
	"context"
	"fmt"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

func main() {
	ctx := context.Background()
	for _, variant := range []board.Variant{board.Chess, board.Microchess} {
		for i, level := range []engine.Level{engine.Novice(), engine.Apprentice(), engine.Journeyman(), engine.Master(), {Depth: 3}} {
			game := board.NewGame(variant.Start())
			for ply := 0; ply < 60 && game.Status() == board.Ongoing; ply++ {
				move, err := engine.New(level, nil).BestMove(ctx, engine.Request{Game: game, Seed: 1<<63 + uint64(i)})
				if err != nil || game.Play(move) != nil {
					panic(fmt.Sprint(move, err))
				}
			}
			fmt.Println(game.Moves())
		}
		fmt.Println(new(engine.Searcher).Search(ctx, board.NewGame(variant.Start()), engine.Limits{Nodes: 50_000}))
	}
}
