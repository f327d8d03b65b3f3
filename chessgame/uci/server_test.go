package uci_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/uci"
)

var server = uci.Server{Variants: map[board.Variant]uci.Variant{
	board.Chess: {Tiers: []uci.Tier{{Name: "novice", Level: engine.Novice()}}},
}}

const mateInOne = "position fen 6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1\n"

func TestServerScripts(t *testing.T) {
	novice, err := engine.New(engine.Novice(), nil).BestMove(t.Context(), engine.Request{Game: board.NewGame(board.Chess.Start()), Seed: 9})
	if err != nil {
		t.Fatal(err)
	}
	for name, tc := range map[string]struct{ script, want string }{
		"greeting":          {"uci", `^id name .*Tier type combo default full var full var novice\n.*UCI_Variant .* var microchess .*\nuciok\n$`},
		"depth":             {mateInOne + "go depth 3", `info depth 3 multipv 1 score mate 1 nodes \d+ nps \d+ time \d+ pv a1a8\nbestmove a1a8\n$`},
		"nodes":             {"go nodes 5000", `nodes 5000 [^\n]*\nbestmove \w{4} ponder \w{4}\n$`},
		"movetime":          {"go movetime 20", `bestmove \w{4}`},
		"black's clock":     {"position startpos moves e2e4\ngo wtime 99999999 btime 100 winc 99999 binc 0", `bestmove \w[78]`},
		"flag fallen":       {"go wtime -5 btime 1000", `bestmove \w[12]`},
		"mate":              {mateInOne + "go mate 1", `bestmove a1a8\n$`},
		"searchmoves":       {mateInOne + "go searchmoves g1h1 depth 2", `bestmove g1h1`},
		"multipv":           {"setoption name multipv value 3\ngo depth 2", `depth 2 multipv 3 [^\n]*\nbestmove`},
		"mated":             {"position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 2", `^info depth 0 score mate 0\nbestmove 0000\n$`},
		"stalemated":        {"position fen 7k/5Q2/6K1/8/8/8/8/8 b - -\ngo movetime 5", `score cp 0\nbestmove 0000\n$`},
		"microchess":        {"setoption name UCI_Variant value microchess\nposition startpos moves d2d3\ngo depth 3", `bestmove [a-d][45][a-d][1-5]`},
		"chess960":          {"setoption name UCI_Chess960 value true\nposition fen 4k3/8/8/8/8/8/8/5KR1 w G - 0 1\ngo depth 1 searchmoves f1g1", `bestmove f1g1`},
		"three-check":       {"setoption name UCI_Variant value 3check\nposition fen 4k3/8/8/8/8/8/8/1B2K3 w - - 1+3 0 1\ngo depth 2", `mate 1 .*bestmove b1g6`},
		"tier":              {"setoption name Tier value NOVICE\nsetoption name Seed value 9\ngo depth 30", "^info depth 1 pv \\w+\nbestmove " + novice.String() + "\n$"},
		"bad rating":        {"setoption name UCI_Elo value 99\nsetoption name Likeliest value yes", `from 100 to 2200.*not one of true, false`},
		"rating unused":     {"setoption name UCI_Elo value 600\ngo depth 3", `info depth 3 multipv`},
		"no small ratings":  {"setoption name UCI_Variant value microchess\nsetoption name UCI_LimitStrength value true\ngo depth 2", `do not apply to microchess.*depth 2 .*bestmove [a-d]`},
		"unknown words":     {"joho  isready\r\nflarp\n\nisready", `^readyok\ninfo string error: unknown command "flarp"\nreadyok\n$`},
		"bad position":      {mateInOne + "position startpos moves e2e5\ngo depth 1", `^info string error: illegal move.*no position.*\nbestmove 0000\n$`},
		"good again":        {"position fen x\n" + mateInOne + "go depth 1", `bestmove a1a8\n$`},
		"capital promotion": {"position fen 8/P6k/8/8/8/8/8/K7 w - - 0 1 moves a7a8Q\ngo depth 2", `^info depth 1 .*bestmove h7`},
		"king onto rook":    {"position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1 moves e1h1 e8e7\ngo depth 1 searchmoves f1f7", `^info depth 1 .*bestmove f1f7`},
		"bad option":        {"setoption name Hash value lots\nsetoption name Threads value 2", `not a number from 1.*no option "Threads"`},
		"CR endings":        {"\ufeffisready\risready\r", `^readyok\nreadyok\n$`},
		"long line":         {strings.Repeat("x", 2<<20) + "\nisready", `longer than 1 MiB\nreadyok\n$`},
		"end of input":      {"go infinite", `bestmove`},
		"quit":              {"go depth 60\nquit\nisready", `bestmove [^\n]*\n$`},
	} {
		var out strings.Builder
		if err := server.Serve(t.Context(), strings.NewReader(tc.script), &out); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		if !regexp.MustCompile("(?s)" + tc.want).MatchString(out.String()) {
			t.Errorf("%s: want %s in\n%s", name, tc.want, &out)
		}
	}
}

