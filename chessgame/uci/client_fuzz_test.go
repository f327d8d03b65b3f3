package uci

import (
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

func FuzzEngineInfo(f *testing.F) {
	f.Add("info depth 9 multipv 1 score cp 31 nodes 400 pv e2e4 e7e5 e1e8\ninfo multipv 2 score mate -3 pv f2f3")
	f.Add("info multipv 9 score cp 99999999999 upperbound pv\ninfo string score cp 1 pv e2e4")
	f.Fuzz(func(t *testing.T, output string) {
		var result engine.Result
		for line := range strings.Lines(output) {
			readInfo(&result, board.Chess.Start(), strings.Fields(line))
		}
		for _, line := range result.Lines {
			game := board.NewGame(board.Chess.Start())
			for _, move := range line.Moves {
				if err := game.Play(move); err != nil {
					t.Fatal(err)
				}
			}
		}
	})
}
