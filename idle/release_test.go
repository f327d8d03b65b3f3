package idle_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/microchess"
)

// stored reads a file that a release's own build wrote. Never change or regenerate one.
func stored(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	must(t, err)
	return data
}

func storedRecords(t *testing.T, name string, count int) (records []challenge.Record) {
	t.Helper()
	for line := range bytes.Lines(stored(t, name)) {
		record, err := challenge.ReadRecord(bytes.NewReader(line))
		must(t, err)
		records = append(records, record)
	}
	equal(t, "records in "+name, len(records), count)
	return records
}

func gameOf(games []challenge.Definition, record challenge.Record) challenge.Definition {
	return games[slices.IndexFunc(games, func(def challenge.Definition) bool { return def.Info().ID == record.Ticket.Game })]
}

func mustVerify(t *testing.T, games []challenge.Definition, record challenge.Record) {
	t.Helper()
	name, def := fmt.Sprint(record.Ticket.Game, " ", record.Ticket.Tier, " ", record.Ticket.Options), gameOf(games, record)
	verdict, err := challenge.Verify(t.Context(), def, record.Ticket, record)
	if err != nil {
		t.Fatalf("%s does not verify: %v", name, err)
	}
	session, err := challenge.Resume(def, record)
	if err != nil {
		t.Fatalf("%s does not resume: %v", name, err)
	}
	equal(t, name+": result", verdict.Outcome.Result, record.Result)
	equal(t, name+": reward", verdict.Reward, session.Reward())
	if record.Result == challenge.Win && len(verdict.Reward) == 0 {
		t.Errorf("%s: the win pays nothing", name)
	}
}

func withChampion() []challenge.Definition {
	champion := chessgame.Tier{
		Tier:  challenge.Tier{ID: "champion", Label: "Champion", Win: challenge.Reward{"gold": 10}},
		Level: engine.Level{Depth: 3, Nodes: 5000, Sloppiness: 100, MaxLoss: 150},
	}
	return []challenge.Definition{
		chessgame.New(chessgame.WithTiers(append(chessgame.Tiers(), champion)...)),
		microchess.New(chessgame.WithTiers(append(microchess.Tiers(), champion)...)),
		ourGames()[2],
	}
}

// opaque is a wrapper as a host may have written it for the first release, with no Unwrap.
type opaque struct{ challenge.Definition }

func TestRecordsOfTheFirstReleaseVerify(t *testing.T) {
	var wrapped []challenge.Definition
	for _, def := range ourGames() {
		wrapped = append(wrapped, opaque{challenge.Customize(def, func(info *challenge.Info) { info.Title = "Ours" })})
	}
	for name, games := range map[string][]challenge.Definition{"as they are": ourGames(), "wrapped": wrapped, "with a fifth tier": withChampion()} {
		t.Run(name, func(t *testing.T) {
			for _, record := range storedRecords(t, "release1/records.jsonl", 26) {
				mustVerify(t, games, record)
			}
		})
	}
}

func TestRecordsOfAHostsOwnTiersVerify(t *testing.T) {
	for _, record := range storedRecords(t, "release1/fifth-tier.jsonl", 4) {
		mustVerify(t, withChampion(), record)
	}
}

func TestAnAlteredRecordOfTheFirstReleaseIsCaught(t *testing.T) {
	for _, record := range storedRecords(t, "release1/records.jsonl", 26) {
		record.Ticket.Seed++
		record.Ticket.Memory = nil
		if _, err := challenge.Verify(t.Context(), gameOf(ourGames(), record), record.Ticket, record); !errors.Is(err, challenge.ErrAltered) {
			t.Errorf("%s at %s with another seed: %v", record.Ticket.Game, record.Ticket.Tier, err)
		}
	}
}

// finish repeats the player's actions from a finished record in the game on screen.
func finish(t *testing.T, host *idle.Host, ending challenge.Record) challenge.Record {
	t.Helper()
	for {
		for wait, due := host.Wait(); due; wait, due = host.Wait() {
			host.Advance(wait)
		}
		record, _ := host.Record()
		if record.Result != challenge.Ongoing || len(record.Actions) >= len(ending.Actions) {
			return record
		}
		play(t, host, ending.Actions[len(record.Actions)])
	}
}

func TestUnfinishedGamesGoOnAsInTheFirstRelease(t *testing.T) {
	store := &idle.MemoryStore{Data: stored(t, "release1/unfinished.save.json")}
	host := newHost(t, idle.Config{Games: ourGames(), Store: store, Arcade: true})
	equal(t, "warnings", logged(host.Advance(0)), nil)
	for _, ending := range storedRecords(t, "release1/unfinished.endings.jsonl", 3) {
		must(t, host.Resume(ending.Ticket.Game))
		record := finish(t, host, ending)
		equal(t, "actions", record.Actions, ending.Actions)
		mustVerify(t, ourGames(), record)
	}
}

func TestTicketsOfTheFirstReleaseStillPlay(t *testing.T) {
	for _, ending := range storedRecords(t, "release1/unfinished.endings.jsonl", 3) {
		host := newHost(t, idle.Config{Games: ourGames()})
		must(t, host.Start(ending.Ticket))
		equal(t, "actions", finish(t, host, ending).Actions, ending.Actions)
	}
}
