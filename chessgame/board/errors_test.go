package board_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

const (
	pinnedKnight = "k3r3/8/8/8/8/8/4N3/4K3 w - - 0 1"
	rookChecks   = "k3r3/8/8/8/8/8/8/4K2R w K - 0 1"
	blockedPawns = "4k3/p7/N7/7p/2b1p2P/4Pn2/2P1PP1P/K7 w - - 0 1"
)

// refusal returns the MoveError in err, and checks its sentinel, cause and message.
func refusal(t *testing.T, err, sentinel error, cause board.MoveCause, message string) *board.MoveError {
	t.Helper()
	var e *board.MoveError
	if !errors.As(err, &e) {
		t.Fatalf("got %v, want a MoveError that says %s", err, message)
	}
	if !errors.Is(err, sentinel) || e.Cause != cause || e.Error() != message {
		t.Errorf("got  %s, %v (wraps %v)\nwant %s, %s", e.Cause, e, e.Unwrap(), cause, message)
	}
	return e
}

// The causes are spelled out, because programs depend on these very strings.
func TestIllegalMovesSayWhy(t *testing.T) {
	for _, c := range []struct {
		fen, text string
		cause     board.MoveCause
		says      string
	}{
		{"R5k1/5ppp/8/8/8/8/8/6K1 b - - 1 1", "h6", "game-over", "the game is over"},
		{"R5k1/5ppp/8/8/8/8/8/6K1 b - - 1 1", "Nf6", "game-over", "the game is over"},
		{"", "e2e2", "same-square", "a piece has to leave its square"},
		{microStart, "e4", "off-board", "e4 is off the board"},
		{microStart, "e1d2", "off-board", "e1 is off the board"},
		{microStart, "Ke1", "off-board", "e1 is off the board"},
		{"", "e4e5", "empty-square", "there is no piece on e4"},
		{"", "e7e5", "opponents-piece", "the pawn on e7 is black's, and it is white's move"},
		{"", "Ke2", "own-piece", "white's own pawn is on e2"},
		{"", "Qh5", "blocked", "the pawn on e2 is in the way"},
		{"", "a1a8", "blocked", "the pawn on a2 is in the way"},
		{blockedPawns, "f3", "blocked", "the knight on f3 is in the way"},
		{blockedPawns, "f4", "blocked", "the knight on f3 is in the way"},
		{blockedPawns, "c2c4", "blocked", "the bishop on c4 is in the way"},
		{blockedPawns, "♙c4", "blocked", "the bishop on c4 is in the way"},
		{blockedPawns, "h5", "blocked", "the pawn on h5 is in the way"},
		{blockedPawns, "e4", "blocked", "the pawn on e4 is in the way"},
		{blockedPawns, "e2e4", "blocked", "the pawn on e3 is in the way"},
		{strings.Replace(blockedPawns, " w ", " b ", 1), "a5", "blocked", "the knight on a6 is in the way"},
		{"k2n/3P/4/4/3K w - - 0 1", "d5=Q", "blocked", "the knight on d5 is in the way"},
		{blockedPawns, "h4h6", "out-of-reach", "the pawn on h4 cannot move to h6"},
		{microStart, "d4", "out-of-reach", "the pawn on d2 cannot move to d4"},
		{"", "exd3", "nothing-to-take", "there is nothing for the pawn to take on d3"},
		{promoting, "e8", "must-promote", "the pawn must become a queen, rook, bishop or knight: add Q, R, B or N"},
		{promoting, "e8=K", "must-promote", "the pawn must become a queen, rook, bishop or knight: add Q, R, B or N"},
		{"", "e4=Q", "cannot-promote", "only a pawn that reaches the last rank is promoted"},
		{pinnedKnight, "Nc3", "pinned", "the knight on e2 is pinned to its king"},
		{"7k/8/8/KPp4r/8/8/8/8 w - - 0 1", "Kb4", "moves-into-check", "the king would be in check on b4"},
		{rookChecks, "Rh2", "leaves-king-in-check", "the king would still be in check"},
		{microStart, "O-O", "no-castling", "there is no castling in microchess"},
		{enPassant, "0-0", "castling-right-lost", "white may no longer castle on that side"},
		{"k7/8/8/8/8/8/3K4/4R3 w - - 0 1", "O-O", "castling-right-lost", "white may no longer castle on that side"},
		{"", "O-O", "castling-blocked", "there is a piece between the king and the rook"},
		{rookChecks, "e1g1", "castles-out-of-check", "the king cannot castle out of check"},
		{"k4r2/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", "castles-through-check", "the king cannot castle through or into check"},
		{"", "Nd4", "none-reaches", "no white knight can move to d4"},
		{enPassant, "d6", "none-reaches", "no white pawn can move to d6"},
		{"4k3/8/8/8/2p5/1P6/8/4K3 w - - 0 1", "Bxc4", "none-reaches", "no white bishop can move to c4"},
		{"", "Ncf3", "none-reaches-from-there", "no white knight can move from there to f3"},
		{"", "bxc5", "no-bishop-or-pawn-reaches", "no white bishop or b-pawn can move to c5"},
	} {
		p := position(t, c.fen)
		m, err := p.ParseMove(c.text)
		e := refusal(t, err, board.ErrIllegalMove, c.cause, `illegal move "`+c.text+`": `+c.says)
		if m != board.NoMove || e.Text != c.text || e.Turn != p.Turn() || e.Variant != p.Variant() {
			t.Errorf("%s: got %s and %+v", c.text, m, *e)
		}
	}
}

