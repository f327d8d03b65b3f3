package human

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/human/internal/modelfile"
	"github.com/intermezzo/intermezzo/chessgame/human/internal/network"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
)

const quietItalian = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d3 d6 6. h3 a6 7. Bg5 h6 8. Bh4 g5 9. Bg3 Be6 10. Nbd2 Qd7"

func gameOfPGN(t testing.TB, text string) (game *board.Game) {
	t.Helper()
	for read, err := range pgn.Read(strings.NewReader(text + " *")) {
		game = board.NewGame(read.Start)
		for _, m := range read.Moves {
			err = errors.Join(err, game.Play(m))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func chanceOfMove(predictions []Prediction, uci string) int32 {
	return predictions[slices.IndexFunc(predictions, func(p Prediction) bool { return p.Move.String() == uci })].Chance
}

func TestPredictionsCoverTheLegalMovesLikeliestFirst(t *testing.T) {
	for game, ply := board.NewGame(board.Chess.Start()), 0; game.Status() == board.Ongoing; ply++ {
		predictions := Builtin().Predict(game, Rating(ply*37%3000))
		var moves []board.Move
		var total int32
		for i, p := range predictions {
			if p.Chance < 1 || i > 0 && p.Chance > predictions[i-1].Chance {
				t.Fatalf("%v: %v", game.Position(), predictions)
			}
			moves, total = append(moves, p.Move), total+p.Chance
		}
		legal := game.Position().LegalMoves()
		if total != 1_000_000 || !slices.Equal(slices.Sorted(slices.Values(moves)), slices.Sorted(slices.Values(legal))) {
			t.Fatalf("%v: the moves %v have %d in all, want %v with a million", game.Position(), moves, total, legal)
		}
		if err := game.Play(moves[ply%3%len(moves)]); err != nil {
			t.Fatal(err)
		}
	}
}

func TestNothingIsPredictedAfterMateOrInMicrochess(t *testing.T) {
	for _, game := range []*board.Game{gameOfPGN(t, "1. f3 e5 2. g4 Qh4#"), board.NewGame(board.Microchess.Start()), {}} {
		if got := Builtin().Predict(game, 1500); len(got) != 0 {
			t.Errorf("%v: got %v", game.Position(), got)
		}
	}
}

func TestTheBuiltInModelSeesTheObvious(t *testing.T) {
	for text, want := range map[string]string{
		quietItalian + " 11. a3 Qe7 12. Qe2 Qd7 13. Qe3": "c5e3",
		"1. e4 e5 2. Qh5 a6 3. Bc4 a5":                   "h5f7",
		`[FEN "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 30"]`:  "a1a8",
		`[FEN "8/1P4k1/8/8/8/8/6K1/8 w - - 0 60"]`:       "b7b8q",
	} {
		if got := Builtin().Predict(gameOfPGN(t, text), 1500)[0].Move.String(); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestOpeningsFollowTheRating(t *testing.T) {
	start, afterE4 := board.NewGame(board.Chess.Start()), gameOfPGN(t, "1. e4")
	for rating := MinFittedRating; rating <= MaxRating; rating += 400 {
		first := Builtin().Predict(start, rating)
		if e4, d4 := chanceOfMove(first, "e2e4"), chanceOfMove(first, "d2d4"); e4 < 400_000 || d4 < 150_000 || e4+d4 > 950_000 {
			t.Errorf("at %d, e4 has %d and d4 has %d", rating, e4, d4)
		}
	}
	if weak, strong := chanceOfMove(Builtin().Predict(afterE4, 800), "c7c5"), chanceOfMove(Builtin().Predict(afterE4, 2000), "c7c5"); strong < 2*weak {
		t.Errorf("the Sicilian has %d at 800 and %d at 2000, want it to be far commoner at 2000", weak, strong)
	}
}

func TestChancesChangeSmoothlyWithTheRating(t *testing.T) {
	for _, game := range []*board.Game{gameOfPGN(t, "1. e4"), gameOfPGN(t, quietItalian)} {
		for rating := MinFittedRating - 20; rating <= MaxRating; rating += 20 {
			next := Builtin().Predict(game, rating+20)
			for _, p := range Builtin().Predict(game, rating) {
				if step := chanceOfMove(next, p.Move.String()) - p.Chance; max(step, -step) > 30_000 {
					t.Errorf("%v changes by %d after %d", p.Move, step, rating)
				}
			}
		}
	}
}

func TestReadModelNamesTheFault(t *testing.T) {
	good := []byte(modelfile.Builtin)
	if model, err := ReadModel(bytes.NewReader(good)); err != nil || model.Version() != Builtin().Version() {
		t.Fatalf("the built-in file: %v", err)
	}
	changed := func(at int) []byte {
		file := bytes.Clone(good)
		file[at] ^= 0x40
		return file
	}
	for cause, file := range map[string][]byte{
		"is empty":               nil,
		"does not begin":         []byte("[Event \"?\"]\n\n1. e4 e5 *\n"),
		"short in its header":    good[:12],
		"has format 65":          changed(8),
		"impossible size":        changed(15),
		"it has 5000 of":         good[:5000],
		"goes on after":          append(bytes.Clone(good), '\n'),
		"checksum":               changed(100_000),
		"openings are malformed": modelfile.Encode(make([]byte, network.Size), []byte{1, 2, 3, 4, 5, 6}),
	} {
		if _, err := ReadModel(bytes.NewReader(file)); !errors.Is(err, ErrBadModel) || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want ErrBadModel with %q", err, cause)
		}
	}
}

func BenchmarkPredict(b *testing.B) {
	game := gameOfPGN(b, quietItalian)
	for b.Loop() {
		Builtin().Predict(game, 1500)
	}
}

func BenchmarkFirstUse(b *testing.B) {
	for b.Loop() {
		if _, err := decodeModel([]byte(modelfile.Builtin)); err != nil {
			b.Fatal(err)
		}
	}
}
