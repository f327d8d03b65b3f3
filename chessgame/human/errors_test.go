package human_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/chessgame/human/train"
)

// blunder is the least loss of winning chances that counts as one.
const blunder = 15

// A ratio compares two sums. It keeps them by game, since one game's positions are not independent.
type ratio map[*train.Game][2]float64

func (r ratio) add(game *train.Game, above, below float64) {
	r[game] = [2]float64{r[game][0] + above, r[game][1] + below}
}

func (r ratio) sums() (above, below float64) {
	for _, pair := range r {
		above, below = above+pair[0], below+pair[1]
	}
	return above, below
}

func (r ratio) value() float64 {
	above, below := r.sums()
	return above / below
}

// String gives the ratio with its 95% margin.
func (r ratio) String() string {
	value, variance := r.value(), 0.0
	for _, pair := range r {
		miss := pair[0] - value*pair[1]
		variance += miss * miss
	}
	_, below := r.sums()
	return fmt.Sprintf("%.3f ±%.3f", value, 1.96*math.Sqrt(variance)/below)
}

// A trial is a person's turn, with what the player would have done there.
type trial struct {
	turn
	position board.Position
	odds     func(human.Settings) map[board.Move]float64
}

func trials(t *testing.T, player *human.Player, rating human.Rating, sample []turn) (all []trial) {
	t.Helper()
	for _, turn := range sample {
		if near(turn.rating(), rating) {
			game := turn.game()
			all = append(all, trial{turn, game.Position(), player.Odds(t.Context(), game)})
		}
	}
	return all
}

type comparison struct{ same, loss, blunders ratio }

func (j *judge) compare(trials []trial, settings human.Settings) comparison {
	c := comparison{ratio{}, ratio{}, ratio{}}
	count := func(loss float64) float64 { return min(math.Floor(loss/blunder), 1) }
	for _, trial := range trials {
		p, odds := trial.position, trial.odds(settings)
		theirs := j.loss(p, trial.played())
		c.same.add(trial.source, odds[trial.played()], 1)
		c.loss.add(trial.source, 0, theirs)
		c.blunders.add(trial.source, 0, count(theirs))
		for m, share := range odds {
			// To spare Stockfish, only some of the rare moves are judged, and those count for more.
			const rare = 0.06
			if share > rare*rand.New(rand.NewPCG(uint64(p.Key()), uint64(m))).Float64() {
				ours := j.loss(p, m)
				c.loss.add(trial.source, max(share, rare)*ours, 0)
				c.blunders.add(trial.source, max(share, rare)*count(ours), 0)
			}
		}
	}
	return c
}

// atEachRating runs a measurement with the trials of each tier and of every 200 points.
func atEachRating(t *testing.T, measure func(*testing.T, *judge, *human.Player, []trial)) {
	t.Helper()
	optIn(t)
	judge, sample := newJudge(t), sampleTurns(t)
	for _, rating := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(tierRatings, bandRatings)))) {
		t.Run(fmt.Sprint(rating), func(t *testing.T) {
			player := newPlayer(rating)
			measure(t, judge, player, trials(t, player, rating, sample))
		})
	}
}

func TestErrorsBesidePeople(t *testing.T) {
	atEachRating(t, func(t *testing.T, judge *judge, player *human.Player, trials []trial) {
		c, n := judge.compare(trials, player.Settings()), float64(len(trials))
		_, loss := c.loss.sums()
		_, blunders := c.blunders.sums()
		t.Logf("%d positions, where people lose %.2f and blunder in %.1f%%; same move %v, loss %v, blunders %v",
			len(trials), loss/n, 100*blunders/n, c.same, c.loss, c.blunders)
		if c.same.value() < 0.36 || math.Abs(c.loss.value()-1) > 0.1 || math.Abs(c.blunders.value()-1) > 0.2 {
			t.Error("it does not play enough like its people")
		}
	})
}

// TestFitSkills prints, for each rating, the haste at which the player
// gives away as much as people do. The table of skills is a smooth line through these.
func TestFitSkills(t *testing.T) {
	if !*onTuning {
		t.Skip("fitting must not see the test games: add -tuning")
	}
	atEachRating(t, func(t *testing.T, judge *judge, player *human.Player, trials []trial) {
		settings := player.Settings()
		now := judge.compare(trials, settings)
		t.Logf("now %+v: same move %.3f, loss %v, blunders %v", settings, now.same.value(), now.loss, now.blunders)
		for step := 256; step >= 8; step /= 2 {
			if judge.compare(trials, settings).loss.value() > 1 {
				settings.Haste -= step
			} else {
				settings.Haste += step
			}
		}
		c := judge.compare(trials, settings)
		t.Logf("fit %+v: same move %.3f, loss %v, blunders %v", settings, c.same.value(), c.loss, c.blunders)
	})
}
