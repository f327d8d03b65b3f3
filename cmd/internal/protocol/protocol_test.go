package protocol_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale/languages"
	"github.com/intermezzo/intermezzo/cmd/internal/protocol"
	"github.com/intermezzo/intermezzo/idle/wire"
)

func TestAStakedGameAgainstACharacterInGerman(t *testing.T) {
	server := protocol.New(languages.Translator)
	for _, step := range [][2]string{
		{`{"op":"open","language":"de","economy":"host","words":{"seat.you":"Käpt'n"},"games":["puzzle","door",
			{"id":"chess","drawOffers":true,"story":{"win":{"title":"AHOI"}},"tiers":[{"id":"novice","win":{"gold":5}},{"id":"adaptive"},
			{"id":"olga","label":"Olga","rating":1200,"style":{"attack":50},"lines":{"greeting":["Moin."]}}]}]}`, `"status":{"playing":false`},
		{`{"op":"games"}`, `"novice":"+5 gold"`},
		{`{"op":"start","game":"chess","tier":"olga","id":"g1","options":{"clock":"3+2"},"stakes":{"loss":{"gold":-7}}}`, `"speech":"Moin."`},
		{`{"op":"input","input":{"control":"type","text":"Sf3"}}`, `"name":"Käpt'n"`},
		{`{"op":"input","input":{"control":"type","text":"e4"}}`, `"hint":"`},
		{`{"op":"input","input":{"control":"type","text":"d4"}}`, `"error":{"code":"not-now","message":"Du bist nicht am Zug"`},
		{`{"op":"advance","ms":600000}`, `"payouts":[{"id":"g1","game":"chess","tier":"olga","result":"loss","reward":{"gold":-7},"moves":2}]`},
		{`{"op":"export"}`, `[Black \"Olga\"]`},
		{`{"op":"history"}`, `"rewardText":"-7 gold"`},
		{`{"op":"review"}`, `"review":{"percent":0}`},
		{`{"op":"paid","id":"g1"}`, `"save":`},
	} {
		if reply := string(server.Exchange([]byte(step[0]))); !strings.Contains(reply, step[1]) {
			t.Fatalf("%s\nbrings no %s, but\n%.2000s", step[0], step[1], reply)
		}
	}
}

func TestBadSettingsAreRefusedAtOpen(t *testing.T) {
	for games, want := range map[string]wire.Code{
		`["go"]`: "unknown-game", `[3]`: "wrong-type", `[]`: "bad-config", `["chess","chess"]`: "bad-config",
		`[{"id":"chess","tier":[]}]`:                                      "unknown-key",
		`[{"id":"chess","clocks":["soon"]}]`:                              "bad-config",
		`[{"id":"chess","model":"AAAA"}]`:                                 "bad-config",
		`[{"id":"chess","tiers":[{"id":"x","label":"X","rating":9000}]}]`: "bad-config",
		`[{"id":"puzzle","tiers":[{"id":"wizard"}]}]`:                     "unknown-tier",
		`[{"id":"door","puzzles":[{"fen":"8"}]}]`:                         "bad-config",
	} {
		server := protocol.New(func(string) challenge.Translator { return nil })
		var reply wire.Reply
		if err := json.Unmarshal(server.Exchange([]byte(`{"op":"open","games":`+games+`}`)), &reply); err != nil || reply.Error == nil || reply.Error.Code != want || server.Host() != nil {
			t.Errorf("%s: got %+v, want %s", games, reply.Error, want)
		}
	}
}
