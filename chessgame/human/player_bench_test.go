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

// timeEach times some work in each game. Each game keeps its best time,
// which other work on the machine disturbs least.
func timeEach(b *testing.B, name string, games []*board.Game, work func(game *board.Game, seed uint64)) {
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
		for unit, percent := range map[string]int{"median-ms": 50, "p99-ms": 99, "worst-ms": 100} {
			b.ReportMetric(times[len(times)*percent/100-1].Seconds()*1000, unit)
		}
	})
}

func moving(player engine.Engine) func(*board.Game, uint64) {
	return func(game *board.Game, seed uint64) { moveOf(player, game, seed) }
}

// BenchmarkMove times 1,000 positions from people's games, beside the search that errs on purpose.
func BenchmarkMove(b *testing.B) {
	sample, games := sampleTurns(b), make([]*board.Game, 1000)
	for i := range games {
		games[i] = sample[i*len(sample)/len(games)].game()
	}
	timeEach(b, "Predict", games, func(game *board.Game, _ uint64) { human.Builtin().Predict(game, 1550) })
	for _, rating := range []human.Rating{800, 1550, 2200} {
		timeEach(b, fmt.Sprint(rating), games, moving(newPlayer(rating)))
	}
	timeEach(b, "engine.Master", games, moving(engine.New(engine.Master(), nil)))
}

// BenchmarkElsewhere times the slowest rating in each game that the model does not know, beside the
// Master tier in chess. The positions come from the player's own games.
func BenchmarkElsewhere(b *testing.B) {
	positionsFrom := func(start *board.Game) (games []*board.Game) {
		for seed := uint64(0); len(games) < 500; seed++ {
			for game := start.Clone(); game.Status() == board.Ongoing; play(game, moveOf(newPlayer(1200), game, seed)) {
				games = append(games, game.Clone())
			}
		}
		return games
	}
	timeEach(b, "peer", positionsFrom(gameAfter("", "")), moving(newPlayer(1550)))
	for _, start := range gamesElsewhere() {
		name := start.Start().Variant().String()
		if goal := start.Start().Variant().Goal(); goal.Kind != "" {
			name = goal.String()
		}
		timeEach(b, name, positionsFrom(start), moving(newPlayer(human.MaxRating)))
	}
}

func BenchmarkEffort(b *testing.B) {
	player, game := newPlayer(1550), gameAfter("", "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 O-O a6")
	for b.Loop() {
		player.Effort(game)
	}
}
