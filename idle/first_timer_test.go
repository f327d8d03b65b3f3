package idle_test

import (
	"slices"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/idle"
)

// playAsFirstTimer plays a whole game against the adaptive tier, and returns the opponent's rating and the score.
func playAsFirstTimer(t *testing.T, host *idle.Host) (opponent challenge.Rating, score float64) {
	t.Helper()
	ticket := playAt(t, host, challenge.Adaptive)
	for {
		host.Advance(time.Minute)
		record, _ := host.Record()
		if record.Result != challenge.Ongoing {
			return view(t, host).Play.Top.Rating, map[challenge.Result]float64{challenge.Win: 1, challenge.Draw: 0.5}[record.Result]
		}
		written, _, err := chessgame.PGN(record)
		must(t, err)
		game, err := written.Board()
		must(t, err)
		move, err := human.FirstTimer().BestMove(t.Context(), engine.Request{Game: game, Seed: uint64(ticket.Seed)})
		must(t, err)
		must(t, host.Try(challenge.Type(move.String())))
	}
}

// A first-timer scores half against 400.
func TestTheAdaptiveTierFindsAFirstTimerInThreeGames(t *testing.T) {
	const players, games = 20, 6
	var opponents [games][]challenge.Rating
	var scores [games]float64
	for seed := range challenge.Seed(players) {
		host := newHost(t, idle.Config{Games: []challenge.Definition{chessgame.New(chessgame.WithTiers(chessgame.AdaptiveTier()))}, Seed: 1 + seed})
		for n := range games {
			opponent, score := playAsFirstTimer(t, host)
			opponents[n], scores[n] = append(opponents[n], opponent), scores[n]+score/players
		}
	}
	for n, met := range opponents {
		slices.Sort(met)
		t.Logf("game %d: against %d to %d, median %d, it scores %.0f%%", n+1, met[0], met[players-1], met[players/2], 100*scores[n])
	}
	if median := opponents[3][players/2]; median < 200 || median > 600 {
		t.Errorf("after three games the median opponent has %d, want 400 ±200", median)
	}
	if later := (scores[3] + scores[4] + scores[5]) / 3; later < 0.35 || later > 0.75 {
		t.Errorf("in the next three it scores %.2f, want 0.35 to 0.75", later)
	}
}
