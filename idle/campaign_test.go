package idle_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/builtin"
)

// campaign has three tiers in a row, which the winningMove wins, and a cup.
const campaign = `{"arcade": true, "offerReview": true, "helpPrices": {"undo": {"gold": 5}}, "games": [{"id": "chess", "course": true, "tiers": [
	{"id": "one", "label": "One", "rating": 300, "position": "7k/p7/6K1/8/8/8/8/5Q2 w - - 0 1", "win": {"gold": 1}, "firstWin": {"key": 1}},
	{"id": "two", "label": "Two", "rating": 300, "position": "7k/p7/6K1/8/8/8/8/5Q2 w - - 0 1", "requires": ["one"], "win": {"gold": 10}, "help": {"hints": 1}},
	{"id": "duel", "label": "Duel", "rounds": ["one", "two", "one"], "requires": ["two"], "win": {"gold": 100}, "loss": {"gold": -100}, "firstWin": {"ring": 1}},
	{"id": "cup", "label": "Cup", "tournament": ["one", "two"], "variant": "microchess", "requires": ["one"], "prizes": [{"cup": 2}, {"cup": 1}]}]}]}`

func openCampaign(settings string, own idle.Config) (*idle.Host, error) {
	config, err := builtin.Offer(builtin.Overrides{}).Read([]byte(settings), own)
	if err != nil {
		return nil, err
	}
	return idle.New(config)
}

func newCampaign(t *testing.T) (*idle.Host, ledger) {
	t.Helper()
	paid := ledger{}
	host, err := openCampaign(campaign, idle.Config{Rewarder: paid, Store: &idle.MemoryStore{}})
	must(t, err)
	return host, paid
}

func startTier(host *idle.Host, tier challenge.TierID) error {
	ticket, _ := host.Ticket("chess")
	ticket.Tier = tier
	return host.Start(ticket)
}

func (l ledger) total(currency challenge.Currency) (total int64) {
	for _, payout := range l {
		total += payout.Reward[currency]
	}
	return total
}

func TestAWinOpensTheNextRivalAndPaysMoreOnce(t *testing.T) {
	host, paid := newCampaign(t)
	if err := startTier(host, "two"); !errors.Is(err, challenge.ErrLocked) || err.Error() != "First beat: One" {
		t.Errorf("starting a locked tier: %v", err)
	}
	for range 2 {
		must(t, startTier(host, "one"))
		play(t, host, winningMove)
	}
	must(t, host.Flush())
	equal(t, "gold and keys", []int64{paid.total("gold"), paid.total("key")}, []int64{2, 1})
	offer := host.Games()[0]
	equal(t, "beaten", offer.Beaten, map[challenge.TierID]bool{"one": true})
	equal(t, "locked", offer.Locked, map[challenge.TierID]string{"duel": "First beat: Two"})
	press(t, host, challenge.Next)
	equal(t, "next", view(t, host).Play.Tier, "two")
}

func TestTheMenuPromisesAllThatFirstPlacePays(t *testing.T) {
	host, err := openCampaign(strings.Replace(campaign, `"prizes"`, `"win": {"gold": 5}, "firstWin": {"key": 1}, "prizes"`, 1), idle.Config{})
	must(t, err)
	equal(t, "the cup's win", host.Games()[0].Info.Tiers[3].Win, challenge.Reward{"cup": 2, "gold": 5, "key": 1})
}

func TestNobodyHasAVictoryOverAGate(t *testing.T) {
	host, _ := newCampaign(t)
	must(t, startTier(host, "one"))
	play(t, host, winningMove)
	equal(t, "the achievement", host.Profile().Achievements[0].Title, "One: first win")
}

func TestPracticeOpensNothing(t *testing.T) {
	host, _ := newCampaign(t)
	must(t, startTier(host, "one"))
	press(t, host, challenge.Resign, challenge.Retry)
	play(t, host, winningMove)
	equal(t, "practice", view(t, host).Play.Practice, true)
	equal(t, "two is locked", errors.Is(startTier(host, "two"), challenge.ErrLocked), true)
}

