package board_test

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/corentings/chess/v2"
	"github.com/google/go-cmp/cmp"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

// position reads a FEN of either variant; the empty one is the start of chess.
func position(tb testing.TB, fen string) board.Position {
	tb.Helper()
	if fen == "" {
		return board.Chess.Start()
	}
	variant := board.Chess
	if strings.Count(fen, "/") == 4 {
		variant = board.Microchess
	}
	p, err := board.ParseFEN(variant, fen)
	if err != nil {
		tb.Fatalf("%s: %v", fen, err)
	}
	return p
}

func readLines(t *testing.T, path string) []string {
	t.Helper()
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) && !strings.HasPrefix(path, "testdata") {
		t.Skipf("the outside data file %s is absent", path)
	}
	if err != nil {
		t.Fatal(err)
	}
	// The outside perft file has NUL bytes at the ends of lines.
	return strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' || r == 0 })
}

// randomGame plays seeded random moves until none is left, or for 200 plies.
func randomGame(t *testing.T, start board.Position, seed uint64, visit func(*board.Game, board.Move)) {
	t.Helper()
	random, game := rand.New(rand.NewPCG(seed, 0)), board.NewGame(start)
	for range 200 {
		legal := game.Position().LegalMoves()
		if len(legal) == 0 {
			visit(game, board.NoMove)
			return
		}
		m := legal[random.IntN(len(legal))]
		visit(game, m)
		if err := game.Play(m); err != nil {
			t.Fatal(err)
		}
	}
}

func TestRulesTable(t *testing.T) {
	parsers := map[string]func(board.Position, string) (board.Move, error){
		"strict": board.Position.ParseUCI, "lenient": board.Position.ParseMove,
	}
	verdict := func(fen string, moves []string, parser string) string {
		start, err := board.ParseFEN(board.Chess, fen)
		if errors.Is(err, board.ErrBadFEN) {
			return "bad-fen"
		}
		game := board.NewGame(start)
		for i, text := range moves {
			m, err := parsers[parser](game.Position(), text)
			if err != nil && i == len(moves)-1 {
				return "illegal-move"
			}
			if err = errors.Join(err, game.Play(m)); err != nil {
				return err.Error()
			}
		}
		return game.Status().String()
	}
	for _, row := range readLines(t, "testdata/rules.tsv")[1:] {
		cells := strings.Split(row, "\t")
		for parser := range parsers {
			if got := verdict(cells[1], strings.Fields(cells[2]), parser); got != cells[3] {
				t.Errorf("%s, %s: got %s, want %s", cells[0], parser, got, cells[3])
			}
		}
	}
}

// checkPerft checks rows such as "FEN ;D1 20 ;D2 400". Counts that take more
// than a moment are left to the exhaustive run.
func checkPerft(t *testing.T, rows []string) {
	t.Helper()
	for _, row := range rows {
		fields := strings.Split(row, ";")
		p := position(t, fields[0])
		for _, field := range fields[1:] {
			depthText, countText, _ := strings.Cut(strings.TrimSpace(field), " ")
			depth, depthErr := strconv.Atoi(strings.TrimPrefix(depthText, "D"))
			want, countErr := strconv.ParseUint(countText, 10, 64)
			if err := errors.Join(depthErr, countErr); err != nil {
				t.Fatalf("%s: %v", row, err)
			}
			if want > 1_500_000 && os.Getenv("INTERMEZZO_EXHAUSTIVE") == "" {
				continue
			}
			if got := p.Perft(depth); got != want {
				t.Errorf("%s: perft %d is %d, want %d", p, depth, got, want)
			}
		}
	}
}

func TestPerft(t *testing.T) {
	checkPerft(t, []string{
		board.Chess.Start().FEN() + ";D0 1;D1 20;D4 197281;D6 119060324",
		kiwipete + ";D3 97862;D5 193690690",
		"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -;D5 674624",
		"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -;D4 422333",
		"R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -;D1 218",
	})
}

