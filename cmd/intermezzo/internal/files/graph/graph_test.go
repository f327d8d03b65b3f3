package graph

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/review"
)

var plies = []review.Ply{
	{Position: board.Chess.Start(), After: review.Evaluation{Score: 300}},
	{Position: board.Chess.Start(), After: review.Evaluation{Score: engine.Mate(-1)}, Verdict: review.Blunder},
}

func TestDraw(t *testing.T) {
	const want = `White |
      |....
      |####
level +----?---
      |    ####
      |    ####
Black |    ####
 move  1`
	if diff := cmp.Diff(want, Draw(review.Report{Plies: plies}, 80, true, nil)); diff != "" {
		t.Error(diff)
	}
}

func TestALongGameFitsAndKeepsItsMistake(t *testing.T) {
	long := slices.Repeat(plies[:1], 500)
	long[251] = plies[1]
	picture := Draw(review.Report{Plies: long}, 40, false, nil)
	tooWide := func(line string) bool { return utf8.RuneCountInString(line) > 40 }
	if slices.ContainsFunc(strings.Split(picture, "\n"), tooWide) || strings.Count(picture, "?") != 1 {
		t.Error("\n" + picture)
	}
}
