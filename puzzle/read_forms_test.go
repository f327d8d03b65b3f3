package puzzle_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/puzzle"
)

const (
	backRank = "6k1/5ppp/8/8/8/8/8/RR4K1 w - - "
	morphy   = "kbK5/pp6/1P6/8/8/8/8/R7 w - - "
	doubled  = "3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - "
)

func onlyPuzzle(t *testing.T, file string) puzzle.Puzzle {
	t.Helper()
	var found []puzzle.Puzzle
	for p, err := range puzzle.Read(strings.NewReader(file)) {
		if found = append(found, p); err != nil {
			t.Fatalf("%s: %v", file, err)
		}
	}
	equal(t, file+": puzzles", len(found), 1)
	return found[0]
}

func TestEPDAsSuitesWriteIt(t *testing.T) {
	for want, rows := range map[string][]string{
		"a b: mate [a1a8] []": {
			backRank + `; bm Ra8 + ; id a b`, backRank + `bm Ra8# dm 1 id "a b"`, backRank + `id "a b" bm 1.Ra8 mate`,
			backRank + `id a b bm Ra8 !!`, backRank + `bm Ra8 c1 "dm 3; x" id "a b"`, backRank + `BM Ra8; ID "a b;`,
			backRank + `acd 9 bm Ra8 ce 32766;;id"a b"`, strings.ReplaceAll(backRank+"bm Ra8; ", " ", "\u00a0\t") + "id a b",
		},
		"the pv dm test: mate [a1a8] []":   {backRank + "bm Ra8; id the pv dm test;"},
		"O’Kelly Šibenik: mate [a1a8] []":  {backRank + "bm Ra8#; id \"O\x92Kelly \x8aibenik\";"},
		"line-1: mate [a1a8] [b1b8]":       {backRank + "bm Ra8# Rb8#;", backRank + "bm Ra8, Rb8; pv Rb8"},
		"line-1: mate [a1a6 b7a6 b6b7] []": {morphy + "bm #2;", morphy + "bm#2", morphy + "bm M2; PV: a1a6 b7a6 b6b7;"},
		"line-1: best-move [e2e8 d8e8 e1e8] [h2h3]": {
			doubled + "bm Re8+ h3; pv Re8+ Rxe8 Rxe8#;", doubled + "bm h3 Re8+; pv 1. Re8+ Rxe8 2.Rxe8# 1-0", doubled + "bm h3 Re8+; dm 2",
		},
		"line-1: best-move [e1g1] []": {"4k3/8/8/8/8/8/8/4K2R w H - bm e1h1", "4k3/8/8/8/8/8/8/4K2R w K - bm 0-0"},
	} {
		for _, row := range rows {
			p := onlyPuzzle(t, row)
			equal(t, row, fmt.Sprintf("%s: %s %v %v", p.ID, p.Goal, p.Solution, p.Alternatives), want)
		}
	}
}

func TestEPDKeepsItsCounters(t *testing.T) {
	for _, row := range []string{"98 70 bm Ra8", "98\t70; bm Ra8", "bm Ra8; hmvc 98; fmvn 70;", "hmvc 98 fmvn 70 bm Ra8"} {
		equal(t, row, onlyPuzzle(t, backRank+row).Position.FEN(), backRank+"98 70")
	}
}

func TestEveryBestMoveSolves(t *testing.T) {
	pack, err := puzzle.NewPack(onlyPuzzle(t, doubled+"bm Re8+ h3; pv Re8+ Rxe8 Rxe8#;"))
	must(t, err)
	for move, want := range map[string]challenge.Result{"Re8+": challenge.Win, "h3": challenge.Win, "h4": challenge.Loss} {
		session, err := challenge.NewSession(puzzle.New(puzzle.WithSource(pack)), challenge.Ticket{})
		must(t, err)
		must(t, session.Try(challenge.Type(move)))
		session.Advance(time.Minute)
		equal(t, move, session.Outcome().Result, want)
	}
}

func TestAMissingRatingIsNoRating(t *testing.T) {
	for _, missing := range []string{"", "NaN", "nan", "n/a", "#N/A", "NULL"} {
		row := strings.Replace(csvRow, "1500", missing, 1)
		for _, file := range []string{row, header + "\n" + row} {
			equal(t, file, onlyPuzzle(t, file).Tier, challenge.Apprentice)
		}
	}
}

func TestLinesAreCountedThroughQuotedCells(t *testing.T) {
	rows := list(t, csvRow+"\"a\nb\"\n"+csvRow+"\"never closed\nnonsense\n"+csvRow+"\"nor this")
	equal(t, "rows", rows, []string{wantRow, wantRow, "line 4: bad puzzle: the row has 1 columns, and needs 4", wantRow})
}

func TestJSONThatIsNotInRowsGetsOneMessage(t *testing.T) {
	indented := strings.NewReplacer("{", "{\n", ",", ",\n", "}", "\n}").Replace(wantRow)
	for file, says := range map[string]string{
		"[\n" + indented + "\n]": "one JSON array", "[" + wantRow + "]": "one JSON array", indented: "indented JSON",
	} {
		var errs []error
		for _, err := range puzzle.Read(strings.NewReader(file)) {
			errs = append(errs, err)
		}
		if len(errs) != 1 || !errors.Is(errs[0], puzzle.ErrNoPuzzles) || !strings.Contains(errs[0].Error(), says) {
			t.Errorf("%s: got %v", file, errs)
		}
	}
}