func TestAnOpenSearchAnswersOnlyWhenTold(t *testing.T) {
	for begin, end := range map[string]string{"go infinite depth 1": "stop", "go ponder movetime 1 depth 1": "ponderhit"} {
		commands, gui := io.Pipe()
		replies, out := io.Pipe()
		go func() { out.CloseWithError(server.Serve(t.Context(), commands, out)) }()
		lines := bufio.NewScanner(replies)
		for _, step := range [][2]string{{begin, "info depth 1"}, {"isready", "readyok"}, {end, "bestmove"}} {
			fmt.Fprintln(gui, step[0])
			if !lines.Scan() || !strings.HasPrefix(lines.Text(), step[1]) {
				t.Fatalf("after %q came %q, want %q", step[0], lines.Text(), step[1])
			}
		}
		_ = gui.Close()
	}
}

func TestANewGameForgetsTheLast(t *testing.T) {
	nodes := func(script string) string {
		var out strings.Builder
		if err := server.Serve(t.Context(), strings.NewReader(script+"go depth 6"), &out); err != nil {
			t.Fatal(err)
		}
		counts := regexp.MustCompile(`nodes \d+`).FindAllString(out.String(), -1)
		return counts[len(counts)-1]
	}
	// The second "go" waits for the first, and the tier leaves the table free.
	const idle = "go depth 6\nsetoption name Tier value novice\ngo\nstop\nsetoption name Tier value full\n"
	fresh := nodes("")
	for script, forgets := range map[string]bool{idle + "isready\n": false, idle + "ucinewgame\nisready\n": true, "go depth 6\nucinewgame\n": true} {
		if got := nodes(script); (got == fresh) != forgets {
			t.Errorf("%s after %q, and %s at first", got, script, fresh)
		}
	}
}

func FuzzServer(f *testing.F) {
	f.Add("uci\nsetoption name MultiPV value 2\nposition startpos moves e2e4\ngo wtime 9 btime 9 movestogo 1\nponderhit")
	f.Add(mateInOne + "go ponder searchmoves a1a8 mate 1 nodes")
	f.Add("setoption name UCI_Variant value microchess\nposition fen k3/4/4/4/R2K b - -\ngo depth 2")
	f.Fuzz(func(t *testing.T, script string) {
		if strings.Contains(strings.ToLower(script), "hash") {
			t.Skip("a table of any size may be asked for")
		}
		var out strings.Builder
		script = strings.ReplaceAll(script+"\n", "\n", "\nstop\n")
		if err := server.Serve(t.Context(), strings.NewReader(script), &out); err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(out.String()) {
			if !reply.MatchString(line) {
				t.Errorf("%q is not UCI", line)
			}
		}
	})
}

var reply = regexp.MustCompile(`^(id|option|uciok|readyok|info|bestmove)\b[^\x00-\x1f]*\n$`)

func Example() {
	commands := strings.NewReader("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 5\n")
	if err := (uci.Server{}).Serve(context.Background(), commands, os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// info depth 0 score mate 0
	// bestmove 0000
}
