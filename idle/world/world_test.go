package world_test

import (
	"encoding/binary"
	"errors"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/world"
	"github.com/intermezzo/intermezzo/microchess"
)

func open(text string, own idle.Config) (*idle.Host, error) {
	return world.Open(fstest.MapFS{"w.json": {Data: []byte(text)}}, "w.json", own)
}

func mustOpen(t *testing.T, text string, own idle.Config) *idle.Host {
	t.Helper()
	host, err := open(text, own)
	if err != nil {
		t.Fatal(err)
	}
	return host
}

func TestAMistakeIsRefusedWithItsPath(t *testing.T) {
	chess := func(keys string) string { return `{"games":["puzzle","door",{"id":"chess",` + keys + `}]}` }
	olga := func(keys string) string {
		return chess(`"tiers":[{"id":"novice"},{"id":"olga","label":"Olga",` + keys + `}]`)
	}
	for _, tc := range [][2]string{
		{"", "line 1: this is not JSON"},
		{"\ufeff{\n\"history\": 5.0,\n}", "line 3: this is not JSON"},
		{"{\n\"language\": \"\xe4\"}", "line 2: the text is not UTF-8"},
		{`[]`, "expected an object"},
		{`{"arcade":true,"arcde":true}`, "arcde: there is no such key"},
		{`{"store":{}}`, "store: there is no such key"},
		{`{"seed":"x"}`, "seed: "},
		{`{"maxPending":-1}`, "maxPending: -1 is negative"},
		{`{"history":-2}`, "history: -2 is negative"},
		{`{"meanWaitMs":-1}`, "meanWaitMs: "},
		{`{"economy":"{barter}"}`, `economy: it is "{barter}"`},
		{`{"reportEveryGame":true}`, "reportEveryGame: it needs"},
		{`{"games":[]}`, "games: the list is empty"},
		{`{"games":["chess","go"]}`, `games[1]: unknown game "go"`},
		{`{"games":["chess",3]}`, "games[1]: expected a game's ID"},
		{`{"games":["chess","Chess"]}`, `games[1]: game "chess" is listed twice`},
		{`{"games":[{"id":"door","puzzles":[{"fen":"8"}]}]}`, "games[0].puzzles[0]: "},
		{`{"games":[{"id":"door","preset":{"attempts":3}}]}`, "games[0].preset.attempts: it cannot be a JSON number"},
		{`{"games":[{"id":"puzzle","tiers":[{"id":"wizard"}]}]}`, "games[0].tiers[0].id: unknown tier"},
		{chess(`"clocks":["3+2","soon"]`), "games[2].clocks[1]: "},
		{chess(`"model":"AAAA"`), "games[2].model: "},
		{chess(`"weight":-1`), "games[2].weight: "},
		{chess(`"defaultTier":"wizard"`), "games[2].defaultTier: "},
		{chess(`"preset":{"color":"green"}`), "games[2].preset: "},
		{chess(`"options":[{"id":"color","label":"As","values":[{"value":"green"}]}]`), "games[2].options: "},
		{chess(`"tiers":[]`), "games[2].tiers: "},
		{chess(`"tiers":[` + strings.Repeat("{},", challenge.MaxTiers) + `{"x":1}]`), "games[2].tiers: it has 1001 tiers"},
		{chess(`"tiers":[{"label":"X"}]`), "games[2].tiers[0].id: "},
		{chess(`"tiers":[{"id":"x","rating":900}]`), "games[2].tiers[0].label: "},
		{chess(`"tiers":[{"id":"x","label":"X","rating":900},{"id":"X","label":"X","rating":900}]`), "games[2].tiers[1].id: "},
		{olga(`"rating":9000`), `games[2].tiers[1].rating: tier "olga" has the rating 9000, which is not from 100 to 2200`},
		{olga(`"rating":900.5`), "games[2].tiers[1].rating: it cannot be a JSON number 900.5: write a whole number"},
		{olga(`"rating":900,"win":100`), `games[2].tiers[1].win: it cannot be a JSON number: write an amount for each currency, such as {"gold": 100}`},
		{olga(`"rating":900,"requires":"novice"`), "games[2].tiers[1].requires: it cannot be a JSON string: write a list, in [ ]"},
		{`{"arcade":"yes"}`, "arcade: it cannot be a JSON string: write true or false"},
		{olga(`"rating":"900"`), "games[2].tiers[1].rating: it cannot be a JSON string"},
		{olga(`"ratting":900`), "games[2].tiers[1].ratting: there is no such key"},
		{olga(`"portrait":"x"`), "games[2].tiers[1].rating: "},
		{olga(`"level":{"depth":-1}`), "games[2].tiers[1].level.depth: "},
		{olga(`"rating":900,"seat":"ghost"`), "games[2].tiers[1].seat: "},
		{olga(`"rating":900,"pace":-1`), "games[2].tiers[1].pace: "},
		{olga(`"rating":900,"style":{"opening":"1. e5"}`), "games[2].tiers[1].style: "},
		{olga(`"rating":900,"win":{"gold":1.5}`), "games[2].tiers[1].win.gold: "},
		{olga(`"rating":900,"draw":{"gold":-1}`), "games[2].tiers[1].draw: "},
		{olga(`"rating":900,"help":{"hints":-1}`), "games[2].tiers[1].help: "},
		{olga(`"rating":900,"lines":{"hello":["Hi"]}`), "games[2].tiers[1].lines: "},
	} {
		_, err := open(tc[0], idle.Config{})
		if err == nil || !strings.HasPrefix(err.Error(), "w.json: "+tc[1]) {
			t.Errorf("%s\ngot %v, want %s", tc[0], err, tc[1])
		}
	}
	if _, err := open(olga(`"rating":9000`), idle.Config{}); !errors.Is(err, idle.ErrBadConfig) {
		t.Errorf("%v is no ErrBadConfig", err)
	}
}

