package idle_test

import (
	"bytes"
	"errors"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/puzzle"
)

var format1Games = map[challenge.GameID]struct {
	ranks             int64 // for its record, a win at Journeyman
	final, unfinished string
}{
	"chess":      {3, "4b3/5pQk/5p2/5N1p/8/8/P1P2PPP/6K1 b - - 6 37", "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1"},
	"microchess": {2, "R1k1/3b/1K2/4/4 b - - 3 14", "knbr/p3/1N2/3P/RB1K b - - 1 1"},
	"puzzle":     {3, "2RQ4/pp1k1p1p/4p3/5b1K/3q4/PP6/8/8 b - - 3 34", "8/ppp2Qk1/5pP1/2qn4/3n4/8/PP1B1P1P/6K1 b - - 2 31"},
}

func TestFormat1Records(t *testing.T) {
	for _, def := range ourGames() {
		id := def.Info().ID
		record, err := challenge.ReadRecord(bytes.NewReader(stored(t, "format1/"+string(id)+".record.json")))
		must(t, err)
		session, err := challenge.Resume(def, record)
		must(t, err)
		equal(t, "position", session.View().Play.Facts[chessgame.PositionFact], format1Games[id].final)
		equal(t, "reward", session.Reward(), challenge.Reward{challenge.Prestige: format1Games[id].ranks})

		mustVerify(t, ourGames(), record)
	}
}

func TestFormat1Saves(t *testing.T) {
	for id, want := range format1Games {
		bank := newBank()
		store := &idle.MemoryStore{Data: stored(t, "format1/"+string(id)+".save.json")}
		host := newHost(t, idle.Config{Games: ourGames(), Store: store, Rewarder: bank})
		must(t, host.Flush())

		profile, play := host.Profile(), view(t, host).Play
		equal(t, "warnings", logged(host.Advance(0)), nil)
		equal(t, "rank", int64(profile.Prestige), want.ranks)
		equal(t, "the unpaid reward", bank.ranks, 1)
		equal(t, "wins", profile.Games[id].Won, 2)
		equal(t, "achievements", len(profile.Achievements), 2)
		equal(t, "history", len(host.History()), 2)
		equal(t, "pending", host.Pending(), 1)
		equal(t, "the unfinished game", play.Facts[chessgame.PositionFact], want.unfinished)
		equal(t, "practice, after its undo", play.Practice, true)
		host.Advance(time.Minute)
		equal(t, "it goes on", len(host.Actions()) > 0, true)
		if ticket, _ := host.Ticket(id); id != chessgame.ID && len(ticket.Memory) == 0 {
			t.Errorf("%s has lost its memory", id)
		}
	}
}

func TestFormat1Pack(t *testing.T) {
	var tiers []challenge.TierID
	for p, err := range puzzle.Read(bytes.NewReader(stored(t, "format1/pack.jsonl"))) {
		must(t, errors.Join(err, p.Prove()))
		tiers = append(tiers, p.Tier)
	}
	equal(t, "tiers", tiers, []challenge.TierID{"novice", "apprentice", "journeyman", "master", "novice"})
}
