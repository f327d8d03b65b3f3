package board_test

import (
	"errors"
	"strconv"
	"strings"
	"testing"
	"unsafe"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// The counts are Fairy-Stockfish's.
func TestPerftVariants(t *testing.T) {
	for _, row := range readLines(t, "testdata/variant-perft.tsv")[1:] {
		cells := strings.Split(row, "\t")
		variant, nameErr := board.ParseVariant(cells[0])
		p, fenErr := board.ParseFEN(variant, cells[1])
		if err := errors.Join(nameErr, fenErr); err != nil {
			t.Fatalf("%s: %v", row, err)
		}
		for i, want := range cells[2:] {
			if got := strconv.FormatUint(p.Perft(i+1), 10); got != want {
				t.Errorf("%v %s: perft %d is %s, want %s", variant, p, i+1, got, want)
			}
		}
	}
}

func TestEveryVariantIsWellFormed(t *testing.T) {
	keys := map[board.Key]board.Variant{}
	for _, variant := range board.Variants() {
		start := variant.Start()
		if start.Variant() != variant || !start.HasLegalMove() {
			t.Fatalf("%v starts from %v, which is no position of it", variant, start)
		}
		if other, taken := keys[start.Key()]; taken {
			t.Errorf("%v has the key of %v", variant, other)
		}
		keys[start.Key()] = variant
		if variant.Orthodox() != (variant == board.Chess) || (variant.PGNName() == "") != (variant == board.Chess) {
			t.Errorf("%v: Orthodox is %t, and its PGN name %q", variant, variant.Orthodox(), variant.PGNName())
		}
		for _, name := range []string{variant.String(), variant.UCIName(), variant.PGNName()} {
			if got, err := board.ParseVariant(name); name != "" && (got != variant || err != nil) {
				t.Errorf("%q reads as %v, %v; want %v", name, got, err, variant)
			}
		}
		for seed := range uint64(5) {
			randomGame(t, start, seed, func(game *board.Game, m board.Move) {
				p := game.Position()
				checkPosition(t, p)
				if _, won := game.Winner(); p.HasLegalMove() != (m != board.NoMove) || won && m != board.NoMove {
					t.Fatalf("%v %v: won is %t, HasLegalMove is %t, and the move is %v", variant, p, won, p.HasLegalMove(), m)
				}
			})
		}
	}
}

// Stored games verify only while these hold.
func TestKeysNeverChange(t *testing.T) {
	for variant, want := range map[board.Variant]board.Key{
		board.Chess: 0x835010bfa47647c3, board.Microchess: 0xe047bfbac49159ab,
		board.LosAlamos: 0x07e065a1fd79c529, board.Chess960: 0xda156f1af06bb334, board.ThreeCheck: 0x16c92e732c232197,
		board.Gardner: 0x9a9a5c9233329ee9, board.KingOfTheHill: 0x34a084d3f9adf73c,
	} {
		if got := variant.Start().Key(); got != want {
			t.Errorf("%v starts with the key %#x, want %#x", variant, got, want)
		}
	}
}

func TestAPositionIsSmall(t *testing.T) {
	if size := unsafe.Sizeof(board.Position{}); size > 184 {
		t.Errorf("a position takes %d bytes, and a search copies one for every move", size)
	}
}

func TestGardnerHasNoCastling(t *testing.T) {
	// White's king and rook stand on e1 and a1, as for castling in chess.
	p, err := board.ParseFEN(board.Gardner, "r3k/ppppp/5/PPPPP/R3K w KQkq - 0 1")
	if want := "r3k/ppppp/5/PPPPP/R3K w - - 0 1"; err != nil || p.FEN() != want {
		t.Fatalf("got %v, %v; want %s", p, err, want)
	}
	for _, text := range []string{"O-O-O", "e1c1"} {
		if _, err := p.ParseMove(text); err == nil || !strings.Contains(err.Error(), "no castling in gardner") {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestKingOfTheHillEndings(t *testing.T) {
	for _, c := range []struct {
		fen, move, status string
		won               bool
	}{
		{"k7/8/8/8/8/4K3/8/8 w - - 0 1", "Kd4#", "king-in-the-centre", true},
		{"8/8/3k4/8/8/8/8/K7 b - - 99 80", "Ke5#", "king-in-the-centre", true},
		{"k7/8/8/8/8/4K3/8/8 w - - 0 1", "Kf4", "ongoing", false},
		{"k7/8/8/8/8/4K3/8/8 w - - 99 80", "Kf4", "fifty-move", false},
		{"k7/8/1K6/8/8/8/8/7R w - - 0 1", "Rh8#", "checkmate", true},
		{"k7/8/1K6/8/8/8/8/2Q5 w - - 0 1", "Qc7", "stalemate", false},
	} {
		start, fenErr := board.ParseFEN(board.KingOfTheHill, c.fen)
		m, moveErr := start.ParseMove(c.move)
		game := board.NewGame(start)
		if err := errors.Join(fenErr, moveErr, game.Play(m)); err != nil {
			t.Fatalf("%s: %v", c.fen, err)
		}
		winner, won := game.Winner()
		if start.SAN(m) != c.move || game.Status().String() != c.status || won != c.won || won && winner != start.Turn() {
			t.Errorf("%s: %s gives %v, and the winner %v, %t; want %+v", c.fen, start.SAN(m), game.Status(), winner, won, c)
		}
	}
}

func TestNothingFollowsAKingInTheCentre(t *testing.T) {
	p, err := board.ParseFEN(board.KingOfTheHill, "k7/8/8/8/3K4/8/8/8 b - - 0 1")
	if err != nil {
		t.Fatal(err)
	}
	var refused *board.MoveError
	if _, err := p.ParseMove("Kb7"); !errors.As(err, &refused) || refused.Cause != board.CauseGameOver {
		t.Errorf("got %v, want the game to be over", err)
	}
	var impossible *board.FENError
	if _, err := board.ParseFEN(board.KingOfTheHill, "k7/8/8/8/3K4/8/8/8 w - - 0 1"); !errors.As(err, &impossible) || impossible.Cause != board.FENAlreadyWon {
		t.Errorf("got %v, want the winner's turn to be refused", err)
	}
}

func TestChess960Starts(t *testing.T) {
	seen := map[string]bool{}
	for n := range board.Chess960Starts {
		if p := board.Chess960Start(n); strings.HasSuffix(p.FEN(), " w KQkq - 0 1") {
			seen[p.FEN()] = true
		}
	}
	for n, want := range map[int]string{0: "bbqnnrkr", 518: "rnbqkbnr", 959: "rkrnnqbb"} {
		if got := board.Chess960Start(n).FEN(); !strings.HasPrefix(got, want) || len(seen) != board.Chess960Starts {
			t.Errorf("number %d of %d is %s, want %s", n, len(seen), got, want)
		}
	}
}

func TestChess960Castling(t *testing.T) {
	for _, c := range []struct{ rank, rights, typed, uci, after string }{
		{"6KR", "K", "O-O", "g1h1", "5RK1 b -"},
		{"5KR1", "G", "f1g1", "f1g1", "5RK1 b -"},
		{"RK5R", "KQ", "Kxa1", "b1a1", "2KR3R b -"},
		{"RK5R", "HA", "Kg1", "b1h1", "R4RK1 b -"},
		{"RR2K3", "B", "0-0-0", "e1b1", "R1KR4 b -"},
	} {
		p := staged(t, board.Chess960, "4k3/8/8/8/8/8/8/"+c.rank+" w "+c.rights+" -", "white mate")
		checkPosition(t, p)
		game := played(t, p, c.typed)
		m, next := game.Moves()[0], game.Position()
		e := p.Effect(m)
		if m.String() != c.uci || !strings.Contains(next.FEN(), "/"+c.after) || !strings.HasPrefix(p.SAN(m), "O-O") ||
			!e.Castles || e.Captured != board.NoPiece || e.To != next.King(board.White) || e.RookFrom != m.To() || next.At(e.RookTo).Kind() != board.Rook {
			t.Errorf("%v: %s is %v, does %+v and gives %v", p, c.typed, m, e, next)
		}
	}
}

func TestThreeChecks(t *testing.T) {
	for _, fen := range []string{"4k3/8/8/8/8/8/8/1B2K3 w - - 2+3 0 1", "4k3/8/8/8/8/8/8/1B2K3 w - - 0 1 +1+0"} {
		game := played(t, staged(t, board.ThreeCheck, fen, "white mate"), "Bg6+ Kd7 Bf5#")
		p := game.Position()
		if winner, won := game.Winner(); !won || winner != board.White || game.Status() != board.ThreeChecks ||
			p.ChecksGiven(board.White) != 3 || !strings.HasSuffix(p.FEN(), " b - - 0+3 3 2") {
			t.Errorf("%s ends in %v at %v", fen, game.Status(), p)
		}
	}
}
