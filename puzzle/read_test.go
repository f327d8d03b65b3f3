package puzzle_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
	"time"
	"unicode/utf16"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/puzzle"
)

const (
	earlyFEN = "r3k3/7p/8/3N4/8/8/7P/4K3 b - - 0 1"
	csvRow   = "Ab3dE," + earlyFEN + ",h7h6 d5c7 e8d7 c7a8,1500,80,95,2000,fork short,https://example.org/x#1,"
	header   = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags"
	wantRow  = `{"id":"Ab3dE","tier":"master","fen":"r3k3/8/7p/3N4/8/8/7P/4K3 w - - 0 2","goal":"best-move",` +
		`"solution":["d5c7","e8d7","c7a8"],"themes":["fork","short"],"lastMove":"h7h6","rating":1500}`
)

// list returns each puzzle as a row, and each error as its text.
func list(t testing.TB, file string) (rows []string) {
	t.Helper()
	for p, err := range puzzle.Read(strings.NewReader(file)) {
		if err != nil {
			rows = append(rows, err.Error())
			continue
		}
		row, err := json.Marshal(p)
		must(t, err)
		rows = append(rows, string(row))
	}
	return rows
}

func asUTF16(text string) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		encoded = append(encoded, byte(unit), byte(unit>>8))
	}
	return string(encoded)
}

var shapes = map[string]string{
	"as published":         header + "\n" + csvRow + "\n",
	"no header":            csvRow,
	"mark and CRLF":        "\ufeff" + header + "\r\n" + csvRow + "\r\n",
	"CR only":              header + "\r" + csvRow + "\r",
	"title and blank rows": "My puzzles, 2026 \xe9dition\n\n,,,\n" + header + "\n\n" + csvRow + "\n,,,,\n",
	"title, no header":     "sep=,\nFavourites\n" + csvRow,
	"semicolons":           strings.ReplaceAll(header+"\n"+csvRow, ",", ";"),
	"tabs in UTF-16":       asUTF16(strings.ReplaceAll(header+"\n"+csvRow, ",", "\t")),
	"quoted":               `"` + strings.ReplaceAll(csvRow, ",", `","`) + `"`,
	"an exponent":          strings.Replace(csvRow, "1500", "1.5E+03", 1),
	"header twice":         header + "\n" + csvRow + "\n" + header,
	"renamed and reordered": "#,themes,Note,elo,moves,fen,Puzzle ID\n" +
		`7,fork short,"a, ""b""","1,500",h7h6 d5c7 e8d7 c7a8,` + earlyFEN + ",Ab3dE",
	"reversed, no header":        "fork short,2000,95,80,1500.0,h7h6 d5c7 e8d7 c7a8," + earlyFEN + ",Ab3dE",
	"a line break in a cell":     header + "\r\n" + strings.Replace(csvRow, "fork short", "\"fork\r\nshort\"", 1) + "\"a, \"\"b\"\"\n\n# c\"",
	"line breaks, no header":     "\"a\nb\"," + csvRow + "\"c\nd\"\n",
	"a line break in the header": strings.Replace(header, "PuzzleId", "\"Puzzle\nId\"", 1) + "\n" + csvRow,
	"a title with an open quote": "\"My puzzles\n" + header + "\n" + csvRow,
	"our own":                    "# a comment\n" + wantRow,
}

func TestEveryShapeReadsTheSame(t *testing.T) {
	for name, file := range shapes {
		equal(t, name, list(t, file), []string{wantRow})
	}
}

func TestWindowsPunctuationIsKept(t *testing.T) {
	file := strings.Replace(csvRow, "Ab3dE", "R\xe9ti\x92s", 1)
	equal(t, "rows", list(t, header+"\n"+file), []string{strings.Replace(wantRow, "Ab3dE", "Réti’s", 1)})
}