func TestTheHostsStoryAndNewGamesSpareAGameUnderWay(t *testing.T) {
	host, paid := newCampaign(t)
	must(t, host.Unlock("chess", "duel"))
	must(t, startTier(host, "duel"))
	play(t, host, winningMove)
	must(t, host.Lock("chess", ""))
	equal(t, "one is locked", errors.Is(startTier(host, "one"), challenge.ErrLocked), true)
	must(t, host.SetGames(quickGame("chess", 1)))
	press(t, host, challenge.Cancel)
	equal(t, "playing after leaving", host.Playing(), false)
	must(t, host.Resume("chess"))
	press(t, host, challenge.Confirm)
	play(t, host, winningMove)
	must(t, host.Flush())
	equal(t, "gold", paid.total("gold"), 100)
}

func TestBoughtHelpLeavesTheRewardAndIsInTheTally(t *testing.T) {
	host, paid := newCampaign(t)
	must(t, startTier(host, "one"))
	play(t, host, "Qa1")
	host.Advance(time.Minute)
	press(t, host, challenge.Undo)
	wanted := host.Advance(0)
	if len(wanted) != 1 || wanted[0].Kind != challenge.HelpWanted || wanted[0].Reward["gold"] != -5 || len(view(t, host).Play.Moves) == 0 {
		t.Fatalf("asking for an undo brought %+v", wanted)
	}
	must(t, host.Grant(challenge.Help{Undos: 1}))
	play(t, host, winningMove)
	must(t, host.Flush())
	record, _ := host.Record()
	equal(t, "payout", paid[record.Ticket.ID].Tally, challenge.Tally{Moves: 1, Used: challenge.Help{Undos: 1}, Granted: challenge.Help{Undos: 1}})
	equal(t, "gold", paid.total("gold"), 1)
}

func TestACampaignThatCannotWorkIsRefused(t *testing.T) {
	for _, tc := range [][3]string{
		{`"requires": ["two"]`, `"requires": ["three"]`, `games[0].tiers[2].requires: there is no tier "chess/three"`},
		{`"firstWin": {"key": 1}`, `"requires": ["duel"]`, "these wait for each other"},
		{`"rounds": ["one", "two", "one"]`, `"rounds": ["one", "tow"]`, `games[0].tiers[2].rounds[1]: tier "duel": there is no tier "tow"`},
		{`"rounds": ["one", "two", "one"]`, `"rounds": ["cup"]`, "is itself several games"},
		{`"rounds": ["one", "two", "one"]`, `"rounds": []`, "rounds: tier \"duel\": it names 0 tiers"},
		{`"rounds": ["one", "two", "one"]`, `"rounds": ["one"], "needed": 2`, "tiers[2].needed: "},
		{`"help": {"hints": 1}`, `"clock": "3+2"`, "tiers[2].clock: "},
		{`"help": {"hints": 1}`, `"prizes": [{"cup": 1}]`, "tiers[1].prizes: "},
		{`"tournament": ["one", "two"]`, `"tournament": ["one", "two", "one"]`, "tiers[3].tournament[2]: "},
		{`{"cup": 1}]`, `{"cup": 1}, {"cup": 1}]`, "the last place wins nothing"},
		{`{"cup": 1}]`, `{"cup": -1}]`, "tiers[3].prizes: "},
		{`"variant": "microchess"`, `"variant": "tiny"`, "tiers[3].variant: "},
	} {
		if _, err := openCampaign(strings.Replace(campaign, tc[0], tc[1], 1), idle.Config{}); err == nil || !strings.Contains(err.Error(), tc[2]) {
			t.Errorf("with %s: %v", tc[1], err)
		}
	}
}

