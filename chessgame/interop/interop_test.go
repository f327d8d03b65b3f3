package interop

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/corentings/chess/v2"
	"github.com/corentings/chess/v2/opening"
	"github.com/google/go-cmp/cmp"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newGame(fen, moves string) *board.Game {
	game := board.NewGame(board.Chess.Start())
	if fen != "" {
		game = board.NewGame(must(board.ParseFEN(board.Chess, fen)))
	}
	for text := range strings.FieldsSeq(moves) {
		_ = game.Play(must(game.Position().ParseMove(text)))
	}
	return game
}

func TestRoundTripsFromManyGoroutines(t *testing.T) {
	var group sync.WaitGroup
	for seed := range uint64(12) {
		group.Go(func() {
			random, game := rand.New(rand.NewPCG(seed, 0)), newGame("", "")
			if seed%2 == 1 {
				game = newGame("r3k2r/1P4P1/8/3pP3/8/8/1p4p1/R3K2R w KQkq d6 0 30", "")
			}
			for len(game.Moves()) < 80 && game.Status() == board.Ongoing {
				legal := game.Position().LegalMoves()
				_ = game.Play(legal[random.IntN(len(legal))])
				if back := must(FromPosition(must(ToPosition(game.Position())))); back != game.Position() {
					t.Errorf("%v came back as %v", game.Position(), back)
				}
			}
			theirs := must(ToGame(game))
			back := must(FromGame(theirs))
			if diff := cmp.Diff(game.Moves(), back.Moves()); diff != "" || back.Start() != game.Start() {
				t.Errorf("from %v: %s", back.Start(), diff)
			}
			if end := must(FromPosition(theirs.Position())); end != game.Position() {
				t.Errorf("their game ends in %v, ours in %v", end, game.Position())
			}
			Locked(func() { _ = chess.NewGame().PushNotationMove("e4", chess.AlgebraicNotation{}, nil) })
			if _, err := FindOpening(newGame("", "e4")); errors.Join(err, WriteSVG(io.Discard, game.Position(), SVGOptions{})) != nil {
				t.Error("no opening or no picture")
			}
		})
	}
	group.Wait()
}

