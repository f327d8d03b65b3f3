package human_test

import (
	"crypto/sha256"
	"fmt"
	"sync"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/human"
)

// The players run at once, so that the race detector also sees them share the model and the search's memory.
func TestPlayFingerprint(t *testing.T) {
	var group sync.WaitGroup
	for want, config := range map[string]human.Config{
		"01591a39d2f6c46a": {Rating: 600},
		"4a037d7af2e55f64": {Rating: 800},
		"422045b7a86374c2": {Rating: 1100},
		"e07f138044d96072": {Rating: 1350},
		"be2dae360a127889": {Rating: 1550},
		"01c50e303d5702ee": {Rating: 2200},
		"f737651a402174a5": {Rating: 1234, Style: human.Style{Attack: 70, Trades: -40, Opening: "c4 e5"}},
	} {
		group.Go(func() {
			today := must(human.New(config))
			player, hash := today.InSecondRelease(), sha256.New()
			hash.Write([]byte(player.Version()))
			for seed := range uint64(3) {
				for game := gameAfter("", ""); game.Status() == board.Ongoing; {
					m := moveOf(player, game, seed)
					// From the usual start, only the endings of three men are played otherwise today.
					if p := game.Position(); p.Occupied().Count() > 3 && (moveOf(today, game, seed) != m || today.Resigns(game) != player.Resigns(game)) {
						t.Errorf("%d no longer plays %v in %v", config.Rating, m, p)
					}
					hash.Write(fmt.Appendln(nil, m, player.Resigns(game), player.Effort(game)))
					play(game, m)
				}
			}
			if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != want {
				t.Errorf("%d: got %q, want %q. Records depend on this play. Once it is released, keep it, and give new play a new version.",
					config.Rating, got, want)
			}
		})
	}
	group.Wait()
}
