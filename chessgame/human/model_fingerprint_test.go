package human

import (
	"fmt"
	"hash/crc32"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// Records are verified by working out the opponent's moves again, and a model's version covers only
// its file. So the same file must predict the same in every release.
func TestPredictionsArePinned(t *testing.T) {
	hash := crc32.NewIEEE()
	for rating := MinFittedRating; rating <= MaxRating; rating += 400 {
		for game, ply := board.NewGame(board.Chess.Start()), 0; game.Status() == board.Ongoing && ply < 160; ply++ {
			predictions := Builtin().Predict(game, rating)
			for _, prediction := range predictions {
				_, _ = fmt.Fprintln(hash, prediction.Move, prediction.Chance) // a hash never fails
			}
			if err := game.Play(predictions[ply%5/3%len(predictions)].Move); err != nil {
				t.Fatal(err)
			}
		}
	}
	const want = "model a6acfd8b predicts cf7a481b"
	if got := fmt.Sprintf("model %s predicts %08x", Builtin().Version(), hash.Sum32()); got != want {
		t.Errorf("got %q, want %q. If the model is the same, its facts or the engine's evaluation have changed", got, want)
	}
}
