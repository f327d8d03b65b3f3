package engine_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/corentings/chess/v2"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// fastest keeps the best of several timings, which other work on the machine disturbs least.
type fastest struct{ time.Duration }

func (f *fastest) time(work func()) {
	start := time.Now()
	work()
	if took := time.Since(start); f.Duration == 0 || took < f.Duration {
		f.Duration = took
	}
}

func BenchmarkPerft(b *testing.B) {
	for _, c := range []struct {
		name, fen string
		depth     int
	}{{"start", board.Chess.Start().FEN(), 5}, {"kiwipete", kiwipete, 4}} {
		b.Run(c.name, func(b *testing.B) {
			peer, p := startStockfish(b), newGame(b, c.fen).Position()
			peer.setUp(c.fen)
			var ours, theirs fastest
			var leaves uint64
			var reply []string
			for b.Loop() {
				ours.time(func() { leaves = p.Perft(c.depth) })
				theirs.time(func() { reply = peer.ask(fmt.Sprint("go perft ", c.depth), "Nodes searched") })
			}
			if !slices.Contains(reply, fmt.Sprint("Nodes searched: ", leaves)) {
				b.Fatalf("counted %d leaves, but Stockfish says %q", leaves, reply[len(reply)-1])
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(leaves)/ours.Seconds()/1e6, "Mleaves/s")
			b.ReportMetric(theirs.Seconds()/ours.Seconds(), "×stockfish")
		})
	}
}

// BenchmarkNodesPerSecond searches twenty middlegames, each from an empty 16 MB table.
func BenchmarkNodesPerSecond(b *testing.B) {
	const positions, nodes = 20, 100_000
	peer, searcher := startStockfish(b), new(engine.Searcher)
	games := slices.DeleteFunc(gamePositions(b), func(g *board.Game) bool {
		p := g.Position()
		return p.MoveNumber() < 15 || p.MoveNumber() > 25 || !p.OfKind(board.Queen).Several()
	})[:positions]
	var ours, theirs [positions]fastest
	var ourNodes, theirNodes [positions]uint64
	for b.Loop() {
		for i, game := range games {
			searcher.Clear()
			ours[i].time(func() {
				result, err := searcher.Search(b.Context(), game, engine.Limits{Nodes: nodes})
				if ourNodes[i] = result.Nodes; err != nil {
					b.Fatal(err)
				}
			})
			peer.setUp(game.Position().FEN())
			var reply []string
			theirs[i].time(func() { reply = peer.ask(fmt.Sprint("go nodes ", nodes), "bestmove") })
			_, count, _ := strings.Cut(reply[len(reply)-2], " nodes ")
			if _, err := fmt.Sscan(count, &theirNodes[i]); err != nil {
				b.Fatalf("no node count in %q", reply[len(reply)-2])
			}
		}
	}
	rate := func(counts [positions]uint64, times [positions]fastest) float64 {
		var count, seconds float64
		for i := range positions {
			count, seconds = count+float64(counts[i]), seconds+times[i].Seconds()
		}
		return count / seconds
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(rate(ourNodes, ours)/1e6, "Mnodes/s")
	b.ReportMetric(rate(ourNodes, ours)/rate(theirNodes, theirs), "×stockfish")
}

// gamePositions returns 1,000 positions, with their history, spread evenly over tournament games.
func gamePositions(b *testing.B) []*board.Game {
	b.Helper()
	var all []*board.Game
	var game *board.Game
	for _, line := range outsideLines(b, "pgn-real/twic.pgn") {
		if strings.Contains(line, "[") {
			game = board.NewGame(board.Chess.Start())
			continue
		}
		for word := range strings.FieldsSeq(line) {
			if word = word[strings.LastIndex(word, ".")+1:]; word != "" && !strings.ContainsAny(word[:1], "01*") {
				all = append(all, game)
				game = after(b, game, parse(b, game, word))
			}
		}
	}
	sample := make([]*board.Game, 1000)
	for i := range sample {
		sample[i] = all[i*len(all)/len(sample)]
	}
	return sample
}

func timeMaster(b *testing.B, games []*board.Game, times []fastest) {
	for i, game := range games {
		times[i].time(func() { bestMove(b, engine.Master(), game, uint64(i)) })
	}
}

// percentile is in milliseconds.
func percentile(times []fastest, percent int) float64 {
	sorted := slices.SortedFunc(slices.Values(times), func(a, b fastest) int { return int(a.Microseconds() - b.Microseconds()) })
	return sorted[(len(sorted)*percent+99)/100-1].Seconds() * 1000
}

// BenchmarkMasterMove also runs as WebAssembly:
//
//	GOOS=js GOARCH=wasm go test -exec "$(go env GOROOT)/lib/wasm/go_js_wasm_exec" -run '^$' -bench MasterMove -benchtime 3x
func BenchmarkMasterMove(b *testing.B) {
	games := gamePositions(b)
	times := make([]fastest, len(games))
	for b.Loop() {
		timeMaster(b, games, times)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(percentile(times, 50), "median-ms")
	b.ReportMetric(percentile(times, 99), "p99-ms")
	b.ReportMetric(percentile(times, 100), "worst-ms")
}

// BenchmarkMasterBesidePlainSearch takes minutes, nearly all of them in the plain search.
func BenchmarkMasterBesidePlainSearch(b *testing.B) {
	games := gamePositions(b)
	ours, theirs := make([]fastest, len(games)), make([]fastest, len(games))
	for b.Loop() {
		timeMaster(b, games, ours)
		for i, game := range games {
			p := new(chess.Position)
			if err := p.UnmarshalText([]byte(game.Position().FEN())); err != nil {
				b.Fatal(err)
			}
			theirs[i].time(func() { plainSearch(p, 4, -math.MaxInt32, math.MaxInt32) })
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(percentile(ours, 50), "median-ms")
	b.ReportMetric(percentile(theirs, 50), "plain-median-ms")
	b.ReportMetric(percentile(theirs, 100), "plain-worst-ms")
	b.ReportMetric(percentile(theirs, 50)/percentile(ours, 50), "×faster")
}

// BenchmarkWinAtChess counts the 300 tactics that a million nodes solve.
func BenchmarkWinAtChess(b *testing.B) {
	rows, searcher := outsideLines(b, "wac.epd"), new(engine.Searcher)
	var missed []int
	for b.Loop() {
		missed = nil
		for i, row := range rows {
			game := newGame(b, strings.Join(strings.Fields(row)[:4], " "))
			_, answers, _ := strings.Cut(row, " bm ")
			answers, _, _ = strings.Cut(answers, ";")
			best := search(b, searcher, game, engine.Limits{Nodes: 1_000_000}).Best()
			if !slices.ContainsFunc(strings.Fields(answers), func(san string) bool { return parse(b, game, san) == best }) {
				missed = append(missed, i+1)
			}
		}
	}
	b.Log("missed:", missed)
	b.ReportMetric(float64(len(rows)-len(missed)), "solved")
}
