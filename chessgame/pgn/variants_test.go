package pgn_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
)

func TestEveryVariantReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, variant := range board.Variants() {
		for range 10 {
			played := board.NewGame(variant.Start())
			for played.Status() == board.Ongoing {
				moves := played.Position().LegalMoves()
				must(t, played.Play(moves[random.IntN(len(moves))]))
			}
			var text strings.Builder
			game := pgn.FromBoard(played)
			must(t, pgn.Write(&text, game))
			if again := first(t, text.String()); again.Start != game.Start || !slices.Equal(again.Moves, game.Moves) || again.Result != game.Result {
				t.Fatalf("%s reads as %+v, not %+v", &text, again, game)
			}
		}
	}
}

func TestVariantTagsOfOtherPrograms(t *testing.T) {
	for tag, want := range map[string]board.Variant{
		"King of the Hill": board.KingOfTheHill, "Kingofthehill": board.KingOfTheHill, "kingOfTheHill": board.KingOfTheHill,
		"Gardner": board.Gardner, "gardner": board.Gardner, "micro45": board.Microchess,
		"Standard": board.Chess, "From Position": board.Chess, "?": board.Chess,
	} {
		if got := first(t, `[Variant "`+tag+`"] *`).Start; got != want.Start() {
			t.Errorf("%q starts %v from %v, want %v", tag, got.Variant(), got, want)
		}
	}
}

func TestAKingInTheCentreIsWrittenAsLichessDoes(t *testing.T) {
	const moves = "1. e3 a6 2. Ke2 a5 3. Kd3 a4 4. Kd4#"
	played, err := first(t, `[Variant "kingofthehill"] `+moves).Board()
	must(t, err)
	var text strings.Builder
	must(t, pgn.Write(&text, pgn.FromBoard(played)))
	if want := "[Result \"1-0\"]\n[Variant \"King of the Hill\"]\n\n" + moves + " 1-0\n\n"; !strings.HasSuffix(text.String(), want) {
		t.Errorf("got %q, want it to end in %q", &text, want)
	}
}

func TestAStagedGameReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, c := range []struct {
		base      board.Variant
		fen, goal string
	}{
		{board.Chess, "2k2/pp1pp/2*2/5/RNK1R w", "white reach a5 e5 in 12"},
		{board.Chess, "2k2/pp1pp/2*2/5/RNK1R w", "white mate"},
		{board.Chess, "nbr/3/3/RBN b", "black capture"},
		{board.Chess, "4k3/8/8/8/8/8/8/RR6 w", "white mate"},
		{board.Chess, "", "black survive in 10"},
		{board.LosAlamos, "", "white capture c6 in 30"},
		{board.ThreeCheck, "rk2/4/4/2KR w - - 2+1", "white mate"},
		{board.Chess960, board.Chess960Start(7).FEN(), "white promote"},
	} {
		goal, err := board.ParseGoal(c.goal)
		must(t, err)
		start, err := board.Stage(c.base, c.fen, goal)
		must(t, err)
		for range 10 {
			played := board.NewGame(start)
			for played.Status() == board.Ongoing {
				moves := played.Position().LegalMoves()
				must(t, played.Play(moves[random.IntN(len(moves))]))
			}
			var text, twice strings.Builder
			game := pgn.FromBoard(played)
			must(t, pgn.Write(&text, game))
			again := first(t, text.String())
			must(t, pgn.Write(&twice, again))
			if again.Start != start || !slices.Equal(again.Moves, game.Moves) || twice.String() != text.String() {
				t.Fatalf("%s reads as %s", &text, &twice)
			}
		}
	}
}

func TestABadGoalIsNamedWithItsLine(t *testing.T) {
	for tags, want := range map[string]string{
		`[FEN "k2/3/K2 w"]` + "\n" + `[IntermezzoGoal "white reach h8"]`: "line 2: bad goal: h8 is off the board",
		`[IntermezzoGoal "win"]`: `line 1: bad goal: "win" is not like`,
		`[FEN "k2/3/1R1 w"]`:     "line 1: bad FEN: a side has no king",
	} {
		if got := strings.Join(read(strings.NewReader(tags+" *")), ""); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", tags, got, want)
		}
	}
}