func TestGoalsAndTiers(t *testing.T) {
	for row, want := range map[string]string{
		strings.Replace(csvRow, "1500", "1499", 1):                  "apprentice best-move 3",
		"x,6k1/5ppp/8/8/8/8/8/RR4K1 b - - 0 1,g8h8 a1a8,2500":       "novice mate 1",
		"x,6k1/8/8/8/8/8/R7/KR6 b - - 0 1,g8h8 a2a7 h8g8 b1b8,2500": "journeyman mate 3",
		`7k/8/8/8/8/8/R7/KR6 w - - dm 2; id "a; b";`:                "journeyman mate 3",
		`7k/8/8/8/8/8/R7/KR6 w - - 0 1 bm Rb7; dm 2`:                "journeyman mate 3",
		`8/7k/8/8/8/6K1/R7/1R6 w - - dm 3;`:                         "master mate 5",
		`6k1/5ppp/8/8/8/8/8/RR4K1 w - - bm Ra8#;`:                   "novice mate 1",
		`{"moves":"e4 e5 Bc4 Nc6 Qh5 Nf6","solution":["h5f7"]}`:     "novice mate 1",
	} {
		for p, err := range puzzle.Read(strings.NewReader(row)) {
			must(t, err)
			equal(t, row, fmt.Sprint(p.Tier, " ", p.Goal, " ", len(p.Solution)), want)
		}
	}
}

func TestABadRowIsNamedAndTheRestAreRead(t *testing.T) {
	const epd = "6k1/5ppp/8/8/8/8/8/RR4K1 w - - "
	for _, tc := range []struct{ bad, good, cause string }{
		{strings.Replace(csvRow, "4K3", "8", 1), csvRow, "king"},
		{strings.Replace(csvRow, earlyFEN, "?", 1), csvRow, "FEN"},
		{strings.Replace(csvRow, "d5c7", "d5d7", 1), csvRow, "move 2: illegal move"},
		{strings.Replace(csvRow, "1500", "hard", 1), csvRow, `rating "hard"`},
		{epd + "bm #-2;", epd + "dm 1;", "not one that the side to move gives"},
		{strings.Replace(csvRow, " c7a8", "", 1), csvRow, "lists 3 moves"},
		{strings.Repeat("x", 64<<10+1), csvRow, "64 KiB"},
		{epd + "bm Kg2; dm 1;", epd + "dm 1;", "Kg2 does not force mate in 1"},
		{epd + "dm 9;", epd + "dm 1;", "needs pv or bm"},
		{epd + "am Kg2;", epd + "dm 1;", "needs bm or dm"},
		{strings.Replace(wantRow, "best-move", "mate", 1), wantRow, "does not end with"},
		{strings.Replace(wantRow, "master", "legend", 1), wantRow, "unknown tier"},
		{wantRow[:40], wantRow, "unexpected end"},
	} {
		for line, file := range map[int]string{1: tc.bad + "\n" + tc.good, 2: tc.good + "\n" + tc.bad} {
			rows := list(t, file)
			if len(rows) != 2 || rows[2-line][0] != '{' ||
				!strings.HasPrefix(rows[line-1], fmt.Sprintf("line %d: bad puzzle: ", line)) || !strings.Contains(rows[line-1], tc.cause) {
				t.Errorf("want %q on line %d, got %.300q", tc.cause, line, rows)
			}
		}
	}
}

