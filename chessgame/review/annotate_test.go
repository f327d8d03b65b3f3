package review_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/pgn"
	"github.com/intermezzo/intermezzo/chessgame/review"
)

// analyzePGN reads the first game in text, and reviews it.
func analyzePGN(t *testing.T, text string) (pgn.Game, review.Report) {
	t.Helper()
	for game, readErr := range pgn.Read(strings.NewReader(text)) {
		played, boardErr := game.Board()
		report, err := review.Analyze(t.Context(), played, review.Options{Nodes: 2000})
		if err := errors.Join(readErr, boardErr, err); err != nil {
			t.Fatal(err)
		}
		return game, report
	}
	t.Fatal("there is no game")
	return pgn.Game{}, review.Report{}
}

func TestAnnotate(t *testing.T) {
	game, report := analyzePGN(t, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0")
	annotated, err := review.Annotate(game, report, review.Opening{Code: "C23", Name: "Bishop's Opening"})
	if err != nil {
		t.Fatal(err)
	}
	blunder, mate := annotated.Notes[5], annotated.Notes[6]
	if blunder.NAG != pgn.Blunder || len(blunder.Variation) == 0 || !strings.HasPrefix(blunder.Comment, "[%eval #1] Blunder. Allows mate in 1. ") {
		t.Errorf("the note on 3... Nf6 is %+v", blunder)
	}
	if mate.Comment != "" || annotated.Tag("ECO") != "C23" || annotated.Tag("Opening") != "Bishop's Opening" {
		t.Errorf("the note on the mate is %+v, and the tags are %v", mate, annotated.Tags)
	}
	if len(game.Notes) > 0 || game.Tag("Annotator") != "" {
		t.Errorf("the original has changed: %+v", game)
	}
}

func TestAnnotateKeepsTheGamesOwnOpening(t *testing.T) {
	game, report := analyzePGN(t, "[Opening \"Mine\"]\n\n1. e4 *")
	annotated, err := review.Annotate(game, report, review.Opening{Code: "B00", Name: "King's Pawn Game"})
	if err != nil || annotated.Tag("Opening") != "Mine" || annotated.Tag("ECO") != "" {
		t.Errorf("got %v, %v", annotated.Tags, err)
	}
}

func TestAnnotateRefusesAnotherGamesReport(t *testing.T) {
	_, report := analyzePGN(t, "1. e4 *")
	for _, text := range []string{"1. d4 *", "1. e4 e5 *", "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n\n1. e4 *"} {
		game, _ := analyzePGN(t, text)
		if _, err := review.Annotate(game, report, review.Opening{}); !errors.Is(err, review.ErrOtherGame) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}
