package solo_test

import (
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/challengetest"
	"github.com/intermezzo/intermezzo/puzzle/coins"
	"github.com/intermezzo/intermezzo/puzzle/internal/solo"
	"github.com/intermezzo/intermezzo/puzzle/solitaire"
)

var kinds = []*solo.Kind{coins.New().(*solo.Kind), solitaire.New().(*solo.Kind)}

func forEachTier[T interface{ Run(string, func(T)) bool }](t T, run func(T, *solo.Kind, solo.Tier)) {
	for _, kind := range kinds {
		for _, tier := range kind.Tiers {
			t.Run(fmt.Sprint(kind.About.ID, "/", tier.ID), func(t T) { run(t, kind, tier) })
		}
	}
}

func positionOf(tb testing.TB, kind *solo.Kind, deal solo.Deal) solo.Position {
	tb.Helper()
	position, err := deal.Position(kind.Task)
	if err != nil {
		tb.Fatalf("%v: %v", deal, err)
	}
	return position
}

func TestTheGamesKeepTheContract(t *testing.T) {
	for _, kind := range kinds {
		if err := challengetest.Check(kind, challengetest.Config{}); err != nil {
			t.Error(err)
		}
	}
}

// Stored records verify only while these stay as they are. Other deals need a new version of the game.
func TestDealsArePinned(t *testing.T) {
	for def, want := range map[challenge.Definition]uint32{
		coins.New(): 0x9931323a, solitaire.New(): 0xaef3dcfe, coins.Daily(): 0x3539dca4, solitaire.Daily(): 0x91b745b2,
	} {
		sum, info := crc32.NewIEEE(), def.Info()
		for _, tier := range info.Tiers {
			for n := range 28 {
				setup, err := def.Deal(challenge.Ticket{Tier: tier.ID, Seed: challenge.Seed(n), Date: challenge.Date(fmt.Sprintf("2027-02-%02d", n+1))})
				if err != nil {
					t.Fatal(err)
				}
				sum.Write(setup.Data)
			}
		}
		if sum.Sum32() != want || info.Version != "1" {
			t.Errorf("version %s of %s deals %#x, want %#x", info.Version, info.ID, sum.Sum32(), want)
		}
	}
}

func TestHintsWinEveryDealAndRandomMovesSeldomDo(t *testing.T) {
	forEachTier(t, func(t *testing.T, kind *solo.Kind, tier solo.Tier) {
		limit := 25 * solo.Percent
		if tier.ID == challenge.Master {
			limit = 2 * solo.Percent
		}
		for seed := range challenge.Seed(40) {
			deal := tier.DealFrom(seed)
			if odds := positionOf(t, kind, deal).Odds(); odds.Random > limit {
				t.Errorf("%v has the odds %v", deal, odds)
			}
			game := start(t, kind, deal)
			for !game.Outcome().Over() {
				hint, err := game.(challenge.Hinter).Hint(0)
				if err != nil {
					t.Fatalf("%v: %v", deal, err)
				}
				play(t, game, hint.Text)
			}
			if game.Outcome().Result != challenge.Win {
				t.Errorf("the hints lose %v", deal)
			}
		}
	})
}

func TestReservesBelongToTheirTiers(t *testing.T) {
	forEachTier(t, func(t *testing.T, kind *solo.Kind, tier solo.Tier) {
		if !tier.Admits(positionOf(t, kind, tier.Reserve)) {
			t.Errorf("%v does not", tier.Reserve)
		}
	})
}

func winsAtRandom(tb testing.TB, game challenge.Game, seed challenge.Seed) bool {
	tb.Helper()
	for random := seed.Rand(); !game.Outcome().Over(); {
		actions := game.Actions()
		play(tb, game, actions[random.IntN(len(actions))].Text)
	}
	return game.Outcome().Result == challenge.Win
}

func TestTheSolversOddsAreThoseOfRealGames(t *testing.T) {
	const games = 3000
	for _, kind := range kinds {
		deal, wins := kind.Tiers[0].Reserve, 0.0
		for seed := range challenge.Seed(games) {
			if winsAtRandom(t, start(t, kind, deal), seed) {
				wins++
			}
		}
		want := games * float64(positionOf(t, kind, deal).Odds().Random) / float64(100*solo.Percent)
		if math.Abs(wins-want) > 3*math.Sqrt(want) {
			t.Errorf("%v: %v wins, want about %.0f", deal, wins, want)
		}
	}
}

// timedDeal takes the best of three, since the work is the same each time and only the machine differs.
func timedDeal(tier solo.Tier, seed challenge.Seed) (deal solo.Deal, took time.Duration) {
	took = time.Hour
	for range 3 {
		began := time.Now()
		deal = tier.DealFrom(seed)
		took = min(took, time.Since(began))
	}
	return deal, took
}

// BenchmarkDeal gives the figures of the manual. No tier was tuned on its seeds.
func BenchmarkDeal(b *testing.B) {
	forEachTier(b, func(b *testing.B, kind *solo.Kind, tier solo.Tier) {
		var (
			times                                []time.Duration
			random, most, greedy, wins, reserves float64
			seen                                 = map[solo.Deal]bool{}
		)
		for seed := challenge.Seed(1 << 40); b.Loop(); seed++ {
			deal, took := timedDeal(tier, seed)
			times, seen[deal] = append(times, took), true
			odds := positionOf(b, kind, deal).Odds()
			random, most, greedy = random+float64(odds.Random), max(most, float64(odds.Random)), greedy+float64(odds.Greedy)
			if winsAtRandom(b, start(b, kind, deal), seed.Derive("player", 0)) {
				wins++
			}
			if deal == tier.Reserve {
				reserves++
			}
		}
		slices.Sort(times)
		n, percent := float64(len(times)), float64(solo.Percent)
		for unit, value := range map[string]float64{
			"ns/op": float64(times[len(times)/2]), "p99-ms": times[len(times)*99/100].Seconds() * 1000,
			"random-%": random / n / percent, "most-%": most / percent, "greedy-%": greedy / n / percent, "played-%": 100 * wins / n,
			"reserves": reserves, "distinct": float64(len(seen)),
		} {
			b.ReportMetric(value, unit)
		}
	})
}
