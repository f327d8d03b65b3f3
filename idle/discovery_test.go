package idle_test

import (
	"errors"
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
)

const week = 7 * 24 * time.Hour

func TestDiscoveryGates(t *testing.T) {
	for name, tc := range map[string]struct {
		config  idle.Config
		prepare func(*idle.Host)
		want    int
	}{
		"rank 0":       {prepare: func(h *idle.Host) { h.SetRank(0) }},
		"rank 1":       {want: 1},
		"no rank gate": {config: idle.Config{MinRank: idle.NoRankGate}, prepare: func(h *idle.Host) { h.SetRank(0) }, want: 1},
		"higher gate":  {config: idle.Config{MinRank: 2}},
		"busy":         {prepare: func(h *idle.Host) { h.SetBusy(true) }},
		"playing":      {prepare: func(h *idle.Host) { accept(t, h, "chess", 0) }},
		"higher cap":   {config: idle.Config{MaxPending: 3}, want: 3},
		"weight zero":  {config: idle.Config{Games: []challenge.Definition{quickGame("chess", 0)}}},
	} {
		host := newHost(t, tc.config)
		host.SetRank(1)
		if tc.prepare != nil {
			tc.prepare(host)
		}
		host.Advance(week)
		equal(t, name, host.Pending(), tc.want)
	}
}

func TestDiscoveryIsTheSameForAnyTickSize(t *testing.T) {
	found := func(tick time.Duration) []challenge.Event {
		host := newHost(t, idle.Config{
			Games: []challenge.Definition{quickGame("a", 1), quickGame("b", 3)},
			Seed:  9, MinRank: idle.NoRankGate, MaxPending: 1000,
		})
		var events []challenge.Event
		for range 24 * time.Hour / tick {
			events = append(events, host.Advance(tick)...)
		}
		return events
	}
	want := found(24 * time.Hour)
	if len(want) < 10 {
		t.Fatalf("only %d discoveries in a day", len(want))
	}
	equal(t, "at 100 ms", found(100*time.Millisecond), want)
}

func TestShortSeededRunsStillDiscover(t *testing.T) {
	store := &idle.MemoryStore{}
	runsWithAFind := 0
	for range 100 {
		host := newHost(t, idle.Config{Seed: 1, Store: store, MinRank: idle.NoRankGate, Transient: true})
		runsWithAFind += len(host.Advance(idle.DefaultMeanWait / 2))
		must(t, host.Flush())
	}
	if runsWithAFind < 25 || runsWithAFind > 55 { // 1 - e^-0.5 of them
		t.Errorf("%d of 100 runs found a challenge, want about 39", runsWithAFind)
	}
}

func TestSummonRespectsOnlyTheCap(t *testing.T) {
	host := newHost(t, idle.Config{})
	host.SetBusy(true)
	must(t, host.Summon(""))
	equal(t, "log", logged(host.Advance(0)), []string{"♟ A hooded traveller sets up a chessboard by the road and waits."})
	for id, want := range map[challenge.GameID]error{"": challenge.ErrNotNow, "CHESS": challenge.ErrNotNow, "go": idle.ErrUnknownGame} {
		if err := host.Summon(id); !errors.Is(err, want) {
			t.Errorf("Summon(%q) = %v, want %v", id, err, want)
		}
	}
}

func TestTheCapFollowsEveryChangeToWhatIsPending(t *testing.T) {
	config := idle.Config{Games: twoGames(), MinRank: idle.NoRankGate, MaxPending: 3, Store: &idle.MemoryStore{}}
	host := newHost(t, config)
	equal(t, "found at first", len(host.Advance(week)), 6)

	press(t, host, challenge.ToggleMenu, challenge.Confirm, challenge.Decline)
	host.Advance(0)
	equal(t, "found after declining one", len(host.Advance(week)), 1)

	host = reload(t, host, config)
	equal(t, "found after a reload", len(host.Advance(week)), 0)

	host.PrestigeReset(1)
	equal(t, "found after a reset", len(host.Advance(week)), 6)
}

// BenchmarkCatchingUp shows that a discovery costs the same however many came before it.
func BenchmarkCatchingUp(b *testing.B) {
	for _, days := range []time.Duration{70, 700} {
		b.Run(fmt.Sprintf("%d days", days), func(b *testing.B) {
			host := newHost(b, idle.Config{Games: twoGames(), Seed: 1, MaxPending: math.MaxInt})
			found := 0
			for b.Loop() {
				host.PrestigeReset(1)
				found += len(host.Advance(days * 24 * time.Hour))
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(found), "ns/discovery")
		})
	}
}
