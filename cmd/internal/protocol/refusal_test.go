package protocol_test

import (
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/cmd/internal/protocol"
)

func TestAWrongTypeNamesItsOwnKey(t *testing.T) {
	server := protocol.New(nil)
	exchange(t, server, `{"op":"open","games":["door"]}`)
	for request, want := range map[string]string{
		`{"op":"start","game":"door","options":{"theme":"fork","attempts":3,"rating":"900"}}`: `options.attempts: it cannot be a JSON number: write it as a string`,
		`{ "op":"start", "options": { "attempts" : [ 3 ] } }`:                                 `options.attempts: it cannot be a JSON array: write it as a string`,
		`{"op":"start","stakes":{"win":{"gold":1},"loss":{"gems":"all"}}}`:                    `stakes.loss.gems: it cannot be a JSON string: write a whole number, without quotes`,
		`{"op":"start","stakes":{"win":{"gold":1},"loss":5}}`:                                 `stakes.loss: it cannot be a JSON number: write an amount for each currency, such as {"gold": 100}`,
		`{"op":"start","game":"door","options":3}`:                                            `options: it cannot be a JSON number: write an object, in { }`,
		`{"op":"input","input":{"control":"pick","index":true}}`:                              `input.index: it cannot be a JSON bool: write a whole number`,
		`{"op":"say","messages":[{"id":"a","text":"b"},7]}`:                                   `messages[1]: it cannot be a JSON number: write an object, in { }`,
	} {
		if refusal := exchange(t, server, request).Error; refusal == nil || refusal.Message != want {
			t.Errorf("%s: got %v, want %s", request, refusal, want)
		}
	}
}

func TestAnOpponentMustSayHowItPlays(t *testing.T) {
	for _, tc := range []struct{ game, keys, want string }{
		{"chess", `"portrait":"x"`, `needs a "rating" or a "level"`},
		{"chess", `"level":{"depth":0}`, `needs a "rating" or a "level"`},
		{"chess", `"level":{"depth":-1}`, `needs a "depth"`},
		{"chess", `"rating":900,"pace":-1`, `has the pace -1`},
		{"chess", `"rating":900,"pace":1000000000000`, `has the pace 1000000000000`},
		{"microchess", `"rating":50`, `has the rating 50`},
	} {
		refusal := exchange(t, protocol.New(nil), `{"op":"open","games":[{"id":"`+tc.game+`","tiers":[{"id":"x","label":"X",`+tc.keys+`}]}]}`).Error
		if refusal == nil || refusal.Code != "bad-config" || !strings.Contains(refusal.Message, `tier "x" `+tc.want) {
			t.Errorf("%s with %s: got %v, want %s", tc.game, tc.keys, refusal, tc.want)
		}
	}
}

// The daily puzzle cannot start without a date.
func TestARefusalInTheMenuLeavesLaterGamesAlone(t *testing.T) {
	seedAfter := func(confirms int) string {
		server := protocol.New(nil)
		exchange(t, server, `{"op":"open","seed":"1","arcade":true,"games":["daily-puzzle","microchess"]}`)
		for n := range confirms {
			if refusal := exchange(t, server, `{"op":"input","input":{"control":"confirm"}}`).Error; (refusal != nil) != (n > 0) {
				t.Fatalf("key %d: got %v", n+1, refusal)
			}
		}
		return encode(t, exchange(t, server, `{"op":"ticket","game":"microchess"}`).Ticket.Seed)
	}
	if got, want := seedAfter(2), seedAfter(1); got != want {
		t.Errorf("the next seed is %s, and without the refusal %s", got, want)
	}
}
