package microchess

import (
	"flag"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

var tune = flag.Bool("tune", false, "fit the evaluation's weights to self-play, and print them")

type sample struct {
	counts [termCount]int
	phase  int
	points float64 // White's, at the end of the game
}

// TestTune is a logistic regression of game results on the terms of quiet positions.
func TestTune(t *testing.T) {
	if !*tune {
		t.Skip("run with -tune")
	}
	const games, rounds, rate, pull = 5000, 400, 2e4, 2e-8
	var samples []sample
	for seed := range challenge.Seed(games) {
		samples = append(samples, selfPlay(t, seed)...)
	}
	var fitted, momentum [termCount][2]float64
	for i, w := range weights {
		fitted[i] = [2]float64{float64(w.early), float64(w.late)}
	}
	before, _ := misfit(samples, fitted)
	for range rounds {
		_, slope := misfit(samples, fitted)
		for i := queens + 1; i < termCount; i++ {
			for stage := range 2 {
				// The pull towards zero keeps rare terms from running away.
				momentum[i][stage] = 0.9*momentum[i][stage] + slope[i][stage] + pull*fitted[i][stage]
				fitted[i][stage] -= rate * momentum[i][stage]
			}
		}
	}
	after, _ := misfit(samples, fitted)
	var table strings.Builder
	for _, w := range fitted {
		fmt.Fprintf(&table, "{%.0f, %.0f},\n", w[0], w[1])
	}
	t.Logf("%d positions; mean squared error %.5f, then %.5f with:\n%s", len(samples), before, after, &table)
	if after > before {
		t.Error("the fit got worse")
	}
}

func misfit(samples []sample, weights [termCount][2]float64) (loss float64, slope [termCount][2]float64) {
	const scale = 220 // centipawns for one step of log-odds
	n := float64(len(samples))
	for _, s := range samples {
		early := float64(s.phase) / fullPhase
		score := 0.0
		for i, count := range s.counts {
			score += float64(count) * (weights[i][0]*early + weights[i][1]*(1-early))
		}
		expected := 1 / (1 + math.Exp(-score/scale))
		miss := expected - s.points
		loss += miss * miss / n
		step := 2 * miss * expected * (1 - expected) / scale / n
		for i, count := range s.counts {
			slope[i][0] += step * float64(count) * early
			slope[i][1] += step * float64(count) * (1 - early)
		}
	}
	return loss, slope
}

// selfPlay opens with a few random moves, and keeps the quiet positions that [winnable] leaves alone.
func selfPlay(t *testing.T, seed challenge.Seed) (samples []sample) {
	random, player := seed.Rand(), engine.New(engine.Level{Depth: 5, Nodes: 4000}, Evaluator())
	game := board.NewGame(board.Microchess.Start())
	for ply, opening := 0, 2+random.IntN(5); game.Status() == board.Ongoing; ply++ {
		p := game.Position()
		moves := p.LegalMoves()
		move := moves[random.IntN(len(moves))]
		if ply >= opening {
			move, _ = engine.Choose(t.Context(), player, engine.Request{Game: game, Seed: random.Uint64()})
			const probe = 1000
			plain := winnable(&p, board.White, probe) == probe && winnable(&p, board.Black, probe) == probe
			if _, promotes := move.Promotion(); plain && !promotes && !p.InCheck() && p.Victim(move) == board.NoPiece && p.HalfmoveClock() < 20 {
				counts, phase := count(&p)
				samples = append(samples, sample{counts, phase, 0.5})
			}
		}
		if err := game.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	if game.Status() == board.Checkmate {
		for i := range samples {
			samples[i].points = float64(game.Position().Turn()) // Black is 1, and Black is mated
		}
	}
	return samples
}
