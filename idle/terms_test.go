package idle_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
)

type countingStore struct {
	idle.MemoryStore
	saves int
}

func (s *countingStore) Save(data []byte) error {
	s.saves++
	return s.MemoryStore.Save(data)
}

func startWith(t *testing.T, host *idle.Host, options challenge.Options) {
	t.Helper()
	ticket, err := host.Ticket("chess")
	ticket.Options = options
	must(t, errors.Join(err, host.Start(ticket), host.Flush()))
}

func TestARunningClockIsCheap(t *testing.T) {
	store := &countingStore{}
	config := idle.Config{Games: ourGames(), Store: store}
	host := newHost(t, config)
	startWith(t, host, challenge.Options{chessgame.ClockOption: "3+2"})
	host.Advance(time.Millisecond)
	equal(t, "allocations within a second", testing.AllocsPerRun(20, func() { host.Advance(10 * time.Millisecond) }), 0)

	store.saves = 0
	views := map[challenge.Revision]bool{}
	for range 1000 {
		host.Advance(12 * time.Millisecond)
		must(t, host.Flush())
		views[host.Revision()] = true
	}
	equal(t, "views and saves in twelve seconds", [2]int{len(views), store.saves}, [2]int{13, 2})
	equal(t, "after a crash", view(t, newHost(t, config)).Play.Bottom.Clock.Text, "2:50")

	host.Suspend()
	host.Advance(time.Hour)
	must(t, host.Flush())
	host = newHost(t, config)
	must(t, host.Resume("chess"))
	equal(t, "after being put aside", view(t, host).Play.Bottom.Clock.Text, "2:48")
}

func TestTwoPlayersAreCountedForNobody(t *testing.T) {
	host := newHost(t, idle.Config{Ratings: true})
	startWith(t, host, challenge.Options{chessgame.PlayersOption: chessgame.TwoPlayers})
	play(t, host, "resign")
	equal(t, "profile", host.Profile(), newHost(t, idle.Config{}).Profile())
	equal(t, "winner", host.History()[0].Winner, challenge.Black)
}

func TestTheHostSetsTheHistorysLengthAndDates(t *testing.T) {
	config := idle.Config{Store: &idle.MemoryStore{}}
	host := newHost(t, config)
	for range 5 {
		playAt(t, host, "", "resign")
	}
	must(t, host.Flush())
	for _, tc := range []struct{ limit, want int }{{2, 2}, {idle.NoHistory, 0}} {
		config.History = tc.limit
		host = newHost(t, config)
		equal(t, "a bad date", host.SetDate("2026-02-30") != nil, true)
		must(t, host.SetDate("2026-12-31"))
		playAt(t, host, "", "resign")
		equal(t, "games kept", len(host.History()), tc.want)
		equal(t, "dated", slices.ContainsFunc(host.History(), func(r challenge.Record) bool { return r.Ticket.Date == "2026-12-31" }), tc.want > 0)
	}
}

func TestAchievementsCanBeRenamedOrTurnedOff(t *testing.T) {
	for want, edit := range map[string]func(*challenge.Info){
		"Olga":             func(info *challenge.Info) { info.Name, info.Tiers[0].Label = "Olga", "Olga" },
		"Harbour Champion": func(info *challenge.Info) { info.Tiers[0].Achievement = "Harbour Champion" },
		"":                 func(info *challenge.Info) { info.NoAchievements = true },
	} {
		host := newHost(t, idle.Config{Games: []challenge.Definition{challenge.Customize(quickGame("chess", 1), edit)}})
		ticket := playAt(t, host, "", winningMove)
		equal(t, "title", append(host.Profile().Achievements, idle.Achievement{})[0].Title, want)
		for _, event := range host.Advance(0) {
			equal(t, "the ticket of "+string(event.Kind), event.Ticket, ticket.ID)
		}
	}
}
