package human_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/chessgame/human/train"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
)

var (
	measure      = flag.Bool("measure", false, "run the slow measurements of the player")
	peoplesGames = flag.String("games", "../../../shared/data/human/lichess-games.pgn.zst", "the rated games to measure beside")
	onTuning     = flag.Bool("tuning", false, "measure on the tuning games, and so leave the test games unseen")
)

// ratingBand is how far from a rating people count as having it.
const ratingBand = 100

var (
	tierRatings = []human.Rating{800, 1100, 1350, 1550}
	bandRatings = []human.Rating{800, 1000, 1200, 1400, 1600, 1800, 2000}
)

func optIn(t *testing.T) {
	t.Helper()
	if !*measure {
		t.Skip("a slow measurement: ask for it with -measure")
	}
}

// timedGames are those of the outside games that have a time control, and so are known not to be bullet.
var timedGames = sync.OnceValue(func() (games []train.Game) {
	file := must(os.Open(*peoplesGames))
	defer func() { _ = file.Close() }()
	text := must(zstd.NewReader(file))
	defer text.Close()
	for read, err := range pgn.Read(text) {
		if game, usable := train.NewGame(must(read, err)); usable && read.Tag("TimeControl") != "?" {
			games = append(games, game)
		}
	}
	return games
})

func allGames(tb testing.TB) []train.Game {
	tb.Helper()
	if _, err := os.Stat(*peoplesGames); err != nil {
		tb.Skip("the outside games between people are absent")
	}
	return timedGames()
}

// heldOutGames returns games that the model did not learn from.
func heldOutGames(tb testing.TB) []train.Game {
	tb.Helper()
	part := train.Test
	if *onTuning {
		part = train.Tuning
	}
	return slices.DeleteFunc(slices.Clone(allGames(tb)), func(game train.Game) bool { return game.Part != part })
}

// A turn is a moment at which a person moved.
type turn struct {
	source *train.Game
	ply    int
}

func (t turn) rating() human.Rating { return t.source.Ratings[t.ply%2] }
func (t turn) played() board.Move   { return t.source.Moves[t.ply] }

func (t turn) game() *board.Game {
	game := board.NewGame(t.source.Start)
	for _, m := range t.source.Moves[:t.ply] {
		play(game, m)
	}
	return game
}

func near(a, b human.Rating) bool { return b-ratingBand <= a && a < b+ratingBand }

// sampleTurns draws the same number of turns after the opening for each of bandRatings.
func sampleTurns(tb testing.TB) (sample []turn) {
	tb.Helper()
	const perBand = 1800
	games := heldOutGames(tb)
	for _, rating := range bandRatings {
		var turns []turn
		for i := range games {
			for ply := 10; ply < len(games[i].Moves); ply++ {
				if t := (turn{&games[i], ply}); near(t.rating(), rating) {
					turns = append(turns, t)
				}
			}
		}
		rand.New(rand.NewPCG(1, 1)).Shuffle(len(turns), func(i, j int) { turns[i], turns[j] = turns[j], turns[i] })
		sample = append(sample, turns[:min(perBand, len(turns))]...)
	}
	return sample
}

func play(game *board.Game, m board.Move) {
	if err := game.Play(m); err != nil {
		panic(err)
	}
}
