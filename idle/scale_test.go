package idle_test

import (
	"math"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/idle"
)

const longGame = 80 // plies

// saveAtPly80 returns a save in the middle of a game of chess, on the player's turn.
func saveAtPly80(t testing.TB) []byte {
	player := engine.New(engine.Apprentice(), nil)
	for seed := challenge.Seed(1); ; seed++ {
		store := &idle.MemoryStore{}
		host := newHost(t, idle.Config{Games: ourGames(), Store: store, Seed: seed})
		accept(t, host, chessgame.ID, 1)
		for ply := 0; len(host.Actions()) > 0; ply += 2 {
			if ply == longGame {
				must(t, host.Flush())
				return store.Data
			}
			position, err := board.ParseFEN(board.Chess, view(t, host).Play.Facts[chessgame.PositionFact])
			must(t, err)
			move, err := player.BestMove(t.Context(), engine.Request{Game: board.NewGame(position), Seed: uint64(seed)})
			must(t, err)
			play(t, host, move.String())
			host.Advance(time.Minute)
		}
	}
}

// crowd loads that many hosts, as a server would, and measures what each holds.
func crowd(t testing.TB, size int) (hosts []*idle.Host, bytesEach float64) {
	store, games := &idle.MemoryStore{Data: saveAtPly80(t)}, ourGames()
	live := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // the second empties the pools
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	before := live()
	for range size {
		hosts = append(hosts, newHost(t, idle.Config{Games: games, Store: store}))
	}
	return hosts, (live() - before) / float64(size)
}

// This one is for the race detector: the hosts share their definitions and the search's pool.
func TestHostsPlayFromManyGoroutines(t *testing.T) {
	games := ourGames()
	playAll := func() (played [][]string) {
		host, _ := idle.New(idle.Config{Games: games, Seed: 1})
		for _, game := range games {
			ticket, _ := host.Ticket(game.Info().ID)
			if err := host.Start(ticket); err != nil {
				t.Error(err)
				return nil
			}
			for turn := 0; turn < 8 && len(host.Actions()) > 0; turn++ {
				host.Handle(challenge.Type(host.Actions()[0].Text))
				host.Advance(time.Minute)
				host.View()
			}
			record, _ := host.Record()
			played = append(played, record.Actions)
		}
		return played
	}
	results := make([][][]string, 16)
	var all sync.WaitGroup
	for i := range results {
		all.Go(func() { results[i] = playAll() })
	}
	all.Wait()
	for _, result := range results {
		equal(t, "games", result, playAll())
	}
}

func TestMeanWaitAndWeightsComeOutAsConfigured(t *testing.T) {
	const meanWait, span = 10 * time.Second, 20 * time.Hour
	const expected = float64(span / meanWait)
	games := []challenge.Definition{quickGame("rare", 1), quickGame("common", 3)}
	var first map[challenge.GameID]float64
	for _, tick := range []time.Duration{time.Hour, 100 * time.Millisecond, 16 * time.Millisecond} {
		if testing.Short() && tick < time.Hour {
			break
		}
		host := newHost(t, idle.Config{Games: games, Seed: 1, MinRank: idle.NoRankGate, MeanWait: meanWait, MaxPending: math.MaxInt})
		found := map[challenge.GameID]float64{}
		for range span / tick {
			if events := host.Advance(tick); len(events) > 0 {
				for _, event := range events {
					found[event.Game]++
				}
				host.PrestigeReset(0)
			}
		}
		total := found["rare"] + found["common"]
		// Three standard deviations.
		if math.Abs(total-expected) > 3*math.Sqrt(expected) || math.Abs(found["rare"]-total/4) > 3*math.Sqrt(total*3/16) {
			t.Errorf("at %v: found %v, want about %.0f in the ratio 1 to 3", tick, found, expected)
		}
		if first == nil {
			first = found
		}
		equal(t, "at "+tick.String(), found, first)
	}
}

func BenchmarkTenThousandHosts(b *testing.B) {
	hosts, bytesEach := crowd(b, 10_000)
	b.ReportAllocs()
	for b.Loop() {
		for _, host := range hosts {
			host.Advance(16 * time.Millisecond)
		}
	}
	b.ReportMetric(bytesEach, "B/host")
}

func BenchmarkSevenDaysAway(b *testing.B) {
	games := ourGames()
	host := newHost(b, idle.Config{Games: games, Seed: 1})
	for b.Loop() {
		host.PrestigeReset(1)
		if found := host.Advance(week); len(found) != len(games) {
			b.Fatal(found)
		}
	}
}
