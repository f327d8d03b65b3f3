package mine

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/puzzle"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func play(t *testing.T, fen, moves string) *board.Game {
	t.Helper()
	start, err := board.ParseFEN(board.Chess, fen)
	must(t, err)
	game := board.NewGame(start)
	for text := range strings.FieldsSeq(moves) {
		move, err := game.Position().ParseMove(text)
		must(t, err)
		must(t, game.Play(move))
	}
	return game
}

func summary(puzzles []puzzle.Puzzle) string {
	var words []string
	for _, p := range puzzles {
		words = append(words, string(p.Tier), p.Position.SAN(p.Solution[0]))
	}
	return strings.Join(words, " ")
}

const (
	beforeFork = "2r3k1/pp3ppp/8/3N4/8/7P/PP3PP1/6K1 b" // after ...a6, Ne7+ takes the rook
	beforeMate = "r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b"       // after ...Ra2, Re8 mates
)

func TestWhatMakesAPuzzle(t *testing.T) {
	for _, c := range []struct{ name, fen, moves, want string }{
		{"a fork", beforeFork, "a6", "apprentice Ne7+"},
		{"a mate in one", beforeMate, "Ra2", "novice Re8#"},
		{"a back-rank combination", "r5k1/5ppp/8/2q5/8/8/4QPPP/4R1K1 b", "Qb6", "master Qe8+"},
		{"not a hanging piece", "2r3k1/pp3ppp/8/3N4/8/7P/PP3PP1/6K1 b", "Rc7", ""},
		{"not a recapture", "3r2k1/pp3ppp/8/8/8/8/PP3PPP/3RR1K1 b", "Rxd1", ""},
		{"not a mate when far ahead", "r5k1/5ppp/8/8/8/7Q/5PPP/4R1K1 b", "Ra2", ""},
		{"not a mate beside a free queen", "r5k1/5ppp/8/8/7q/5N2/5PPP/4R1K1 b", "Ra2", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			game := play(t, c.fen, c.moves)
			puzzles, err := Miner{}.Mine(t.Context(), Recorded("g", slices.Values([]*board.Game{game, game})))
			must(t, err)
			if diff := cmp.Diff(c.want, summary(puzzles)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestAChanceThatLingersIsOnePuzzle(t *testing.T) {
	game := play(t, beforeFork, "a6 a3 b6 b3 a5 a4 h6 h4 b5 g3 b4")
	puzzles, err := Miner{}.Mine(t.Context(), Recorded("g", slices.Values([]*board.Game{game})))
	must(t, err)
	if diff := cmp.Diff("apprentice Ne7+", summary(puzzles)); diff != "" {
		t.Error(diff)
	}
}

func TestWorkersDoNotChangeThePack(t *testing.T) {
	pack := func(seed challenge.Seed, workers int) string {
		puzzles, err := Miner{Workers: workers, Sidelines: 3}.Mine(t.Context(), SelfPlay(seed, 4))
		must(t, err)
		if len(puzzles) == 0 {
			t.Fatal("no puzzles")
		}
		for _, p := range puzzles {
			if p.Rating == 0 {
				t.Errorf("%s has no rating", p.ID)
			}
			must(t, p.Prove())
		}
		rows, err := json.Marshal(puzzles)
		must(t, err)
		return string(rows)
	}
	one := pack(1, 1)
	if diff := cmp.Diff(one, pack(1, 5)); diff != "" {
		t.Error(diff)
	}
	if one == pack(2, 5) {
		t.Error("another seed gives the same pack")
	}
}

func TestSharesFillEachTier(t *testing.T) {
	for perTier := 1; perTier <= 300; perTier++ {
		got := map[challenge.TierID]int{}
		for k, wanted := range newQuotas(perTier).share {
			got[kinds[k].tier] += wanted
		}
		want := map[challenge.TierID]int{
			challenge.Novice: perTier, challenge.Apprentice: perTier, challenge.Journeyman: perTier, challenge.Master: perTier,
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatal(diff)
		}
	}
}

func TestQuotasCapAKindAndItsLuck(t *testing.T) {
	q := newQuotas(250)
	admitted := func(luck luck) (count int) {
		for c := (candidate{kind: rankMateInOne, luck: luck}); q.admit(c); count++ {
			q.add(c)
		}
		return count
	}
	got := []int{admitted(luck{startsByCheck: certain}), admitted(luck{})}
	if diff := cmp.Diff([]int{1, 39}, got); diff != "" {
		t.Errorf("puzzles that any check solves, and then others: %s", diff)
	}
}

func TestTooFewGamesAreReported(t *testing.T) {
	games := []*board.Game{play(t, beforeFork, "a6")}
	puzzles, err := Miner{PerTier: 250}.Mine(t.Context(), Recorded("g", slices.Values(games)))
	if !errors.Is(err, ErrTooFewGames) || len(puzzles) != 1 {
		t.Errorf("got %d puzzles and %v, want 1 and ErrTooFewGames", len(puzzles), err)
	}
}

func TestMineEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	games := func(yield func(Game) bool) {
		for game := range SelfPlay(1, 1000) {
			load := func(ctx context.Context) (*board.Game, error) {
				defer cancel()
				return game.Load(ctx)
			}
			if !yield(Game{game.ID, load}) {
				return
			}
		}
	}
	if _, err := (Miner{}).Mine(ctx, games); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// A scripted analyst has the same lines for every position.
type scripted struct {
	moves  string
	scores []engine.Score
	err    error
}

func (scripted) NewGame(context.Context) error { return nil }

func (s scripted) Analyze(_ context.Context, game *board.Game, lines int) (result engine.Result, err error) {
	for i, text := range strings.Fields(s.moves) {
		move, err := game.Position().ParseMove(text)
		if err != nil {
			return result, err
		}
		result.Lines = append(result.Lines, engine.Line{Score: s.scores[i], Moves: []board.Move{move}})
	}
	result.Lines = result.Lines[:min(lines, len(result.Lines))]
	return result, s.err
}

func says(moves string, scores ...engine.Score) scripted {
	return scripted{moves: moves, scores: scores}
}

// byTurn has a script for each move number.
type byTurn []scripted

func (byTurn) NewGame(context.Context) error { return nil }

func (b byTurn) Analyze(ctx context.Context, game *board.Game, lines int) (engine.Result, error) {
	return b[game.Position().MoveNumber()-1].Analyze(ctx, game, lines)
}

var errCrash = errors.New("crash")

func TestReviewersHaveTheLastWord(t *testing.T) {
	games := Recorded("g", slices.Values([]*board.Game{play(t, beforeFork, "a6")}))
	for _, c := range []struct {
		name string
		deep Analyst
		want string
		err  error
	}{
		{"agrees", byTurn{1: says("Ne7+ a3", 400, 0), 2: says("Nxc8 a3", 400, 0)}, "apprentice Ne7+", nil},
		{"sees another way on", byTurn{1: says("Ne7+ a3", 400, 0), 2: says("Nxc8 a3", 400, 300)}, "", nil},
		{"only just agrees", says("Ne7+ a3", 210, 0), "", nil},
		{"fails", scripted{err: errCrash}, "", errCrash},
	} {
		puzzles, err := Miner{Reviewers: []Reviewer{{Deep: c.deep}}}.Mine(t.Context(), games)
		if got := summary(puzzles); got != c.want || !errors.Is(err, c.err) {
			t.Errorf("a reviewer that %s: got %q and %v", c.name, got, err)
		}
	}
}

const (
	forkRow    = `{"id":"fork","fen":"r3k3/8/8/3N4/8/8/P7/4K3 w","solution":"Nc7+ Kd7 Nxa8"}`
	askedFork  = `{"fen":"r3k3/8/8/3N4/8/8/P7/4K3 w","solution":"Nc7+ Kd7 Nxa8","asks":2}`
	eitherRow  = `{"fen":"r3k3/8/8/3N4/8/8/P7/4K3 w","solution":"Nc7+","alternatives":"Nb6"}`
	mateRow    = `{"id":"mate","fen":"r5k1/5ppp/8/8/8/8/4Q3/4R1K1 w","solution":"Qe8+ Rxe8 Rxe8#"}`
	unsoundRow = `{"id":"unsound","fen":"6k1/5ppp/8/8/8/8/8/R5K1 w","solution":"Rb1 Kh8 Rb8#"}`
)

func TestConfirm(t *testing.T) {
	for _, c := range []struct {
		row     string
		analyst Analyst
		want    string
	}{
		{forkRow, says("Nc7+ a3", 200, 0), ""},
		{forkRow, says("Nc7+ a3", engine.Mate(9), engine.Mate(-3)), ""},
		{forkRow, says("a3 Nc7+", 300, 250), "the engine prefers a3 (+3.00) to Nc7+"},
		{forkRow, says("Nc7+ a3", 199, -300), "Nc7+ (+1.99) wins less than two pawns"},
		{forkRow, says("Nc7+ a3", 900, 200), "a3 (+2.00) wins too, beside Nc7+ (+9.00)"},
		{forkRow, says("Nc7+ a3", 300, 101), "a3 (+1.01) is within two pawns of Nc7+ (+3.00)"},
		{eitherRow, says("Nb6 Nc7+ a3", 500, 400, 0), ""},
		{eitherRow, says("Nc7+ a3 Nb6", 500, 10, 0), "the engine prefers a3 (+0.10) to Nb6"},
		{askedFork, byTurn{says("Nc7+ a3", 300, 0), says("Nxa8 a3", 300, 0)}, ""},
		{askedFork, byTurn{says("Nc7+ a3", 300, 0), says("Nxa8 a3", 300, 250)}, "a3 (+2.50) wins too, beside Nxa8 (+3.00), at the solver's move 2"},
		{mateRow, says("Qe8+", engine.Mate(2)), ""},
		{mateRow, says("Qe7", engine.Mate(1)), "the engine's best is Qe7 (#1), not mate in 2"},
		{mateRow, says("Qe7", 700), "the engine's best is Qe7 (+7.00), not mate in 2"},
	} {
		var p puzzle.Puzzle
		must(t, json.Unmarshal([]byte(c.row), &p))
		got := ""
		if err := confirm(t.Context(), c.analyst, p, 0); isFatal(err) {
			t.Fatal(err)
		} else if err != nil {
			got = strings.TrimPrefix(err.Error(), "bad puzzle: ")
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestCheckKeepsOrderAndGoesOnAfterFailures(t *testing.T) {
	const copies = 40
	rows := puzzle.Read(strings.NewReader(strings.Repeat(forkRow+"\n"+unsoundRow+"\n{\n"+mateRow+"\n", copies)))
	var got []string
	for p, err := range Check(t.Context(), rows) {
		if errors.Is(err, puzzle.ErrBadPuzzle) {
			p.ID += "!"
		}
		got = append(got, p.ID)
	}
	if diff := cmp.Diff(slices.Repeat([]string{"fork", "unsound!", "!", "mate"}, copies), got); diff != "" {
		t.Error(diff)
	}
}

func TestCheckStopsWhenAnAnalystFails(t *testing.T) {
	for want, analyst := range map[error]Analyst{errCrash: scripted{err: errCrash}, errNoLine: says("Nc7+", 500)} {
		var got []error
		for _, err := range Check(t.Context(), puzzle.Read(strings.NewReader(forkRow+"\n"+forkRow)), analyst, analyst) {
			got = append(got, err)
		}
		if len(got) != 1 || !errors.Is(got[0], want) {
			t.Errorf("got %v, want only %v", got, want)
		}
	}
}
