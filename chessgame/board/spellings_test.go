package board_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

const (
	castles     = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
	pawnOrQueen = "4k3/8/8/4p3/3P4/8/8/4Q1K1 w - - 0 1"
)

func TestOtherProgramsSpellings(t *testing.T) {
	blackCastles := strings.Replace(castles, " w ", " b ", 1)
	for _, c := range []struct{ fen, uci, typed, want string }{
		{castles, "e1h1", "Kxh1", "e1g1"},
		{castles, "e1a1", "Ke1-a1", "e1c1"},
		{blackCastles, "e8h8", "E8H8", "e8g8"},
		{blackCastles, "e8a8", "Kxa8", "e8c8"},
		{"k7/8/8/8/8/8/K7/4R3 w - - 0 1", "e1h1", "e1-h1", "e1h1"},
		{promoting, "e7e8Q", "e7e8Q", "e7e8q"},
		{promoting, "e7d8N", "EXD8=N", "e7d8n"},
		{"", "d2d4", "D2d4", "d2d4"},
		{"", "g1f3", "G1F3", "g1f3"},
		{enPassant, "e5d6", "EXD6", "e5d6"},
		{"4k3/8/8/4p3/3P4/8/8/6K1 w - - 0 1", "d4e5", "DXE5", "d4e5"},
	} {
		p := position(t, c.fen)
		strict, err := p.ParseUCI(c.uci)
		plain, plainErr := p.ParseMove(c.uci)
		typed, typedErr := p.ParseMove(c.typed)
		if strict.String() != c.want || plain != strict || typed != strict {
			t.Errorf("%+v: got %s, %s and %s: %v", c, strict, plain, typed, errors.Join(err, plainErr, typedErr))
		}
	}
}

func TestKingOntoRookIsRefusedAsCastling(t *testing.T) {
	for fen, want := range map[string]board.MoveCause{
		"":                                board.CauseCastlingBlocked,
		rookChecks:                        board.CauseCastlesOutOfCheck,
		"k4r2/8/8/8/8/8/8/4K2R w K - 0 1": board.CauseCastlesThroughCheck,
		"k7/8/8/8/8/8/8/4K2R w - - 0 1":   board.CauseCastlingRightLost,
		"k7/8/8/8/8/8/8/4K2N w - - 0 1":   board.CauseOwnPiece,
	} {
		p := position(t, fen)
		for _, parse := range []func(string) (board.Move, error){p.ParseMove, p.ParseUCI} {
			_, err := parse("e1h1")
			if e, ok := errors.AsType[*board.MoveError](err); !ok || e.Cause != want || e.Text != "e1h1" {
				t.Errorf("%s: got %v, want %s", p, err, want)
			}
		}
	}
}

func TestForeignLettersAreRefusedByName(t *testing.T) {
	for _, c := range []struct{ fen, text, letter string }{
		{pawnOrQueen, "Dxe5+", "D"}, {pawnOrQueen, "De5", "D"}, {pawnOrQueen, "DXE5", "D"}, {pawnOrQueen, "De1xe5", "D"},
		{"", "Cf3", "C"}, {"", "Sf3", "S"}, {"", "SF3", "S"}, {"", "Cgf3", "C"}, {"", "Fxe5", "F"}, {"", "Ae4", "A"},
		{"4k3/8/8/8/8/1N6/8/1NB1K3 w - - 0 1", "C1d2", "C"},
		{promoting, "e8=D", "D"},
	} {
		_, err := position(t, c.fen).ParseMove(c.text)
		e := refusal(t, err, board.ErrMalformedMove, "foreign-letter", `not a move: "`+c.text+`" (`+c.letter+
			" is not an English piece letter: pieces are K, Q, R, B and N, and files are a to h)")
		if string(e.Letter) != c.letter {
			t.Errorf("%s: got the letter %q", c.text, e.Letter)
		}
	}
}

func TestShredderFEN(t *testing.T) {
	for letters, want := range map[string]string{"HAha": "KQkq", "AHah": "KQkq", "Ha": "Kq", "Kh": "Kk"} {
		got := position(t, strings.Replace(castles, "KQkq", letters, 1))
		if got != position(t, strings.Replace(castles, "KQkq", want, 1)) {
			t.Errorf("%s: got %s", letters, got)
		}
	}
	for _, fen := range []string{"1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb -", "r2k3r/8/8/8/8/8/8/R2K3R w HAha -"} {
		if _, err := board.ParseFEN(board.Chess, fen); err == nil || !strings.Contains(err.Error(), "Chess960") {
			t.Errorf("%s: got %v", fen, err)
		}
	}
}
