package uci_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/uci"
)

const asEngine = "as-engine"

// TestMain lets the test binary stand in for an engine, sound or broken.
func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == asEngine {
		actAsEngine(os.Args[2])
		return
	}
	m.Run()
}

func actAsEngine(fault string) {
	if fault == "none" {
		_ = server.Serve(context.Background(), os.Stdin, os.Stdout)
		return
	}
	if fault == "strict" {
		actAsStrictEngine()
		return
	}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch command, _, _ := strings.Cut(lines.Text(), " "); {
		case fault == "mute":
		case command == "uci":
			fmt.Printf("id name %d\nuciok\n", os.Getpid())
		case command == "isready":
			fmt.Println("readyok")
		case command != "go":
		case fault == "dies":
			return
		case fault == "hangs":
			fmt.Println("info depth 1 score cp 20 pv d2d4")
			time.Sleep(time.Minute)
		case fault == "floods":
			fmt.Println(strings.Repeat("x", 2<<20))
		default:
			fmt.Println(fault)
		}
	}
}

func config(fault string) uci.Config {
	return uci.Config{Command: os.Args[0], Args: []string{asEngine, fault}, Depth: 3, Timeout: time.Minute}
}

func start(t *testing.T, config uci.Config) *uci.Client {
	t.Helper()
	client, err := uci.Start(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(client.Close)
	return client
}

func newGame() engine.Request { return engine.Request{Game: board.NewGame(board.Chess.Start())} }

func TestClientPlaysAndAnalyzesBothVariants(t *testing.T) {
	client := start(t, config("none"))
	for variant, fen := range map[board.Variant]string{board.Chess: "k7/8/1K6/8/8/8/8/3R4 w - -", board.Microchess: "k3/4/1K2/4/3R w - -"} {
		position, err := board.ParseFEN(variant, fen)
		if err != nil {
			t.Fatal(err)
		}
		game := board.NewGame(position)
		move, err := client.BestMove(t.Context(), engine.Request{Game: game})
		if err != nil || !strings.HasSuffix(position.SAN(move), "#") {
			t.Errorf("%v: got %v, %v", variant, move, err)
		}
		result, err := client.Analyze(t.Context(), game, 2)
		if err != nil || result.Depth != 3 || len(result.Lines) != 2 || result.Best() != move || result.Lines[0].Score != engine.Mate(1) {
			t.Errorf("%v: got %+v, %v", variant, result, err)
		}
	}
}

func TestABrokenEngineGivesAnErrorAndIsGone(t *testing.T) {
	for fault, want := range map[string]string{
		"dies":            "it exited",
		"hangs":           "no answer in time",
		"floods":          "longer than 1 MiB",
		"bestmove e2e5":   "illegal move",
		"bestmove (none)": "not a move",
		"bestmove":        "not a move",
	} {
		client := start(t, config(fault))
		for range 2 { // the second time, it has been started again
			ctx, cancel := context.WithTimeout(t.Context(), map[bool]time.Duration{true: time.Second, false: time.Minute}[fault == "hangs"])
			move, err := client.BestMove(ctx, newGame())
			cancel()
			if !errors.Is(err, uci.ErrEngine) || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %q", fault, err, want)
			}
			if fault == "hangs" && move.String() != "d2d4" {
				t.Errorf("the best move so far is %v", move)
			}
			expectGone(t, client)
		}
	}
}

func expectGone(t *testing.T, client *uci.Client) {
	t.Helper()
	// Where there is no /proc, this finds nothing.
	if _, err := os.Stat("/proc/" + client.Name()); err == nil {
		t.Errorf("process %s is left", client.Name())
	}
}

func TestClientReadsAnswersAsEnginesWriteThem(t *testing.T) {
	position, err := board.ParseFEN(board.Chess, "4k3/P7/8/8/8/8/8/4K2R w K -")
	if err != nil {
		t.Fatal(err)
	}
	for answer, want := range map[string]string{
		"joho bestmove h1h2":                       "h1h2",
		"info string bestmove h1h3\nbestmove h1h2": "h1h2",
		"bestmove a7a8Q":                           "a7a8q",
		"bestmove e1h1":                            "e1g1",
	} {
		move, err := start(t, config(answer)).BestMove(t.Context(), engine.Request{Game: board.NewGame(position)})
		if err != nil || move.String() != want {
			t.Errorf("%q: got %v, %v", answer, move, err)
		}
	}
}

// actAsStrictEngine exits at any setting that is not spelt exactly as it expects.
func actAsStrictEngine() {
	styles := "var Solid var Very Risky"
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch strings.TrimPrefix(lines.Text(), "setoption name ") {
		case "uci":
			fmt.Println("option name Limit type check default false\noption name Skill type spin default 1 min -5 max 9")
			fmt.Println("option name Clear Hash type button\noption name Styles type string default <empty>")
			fmt.Println("option name Style type combo default Solid", styles, "\nuciok")
		case "isready":
			fmt.Println("readyok")
		case "Styles value More.ini":
			styles += " var Wild"
		case "ucinewgame", "Limit value true", "Skill value 3", "Clear Hash", "Style value Very Risky", "Style value Wild":
		default:
			return
		}
	}
}

func TestSettingsAreCheckedAndSpeltAsTheEngineExpects(t *testing.T) {
	for settings, want := range map[string]string{
		"limit=True,SKILL=+03,style=very risky": "<nil>",
		"Limit=1,clear hash=,Clear Hash=TRUE":   "<nil>",
		"Styles=More.ini,Style=wild":            "<nil>",
		"Limit=maybe":                           `Limit takes true or false, not "maybe"`,
		"Limit=":                                "Limit takes true or false",
		"Clear Hash=16":                         "Clear Hash takes true or false",
		"Skill=3,Style=Wild":                    `Style takes one of Solid, Very Risky, not "Wild"`,
	} {
		strict := config("strict")
		_, strict.Settings, _ = uci.SplitSettings("strict," + settings)
		client, err := uci.Start(t.Context(), strict)
		if err == nil {
			client.Close()
		}
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", settings, err, want)
		}
	}
}

func TestCloseEndsASearch(t *testing.T) {
	client := start(t, config("hangs"))
	failed := make(chan error)
	go func() {
		_, err := client.BestMove(t.Context(), newGame())
		failed <- err
	}()
	time.Sleep(50 * time.Millisecond) // likely in the search, and right either way
	client.Close()
	if err := <-failed; !errors.Is(err, uci.ErrEngine) {
		t.Errorf("got %v", err)
	}
	expectGone(t, client)
}

func TestStartNamesWhatIsWrong(t *testing.T) {
	mute, picky := config("mute"), config("none")
	mute.Timeout = 100 * time.Millisecond
	picky.Settings = []uci.Setting{{Name: "Skill", Value: "3"}}
	greedy := config("none")
	greedy.Settings = []uci.Setting{{Name: "Hash", Value: "9999"}}
	for want, config := range map[string]uci.Config{
		"takes 1 to 1024":   greedy,
		"no answer in time": mute,
		`no option "Skill"`: picky,
		"not found":         {Command: "no-such-engine"},
	} {
		if _, err := uci.Start(t.Context(), config); !errors.Is(err, uci.ErrEngine) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