func TestSamplingFails(t *testing.T) {
	for want, file := range map[error]io.Reader{
		puzzle.ErrNoPuzzles: strings.NewReader("Dear diary,\ntoday I played chess."),
		puzzle.ErrBadPuzzle: strings.NewReader(csvRow + "\nnonsense"),
		iotest.ErrTimeout:   io.MultiReader(strings.NewReader(csvRow+"\n"), iotest.ErrReader(iotest.ErrTimeout)),
	} {
		if _, err := (puzzle.Sampler{}).Sample(puzzle.Read(file)); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestASampleComesFromTheWholeFile(t *testing.T) {
	var file strings.Builder
	for n := range 2000 {
		fmt.Fprintln(&file, strings.Replace(csvRow, "Ab3dE", []string{"early", "late"}[n/1000], 1))
	}
	pack, err := puzzle.Sampler{PerTier: 200}.Sample(puzzle.Read(strings.NewReader(file.String())))
	must(t, err)
	count := map[string]int{}
	for p := range pack.All() {
		count[p.ID]++
	}
	if count["early"]+count["late"] != 200 || count["late"] < 75 || count["late"] > 125 {
		t.Errorf("the sample has %v", count)
	}
}

func sharedFile(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("..", "..", "shared", "data", name))
	if errors.Is(err, os.ErrNotExist) {
		t.Skipf("the outside data file %s is absent", name)
	}
	must(t, err)
	return data
}

func TestRealFilesReadWhole(t *testing.T) {
	for name, headers := range map[string]int{
		"wac.epd": 0, "lichess-shapes/10col-noheader-crlf.csv": 0, "lichess-shapes/11col-dailydate.csv": 1,
		"lichess-shapes/4col-renamed.csv": 1, "lichess-shapes/no-gameurl.csv": 1,
		"lichess-shapes/pandas-floats.csv": 1, "lichess-shapes/pandas-index.csv": 1,
	} {
		data := sharedFile(t, name)
		count := 0
		for _, err := range puzzle.Read(bytes.NewReader(data)) {
			must(t, err)
			count++
		}
		equal(t, name, count, len(bytes.Split(bytes.TrimSpace(data), []byte("\n")))-headers)
	}
}

// solve plays a puzzle's own line through a session, as far as the opponent keeps to it.
func solve(t *testing.T, p puzzle.Puzzle) {
	t.Helper()
	pack, err := puzzle.NewPack(p)
	must(t, err)
	session, err := challenge.NewSession(puzzle.New(puzzle.WithSource(pack)), challenge.Ticket{})
	must(t, err)
	for ply := 0; !session.Outcome().Over(); ply += 2 {
		must(t, session.Try(challenge.Type(p.Solution[ply].String())))
		session.Advance(time.Minute)
	}
	var want []string
	for _, move := range p.Solution {
		want = append(want, move.String())
	}
	equal(t, p.ID+": played", session.Played(), append(want, "next"))
	equal(t, p.ID+": result", session.Outcome().Result, challenge.Win)
}

func TestLichessMatesInOneAndTwoAreAccepted(t *testing.T) {
	mates := 0
	for p, err := range puzzle.Read(bytes.NewReader(sharedFile(t, "lichess.csv"))) {
		must(t, err)
		if p.Goal == puzzle.Mate && len(p.Solution) <= 3 {
			must(t, p.Prove())
			solve(t, p)
			mates++
		}
	}
	data := string(sharedFile(t, "lichess.csv"))
	equal(t, "mates", mates, strings.Count(data, "mateIn1")+strings.Count(data, "mateIn2"))
	t.Logf("%d published solutions accepted", mates)
}

func FuzzRead(f *testing.F) {
	for _, file := range shapes {
		f.Add(file)
	}
	f.Add(`7k/8/8/8/8/8/R7/KR6 w - - bm Rb7 Ra7; dm 2; pv Rb7 Kg8; id "x";`)
	f.Add(`{"moves":"e4 e5 Bc4 Nc6 Qh5 Nf6","solution":["h5f7"],"alternatives":"Bf7","title":"\u001b"}`)
	f.Fuzz(func(t *testing.T, file string) {
		for p, err := range puzzle.Read(strings.NewReader(file)) {
			if err != nil {
				continue
			}
			row, err := json.Marshal(p)
			must(t, err)
			if len(row) > 64<<10 {
				continue
			}
			equal(t, "the row read again", list(t, string(row)), []string{string(row)})
			if p.Position.Variant() != board.Chess || p.Validate() != nil {
				t.Errorf("%s is not valid", row)
			}
		}
	})
}
