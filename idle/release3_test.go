package idle_test

import (
	"cmp"
	"errors"
	"flag"
	"os"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/builtin"
)

var storeRelease = flag.String("store", "", "write a save with a game of every tier, and its records, to this `folder`, by the settings.json in it")

func configOf(t *testing.T, settings []byte, own idle.Config) idle.Config {
	t.Helper()
	config, err := builtin.Offer(builtin.Overrides{}).Read(settings, own)
	must(t, err)
	return config
}

const thirdReleaseRecords = 40

// Every game of the save is an unpaid payout too, which says what it was worth.
func TestASaveOfTheThirdReleaseOpensWholeAndItsRecordsPayTheSame(t *testing.T) {
	paid := ledger{}
	config := configOf(t, stored(t, "release3/settings.json"), idle.Config{Store: &idle.MemoryStore{Data: stored(t, "release3/save.json")}, Rewarder: paid})
	host := newHost(t, config)
	equal(t, "warnings", logged(host.Advance(0)), nil)
	must(t, host.Flush())
	records := storedRecords(t, "release3/records.jsonl", thirdReleaseRecords)
	equal(t, "history", asJSON(host.History()), asJSON(records))
	for _, record := range records {
		verdict, err := challenge.Verify(t.Context(), gameOf(config.Games, record), record.Ticket, record)
		if err != nil {
			t.Errorf("%s %s does not verify: %v", record.Ticket.Game, record.Ticket.Tier, err)
		}
		equal(t, string(record.Ticket.Tier)+": reward", verdict.Reward.Plus(verdict.FirstWin).String(), paid[record.Ticket.ID].Reward.String())
	}

	equal(t, "locked", errors.Is(startTier(host, "master"), challenge.ErrLocked), true)
	equal(t, "the tournament", view(t, host).Play.Status, "Round 2/3: you play Gardner")
	playByHints(host, func() bool { return false })
	record, _ := host.Record()
	if verdict, err := challenge.Verify(t.Context(), gameOf(config.Games, record), record.Ticket, record); err != nil || verdict.Place == 0 {
		t.Errorf("the tournament that was under way: %+v, %v", verdict, err)
	}
}

// playByHints takes any action where there is no hint.
func playByHints(host *idle.Host, stop func() bool) {
	_ = host.Grant(challenge.Help{Hints: 500}) // there is a game
	for random := challenge.Seed(1).Rand(); !stop(); {
		for wait, due := host.Wait(); due; wait, due = host.Wait() {
			host.Advance(wait)
		}
		actions := host.Actions()
		if len(actions) == 0 {
			return
		}
		host.Handle(challenge.Press(challenge.Hint))
		hinted := ""
		for _, event := range host.Advance(300 * time.Millisecond) {
			if event.Kind == challenge.Hinted {
				hinted = event.Action
			}
		}
		host.Handle(challenge.Type(cmp.Or(hinted, actions[random.IntN(len(actions))].Text)))
	}
}

// TestStoreARelease is how such a folder is made.
func TestStoreARelease(t *testing.T) {
	if *storeRelease == "" {
		t.Skip("it needs -store")
	}
	settings, err := os.ReadFile(*storeRelease + "/settings.json")
	must(t, err)
	store, down := &idle.MemoryStore{}, errors.New("the economy is down")
	config := configOf(t, settings, idle.Config{Store: store, Seed: 3, KeepResult: true, Rewarder: idle.RewarderFunc(func(idle.Payout) error { return down })})
	host := newHost(t, config)
	must(t, host.SetDate("2026-12-31"))
	for _, def := range config.Games {
		for _, tier := range def.Info().Tiers {
			ticket, _ := host.Ticket(def.Info().ID)
			ticket.Tier = tier.ID
			must(t, host.Start(ticket))
			playByHints(host, func() bool { return false })
		}
	}
	must(t, host.Lock("chess", "master"))
	must(t, startTier(host, "cup"))
	playByHints(host, func() bool { return view(t, host).Play.Status == "Round 2/3: you play Gardner" })
	if err := host.Flush(); !errors.Is(err, down) {
		t.Fatal(err)
	}
	var records []byte
	for _, record := range host.History() {
		records = append(records, asJSON(record)+"\n"...)
	}
	must(t, errors.Join(os.WriteFile(*storeRelease+"/save.json", store.Data, 0o644), os.WriteFile(*storeRelease+"/records.jsonl", records, 0o644)))
}
