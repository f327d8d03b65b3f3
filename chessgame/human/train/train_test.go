package train

import (
	"bytes"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/chessgame/human/internal/feature"
	"github.com/intermezzo/intermezzo/chessgame/human/internal/network"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
)

// habitGames are random games, except that players of 800 move a pawn if they can, and those of 2000 never do.
func habitGames(count int) (games []Game) {
	random := rand.New(rand.NewPCG(3, 4))
	for i := range count {
		game := Game{Start: board.Chess.Start(), Ratings: [2]human.Rating{800, 2000}}
		if i%2 == 0 {
			slices.Reverse(game.Ratings[:])
		}
		for p := game.Start; len(game.Moves) < 20; {
			moves := slices.DeleteFunc(p.LegalMoves(), func(m board.Move) bool {
				return (p.Mover(m).Kind() == board.Pawn) != (game.Ratings[p.Turn()] == 800)
			})
			if len(moves) == 0 {
				break
			}
			m := moves[random.IntN(len(moves))]
			p.PlayUnchecked(m, &p)
			game.Moves = append(game.Moves, m)
		}
		games = append(games, game)
	}
	return games
}

func mustFit(t *testing.T, games []Game, passes int) []byte {
	t.Helper()
	file, err := Fit(t.Context(), games, Options{Passes: passes})
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestAModelLearnsTheHabitsOfEachRating(t *testing.T) {
	model, err := human.ReadModel(bytes.NewReader(mustFit(t, habitGames(150), 4)))
	if err != nil {
		t.Fatal(err)
	}
	p, _ := board.ParseFEN(board.Chess, "r1bqkb1r/pppp1ppp/2n2n2/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 6")
	pawnShare := func(rating human.Rating) (share int32) {
		for _, prediction := range model.Predict(board.NewGame(p), rating) {
			if p.Mover(prediction.Move).Kind() == board.Pawn {
				share += prediction.Chance
			}
		}
		return share
	}
	if weak, strong := pawnShare(800), pawnShare(2000); weak < 850_000 || strong > 150_000 {
		t.Errorf("pawn moves have %d in a million at 800 and %d at 2000, want nearly all and nearly none", weak, strong)
	}
}

func TestOnlyTheTrainingGamesDecideTheFile(t *testing.T) {
	games := habitGames(12)
	want := mustFit(t, games[:10], 2)
	if bytes.Equal(mustFit(t, games, 2), want) {
		t.Error("two more training games changed nothing")
	}
	games[10].Part, games[11].Part = Tuning, Test
	if !bytes.Equal(mustFit(t, games, 2), want) {
		t.Error("the same training games gave another file")
	}
}

func TestFitRefuses(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	illegal := Game{Start: board.Chess.Start(), Moves: []board.Move{board.NewMove(0, 63, board.NoKind)}}
	for _, c := range []struct {
		ctx   context.Context
		games []Game
		want  error
	}{
		{t.Context(), nil, ErrNothingToLearn},
		{t.Context(), []Game{illegal}, board.ErrIllegalMove},
		{stopped, habitGames(2), context.Canceled},
	} {
		if _, err := Fit(c.ctx, c.games, Options{}); !errors.Is(err, c.want) {
			t.Errorf("got %v, want %v", err, c.want)
		}
	}
}

func TestNewGameReadsTheTags(t *testing.T) {
	for tags, want := range map[string]struct {
		usable bool
		pace   feature.Pace
		white  human.Rating
	}{
		`[WhiteElo "1432"][TimeControl "600+0"]`: {true, feature.Slow, 1432},
		`[WhiteElo "?"][TimeControl "?"]`:        {true, feature.UnknownPace, 0},
		`[TimeControl "120+2"]`:                  {true, feature.Fast, 0},
		`[TimeControl "120+1"]`:                  {false, feature.Fast, 0},
		`[BlackTitle "BOT"]`:                     {false, feature.UnknownPace, 0},
	} {
		for read, err := range pgn.Read(strings.NewReader(tags + "\n\n1. e4 e5 *")) {
			game, usable := NewGame(read)
			if err != nil || usable != want.usable || game.pace != want.pace || game.Ratings[board.White] != want.white {
				t.Errorf("%s: got %v, %+v, %v, want %+v", tags, usable, game, err, want)
			}
		}
	}
}

func TestOneGameInTwentyGoesToEachHeldBackPart(t *testing.T) {
	counts := map[Part]int{}
	for _, game := range habitGames(2000) {
		counts[partOf(game.Moves)]++
	}
	if min(counts[Tuning], counts[Test]) < 70 || max(counts[Tuning], counts[Test]) > 130 {
		t.Errorf("2,000 games were split as %v", counts)
	}
}

func TestTheIntegerNetworkAgreesWithTheOneThatLearns(t *testing.T) {
	w := newWeights(rand.New(rand.NewPCG(5, 6)))
	for r := range feature.Rows { // weights that lose nothing in rounding
		for i, weight := range w.rows[r] {
			w.rows[r][i] = float32(math.Round(float64(weight)*8*network.RowUnit)) / network.RowUnit
		}
	}
	l := newLearner(w, nil, 0)
	l.history.Reset(board.Chess.Start())
	l.facts.Extract(&l.history, feature.Slow)
	for i, chance := range network.New(w.encode()).Chances(&l.facts, 900) {
		if got, want := float64(chance)/network.Certain, float64(l.predict(900)[i]); math.Abs(got/want-1) > 0.05 {
			t.Errorf("%v has the chance %.4f in integers, and %.4f in training", l.facts.Moves[i], got, want)
		}
	}
}

func TestAssemblyAgreesWithGoToTheLastBit(t *testing.T) {
	fast := newWeights(rand.New(rand.NewPCG(7, 8))).rows
	plain := slices.Clone(fast)
	rows, scales := []feature.Row{3, 700, 3, outputRow}, []float32{0.3, -1.7, 1, 0.01}
	var fastSum, plainSum vector
	gather(&fastSum, fast, rows, scales)
	plainGather(&plainSum, plain, rows, scales)
	scatter(&fastSum, fast, rows, scales)
	plainScatter(&plainSum, plain, rows, scales)
	if fastSum != plainSum || !slices.Equal(fast, plain) {
		t.Error("they differ")
	}
}

func TestPackedRowsComeBack(t *testing.T) {
	want := []feature.Row{2, 256, 511, 1021, 1022, 3000}
	got := make([]feature.Row, len(want))
	if rest := unpack(append(pack(nil, want), 9), got); !slices.Equal(got, want) || !bytes.Equal(rest, []byte{9}) {
		t.Errorf("got %v before %v, want %v before [9]", got, rest, want)
	}
}
