package protocol_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/cmd/internal/protocol"
	"github.com/intermezzo/intermezzo/idle/wire"
)

func TestTheConversationHasEveryOpAndFitsTheSchema(t *testing.T) {
	server, requests := protocol.New(nil), conversation(t)
	malformed := []wire.Code{"unknown-op", "wrong-type", "unknown-key", wire.BadJSON}
	var refusals []wire.Code
	for _, request := range requests {
		reply, wellFormed := checkedExchange(t, server, request), true
		if reply.Error != nil {
			t.Logf("%.100s: %v", request, reply.Error)
			refusals, wellFormed = append(refusals, reply.Error.Code), !slices.Contains(malformed, reply.Error.Code)
		}
		if err := validate(t, requestSchema, request); (err == nil) != wellFormed {
			t.Errorf("%s: the server says %v, but the schema %.2000v", request, reply.Error, err)
		}
	}
	if want := append([]wire.Code{"not-open", "illegal-action", "used-id", "bad-record"}, malformed...); !slices.Equal(refusals, want) {
		t.Errorf("the refusals are %q, want %q", refusals, want)
	}
	for op := range wire.Requests() {
		if !strings.Contains(strings.Join(requests, ""), fmt.Sprintf(`"op":%q`, op)) {
			t.Errorf("the conversation has no %q", op)
		}
	}
}

func TestOneServerVerifiesWhatAnotherPlayed(t *testing.T) {
	issuer, client := protocol.New(nil), protocol.New(nil)
	exchange(t, issuer, `{"op":"open"}`)
	exchange(t, client, `{"op":"open"}`)
	ticket := encode(t, checkedExchange(t, issuer, `{"op":"ticket","game":"chess","id":"bet","stakes":{"loss":{"gold":-3}}}`).Ticket)
	exchange(t, client, `{"op":"start","ticket":`+ticket+`}`)
	exchange(t, client, `{"op":"input","input":{"control":"resign"}}`)
	record := encode(t, checkedExchange(t, client, `{"op":"record","id":"bet"}`).Record)

	request := `{"op":"verify","ticket":` + ticket + `,"record":` + record + `}`
	must(t, validate(t, requestSchema, request))
	if reply := checkedExchange(t, issuer, request); reply.Verdict == nil || reply.Verdict.Outcome.Result != challenge.Forfeit || reply.Verdict.Reward["gold"] != -3 {
		t.Errorf("got %+v, %v", reply.Verdict, reply.Error)
	}
	if reply := exchange(t, issuer, strings.Replace(request, `"result":"forfeit"`, `"result":"win"`, 1)); reply.Error == nil {
		t.Error("a forged win verifies")
	}
}

// FuzzExchange sends lines to a server, which the first of them may open. If not, it is in a game.
func FuzzExchange(f *testing.F) {
	requests := conversation(f)
	for i := range requests {
		f.Add(strings.Join(requests[i:min(i+3, len(requests))], "\n"))
	}
	f.Fuzz(func(t *testing.T, lines string) {
		caller := newCaller(t)
		for request := range strings.Lines(lines) {
			caller.sendExpectingNoHarm(request, checkedExchange)
			if caller.server.Host() == nil {
				caller.send(`{"op":"open","seed":"1","economy":"host","keepUnfinished":true}`)
				caller.send(`{"op":"start","game":"microchess","id":"bet","stakes":{"loss":{"gold":-7}}}`)
			}
		}
	})
}
