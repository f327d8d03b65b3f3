package human_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
)

// BenchmarkMove times 1,000 positions from people's games, beside the search that errs on purpose.
// Each position keeps its best time, which other work on the machine disturbs least.
func BenchmarkMove(b *testing.B) {
	sample, games := sampleTurns(b), make([]*board.Game, 1000)
	for i := range games {
		games[i] = sample[i*len(sample)/len(games)].game()
	}
	timeEach := func(name string, work func(game *board.Game, seed uint64)) {
		b.Run(name, func(b *testing.B) {
			times := slices.Repeat([]time.Duration{time.Hour}, len(games))
			for b.Loop() {
				for i, game := range games {
					start := time.Now()
					work(game, uint64(i))
					times[i] = min(times[i], time.Since(start))
				}
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			for unit, rank := range map[string]int{"median-ms": 499, "p99-ms": 989, "worst-ms": 999} {
				b.ReportMetric(times[rank].Seconds()*1000, unit)
			}
		})
	}
	timeMoves := func(name string, player engine.Engine) {
		timeEach(name, func(game *board.Game, seed uint64) { moveOf(player, game, seed) })
	}
	timeEach("Predict", func(game *board.Game, _ uint64) { human.Builtin().Predict(game, 1550) })
	for _, rating := range []human.Rating{800, 1550, 2200} {
		timeMoves(fmt.Sprint(rating), newPlayer(rating))
	}
	timeMoves("engine.Master", engine.New(engine.Master(), nil))
}

func BenchmarkEffort(b *testing.B) {
	player, game := newPlayer(1550), gameAfter("", "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 O-O a6")
	for b.Loop() {
		player.Effort(game)
	}
}