func TestOutcomes(t *testing.T) {
	for _, test := range []struct {
		name, fen, moves string
		want             chess.Method
	}{
		{"a knight gives no queen's check", "k7/P1P5/1K6/8/8/8/8/8 w", "c8=N", chess.Stalemate},
		{"a queen does", "k7/P1P5/1K6/8/8/8/8/8 w", "c8=Q", chess.Checkmate},
		{"threefold after a double step", "", "e4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1", chess.ThreefoldRepetition},
		{"not while en passant was possible", "", "e4 a6 e5 d5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", chess.NoMethod},
		{"played on", "", "e4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1 e5", chess.NoMethod},
		{"fifty moves", "k7/8/8/8/8/8/8/KR6 w - - 99 80", "Rb2", chess.FiftyMoveRule},
	} {
		if got := must(ToGame(newGame(test.fen, test.moves))).Method(); got != test.want {
			t.Errorf("%s: got %v, want %v", test.name, got, test.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	impossible := chess.NewGame(must(chess.FEN("k6R/8/8/8/8/8/8/K7 w - - 0 1")))
	unchecked := chess.NewGame()
	_ = unchecked.UnsafeMove(must(chess.UCINotation{}.Decode(unchecked.Position(), "e2e5")), nil)
	small := board.NewGame(board.Microchess.Start())
	for name, test := range map[string]struct{ got, want error }{
		"impossible position": {failure(FromPosition(impossible.Position())), board.ErrBadFEN},
		"impossible game":     {failure(FromGame(impossible)), board.ErrBadFEN},
		"illegal move":        {failure(FromGame(unchecked)), board.ErrIllegalMove},
		"their nil position":  {failure(FromPosition(nil)), ErrBadValue},
		"their zero game":     {failure(FromGame(new(chess.Game))), ErrBadValue},
		"our zero position":   {failure(ToPosition(board.Position{})), ErrBadValue},
		"our nil game":        {failure(ToGame(nil)), ErrBadValue},
		"microchess position": {failure(ToPosition(small.Start())), ErrNotChess},
		"microchess game":     {failure(ToGame(small)), ErrNotChess},
		"microchess opening":  {failure(FindOpening(small)), ErrNotChess},
		"microchess picture":  {WriteSVG(io.Discard, small.Start(), SVGOptions{}), ErrNotChess},
		"no opening":          {failure(FindOpening(newGame("k7/8/8/8/8/8/8/KR6 w", "Rb2"))), ErrNoOpening},
		"failed write":        {WriteSVG(closedPipe(), board.Chess.Start(), SVGOptions{}), io.ErrClosedPipe},
	} {
		if !errors.Is(test.got, test.want) {
			t.Errorf("%s: got %v, want %v", name, test.got, test.want)
		}
	}
}

func failure[T any](_ T, err error) error { return err }

func closedPipe() io.Writer {
	r, w := io.Pipe()
	_ = r.Close()
	return w
}

// The library panics on a FEN that is not ASCII. None gets that far.
func FuzzCheckedFEN(f *testing.F) {
	for _, fen := range []string{board.Chess.Start().FEN(), "♚7/8/8/8/8/8/8/K7 w - - 0 1", "k7/8/8/8/8/8/8/K7\u00a0w - - 0 0", "k7/8/8/8/8/8/8/KR6 b"} {
		f.Add(fen)
	}
	f.Fuzz(func(t *testing.T, fen string) {
		if position, err := board.ParseFEN(board.Chess, fen); err == nil && must(FromPosition(must(ToPosition(position)))) != position {
			t.Errorf("%q changed", fen)
		}
	})
}

// The library's own reader merges games without tags, and takes g1f3 for f2f3.
func TestPGNComesThroughOurReader(t *testing.T) {
	var got []string
	for game, err := range pgn.Read(strings.NewReader("1. g1f3 d5 *\n\n1. e4 *\n")) {
		got = append(got, must(ToGame(must(must(game, err).Board()))).Moves()[0].String())
	}
	if diff := cmp.Diff([]string{"g1f3", "e2e4"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAGameThatTheLibraryRead(t *testing.T) {
	const text = "[SetUp \"1\"]\n[FEN \"k7/8/8/8/8/8/8/KR6 b - - 0 7\"]\n\n7... Ka7 8. Rb2 (8. Rb3) Ka6 *"
	theirs := chess.NewGame(must(chess.PGN(strings.NewReader(text))))
	if got, want := must(FromGame(theirs)).Position().FEN(), "8/8/k7/8/8/8/1R6/K7 w - - 3 9"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// The library's UCI client hangs when its engine dies. Package uci has one that does not.
func TestTheirUCIClientIsNotLinked(t *testing.T) {
	if packages := string(must(exec.Command("go", "list", "-deps").Output())); strings.Contains(packages, "chess/v2/uci") {
		t.Error(packages)
	}
}

func TestOpenings(t *testing.T) {
	for moves, want := range map[string]string{
		"e4 e5 Nf3 Nc6 Bb5 Nf6 a3 a6": "C65 Ruy Lopez: Berlin Defense",
		"Nf3 Nc6 e4 e5 Bb5 Nf6":       "C65 Ruy Lopez: Berlin Defense",
		"c4 e6 Nc3 Nf6 d4 Bb4":        "E20 Nimzo-Indian Defense",
	} {
		found := must(FindOpening(newGame("", moves)))
		if found.String() != want || found.Plies != 6 {
			t.Errorf("%s: got %v after %d plies, want %s", moves, found, found.Plies, want)
		}
	}
}

func TestEveryEntryOfTheBookIsPlayable(t *testing.T) {
	entries := opening.NewBookECO().Possible(nil)
	for _, entry := range entries {
		if end, err := playUCI(entry.PGN()); err != nil || book()[end.Key()].Code == "" {
			t.Errorf("%s: %v", entry.Title(), err)
		}
	}
	if len(entries) < 3000 {
		t.Errorf("only %d entries", len(entries))
	}
}

func TestTheBookIsNotBuiltAtStartUp(t *testing.T) {
	self := exec.Command(os.Args[0], "-test.run=^$")
	self.Env = append(os.Environ(), "GODEBUG=inittrace=1", "GORACE=atexit_sleep_ms=0")
	trace := string(must(self.CombinedOutput()))
	for line := range strings.Lines(trace) {
		// The book takes hundreds of thousands of allocations; the line ends in "N allocs".
		if words := strings.Fields(line); strings.Contains(line, "chess") && len(words[len(words)-2]) > 4 {
			t.Error(line)
		}
	}
	if !strings.Contains(trace, "init github.com/corentings/chess/v2 ") {
		t.Errorf("no trace: %s", trace)
	}
}

func TestSVG(t *testing.T) {
	game := newGame("", "e4")
	for bottom, e4 := range map[board.Color]string{board.White: `x="180" y="180"`, board.Black: `x="135" y="135"`} {
		var out bytes.Buffer
		err := WriteSVG(&out, game.Position(), SVGOptions{Bottom: bottom, LastMove: game.Moves()[0]})
		var picture struct {
			Pieces []struct{} `xml:"svg"`
		}
		if err = errors.Join(err, xml.Unmarshal(out.Bytes(), &picture)); err != nil || len(picture.Pieces) != 32 {
			t.Errorf("%d pieces, %v", len(picture.Pieces), err)
		}
		if !strings.Contains(out.String(), e4+` width="45" height="45" style="fill-opacity`) {
			t.Errorf("with %v at the bottom, e4 is not marked", bottom)
		}
	}
}