func TestPlayAndParseUCIGiveTheFacts(t *testing.T) {
	p, e2 := position(t, pinnedKnight), board.SquareAt(4, 1)
	m := board.NewMove(e2, board.SquareAt(2, 2), board.NoKind)
	_, played := p.Play(m)
	_, parsed := p.ParseUCI("e2c3")
	for _, err := range []error{played, parsed, board.NewGame(p).Play(m)} {
		e := refusal(t, err, board.ErrIllegalMove, board.CausePinned, "illegal move e2c3: the knight on e2 is pinned to its king")
		if e.Text != "e2c3" || e.Move != m || e.Piece != board.NewPiece(board.White, board.Knight) || e.Square != e2 {
			t.Errorf("got %+v", *e)
		}
	}
}

func TestUnreadableMovesSayWhy(t *testing.T) {
	p := board.Chess.Start()
	for text, shown := range map[string]string{
		"": `""`, "hello": `"hello"`, "e9": `"e9"`, "\x1b[2Je4": `"\x1b[2Je4"`,
		strings.Repeat("e4", 5000): `"` + strings.Repeat("e4", 12) + `"…`,
	} {
		_, typed := p.ParseMove(text)
		_, strict := p.ParseUCI(text)
		for _, e := range []*board.MoveError{
			refusal(t, typed, board.ErrMalformedMove, "not-a-move", "not a move: "+shown+" (moves look like Nc3, cxd4, d2d3 or O-O)"),
			refusal(t, strict, board.ErrMalformedMove, "not-uci", "not a move: "+shown+" is not UCI text such as e2e4 or a7a8q"),
		} {
			if e.Text != text || e.Move != board.NoMove || e.Piece != board.NoPiece || e.Square != board.NoSquare {
				t.Errorf("%s: got %+v", shown, *e)
			}
		}
	}
}

