package chessgame_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

// withLetters is a language whose piece letters are these, from the king to the knight.
func withLetters(letters string) chessgame.Narrator {
	patterns := map[challenge.MessageID]string{}
	for i, id := range []challenge.MessageID{"letter.king", "letter.queen", "letter.rook", "letter.bishop", "letter.knight"} {
		patterns[id] = strings.Fields(letters)[i]
	}
	return chessgame.Narrator{Translator: challenge.Reword(nil, patterns)}
}

var (
	german    = withLetters("K D T L S")
	french    = withLetters("R D T F C")
	russian   = withLetters("Кр Ф Л С К")
	figurines = withLetters("♔ ♕ ♖ ♗ ♘")
)

func parse(t *testing.T, fen string) board.Position {
	t.Helper()
	position, err := board.ParseFEN(board.Chess, fen)
	if err != nil {
		t.Fatal(err)
	}
	return position
}

func TestTypedMovesTakeTheLanguagesLetters(t *testing.T) {
	const (
		start        = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
		pawnOrQueen  = "k7/8/8/4p2Q/3P4/8/8/K7 w - -"
		onlyPawn     = "k7/8/8/4p3/3P4/8/8/K1Q5 w - -"
		kingOrRook   = "k7/8/8/8/8/8/7R/4K3 w - -"
		kingOrKnight = "k7/8/8/8/8/8/7P/4K1N1 w - -"
		promoting    = "8/4P3/8/8/8/k7/8/K7 w - -"
		refused      = ""
	)
	for _, tc := range []struct {
		narrator         chessgame.Narrator
		fen, typed, want string
	}{
		{german, start, "Sf3", "g1f3"},
		{german, start, "sf3", "g1f3"},
		{german, start, "Nf3", "g1f3"},
		{german, start, "d4", "d2d4"},
		{german, start, "D4", "d2d4"},
		{german, start, "d2d4", "d2d4"},
		{german, start, "D2D4", "d2d4"},
		{german, start, "Dd4", refused},
		{german, pawnOrQueen, "Dxe5", "h5e5"},
		{german, pawnOrQueen, "dxe5", "d4e5"},
		{german, pawnOrQueen, "de5", refused},
		{german, onlyPawn, "Dxe5", refused},
		{german, promoting, "e8=T", "e7e8r"},
		{german, promoting, "e8d+", "e7e8q"},
		{french, kingOrRook, "Re2", "e1e2"},
		{french, kingOrRook, "Te2", "h2e2"},
		{french, kingOrRook, "Rh5", refused},
		{french, kingOrRook, "re2", refused},
		{russian, start, "Кf3", "g1f3"},
		{russian, kingOrRook, "Крe2", "e1e2"},
		{russian, kingOrRook, "лe2", "h2e2"},
		{russian, pawnOrQueen, "Фхе5", "h5e5"}, // all in Cyrillic
		{russian, start, "с4", "c2c4"},
		{russian, kingOrKnight, "Ke2", refused}, // a Latin K looks like the knight's letter
		{russian, kingOrKnight, "Kpe2", "e1e2"},
		{russian, kingOrKnight, "Kf3", "g1f3"},
		{russian, kingOrKnight, "Kd2", "e1d2"},
		{withLetters("王 后 车 象 马"), start, "马ｆ３", "g1f3"},
		{chessgame.Narrator{}, start, "Sf3", refused},
	} {
		got, err := tc.narrator.Interpret(parse(t, tc.fen), tc.typed)
		if got != tc.want || (err != nil) != (tc.want == refused) || err != nil && !quotes(err, tc.typed) {
			t.Errorf("%s: got %q and %v, want %q", tc.typed, got, err, tc.want)
		}
	}
}

func TestEveryMoveCanBeTypedAsItIsShown(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 10 {
		position := board.Chess.Start()
		for ply := 0; ply < 200 && position.HasLegalMove(); ply++ {
			moves := position.LegalMoves()
			for _, narrator := range []chessgame.Narrator{german, french, russian, figurines} {
				for _, move := range moves {
					shown := narrator.Notation(position.SAN(move))
					if got, err := narrator.Interpret(position, shown); got != move.String() {
						t.Fatalf("%s in %s: got %q and %v, want %s", shown, position.FEN(), got, err, move)
					}
				}
			}
			position.PlayUnchecked(moves[random.IntN(len(moves))], &position)
		}
	}
}

func TestARefusalIsASentenceForTheBoardsCause(t *testing.T) {
	random, causes := rand.New(rand.NewPCG(5, 6)), map[board.MoveCause]bool{}
	square := func() string { return board.SquareAt(random.IntN(8), random.IntN(8)).String() }
	for _, variant := range []board.Variant{board.Chess, board.Microchess} {
		position := variant.Start()
		for range 3000 {
			prefix := []string{"N", "B", "R", "Q", "K", "", "bx", "Nc", "Dx", "?"}[random.IntN(10)]
			for _, typed := range []string{square() + square(), prefix + square(), square() + "=Q", "O-O", strings.Repeat("é", 30)} {
				_, err := position.ParseMove(typed)
				if refusal, ok := errors.AsType[*board.MoveError](err); ok {
					causes[refusal.Cause] = true
					message := challenge.MessageOf(chessgame.Refusal(err))
					if text := message.String(); !strings.HasSuffix(text, ".") || strings.ContainsAny(text, "{}") || strings.HasPrefix(text, "illegal") || message.ID != challenge.MessageID("move."+refusal.Cause) {
						t.Fatalf("%s says %q, and the board %q", message.ID, message, err)
					}
				}
			}
			if moves := position.LegalMoves(); len(moves) > 0 && position.MoveNumber() < 60 {
				position.PlayUnchecked(moves[random.IntN(len(moves))], &position)
			} else {
				position = variant.Start()
			}
		}
	}
	if len(causes) < 22 {
		t.Errorf("only %d causes came up", len(causes))
	}
}

// quotes reports whether a refusal holds the move as it was typed.
func quotes(err error, typed string) bool {
	refusal, ok := errors.AsType[*board.MoveError](err)
	return ok && refusal.Text == typed
}
