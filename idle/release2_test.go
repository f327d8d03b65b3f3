package idle_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/microchess"
	"github.com/intermezzo/intermezzo/puzzle"
)

// secondReleaseGames are those of the host that wrote testdata/release2.
func secondReleaseGames() []challenge.Definition {
	olga := chessgame.Tier{
		Tier: challenge.Tier{
			ID: "olga", Label: "Olga", Portrait: "olga", Rating: 1200,
			Win: challenge.Reward{"gold": 50}, Loss: challenge.Reward{"gold": -20},
			Lines: map[challenge.Occasion][]string{
				challenge.OnGreeting: {"Sit.", "Again?"}, challenge.OnCaptured: {"Hm.", "Keep it.", "I have more."}, challenge.OnLoss: {"Well sailed."},
			},
		},
		Style: human.Style{Attack: 60, Trades: -30, Opening: "1. e4 e5 2. f4"}, Pace: 60,
	}
	return []challenge.Definition{
		chessgame.New(chessgame.WithTiers(append(chessgame.Tiers(), chessgame.AdaptiveTier(), olga)...), chessgame.WithDrawOffers()),
		microchess.New(chessgame.WithDrawOffers()),
		puzzle.New(puzzle.WithAdaptiveTier()), puzzle.Daily(), puzzle.Door(),
	}
}

const secondReleaseRecords = 38

func TestRecordsOfTheSecondReleaseVerifyAndPayTheSame(t *testing.T) {
	var rewards map[challenge.TicketID]challenge.Reward
	must(t, json.Unmarshal(stored(t, "release2/rewards.json"), &rewards))
	games := secondReleaseGames()
	for _, record := range storedRecords(t, "release2/records.jsonl", secondReleaseRecords) {
		verdict, err := challenge.Verify(t.Context(), gameOf(games, record), record.Ticket, record)
		if err != nil {
			t.Errorf("%s does not verify: %v", record.Ticket.ID, err)
			continue
		}
		equal(t, string(record.Ticket.ID)+": result", verdict.Outcome.Result, record.Result)
		equal(t, string(record.Ticket.ID)+": reward", verdict.Reward.String(), rewards[record.Ticket.ID].String())
	}
}

func TestAnAlteredRecordOfTheSecondReleaseIsCaught(t *testing.T) {
	games := secondReleaseGames()
	for _, record := range storedRecords(t, "release2/records.jsonl", secondReleaseRecords) {
		if record.Result != challenge.Win || record.Winner != "" {
			continue
		}
		record.Actions = record.Actions[:len(record.Actions)/2]
		if _, err := challenge.Verify(t.Context(), gameOf(games, record), record.Ticket, record); !errors.Is(err, challenge.ErrAltered) {
			t.Errorf("%s claims its win after half of its actions: %v", record.Ticket.ID, err)
		}
	}
}

// lost returns the path of a value that was in a JSON document and is now missing or changed.
// New keys are no loss.
func lost(before, after json.RawMessage) (path string, found bool) {
	var oldObject, newObject map[string]json.RawMessage
	var oldList, newList []json.RawMessage
	switch {
	case json.Unmarshal(before, &oldObject) == nil && json.Unmarshal(after, &newObject) == nil:
		for key, value := range oldObject {
			if path, found := lost(value, newObject[key]); found {
				return "." + key + path, true
			}
		}
	case json.Unmarshal(before, &oldList) == nil && json.Unmarshal(after, &newList) == nil && len(oldList) == len(newList):
		for i := range oldList {
			if path, found := lost(oldList[i], newList[i]); found {
				return "[]" + path, true
			}
		}
	default:
		return "", !bytes.Equal(before, after)
	}
	return "", false
}

func TestASaveOfTheSecondReleaseOpensWhole(t *testing.T) {
	save := stored(t, "release2/unfinished.save.json")
	store, down, paid := &idle.MemoryStore{Data: save}, errors.New("the economy is down"), challenge.Reward{}
	host := newHost(t, idle.Config{
		Games: secondReleaseGames(), Store: store, Ratings: true,
		Rewarder: idle.RewarderFunc(func(payout idle.Payout) error {
			if down == nil {
				paid["gold"] += payout.Reward["gold"]
			}
			return down
		}),
	})
	equal(t, "warnings", logged(host.Advance(0)), nil)
	equal(t, "the opponent on screen", view(t, host).Play.Top.Name, "Olga")

	// Putting the game aside and bringing it back has the host write all that it has read.
	host.Suspend()
	store.Data = nil
	must(t, host.Resume(chessgame.ID))
	if err := host.Flush(); !errors.Is(err, down) {
		t.Fatalf("the unpaid rewards were not offered: %v", err)
	}
	// The format's number goes up, a stake moves into its ticket's terms, and its clock is rounded up to the second.
	migrated := regexp.MustCompile(`"format":\d,|,"staked":true|,"tierLoss":\{[^}]*\}|,"elapsed":\d+`)
	if path, found := lost(migrated.ReplaceAll(save, nil), store.Data); found {
		t.Errorf("the save has lost %s", path)
	}

	record, _ := host.Record()
	equal(t, "the terms", []challenge.Reward{record.Ticket.Terms.Loss, record.Ticket.Terms.Forfeit}, []challenge.Reward{{"gold": -200}, {"gold": -200}})
	equal(t, "the time of the turn", record.Elapsed > 0, true)

	down = nil
	must(t, host.Flush())
	equal(t, "unpaid gold", paid["gold"], 50-20)
}

func TestUnfinishedGamesGoOnAsInTheSecondRelease(t *testing.T) {
	games, store := secondReleaseGames(), &idle.MemoryStore{Data: stored(t, "release2/unfinished.save.json")}
	host := newHost(t, idle.Config{Games: games, Store: store, Ratings: true})
	for _, ending := range storedRecords(t, "release2/unfinished.endings.jsonl", len(games)) {
		host.Suspend()
		must(t, host.Resume(ending.Ticket.Game))
		record := finish(t, host, ending)
		equal(t, "actions", record.Actions, ending.Actions)
		equal(t, "result", record.Result, ending.Result)
		if !slices.EqualFunc(record.Remarks, ending.Remarks, func(a, b challenge.Remark) bool { return a.Occasion == b.Occasion && a.Line == b.Line }) {
			t.Errorf("the character said %v, and now says %v", ending.Remarks, record.Remarks)
		}
		mustVerify(t, games, record)
	}
}
