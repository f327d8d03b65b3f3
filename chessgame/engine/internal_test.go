package engine

import (
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

func TestExchange(t *testing.T) {
	for _, c := range []struct {
		fen, move string
		gain      Score
	}{
		{"4k3/8/8/3p4/8/8/8/3RK3 w - -", "Rxd5", 100},
		{"4k3/8/4p3/3p4/8/8/8/3RK3 w - -", "Rxd5", -400},
		{"3rk3/8/8/3p4/8/8/3R4/3RK3 w - -", "Rxd5", 100},
		{"3rk3/3r4/8/3p4/8/8/3R4/3RK3 w - -", "Rxd5", -400},
		{"8/8/4k3/3p4/8/1B6/8/3RK3 b - -", "Ke5", 0},
		{"4k3/5p2/8/6N1/8/1B6/8/4K3 w - -", "Nxf7", 100},
		{"4k3/8/4p3/8/8/2N5/8/4K3 w - -", "Nd5", -325},
		{"4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", 100},
	} {
		p, err := board.ParseFEN(board.Chess, c.fen)
		if err != nil {
			t.Fatal(err)
		}
		m, err := p.ParseMove(c.move)
		if err != nil || !exchangeReaches(&p, m, c.gain) || exchangeReaches(&p, m, c.gain+1) {
			t.Errorf("%s in %s does not gain exactly %d (%v)", c.move, c.fen, c.gain, err)
		}
	}
}

// BenchmarkTables measures what the package costs a program at start-up.
func BenchmarkTables(b *testing.B) {
	for b.Loop() {
		mobilityTable()
		newEvaluator(board.Chess)
		newEvaluator(board.Microchess)
	}
}
