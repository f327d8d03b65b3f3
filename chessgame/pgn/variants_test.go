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
