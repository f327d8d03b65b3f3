package board_test

import (
	"errors"
	"math"
	"runtime"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

func square(name string) board.Square { return board.SquareAt(int(name[0]-'a'), int(name[1]-'1')) }

// shuffle plays knight moves that repeat the start position every four plies.
func shuffle(t *testing.T, plies int) *board.Game {
	t.Helper()
	game := board.NewGame(board.Chess.Start())
	for i := range plies {
		m, err := game.Position().ParseMove([...]string{"Nf3", "Nf6", "Ng1", "Ng8"}[i%4])
		if err = errors.Join(err, game.Play(m)); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func TestGamePlaysOnPastADraw(t *testing.T) {
	game := shuffle(t, 8)
	clone := game.Clone()
	if err := game.Play(board.NewMove(square("e2"), square("e4"), board.NoKind)); err != nil {
		t.Fatal(err)
	}
	if game.Status() != board.Ongoing || clone.Status() != board.Repetition || len(clone.Moves()) != 8 {
		t.Errorf("the game is %s and its clone %s after %d plies", game.Status(), clone.Status(), len(clone.Moves()))
	}
}

func TestGameAtPly80IsSmall(t *testing.T) {
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // the first only ages what pools hold
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	games := make([]*board.Game, 500)
	before := heap()
	for i := range games {
		games[i] = shuffle(t, 80)
	}
	if each := (heap() - before) / len(games); each >= 2000 {
		t.Errorf("a game holds %d bytes, want under 2000", each)
	}
	runtime.KeepAlive(games)
}

func TestOnlyLegalMovesArePlayed(t *testing.T) {
	for _, p := range []board.Position{{}, position(t, kiwipete), position(t, promoting), position(t, microStart)} {
		legal := p.LegalMoves()
		for n := range math.MaxUint16 + 1 {
			m := board.Move(n)
			if p.IsLegal(m) != slices.Contains(legal, m) {
				t.Fatalf("%s: IsLegal(%s) is %t", p, m, p.IsLegal(m))
			}
			if n%7 != 0 || p.IsLegal(m) {
				continue
			}
			p.Effect(m)
			if next, err := p.Play(m); next != p || !errors.Is(err, board.ErrIllegalMove) || p.SAN(m) != m.String() {
				t.Fatalf("%s: %s gave %s, %v", p, m, next, err)
			}
		}
	}
}

func TestZeroValuesAreEmpty(t *testing.T) {
	var game board.Game
	p := game.Clone().Position()
	if p.FEN() != "8/8/8/8/8/8/8/8 w - - 0 0" || p.Perft(2) != 0 || p.InCheck() || game.Status() != board.Stalemate {
		t.Errorf("the zero game is %s at %s", game.Status(), p)
	}
	if p.At(p.King(board.White)) != board.NoPiece || p.Pinned(board.Black) != 0 {
		t.Error("the zero position has a piece")
	}
}

func TestEffect(t *testing.T) {
	white := func(k board.Kind) board.Piece { return board.NewPiece(board.White, k) }
	black := func(k board.Kind) board.Piece { return board.NewPiece(board.Black, k) }
	for fen, want := range map[string]board.Effect{
		"": {Piece: white(board.Knight), From: square("g1"), To: square("f3")},
		kiwipete: {
			Piece: white(board.King), From: square("e1"), To: square("c1"),
			Castles: true, RookFrom: square("a1"), RookTo: square("d1"),
		},
		enPassant: {
			Piece: white(board.Pawn), From: square("e5"), To: square("d6"),
			Captured: black(board.Pawn), CapturedAt: square("d5"),
		},
		promoting: {
			Piece: white(board.Pawn), From: square("e7"), To: square("d8"),
			Captured: black(board.Rook), CapturedAt: square("d8"), Promoted: white(board.Knight),
		},
	} {
		got := position(t, fen).Effect(board.NewMove(want.From, want.To, want.Promoted.Kind()))
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", fen, diff)
		}
	}
}

func TestPinsAndAttackers(t *testing.T) {
	p := position(t, "k3r3/8/8/b7/7q/2P3P1/3NRP2/4K3 w - - 0 1")
	if got, want := p.Pinned(board.White), square("e2").Bitboard(); got != want {
		t.Errorf("pinned: got %v, want e2", slices.Collect(got.Squares()))
	}
	got := slices.Collect(p.Attackers(square("e4"), board.Black, p.Occupied()).Squares())
	if diff := cmp.Diff([]board.Square{square("h4"), square("e8")}, got); diff != "" {
		t.Errorf("attackers of e4 (-want +got):\n%s", diff)
	}
}

func TestParseVariant(t *testing.T) {
	if v, err := board.ParseVariant("MicroChess"); err != nil || v.Start().FEN() != microStart {
		t.Errorf("got %s, %v", v.Start(), err)
	}
	if _, err := board.ParseVariant("shogi"); !errors.Is(err, board.ErrUnknownVariant) {
		t.Errorf("got %v, want ErrUnknownVariant", err)
	}
}