func TestPerftMicrochess(t *testing.T) { checkPerft(t, readLines(t, "testdata/microchess-perft.epd")) }

func TestPerftTricky(t *testing.T) {
	checkPerft(t, readLines(t, "../../../shared/data/perft-tricky.epd"))
}

func TestRandomGamesAgreeWithCorentings(t *testing.T) {
	for seed := range uint64(40) {
		start := position(t, []string{"", kiwipete}[seed%2])
		peer := new(chess.Position)
		if err := peer.UnmarshalText([]byte(start.FEN())); err != nil {
			t.Fatal(err)
		}
		randomGame(t, start, seed, func(game *board.Game, m board.Move) {
			p := game.Position()
			var got, want []string
			for _, legal := range p.LegalMoves() {
				got = append(got, legal.String())
			}
			for _, legal := range peer.ValidMoves() {
				want = append(want, legal.String())
			}
			slices.Sort(got)
			slices.Sort(want)
			if !slices.Equal(want, got) {
				t.Fatalf("%s (-peer +ours):\n%s", p, cmp.Diff(want, got))
			}
			// The peer names an en passant square even when nothing can take there.
			if position(t, peer.String()) != p {
				t.Fatalf("got %s, the peer has %s", p, peer)
			}
			if m == board.NoMove {
				return
			}
			theirs, err := chess.UCINotation{}.Decode(peer, m.String())
			if err != nil {
				t.Fatal(err)
			}
			if want := (chess.AlgebraicNotation{}).Encode(peer, theirs); p.SAN(m) != want {
				t.Fatalf("%s: SAN is %s, the peer has %s", p, p.SAN(m), want)
			}
			peer = peer.Update(theirs)
		})
	}
}

func TestInvariantsOfRandomGames(t *testing.T) {
	for seed := range uint64(30) {
		start := []board.Position{board.Chess.Start(), position(t, kiwipete), board.Microchess.Start()}[seed%3]
		randomGame(t, start, seed, func(game *board.Game, _ board.Move) { checkPosition(t, game.Position()) })
	}
}

// checkPosition holds every way of looking at a position against the others.
func checkPosition(t *testing.T, p board.Position) {
	t.Helper()
	if again, err := board.ParseFEN(p.Variant(), p.FEN()); again != p {
		t.Fatalf("%s reads back as %s, %v", p, again, err)
	}
	var noisy, quiet board.MoveList
	p.Generate(&noisy, board.NoisyMoves)
	p.Generate(&quiet, board.QuietMoves)
	legal := p.LegalMoves()
	if len(noisy.Moves())+len(quiet.Moves()) != len(legal) {
		t.Fatalf("%s: %v and %v do not make %v", p, noisy.Moves(), quiet.Moves(), legal)
	}
	for _, m := range legal {
		half := &quiet
		if e := p.Effect(m); e.Captured != board.NoPiece || e.Promoted != board.NoPiece {
			half = &noisy
		}
		if !slices.Contains(half.Moves(), m) {
			t.Fatalf("%s: %s is in the wrong selection", p, m)
		}
		for _, text := range []string{p.SAN(m), m.String(), strings.ToUpper(m.String())} {
			if got, err := p.ParseMove(text); got != m {
				t.Fatalf("%s: %s reads as %s, %v; want %s", p, text, got, err, m)
			}
		}
	}
}

func TestHotPathsDoNotAllocate(t *testing.T) {
	p := position(t, kiwipete)
	allocations := testing.AllocsPerRun(5, func() {
		p.Perft(3)
		for _, san := range [...]string{"Nxf7", "O-O-O", "dxe6", "a4", "Bxa6", "Qxf6!?"} {
			m, err := p.ParseMove(san)
			if _, illegal := p.Play(m); err != nil || illegal != nil {
				t.Fatal(err, illegal)
			}
		}
	})
	if allocations != 0 {
		t.Errorf("got %v allocations, want none", allocations)
	}
}
