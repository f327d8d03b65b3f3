package mine

import (
	"encoding/json"
	"math"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/puzzle"
)

func TestChancesOfTheCheapRules(t *testing.T) {
	const twoMates = `{"fen":"6k1/5ppp/8/8/8/8/2B5/RR4K1 w","solution":"Ra8#"}` // and Bxh7+
	for _, c := range []struct {
		row  string
		rule cheapRule
		want chance
	}{
		{twoMates, randomCheck, 2 * certain / 3},
		{twoMates, cheapRules[1], 0},
		{forkRow, randomCheck, certain / 2},
		{askedFork, cheapRules[5], certain / 2},
		{askedFork, randomCheck, certain / 13 / 2}, // no check is left, and 13 moves
		{mateRow, randomCheck, certain},
	} {
		var p puzzle.Puzzle
		must(t, json.Unmarshal([]byte(c.row), &p))
		if got := c.rule.finds(p, len(p.Solution)); got != c.want {
			t.Errorf("%s in %s: got %d, want %d", c.rule.name, c.row, got, c.want)
		}
	}
}

// winsRun is the chance to win a run of the tier, at such a chance to solve each puzzle.
func winsRun(t *testing.T, tier challenge.TierID, solves float64) float64 {
	t.Helper()
	setup, err := puzzle.New().Deal(challenge.Ticket{Tier: tier})
	must(t, err)
	var run struct {
		Puzzles []json.RawMessage
		Target  int
	}
	must(t, json.Unmarshal(setup.Data, &run))
	wins, ways, length := 0.0, 1.0, len(run.Puzzles)
	for solved := range length + 1 {
		if solved >= run.Target {
			wins += ways * math.Pow(solves, float64(solved)) * math.Pow(1-solves, float64(length-solved))
		}
		ways *= float64(length-solved) / float64(solved+1)
	}
	return wins
}

func TestGuessingDoesNotPayInTheEmbeddedPack(t *testing.T) {
	sums := map[challenge.TierID]luck{}
	for p, err := range puzzle.Builtin().All() {
		must(t, err)
		sums[p.Tier] = sums[p.Tier].plus(luckOf(p))
	}
	mostByCheck := map[challenge.TierID]float64{challenge.Novice: 0.40, challenge.Apprentice: 0.30, challenge.Journeyman: 0.25, challenge.Master: 0.20}
	var atNovice [len(cheapRules)]float64
	for _, tier := range puzzle.New().Info().Tiers {
		sum := sums[tier.ID]
		mean := func(total chance) float64 {
			return float64(total) / float64(certain) / float64(puzzle.Builtin().Count(tier.ID))
		}
		t.Logf("%s: a random check starts %.1f%%, and taking what just moved %.1f%%", tier.ID, 100*mean(sum.startsByCheck), 100*mean(sum.startsByTaking))
		if mean(sum.startsByCheck) > mostByCheck[tier.ID] {
			t.Errorf("%s: a random check is too often the first move", tier.ID)
		}
		for i, rule := range cheapRules {
			wins := winsRun(t, tier.ID, mean(sum.solves[i]))
			earns := wins * float64(tier.Win[challenge.Prestige])
			t.Logf("  %-40s solves %4.1f%%, wins %4.1f%% of runs, earns %.3f ranks a run", rule.name, 100*mean(sum.solves[i]), 100*wins, earns)
			if tier.ID == challenge.Novice {
				atNovice[i] = earns
			}
			if earns > atNovice[i] || tier.ID == challenge.Master && wins > 0.03 {
				t.Errorf("%s: %s pays too well", tier.ID, rule.name)
			}
		}
	}
}
