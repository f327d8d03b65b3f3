package puzzle_test

import (
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/puzzle"
)

// A slowest keeps the longest of many frames.
type slowest struct {
	took time.Duration
	name string
}

// time repeats a frame while it seems to be the longest, since the least of its times leaves out what else the
// machine was doing.
func (s *slowest) time(name string, frame func()) {
	took := time.Hour
	for try := 0; try < 7 && took > s.took; try++ {
		start := time.Now()
		frame()
		took = min(took, time.Since(start))
	}
	if took > s.took {
		*s = slowest{took, name}
	}
}

// report names the slowest frame, and gives its time beside that of engine.Master's slowest move in the same puzzles.
func (s *slowest) report(b *testing.B, puzzles []puzzle.Puzzle) {
	var peer slowest
	master := engine.New(engine.Master(), nil)
	for _, p := range puzzles {
		peer.time(p.ID, func() {
			_, err := master.BestMove(b.Context(), engine.Request{Game: board.NewGame(p.Position)})
			must(b, err)
		})
	}
	b.Log("the slowest is", s.name)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(s.took.Seconds()*1000, "worst-ms")
	b.ReportMetric(peer.took.Seconds()*1000, "engine.Master-worst-ms")
}

// BenchmarkSlowestStart deals each embedded puzzle by itself, and shows it.
func BenchmarkSlowestStart(b *testing.B) {
	var frame slowest
	puzzles := shippedPuzzles(b)
	for b.Loop() {
		for _, p := range puzzles {
			frame.time(p.ID, func() { startAlone(b, p).Scene() })
		}
	}
	frame.report(b, puzzles)
}

// BenchmarkSlowestVerdict judges every legal move, right or wrong, and shows the result.
func BenchmarkSlowestVerdict(b *testing.B) {
	var frame slowest
	puzzles := shippedPuzzles(b)
	for b.Loop() {
		eachMove(b, puzzles, func(name string, game challenge.Game, move string) {
			frame.time(name, func() { afterAction(b, game, move).Scene() })
		})
	}
	frame.report(b, puzzles)
}

// BenchmarkSlowestReply works out and shows the opponent's answer to each of those moves. That takes about a minute.
func BenchmarkSlowestReply(b *testing.B) {
	var frame slowest
	puzzles := shippedPuzzles(b)
	for b.Loop() {
		eachMove(b, puzzles, func(name string, game challenge.Game, move string) {
			judged := afterAction(b, game, move)
			if step, due := judged.Next(0); due && step.Think != nil {
				frame.time(name, func() {
					reply, err := step.Think(b.Context())
					must(b, err)
					afterAction(b, judged, reply).Scene()
				})
			}
		})
	}
	frame.report(b, puzzles)
}

// eachMove visits every legal move at each of the solver's turns in the puzzles' lines.
func eachMove(b *testing.B, puzzles []puzzle.Puzzle, visit func(name string, game challenge.Game, move string)) {
	for _, p := range puzzles {
		game := startAlone(b, p)
		for _, right := range p.Solution {
			for _, action := range game.Actions() {
				visit(p.ID+" "+action.Text, game, action.Text)
			}
			game = afterAction(b, game, right.String())
		}
	}
}

func startAlone(b *testing.B, p puzzle.Puzzle) challenge.Game {
	pack, err := puzzle.NewPack(p)
	must(b, err)
	definition := puzzle.New(puzzle.WithSource(pack))
	setup, err := definition.Deal(challenge.Ticket{Tier: p.Tier})
	must(b, err)
	game, err := definition.Start(setup)
	must(b, err)
	return game
}

func afterAction(b *testing.B, game challenge.Game, action string) challenge.Game {
	next := game.(challenge.Cloner).Clone()
	if _, err := next.Apply(action); err != nil {
		b.Fatal(err)
	}
	return next
}
