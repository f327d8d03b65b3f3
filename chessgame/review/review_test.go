package review_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/review"
)

var quick = review.Options{Nodes: 5000}

func newGame(t *testing.T, fen, moves string) *board.Game {
	t.Helper()
	start := board.Chess.Start()
	if fen != "" {
		var err error
		if start, err = board.ParseFEN(board.Chess, fen); err != nil {
			t.Fatal(err)
		}
	}
	game := board.NewGame(start)
	for text := range strings.FieldsSeq(moves) {
		move, err := game.Position().ParseMove(text)
		if err = errors.Join(err, game.Play(move)); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func analyze(t *testing.T, game *board.Game, options review.Options) review.Report {
	t.Helper()
	report, err := review.Analyze(t.Context(), game, options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestTheLastMove(t *testing.T) {
	for _, test := range []struct{ name, fen, moves, want string }{
		{"mate allowed", "", "e4 e5 Bc4 Nc6 Qh5 Nf6", "3... Nf6?? Allows mate in 1"},
		{"mate given", "", "f3 e5 g4 Qh4", "2... Qh4#"},
		{"mate missed", "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - -", "h3", "1. h3?? Misses mate in 1"},
		{"piece hung", "", "e4 e5 Nf3 Nc6 Ng5", "3. Ng5?? Loses a knight"},
		{"fork", "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K2R b - -", "h6", "1... h6?? Loses a rook"},
		{"free queen", "4k3/pp3ppp/8/3q4/8/2N5/PP3PPP/6K1 w - -", "h3", "1. h3?? Misses winning the queen"},
		{"not taken back", "6k1/pp3ppp/2n5/8/4B3/8/PP3PPP/6K1 w - -", "Bxc6 h6", "1... h6?? Loses a knight and a pawn"},
		{"stalemate", "7k/8/5K2/8/8/8/8/6Q1 w - -", "Qg6", "1. Qg6?? Ends in stalemate"},
		{"third time", "6k1/5ppp/8/8/8/8/q4PPP/4N1K1 w - -", "Kf1 Kh8 Kg1 Kg8 Kf1 Kh8 Kg1 Kg8", "4... Kg8?? Ends in a draw by repetition"},
		{"second time", "6k1/5pp1/7p/8/8/7P/1r3PP1/6K1 w - -", "Kh2 Kh7 Kg1 Kg8", "2... Kg8"},
		{"still winning", "6k1/5pp1/7p/8/8/7P/RR3PP1/1N4K1 w - -", "Nc3 Kh7 Rb6 Kg8 Rxh6", "3. Rxh6"},
		{"only move", "7k/8/8/8/8/1r6/r7/7K w - -", "Kg1", "1. Kg1"},
	} {
		t.Run(test.name, func(t *testing.T) {
			plies := analyze(t, newGame(t, test.fen, test.moves), quick).Plies
			last := plies[len(plies)-1]
			if got := strings.TrimSpace(last.String() + " " + last.Explanation.String()); got != test.want {
				t.Errorf("got %q, want %q: %v to %v, %s", got, test.want, last.Before, last.After, last.Notation(last.Sequel))
			}
		})
	}
}

func TestPlayoutsKeepThePromises(t *testing.T) {
	for _, variant := range []board.Variant{board.Chess, board.Microchess} {
		game, player := board.NewGame(variant.Start()), engine.New(engine.Novice(), nil)
		for len(game.Moves()) < 60 && game.Status() == board.Ongoing {
			move, err := engine.Choose(t.Context(), player, engine.Request{Game: game, Seed: 3})
			if err = errors.Join(err, game.Play(move)); err != nil {
				t.Fatal(err)
			}
		}
		calls := 0
		options := review.Options{Nodes: 1000, Progress: func(done, total int) {
			if calls++; done != calls || total != len(game.Moves()) {
				t.Errorf("call %d says %d of %d", calls, done, total)
			}
		}}
		report := analyze(t, game, options)
		again := analyze(t, game, review.Options{Nodes: 1000})
		if diff := cmp.Diff(report, again, cmp.Comparer(func(a, b board.Position) bool { return a == b })); diff != "" {
			t.Errorf("a second analysis differs:\n%s", diff)
		}
		if calls != len(game.Moves()) || report.Count(board.White, review.Blunder)+report.Count(board.Black, review.Blunder) == 0 {
			t.Errorf("%v: %d calls for %d plies, or no blunder between novices", variant, calls, len(game.Moves()))
		}
		for _, ply := range report.Plies {
			if ply.Verdict != review.Sound && (ply.Better[0] == ply.Move || ply.Sequel[0] != ply.Move || ply.Explanation.String() == "") {
				t.Errorf("%v: %+v", ply, ply)
			}
		}
	}
}

func TestEvaluationsAreFromWhitesSide(t *testing.T) {
	for want, e := range map[string]review.Evaluation{
		"+1.00 59.1": {100, board.White}, "-1.00 40.9": {100, board.Black}, "+0.00 50": {0, board.Black},
		"#2 100": {engine.Mate(-2), board.Black}, "#-2 0": {engine.Mate(2), board.Black}, "mate 0": {engine.Mate(0), board.White},
	} {
		if got := fmt.Sprint(e, " ", e.Chance(board.White)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheoryExcusesOnlyInaccuracies(t *testing.T) {
	// Missing a mate with a won game is an inaccuracy. Allowing one is a blunder.
	game := newGame(t, "6k1/5ppp/8/8/8/8/5PPP/1RQ3K1 w - -", "h3")
	for theory, want := range map[int]review.Verdict{0: review.Inaccuracy, 1: review.Sound} {
		if got := analyze(t, game, review.Options{Nodes: 2000, Theory: theory}).Plies[0]; got.Verdict != want {
			t.Errorf("theory %d: got %v", theory, got)
		}
	}
	if got := analyze(t, newGame(t, "", "f3 e5 g4"), review.Options{Nodes: 2000, Theory: 3}).Plies[2]; got.Verdict != review.Blunder {
		t.Errorf("got %v", got)
	}
}

type indifferent struct{}

func (indifferent) Evaluate(*board.Position) engine.Score { return 0 }

func TestTheEvaluatorDecides(t *testing.T) {
	report := analyze(t, newGame(t, "", "e4 e5 Ba6"), review.Options{Nodes: 500, Evaluator: indifferent{}})
	if report.Plies[2].Verdict != review.Sound {
		t.Errorf("got %v", report.Plies[2])
	}
}

func TestRefusals(t *testing.T) {
	for _, game := range []*board.Game{nil, {}} {
		if _, err := review.Analyze(t.Context(), game, quick); !errors.Is(err, review.ErrNoGame) {
			t.Errorf("got %v", err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	options := review.Options{Nodes: 1000, Progress: func(int, int) { cancel() }}
	if report, err := review.Analyze(ctx, newGame(t, "", "e4 e5"), options); !errors.Is(err, context.Canceled) || report.Plies != nil {
		t.Errorf("got %v, %v", report, err)
	}
}