func TestAmbiguousMovesListTheCandidates(t *testing.T) {
	for _, c := range []struct {
		fen, text, says string
		candidates      []string
	}{
		{pawnOrBishop, "bc4", "Bxc4 or bxc4", []string{"Bxc4", "bxc4"}},
		{threeQueens, "Qe4", "Q1e4, Qae4 or Qh4e4", []string{"Q1e4", "Qae4", "Qh4e4"}},
	} {
		_, err := position(t, c.fen).ParseMove(c.text)
		e := refusal(t, err, board.ErrAmbiguousMove, "ambiguous", `ambiguous move "`+c.text+`": it could be `+c.says)
		if !slices.Equal(e.Candidates, c.candidates) {
			t.Errorf("%s: got %v, want %v", c.text, e.Candidates, c.candidates)
		}
	}
}

// The text is made from bytes, as in a file reader, to show that it stays on the stack.
func TestAcceptedMovesDoNotAllocate(t *testing.T) {
	p, text := board.Chess.Start(), []byte("g1f3")
	allocations := testing.AllocsPerRun(10, func() {
		_, typed := p.ParseMove(string(text))
		_, strict := p.ParseUCI(string(text))
		if typed != nil || strict != nil {
			t.Fatal(typed, strict)
		}
	})
	if allocations != 0 {
		t.Errorf("got %v allocations", allocations)
	}
}

func TestRefusedFENsSayWhy(t *testing.T) {
	const kings = "4k3/8/8/8/8/8/8/4K3 "
	for _, c := range []struct {
		fen   string
		cause board.FENCause
		says  string
	}{
		{"", "bad-field", "want 4 to 6 fields (pieces, side to move, castling, en passant, two counters), got 0"},
		{kings + "w - - 0 1 bm Nothing;", "bad-field", "want 4 to 6 fields (pieces, side to move, castling, en passant, two counters), got 8"},
		{strings.Repeat("8/", 200), "bad-field", "longer than 256 bytes"},
		{"k4/5/5/K3R", "bad-field", `the side to move is missing: add " w" or " b" after the pieces`},
		{"4k3/8/8/8/8/8/##6/4K3 w", "bad-field", "'#' on rank 2 is not a piece letter: a wall is '*'"},
		{"4k3/8/8/8/8/8/8/4K2. w - -", "bad-field", "'.' on rank 1 is not a piece letter"},
		{kings + "x - -", "bad-field", `the side to move is "x", not w or b`},
		{kings + "w Z -", "bad-field", `the castling field is "Z", not - or letters of KQkq`},
		{kings + "w - e4", "bad-field", `the en passant field is "e4", not - or a square on rank 3 or 6`},
		{kings + "w - - 0 99999999999", "bad-field", `the move number is "99999999999", not a number from 0 to 65535`},
		{microStart, "wrong-board-size", "a chess board has 8 ranks, not 5"},
		{"4k3/8/8/8/8/8/8/4K2 w - -", "wrong-board-size", "rank 1 has 7 squares, not 8"},
		{"8/8/8/8/8/8/8/4K3 w - -", "missing-king", "black has no king"},
		{"4k3/8/8/8/8/8/8/K3K3 w - -", "too-many-pieces", "white has 2 kings"},
		{"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -", "too-many-pieces", "white has 9 pawns"},
		{"4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - -", "too-many-pieces", "white has more pieces than promotions can explain"},
		{"4k2P/8/8/8/8/8/8/4K3 w - -", "pawn-on-end-rank", "a pawn cannot stand on h8"},
		{"4k3/8/8/8/8/8/4R3/4K3 w - -", "wrong-side-in-check", "black is in check, but it is white's move"},
		{"8/8/8/8/8/8/8/3kK3 w - -", "impossible-check", "the kings stand next to each other"},
		{"4k3/8/3N1N2/8/8/8/8/4K3 b - -", "impossible-check", "no move can give these 2 checks at once"},
	} {
		_, err := board.ParseFEN(board.Chess, c.fen)
		var e *board.FENError
		if !errors.As(err, &e) || !errors.Is(err, board.ErrBadFEN) || e.Cause != c.cause || e.Error() != "bad FEN: "+c.says {
			t.Errorf("%.50q: got %#v, want %s: %s", c.fen, err, c.cause, c.says)
		}
	}
}
