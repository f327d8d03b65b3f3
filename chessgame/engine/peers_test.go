package engine_test

import (
	"bufio"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/corentings/chess/v2"
)

// stockfish is the program, with its default of one thread.
type stockfish struct {
	b   *testing.B
	in  io.Writer
	out *bufio.Scanner
}

func startStockfish(b *testing.B) stockfish {
	b.Helper()
	path, err := exec.LookPath("stockfish")
	if err != nil {
		if path, err = exec.LookPath("/usr/games/stockfish"); err != nil {
			b.Skip("Stockfish is not installed")
		}
	}
	command := exec.CommandContext(b.Context(), path)
	in, err := command.StdinPipe()
	if err != nil {
		b.Fatal(err)
	}
	out, err := command.StdoutPipe()
	if err != nil {
		b.Fatal(err)
	}
	if err := command.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = command.Wait() }) // the context has killed it
	return stockfish{b, in, bufio.NewScanner(out)}
}

// ask sends a command and returns the lines up to the one that starts with last.
func (s stockfish) ask(command, last string) (lines []string) {
	fmt.Fprintln(s.in, command)
	for s.out.Scan() {
		if lines = append(lines, s.out.Text()); strings.HasPrefix(s.out.Text(), last) {
			return lines
		}
	}
	s.b.Fatalf("Stockfish ended during %q", command)
	return nil
}

func (s stockfish) setUp(fen string) { s.ask("ucinewgame\nposition fen "+fen+"\nisready", "readyok") }

var plainValues = [...]int{chess.Queen: 900, chess.Rook: 500, chess.Bishop: 300, chess.Knight: 300, chess.Pawn: 100}

// plainSearch is the engine that one would write in an afternoon on
// corentings/chess: alpha-beta on material, with quiescence, best captures first.
func plainSearch(p *chess.Position, depth, alpha, beta int) int {
	value := func(s chess.Square) int { return plainValues[p.Board().Piece(s).Type()] }
	if depth <= 0 {
		balance := 0
		for s := chess.A1; s <= chess.H8; s++ {
			if piece := p.Board().Piece(s); piece.Color() == p.Turn() {
				balance += plainValues[piece.Type()]
			} else {
				balance -= plainValues[piece.Type()]
			}
		}
		if alpha = max(alpha, balance); alpha >= beta {
			return beta
		}
	}
	moves := p.ValidMoves()
	if len(moves) == 0 {
		if p.Status() == chess.Checkmate {
			return -100_000
		}
		return 0
	}
	if depth <= 0 {
		moves = slices.DeleteFunc(moves, func(m chess.Move) bool { return !m.HasTag(chess.Capture) })
	}
	promise := func(m chess.Move) int { return max(10*value(m.S2())-value(m.S1()), 0) }
	slices.SortStableFunc(moves, func(a, b chess.Move) int { return promise(b) - promise(a) })
	for i := range moves {
		if alpha = max(alpha, -plainSearch(p.Update(&moves[i]), depth-1, -beta, -alpha)); alpha >= beta {
			return beta
		}
	}
	return alpha
}