func TestAFileReadsAsPeopleSaveIt(t *testing.T) {
	const clean = `{"games":[{"id":"chess","tiers":[{"id":"novice","label":"Bärbel","win":{"gold":50}}]}]}`
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(clean)) {
		wide = binary.LittleEndian.AppendUint16(wide, unit)
	}
	for _, text := range []string{clean, "\ufeff" + clean + "\r\n", string(wide), strings.Replace(clean, "50", "50.0", 1), `{"$schema":"x",` + clean[1:]} {
		if tier := mustOpen(t, text, idle.Config{}).Games()[0].Info.Tiers[0]; tier.Label != "Bärbel" || tier.Win["gold"] != 50 {
			t.Errorf("%q gives %+v", text, tier)
		}
	}
}

func TestAFileAndModifiersMakeTheSameGame(t *testing.T) {
	byFile := mustOpen(t, `{"games":[{"id":"chess","clocks":["3+2"],"twoPlayers":true,"drawOffers":true,"neverResigns":true}]}`, idle.Config{})
	byGo, err := idle.New(idle.Config{Games: []challenge.Definition{
		chessgame.New(chessgame.WithClocks("3+2"), chessgame.WithTwoPlayers(), chessgame.WithDrawOffers(), chessgame.WithoutResigning()),
	}})
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(byGo.Games(), byFile.Games()); diff != "" {
		t.Error(diff)
	}
}

func TestAHostAddsItsStoreRewarderAndGames(t *testing.T) {
	named := func(id challenge.GameID) challenge.Definition {
		return challenge.Customize(microchess.New(), func(info *challenge.Info) { info.ID = id })
	}
	var store idle.MemoryStore
	var paid challenge.Reward
	host := mustOpen(t, `{"language":"de","games":[{"id":"duel","tiers":[{"id":"novice","loss":{"gold":-5}}]},"chess"]}`, idle.Config{
		Store: &store, Games: []challenge.Definition{named("joust"), named("duel")},
		Rewarder: idle.RewarderFunc(func(payout idle.Payout) error { paid = payout.Reward; return nil }),
	})
	offers := host.Games()
	if len(offers) != 3 || offers[0].Info.ID != "duel" || offers[1].Info.Name != "Schach" || offers[2].Info.ID != "joust" {
		t.Fatalf("the games are %+v", offers)
	}
	ticket, err := host.Ticket("duel")
	if err := errors.Join(err, host.Start(ticket), host.Try(challenge.Press(challenge.Resign))); err != nil {
		t.Fatal(err)
	}
	if err := host.Flush(); err != nil || paid["gold"] != -5 || len(store.Data) == 0 {
		t.Errorf("it paid %v, and saved %d bytes (%v)", paid, len(store.Data), err)
	}
}
