package human_test

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/review"
	"github.com/intermezzo/intermezzo/chessgame/uci"
)

const judgeDepth = 8

// A judge is Stockfish with a memory on disk. It judges each position once, so a move
// costs the same whether the person or the player made it.
type judge struct {
	tb        testing.TB
	stockfish *uci.Client
	known     map[board.Key]engine.ScoredMove
	cache     *os.File
}

func newJudge(tb testing.TB) *judge {
	tb.Helper()
	config := uci.Config{Command: "stockfish", Depth: judgeDepth, Settings: []uci.Setting{{Name: "Hash", Value: "1"}}}
	if _, err := uci.LookPath(config.Command); err != nil {
		tb.Skip("Stockfish is not installed")
	}
	stockfish := must(uci.Start(tb.Context(), config))
	tb.Cleanup(stockfish.Close)
	name := filepath.Join(os.TempDir(), fmt.Sprintf("intermezzo-%s-depth-%d.txt", stockfish.Name(), judgeDepth))
	cache := must(os.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600))
	tb.Cleanup(func() { _ = cache.Close() })

	j := &judge{tb, stockfish, map[board.Key]engine.ScoredMove{}, cache}
	for lines := bufio.NewScanner(cache); lines.Scan(); {
		var key board.Key
		var best engine.ScoredMove
		if _, err := fmt.Sscanf(lines.Text(), "%d %d %d;", &key, &best.Move, &best.Score); err == nil {
			j.known[key] = best
		}
	}
	return j
}

func (j *judge) best(p board.Position) engine.ScoredMove {
	best, ok := j.known[p.Key()]
	switch {
	case ok:
	case p.HasLegalMove():
		result := must(j.stockfish.Analyze(j.tb.Context(), board.NewGame(p), 1))
		best = engine.ScoredMove{Move: result.Best(), Score: result.Lines[0].Score}
		j.known[p.Key()] = best
		must(fmt.Fprintf(j.cache, "%d %d %d;\n", p.Key(), best.Move, best.Score))
	case p.InCheck():
		best.Score = engine.Mate(0)
	}
	return best
}

// chancesAfter returns the winning chances, from 0 to 100, that a move leaves its side.
func (j *judge) chancesAfter(p board.Position, m board.Move) float64 {
	next := must(p.Play(m))
	return float64(review.Evaluation{Score: j.best(next).Score, Turn: next.Turn()}.Chance(p.Turn()))
}

// loss returns the points of winning chances that a move gives away beside Stockfish's own.
func (j *judge) loss(p board.Position, m board.Move) float64 {
	return max(j.chancesAfter(p, j.best(p).Move)-j.chancesAfter(p, m), 0)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
