package pgn_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// read gives each game as "White: moves result", and each error as its text.
func read(r io.Reader) (games []string) {
	for game, err := range pgn.Read(r) {
		if err != nil {
			games = append(games, err.Error())
		} else {
			games = append(games, fmt.Sprintf("%s: %v %s", game.Tag("White"), game.Moves, game.Result))
		}
	}
	return games
}

func wide(text string, bigEndian bool) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		if bigEndian {
			unit = unit<<8 | unit>>8
		}
		encoded = append(encoded, byte(unit), byte(unit>>8))
	}
	return string(encoded)
}

const plain = "[White \"Müller 😀\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 1-0\n"

var forms = map[string]string{
	"plain":                  plain,
	"mark and CRLF":          "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"),
	"CR only":                strings.ReplaceAll(plain, "\n", "\r"),
	"double spaced":          strings.ReplaceAll(plain, "\n", "\n\n"),
	"one line":               strings.ReplaceAll(plain, "\n", ""),
	"UTF-16":                 wide("\ufeff"+plain, false),
	"UTF-16, big-endian":     wide("\ufeff"+plain, true),
	"a title":                "My best games, 2026\n\n" + plain + "\nThe end\x1a",
	"a move in prose":        "That was fun, e4 is best.\n" + plain,
	"a spaced result":        strings.NewReplacer(" 1-0", " 1 - 0", `"1-0"`, `"?"`).Replace(plain),
	"result in the tag":      strings.TrimSuffix(plain, " 1-0\n"),
	"tight":                  strings.Replace(plain, "1. e4 e5 2. Nf3 ", "1.e4{a}1...e5$1(1...c5)2.Nf3!?+- ", 1),
	"comments":               strings.Replace(plain, "e4", "e4 {a ( b ; c\n[%clk 1:00]\n[b \"c\"] 0-1} ; d } 0-1 (\n% e\n 1. ...", 1),
	"glued tokens":           strings.Replace(plain, "e4 e5 2. Nf3 ", "e4!?e5$1$14 2.$3Nf3?", 1),
	"tags in a comment":      strings.Replace(plain, "e5", "e5 {See\n\n[Event \"x\"]\n[White \"y\"]\n\n1. d4 0-1\n}", 1),
	"tags over lines":        strings.NewReplacer("[", "[\r\n", " \"", "\n\"", "\"]", "\"           \n]").Replace(plain),
	"odd tag names":          strings.Replace(plain, "[Result", "[White.Elo \"1\"]\n[Weiß \"2\"]\n[Result", 1),
	"a repeated tag":         strings.Replace(plain, "[Result", "[Result \"1-0\"]\n[Result", 1),
	"a star against the tag": strings.Replace(plain, " 1-0", "*", 1),
	"variations":             strings.Replace(plain, "e5", "e5 (1... c5 {)} (1... -- 2. d4 0-1) 2. Ke7)", 1),
	"figurines, glyphs":      strings.Replace(plain, "e5 2. Nf3 1-0", "1…e5 ± [#] N 2.\u00a0♘f3⩲ 1–0", 1),
}

