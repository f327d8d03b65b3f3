package idle_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
)

var errDown = errors.New("out of order")

// flakyStore fails while it is down.
type flakyStore struct {
	idle.MemoryStore
	down bool
}

func (s *flakyStore) Save(data []byte) error {
	if s.down {
		return errDown
	}
	return s.MemoryStore.Save(data)
}

// bank counts every offer that it takes, repeats included.
type bank struct {
	offers map[challenge.TicketID]int
	ranks  int64
	down   bool
}

func newBank() *bank { return &bank{offers: map[challenge.TicketID]int{}} }

func (b *bank) Pay(payout idle.Payout) error {
	if b.down {
		return errDown
	}
	if b.offers[payout.ID]++; b.offers[payout.ID] == 1 {
		b.ranks += payout.Reward[challenge.Prestige]
	}
	return nil
}

func TestNothingIsPaidBeforeTheOutcomeIsSaved(t *testing.T) {
	store, bank := &flakyStore{down: true}, newBank()
	host := newHost(t, idle.Config{Store: store, Rewarder: bank})
	accept(t, host, "chess", 3)
	play(t, host, winningMove)
	if err := host.Flush(); !errors.Is(err, errDown) || !strings.Contains(err.Error(), "saving the profile") {
		t.Errorf("got %v", err)
	}
	equal(t, "paid while the store is down", bank.ranks, 0)
	store.down = false
	must(t, errors.Join(host.Flush(), host.Flush()))
	equal(t, "offers", bank.offers, map[challenge.TicketID]int{host.History()[0].Ticket.ID: 1})
	equal(t, "the built-in rank", host.Rank(), 0)
}

func TestAFailedPayoutIsOfferedAgainAfterARestart(t *testing.T) {
	bank := newBank()
	config := idle.Config{Store: &idle.MemoryStore{}, Rewarder: bank}
	host := newHost(t, config)
	accept(t, host, "chess", 3)
	play(t, host, winningMove)
	bank.down = true
	if err := host.Flush(); !errors.Is(err, errDown) || !strings.Contains(err.Error(), "+5 Prestige Ranks") {
		t.Errorf("got %v", err)
	}
	bank.down = false
	for range 2 {
		must(t, newHost(t, config).Flush())
	}
	equal(t, "offers", bank.offers, map[challenge.TicketID]int{host.History()[0].Ticket.ID: 1})
}

func TestIDsStayUniqueAfterAnOlderSaveIsRestored(t *testing.T) {
	bank := newBank()
	for range 3 {
		host := newHost(t, idle.Config{Store: &idle.MemoryStore{}, Rewarder: bank, Seed: 1})
		accept(t, host, "chess", 0)
		play(t, host, winningMove)
		must(t, host.Flush())
	}
	equal(t, "ranks", bank.ranks, 3)
}

func TestAGameThatIsNoLongerListedIsCarriedAlong(t *testing.T) {
	store := &idle.MemoryStore{}
	both := idle.Config{Games: twoGames(), Store: store}
	host := newHost(t, both)
	accept(t, host, "a", 0)
	play(t, host, winningMove)
	dismiss(t, host)
	accept(t, host, "a", 1)
	play(t, host, "Qa1")
	must(t, host.Summon("a"))
	unfinished, _ := host.Record()

	for _, keep := range []bool{true, false} {
		host = reload(t, host, idle.Config{Games: twoGames()[1:], Store: store, KeepUnfinished: keep})
		equal(t, "on offer without it", host.Pending(), 0)
		accept(t, host, "b", 0)
		play(t, host, winningMove)
		host.Advance(time.Second)
	}

	host = reload(t, host, both)
	equal(t, "its wins", host.Profile().Games["a"].Won, 1)
	equal(t, "history", len(host.History()), 3)
	equal(t, "on offer again", host.Pending(), 2)
	must(t, host.Resume("a"))
	resumed, _ := host.Record()
	equal(t, "its game", resumed.Actions, unfinished.Actions)
}

func TestAGameThatWillNotResumeIsKeptAside(t *testing.T) {
	store := &idle.MemoryStore{}
	config := idle.Config{Store: store}
	host := newHost(t, config)
	accept(t, host, "chess", 0)
	play(t, host, "Qa1")
	must(t, host.Flush())
	store.Data = []byte(strings.Replace(string(store.Data), "f1a1", "f1a2", 1))

	host = newHost(t, config)
	must(t, host.Flush())
	if log := logged(host.Advance(0)); len(log) != 1 || !strings.Contains(log[0], "cannot be resumed") || !strings.Contains(string(store.Data), "f1a2") {
		t.Errorf("the player was told %q, and the save is %s", log, store.Data)
	}
}
