package board_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

const (
	promoting    = "3r3k/4P3/8/8/8/8/8/K7 w - - 0 1"
	enPassant    = "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"
	pawnOrBishop = "4k3/8/8/8/2p5/1P6/4B3/4K3 w - - 0 1"
	threeQueens  = "6k1/8/8/8/Q6Q/8/8/K6Q w - - 0 1"
	microStart   = "knbr/p3/4/3P/RBNK w - - 0 1"
)

func TestParseMoveAsPeopleType(t *testing.T) {
	for _, c := range []struct{ fen, want, spellings string }{
		{"", "Nf3", "Nf3,nf3,NF3,Ngf3,N1f3,Ng1f3,Ng1-f3,g1f3,♘f3,♞f3, Nf3\r\n,N f3,Nf3+!?"},
		{"", "e4", "e4,E4,e2e4,e2-e4,e2 e4,E2–E4,Pe4,♙e4,e4!!"},
		{"", "b4", "b4,B4,b2b4,B2B4"},
		{kiwipete, "O-O", "O-O,0-0,o-o,OO,00,e1g1,O-O+"},
		{kiwipete, "O-O-O", "O-O-O,0-0-0,ooo,e1c1"},
		{kiwipete, "Bxa6", "Bxa6,Ba6,ba6,bxa6,BXA6,B:a6,B×a6,e2xa6"},
		{promoting, "e8=Q+", "e8Q,e8=Q,e8q,e7e8q,e8(Q),e8/Q,e8=♕+"},
		{promoting, "exd8=B", "exd8=B,ed8b,e7d8b"},
		{enPassant, "exd6", "exd6,exd6 e.p.,exd6ep,exd6+ e.p.,exd6 e.p.+,ed6,xd6,e5d6"},
		{pawnOrBishop, "bxc4", "bxc4,bxc4+,b3c4,Pxc4"},
		{pawnOrBishop, "Bxc4", "Bxc4,Bc4,♗c4,bec4"},
		{threeQueens, "Qh4e4", "Qh4e4"},
		{threeQueens, "Qae4", "qae4"},
		{threeQueens, "Q1e4", "Q1e4"},
		{"4r1k1/8/8/8/8/8/4N3/1N2K3 w - - 0 1", "Nc3", "Nc3"},
		{"3k/P3/3K/4/4 w - - 0 1", "a5=R#", "a5R,a4a5r"},
	} {
		p := position(t, c.fen)
		for text := range strings.SplitSeq(c.spellings, ",") {
			if m, err := p.ParseMove(text); p.SAN(m) != c.want {
				t.Errorf("%s: %q is %s, %v; want %s", p, text, p.SAN(m), err, c.want)
			}
		}
	}
}

func TestParseUCIIsStrict(t *testing.T) {
	for _, text := range []string{"", "e4", "E2E4", "e2-e4", "e2e4 ", "e2e4k", "0000", "e2e9", "Nf3"} {
		if _, err := board.Chess.Start().ParseUCI(text); !errors.Is(err, board.ErrMalformedMove) {
			t.Errorf("%q: got %v, want ErrMalformedMove", text, err)
		}
	}
}

func TestParseFENTidies(t *testing.T) {
	for fen, want := range map[string]string{
		"  4k3/8/8/8/8/8/8/4K2R \t w  K  - \n":     "4k3/8/8/8/8/8/8/4K2R w K - 0 1",
		"4k3/8/8/8/8/8/8/4K2R b KQkq - 7 0":        "4k3/8/8/8/8/8/8/4K2R b K - 7 1",
		"4k3/8/8/8/8/8/8/R2K3R w KQ - 3":           "4k3/8/8/8/8/8/8/R2K3R w - - 3 1",
		"4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1":         "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1",
		"4k3/8/8/4P3/8/8/8/4K3 w - d6 0 1":         "4k3/8/8/4P3/8/8/8/4K3 w - - 0 1",
		"4k3/8/8/8/8/8/3pP3/7K w - d3 0 1":         "4k3/8/8/8/8/8/3pP3/7K w - - 0 1",
		"7k/8/8/KPp4r/8/8/8/8 w - c6 0 1":          "7k/8/8/KPp4r/8/8/8/8 w - - 0 1",
		"knbr/p3/4/3P/RBNK w – — 0 1":              microStart,
		"knbr/p3/4/3P/RBNK w KQkq a3":              microStart,
		"4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2\u00a0 ": enPassant,
	} {
		if got := position(t, fen).FEN(); got != want {
			t.Errorf("%q: got %s, want %s", fen, got, want)
		}
	}
}

func checkPrintable(t *testing.T, err error) {
	t.Helper()
	if strings.ContainsFunc(err.Error(), unicode.IsControl) {
		t.Fatalf("control character in %q", err)
	}
}

func FuzzParseFEN(f *testing.F) {
	for _, fen := range []string{kiwipete, promoting, enPassant, threeQueens, microStart} {
		f.Add(fen)
	}
	f.Fuzz(func(t *testing.T, fen string) {
		for _, v := range []board.Variant{board.Chess, board.Microchess} {
			p, err := board.ParseFEN(v, fen)
			if err != nil {
				checkPrintable(t, err)
				continue
			}
			checkPosition(t, p)
			for _, m := range p.LegalMoves() {
				next, _ := p.Play(m)
				if again, err := board.ParseFEN(v, next.FEN()); again != next {
					t.Fatalf("%s after %s reads back as %s, %v", p, m, again, err)
				}
			}
		}
	})
}

func FuzzParseMove(f *testing.F) {
	for _, text := range []string{"Nf3", "0-0", "e7d8q", "exd6 e.p.", "♘f3", "bc4", "Qh4e4+!?"} {
		f.Add(text)
	}
	positions := []board.Position{{}}
	for _, fen := range []string{kiwipete, promoting, enPassant, pawnOrBishop, threeQueens, microStart} {
		positions = append(positions, position(f, fen))
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, p := range positions {
			for _, parse := range []func(string) (board.Move, error){p.ParseMove, p.ParseUCI} {
				if m, err := parse(text); err != nil {
					checkPrintable(t, err)
				} else if !slices.Contains(p.LegalMoves(), m) {
					t.Fatalf("%s: %q gave the illegal %s", p, text, m)
				}
			}
		}
	})
}

func BenchmarkParseSAN(b *testing.B) {
	p := position(b, kiwipete)
	for b.Loop() {
		if _, err := p.ParseMove("Nxf7"); err != nil {
			b.Fatal(err)
		}
	}
}
