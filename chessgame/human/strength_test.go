//go:build slow

package human_test

import (
	"flag"
	"fmt"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
)

// The skills were tuned on seeds from a million up.
var firstSeed = flag.Uint64("seed", 0, "the seed of the first game of each match")

// A tally counts the first player's results.
type tally struct{ won, drawn, lost int }

func (t tally) score() int { return (100*t.won + 50*t.drawn) / (t.won + t.drawn + t.lost) }

func (t tally) String() string {
	return fmt.Sprintf("%d%% (+%d =%d -%d)", t.score(), t.won, t.drawn, t.lost)
}

// match plays games with alternating colours. Nobody resigns.
func match(v board.Variant, first, second engine.Engine, games uint64) (t tally) {
	for round := range games {
		players, side := [2]engine.Engine{first, second}, board.Color(round%2)
		start := v.Start()
		if v.FreeCastling() {
			start = board.Chess960Start(int(*firstSeed+round/2) * 37)
		}
		switch scoreOf(playOut(board.NewGame(start), players[side], players[side.Other()], *firstSeed+round), side) {
		case 1:
			t.won++
		case 0:
			t.lost++
		default:
			t.drawn++
		}
	}
	return t
}

func TestFourHundredPointsWinInEveryVariant(t *testing.T) {
	for _, v := range board.Variants() {
		t.Run(v.String(), func(t *testing.T) {
			games, lows := rounds(12, 100), []human.Rating{100, 600, 1000, 1400, 1800}
			if v.Files() < 6 {
				games = rounds(40, 300)
			}
			if *measure {
				lows = []human.Rating{100, 200, 400, 600, 800, 1000, 1200, 1400, 1600, 1800}
			}
			total := 0
			for _, low := range lows {
				result := match(v, newPlayer(low+400), newPlayer(low), games)
				total += result.score()
				if t.Logf("%d against %d: %v", low+400, low, result); *measure && result.score() < 65 {
					t.Error("want 65%")
				}
			}
			// Without -measure, a pair plays too few games to be judged alone.
			if mean := total / len(lows); mean < 75 {
				t.Errorf("the mean is %d%%, want 75%%", mean)
			}
		})
	}
}

func TestAFirstTimerScoresLessAtEachStepUp(t *testing.T) {
	for _, v := range []board.Variant{board.Chess, board.Gardner, board.Microchess} {
		t.Run(v.String(), func(t *testing.T) {
			below, games := 100, uint64(2000)
			if v.FullSize() {
				games = rounds(200, 1000)
			}
			for rating := human.MinRating; rating <= human.MinFittedRating; rating += 100 {
				result := match(v, human.FirstTimer(), newPlayer(rating), games)
				t.Logf("against %d: %v", rating, result)
				if result.score() >= below || rating == human.MinRating && result.score() < 60 {
					t.Error("want 60% against the weakest, and less at each step up")
				}
				if rating <= 300 && 5*result.won < result.won+result.drawn+result.lost {
					t.Error("want a win in five games")
				}
				below = result.score()
			}
		})
	}
}

// The search never plays chess, but that is the one game in which a rating can be put beside the model's.
func TestTheSearchIsAMatchForTheModel(t *testing.T) {
	optIn(t)
	for _, rating := range []human.Rating{200, 600, 1000, 1400, 1800, 2200} {
		player := newPlayer(rating)
		t.Logf("%d: the search scores %v", rating, match(board.Chess, human.Searching{Player: player}, player, 100))
	}
}
