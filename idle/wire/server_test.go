package wire_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle/wire"
	"github.com/intermezzo/intermezzo/microchess"
)

func newServer(def challenge.Definition) *wire.Server {
	return wire.New(wire.Config{Games: []wire.Game{wire.Plain(def)}})
}

func exchange(t *testing.T, server *wire.Server, request string, want wire.Code) (reply wire.Reply) {
	t.Helper()
	if err := json.Unmarshal(server.Exchange([]byte(request)), &reply); err != nil {
		t.Fatal(err)
	}
	if reply.Error == nil && want != "" || reply.Error != nil && reply.Error.Code != want {
		t.Fatalf("%.100s: got %v, want code %q", request, reply.Error, want)
	}
	return reply
}

func TestRefusalsHaveTheirCodesAndChangeNoLaterGame(t *testing.T) {
	refused, spared := newServer(microchess.New()), newServer(microchess.New())
	exchange(t, refused, `{"op":"view"}`, "not-open")
	exchange(t, refused, `{"op":"open","save":"{"}`, "damaged-save")
	exchange(t, refused, `{"op":"open","save":"{\"format\":99}"}`, "newer-format")
	exchange(t, refused, `{"op":"open","seed":1}`, "wrong-type")
	for _, server := range []*wire.Server{refused, spared} {
		exchange(t, server, `{"op":"open","seed":"1"}`, "")
		exchange(t, server, `{"op":"start","game":"microchess","id":"first"}`, "")
	}
	for want, requests := range map[wire.Code][]string{
		wire.BadJSON:   {``, `{`, `{"op":"view"} {}`, `{"op":"advance","ms":0x10}`, `{"op":"advance","ms":1 6}`, "{\"op\":\"summon\",\"game\":\"\xe4\"}"},
		wire.TooLarge:  {strings.Repeat(" ", wire.MaxRequestBytes+1)},
		"unknown-op":   {`{}`, `null`, `{"op":"dance"}`},
		"unknown-key":  {`{"op":"advance","ms":1,"s":1}`, `{"op":"input","input":{"control":"type","move":"e4"}}`},
		"wrong-type":   {`[]`, `{"op":1}`, `{"op":"advance","ms":"16"}`, `{"op":"advance","ms":1e999}`},
		"already-open": {`{"op":"open"}`},
		"used-id":      {`{"op":"start","game":"microchess","id":"first"}`, `{"op":"ticket","game":"microchess","id":"first"}`},
		"bad-input":    {`{"op":"advance","ms":-1}`, `{"op":"advance","ms":null}`, `{"op":"busy"}`, `{"op":"date"}`, `{"op":"rank"}`},
		"unknown-game": {`{"op":"start","game":"go"}`},
		"unknown-tier": {`{"op":"start","game":"microchess","tier":"wizard"}`, `{"op":"ticket","game":"microchess","tier":"wizard"}`},
		"bad-option":   {`{"op":"start","game":"microchess","options":{"color":"green"}}`},
		"bad-setup":    {`{"op":"start","game":"microchess","assistance":"lots"}`, `{"op":"start","ticket":{"game":"microchess"}}`},
		"not-now":      {`{"op":"paid","id":"first"}`, `{"op":"review"}`},
	} {
		for _, request := range requests {
			if reply := exchange(t, refused, request, want); reply.Events != nil || reply.View != nil || reply.Status != nil || reply.Save != "" {
				t.Errorf("%.100s changes something: %+v", request, reply)
			}
		}
	}
	const next = `{"op":"start","game":"microchess","id":"second"}`
	if got, want := exchange(t, refused, next, "").Ticket.Seed, exchange(t, spared, next, "").Ticket.Seed; got != want {
		t.Errorf("the next game has seed %v, but %v without the refusals", got, want)
	}
}

func TestAQuietAdvanceBringsNothing(t *testing.T) {
	server := newServer(microchess.New())
	for _, request := range []string{`{"op":"open"}`, `{"op":"start","game":"microchess"}`} {
		exchange(t, server, request, "")
		if reply := string(server.Exchange([]byte(`{"op":"advance","ms":16}`))); reply != `{"protocol":1}` {
			t.Errorf("after %s, it brings %s", request, reply)
		}
	}
}

func TestEverySpellingOfAnAdvanceTakesTheSameTime(t *testing.T) {
	for _, request := range []string{`{"op":"advance","ms":1500}`, ` { "op": "advance", "ms": 1.5e3 } `, `{"ms":1500,"op":"advance"}`} {
		server := newServer(microchess.New())
		exchange(t, server, `{"op":"open"}`, "")
		exchange(t, server, `{"op":"start","game":"microchess","options":{"clock":"1+0"}}`, "")
		exchange(t, server, request, "")
		if view, _ := server.Host().View(); view.Play.Bottom.Clock.Left != 58_500 {
			t.Errorf("%s leaves %v", request, view.Play.Bottom.Clock.Left)
		}
	}
}

func TestAnIDThatIsStillOwedCannotStartAGame(t *testing.T) {
	const start = `{"op":"start","game":"microchess","id":"bet","stakes":{"loss":{"gold":-5}}}`
	server := newServer(microchess.New())
	for _, request := range []string{`{"op":"open","economy":"host","history":0}`, start, `{"op":"input","input":{"control":"resign"}}`, `{"op":"suspend"}`} {
		exchange(t, server, request, "")
	}
	if reply := exchange(t, server, start, "used-id"); len(reply.Payouts) != 1 {
		t.Errorf("payouts: %v", reply.Payouts)
	}
}

// A faultyTranslator panics while it is broken.
type faultyTranslator struct{ broken bool }

func (f *faultyTranslator) Translate(challenge.Message) (string, bool) {
	if f.broken {
		panic("oops")
	}
	return "", false
}

func TestAPanicLosesNoSave(t *testing.T) {
	translator := &faultyTranslator{}
	server := wire.New(wire.Config{Games: []wire.Game{wire.Plain(microchess.New())}, Language: func(string) challenge.Translator { return translator }})
	exchange(t, server, `{"op":"open","arcade":true}`, "")
	translator.broken = true
	exchange(t, server, `{"op":"rank","rank":7}`, wire.Internal)
	translator.broken = false
	if reply := exchange(t, server, `{"op":"advance","ms":0}`, ""); !strings.Contains(reply.Save, `"prestige":7`) {
		t.Errorf("the next reply has the save %q", reply.Save)
	}
}