// The sly player starts, leaves, resigns, tries again and is killed at will. Whatever it is paid must follow from its records.
func TestASlyPlayerGainsNothingInACampaign(t *testing.T) {
	seen := map[string]bool{}
	rapid.Check(t, func(t *rapid.T) {
		store, paid, staked := &idle.MemoryStore{}, ledger{}, map[challenge.TicketID]bool{}
		config, _ := builtin.Offer(builtin.Overrides{}).Read([]byte(campaign), idle.Config{Store: store, Rewarder: paid, History: 999})
		host, _ := idle.New(config)
		for range 70 {
			switch trick := rapid.IntRange(0, 19).Draw(t, "trick"); {
			case trick == 19:
				host, _ = idle.New(config)
				_ = host.Resume("chess")
			case trick == 18:
				host.Handle(challenge.Press(rapid.SampledFrom([]challenge.Control{challenge.Resign, challenge.Undo, challenge.Hint, challenge.Retry, challenge.Later}).Draw(t, "key")))
			case trick == 17:
				host.Handle(challenge.Type(rapid.SampledFrom([]string{"grant hints=9 undos=9", "standings", "others concede", "timeout", "next-round"}).Draw(t, "word")))
			case trick == 16 || len(host.Actions()) == 0:
				_ = startTier(host, rapid.SampledFrom([]challenge.TierID{"duel", "cup", "two", "one"}).Draw(t, "tier"))
			case host.Try(challenge.Type(winningMove)) != nil && host.Try(challenge.Type("next")) != nil && host.Try(challenge.Type("standings")) != nil:
				host.Handle(challenge.Press(challenge.Resign))
			}
			if record, ok := host.Record(); ok && record.Ticket.Terms.Staked() {
				staked[record.Ticket.ID] = true
			}
			if host.Advance(time.Minute); host.Flush() != nil {
				t.Fatal("saving failed")
			}
		}
		for _, record := range host.History() {
			verdict, err := challenge.Verify(t.Context(), config.Games[0], record.Ticket, record)
			if got := paid[record.Ticket.ID].Reward; err != nil || got["gold"] != verdict.Reward["gold"] || got["cup"] != verdict.Reward["cup"] || verdict.Granted != (challenge.Help{}) {
				t.Fatalf("%v was paid for %s, which is worth %+v: %v", got, asJSON(record), verdict, err)
			}
			delete(staked, record.Ticket.ID)
			seen[fmt.Sprint(record.Ticket.Tier, " ", record.Result)] = true
		}
		waiting, _ := host.Unfinished("chess")
		if delete(staked, waiting.Ticket.ID); len(staked) > 0 || paid.total("key") > 1 || paid.total("ring") > paid.total("key") {
			t.Fatalf("the stakes %v were never settled, or a first win was paid wrongly: %v", staked, paid)
		}
	})
	if wanted := []string{"duel win", "duel forfeit", "cup loss", "cup forfeit"}; slices.ContainsFunc(wanted, func(end string) bool { return !seen[end] }) {
		t.Errorf("the playouts came to %v, so some of %q were not tested", seen, wanted)
	}
}

func TestANewcomersCourseLeadsOnToABeginnersGame(t *testing.T) {
	host, err := openCampaign(`{"welcome": {"newcomer": {"game": "chess"}, "beginner": {"game": "microchess", "tier": "novice"}}, "minRank": 0, "games": ["microchess",
		{"id": "chess", "course": true, "tiers": [{"id": "novice", "position": "7k/p7/6K1/8/8/8/8/5Q2 w - - 0 1"}]}]}`, idle.Config{})
	must(t, err)
	equal(t, "asked before any challenge", onScreen(host), false)
	must(t, host.Summon("chess"))
	press(t, host, challenge.ToggleMenu, challenge.Confirm)
	play(t, host, winningMove)
	press(t, host, challenge.Next)
	equal(t, "what follows", fmt.Sprint(view(t, host).Game, " ", view(t, host).Play.Tier), "microchess novice")
}