func TestEveryFormReadsTheSame(t *testing.T) {
	want := []string{"Müller 😀: [e2e4 e7e5 g1f3] 1-0"}
	for name, file := range forms {
		if diff := cmp.Diff(want, read(iotest.OneByteReader(strings.NewReader(file)))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestTagValues(t *testing.T) {
	for tag, want := range map[string]string{
		"[White \"M\xfcller \x8a\"]": "Müller Š",
		`[White "a \"b\" \\ ]"]`:     `a "b" \ ]`,
		`[ White  "O"Neil" ]`:        `O"Neil`,
		`[White "C:\"]`:              `C:\`,
		`[White “Tal”]`:              "Tal",
	} {
		if got := read(strings.NewReader(tag + "\n*")); len(got) != 1 || got[0] != want+": [] *" {
			t.Errorf("%s: got %q", tag, got)
		}
	}
}

func TestNoGameIsDroppedOrMerged(t *testing.T) {
	const a, b = "[White \"a\"]\n", "[White \"b\"]\n1. d4 *"
	const second = "b: [d2d4] *"
	for name, tc := range map[string]struct {
		file string
		want []string
	}{
		"no result":          {a + "1. e4\n" + b, []string{"a: [e2e4] *", second}},
		"no moves":           {a + "\n" + b, []string{"a: [] *", second}},
		"no tags":            {"1. e4 1-0 1. d4 0-1", []string{": [e2e4] 1-0", ": [d2d4] 0-1"}},
		"only numbers":       {"1. e4 e5\n1. d4 d5", []string{": [e2e4 e7e5] *", ": [d2d4 d7d5] *"}},
		"only blank lines":   {"e4 e5\n\nd4 d5", []string{": [e2e4 e7e5] *", ": [d2d4 d7d5] *"}},
		"illegal move":       {a + "1. e4 e5\n2. Ke3 Nc6 1-0\n" + b, []string{"game 1, line 3: move 2 for white: illegal move", second}},
		"null move":          {a + "1. e4 -- *\n" + b, []string{"game 1, line 2: move 1 for black: a null move", second}},
		"a foreign piece":    {b + "\n1. Sf3 d5 *", []string{second, "game 2, line 3: move 1 for white: not a move"}},
		"only foreign moves": {b + "\n1. Sf3 Sf6 2. Sc3 1-0", []string{second, "game 2, line 3: move 1 for white: not a move"}},
		"open comment":       {a + "1. e4 {oops\n1-0\n\n" + b + " {x}", []string{"game 1, line 2: a comment is never closed", second}},
		"open variation":     {a + "1. e4 (1. d4 *\n" + b, []string{"game 1, line 2: a variation is never closed", second}},
		"open tag":           {"[White \"a\n1. e4 *\n" + b, []string{"game 1, line 1: the tag White is never closed", second}},
		"bad FEN":            {a + "[FEN \"8/8 w\"]\n*\n" + b, []string{"game 1, line 2: bad FEN", second}},
		"other variant":      {"[Variant \"Atomic\"]\n1. e4 *\n" + b, []string{`game 1, line 1: unknown variant "Atomic"`, second}},
		"too deep":           {a + strings.Repeat("(", 201) + strings.Repeat(")", 201) + "*\n" + b, []string{"game 1, line 2: variations are nested more than 200", second}},
		"too long":           {a + "{" + strings.Repeat("x", 4<<20) + "} *\n" + b, []string{"game 1, line 2: the game is longer than 4 MiB", second}},
		"a glued star":       {"1. e4*1. d4*", []string{": [e2e4] *", ": [d2d4] *"}},
		"a German queen":     {"[FEN \"4k3/8/8/4p3/3P4/8/8/4Q1K1 w\"] 1. Dxe5+ *", []string{`game 1, line 1: move 1 for white: not a move: "Dxe5" (D is not`}},
		"a Dutch knight":     {"1. e4 e5 2. Pf3 *", []string{`game 1, line 1: move 2 for white: ambiguous move "Pf3": P is`}},
		"lettered pawns":     {"1. Pe4 Pe5 2. Pf3 *", []string{": [e2e4 e7e5 f2f3] *"}},
		"lines in a tag":     {"[\r\nWhite\r\n\"a\"\r\n]\r\n1. e5 *", []string{"game 1, line 5: move 1"}},
		"no game":            {"Dear diary", []string{"no PGN game"}},
	} {
		got := read(strings.NewReader(tc.file))
		if !cmp.Equal(got, tc.want, cmp.Comparer(func(a, b string) bool { return strings.HasPrefix(a, b) || strings.HasPrefix(b, a) })) {
			t.Errorf("%s: got %q, want %q", name, got, tc.want)
		}
	}
}

func TestZerosAreCastlingOrTheResult(t *testing.T) {
	const fen = "[FEN \"r3k2r/8/8/8/8/8/8/R3K2R w HAha - 0 1\"]\n"
	for _, c := range []struct{ tag, moves, want string }{
		{"0-0", "0-0", "[]"},
		{"0-0", "1. Ra2 0-0", "[a1a2]"},
		{"0-0", "1. Ra2 0-0 {forfeit}\n\nThe end", "[a1a2]"},
		{"0-0", "1. Ra2 0-0 0-0", "[a1a2 e8g8]"},
		{"0-0", "1. Ra2 0-0 *", "[a1a2 e8g8]"},
		{"0-0", "1. Ra2 0-0 2. Ra3 0-0", "[a1a2 e8g8 a2a3]"},
		{"0-0", "1. 0-0", "[e1g1]"},
		{"0:0", "1. Ra2 0:0", "[a1a2]"},
		{"*", "1. Ra2 0-0", "[a1a2 e8g8]"},
		{"*", "1. 00 000", "[e1g1 e8c8]"},
		{"*", "1. e1h1 Kxa8", "[e1g1 e8c8]"},
	} {
		got := read(strings.NewReader(fmt.Sprintf("[Result %q]\n%s\n%s\n\n%s", c.tag, fen, c.moves, plain)))
		if len(got) != 2 || got[0] != ": "+c.want+" *" {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestAFailedReadIsNotTakenForTheEnd(t *testing.T) {
	for _, failure := range []error{iotest.ErrTimeout, io.ErrUnexpectedEOF} {
		got := read(io.MultiReader(strings.NewReader(plain+"1. d4 d5"), iotest.ErrReader(failure)))
		if len(got) != 2 || !strings.HasSuffix(got[1], failure.Error()) {
			t.Errorf("got %q", got)
		}
	}
}

func first(t testing.TB, file string) pgn.Game {
	t.Helper()
	for game, err := range pgn.Read(strings.NewReader(file)) {
		must(t, err)
		return game
	}
	return pgn.Game{}
}

func TestWrite(t *testing.T) {
	game := first(t, "[Variant \"microchess\"]\n[FEN \"knbr/p3/4/3P/RBNK b - - 0 7\"]\n7... a3 8. Rxa3")
	game.SetTag("White", "\"]\n[Black \"x\x1b")
	game.Notes = map[int]pgn.Note{0: {NAG: pgn.Blunder, Comment: "} 1-0\n[Event \"x\"]", Variation: game.Start.LegalMoves()[:1]}}
	var out strings.Builder
	must(t, pgn.Write(&out, game))
	want := `[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "\"] [Black \"x "]
[Black "?"]
[Result "*"]
[FEN "knbr/p3/4/3P/RBNK b - - 0 7"]
[SetUp "1"]
[Variant "Microchess"]

7... a3 $4 {) 1-0 [Event 'x']} (7... Kb4) 8. Rxa3+ *

`
	if diff := cmp.Diff(want, out.String()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

const untidyTags = `[WhiteElo "1500"] [ECO "C20"] [Time-Control "5"] [ECO "C21"] [Weiß "a` + "\u202e" + `b"] 1. e4 e5 *`

func TestWriteSortsTagsAndKeepsToTheStandardsNames(t *testing.T) {
	game := first(t, untidyTags)
	game.Notes = map[int]pgn.Note{0: {NAG: pgn.Mistake}}
	var out strings.Builder
	must(t, pgn.Write(&out, game))
	const want = `[Result "*"]
[ECO "C20"]
[Time_Control "5"]
[Wei_ "ab"]
[WhiteElo "1500"]

1. e4 $2 1... e5 *

`
	if !strings.HasSuffix(out.String(), want) {
		t.Errorf("got %s", &out)
	}
}

func TestWriteRefusesWhatCouldNotBeRead(t *testing.T) {
	start := board.Chess.Start()
	for name, game := range map[string]pgn.Game{
		"no start":     {},
		"illegal move": {Start: start, Moves: []board.Move{board.NoMove}},
		"tag name":     {Start: start, Tags: []pgn.Tag{{Name: "a]"}}},
		"result":       {Start: start, Result: "won"},
	} {
		var out strings.Builder
		if err := pgn.Write(&out, game); !errors.Is(err, pgn.ErrBadGame) || out.Len() > 0 {
			t.Errorf("%s: got %v after %q", name, err, &out)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, file := range forms {
		f.Add(file, "note")
	}
	f.Add("[FEN \"k3/4/4/4/R2K b\"][Variant \"microchess\"] Kb5 ( { ", "}\n\n[Event \"x\"] %")
	f.Fuzz(func(t *testing.T, file, comment string) {
		for game, err := range pgn.Read(strings.NewReader(file)) {
			if err != nil {
				continue
			}
			game.Notes = map[int]pgn.Note{0: {Comment: comment}}
			var out bytes.Buffer
			must(t, pgn.Write(&out, game))
			if games := read(bytes.NewReader(out.Bytes())); len(games) != 1 {
				t.Fatalf("%q reads as %q", &out, games)
			}
			again := first(t, out.String())
			if again.Start != game.Start || !cmp.Equal(again.Moves, game.Moves) || again.Result != game.Result {
				t.Errorf("%q reads as %+v, not %+v", &out, again, game)
			}
		}
	})
}

func Example() {
	for game, err := range pgn.Read(strings.NewReader("1.f3 e5 2.g4?? {oh dear} ♛h4 0-1")) {
		if err != nil {
			log.Fatal(err)
		}
		game.SetTag("Event", "Fool's mate")
		if err := pgn.Write(os.Stdout, game); err != nil {
			log.Fatal(err)
		}
	}
	// Output:
	// [Event "Fool's mate"]
	// [Site "?"]
	// [Date "????.??.??"]
	// [Round "?"]
	// [White "?"]
	// [Black "?"]
	// [Result "0-1"]
	//
	// 1. f3 e5 2. g4 Qh4# 0-1
}
