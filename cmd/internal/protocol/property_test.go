package protocol_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/cmd/internal/protocol"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/wire"
)

// A caller knows only what replies have told it.
type caller struct {
	t       tester
	server  *wire.Server
	view    *challenge.View
	status  *wire.Status
	save    string
	payouts []idle.Payout
}

func newCaller(t tester) *caller { return &caller{t: t, server: protocol.New(nil)} }

func (c *caller) send(request string) { c.note(checkedExchange(c.t, c.server, request)) }

func (c *caller) note(reply wire.Reply) wire.Reply {
	if reply.View != nil {
		c.view = nil
		must(c.t, json.Unmarshal(reply.View, &c.view))
	}
	c.status, c.save, c.payouts = cmp.Or(reply.Status, c.status), cmp.Or(reply.Save, c.save), reply.Payouts
	return reply
}

var timeLeft = regexp.MustCompile(`"left":\d+`)

// screen leaves out the notice, which is where a front end shows why an input was refused, and the
// clocks' milliseconds, which run on between views.
func (c *caller) screen() string {
	if c.view == nil {
		return ""
	}
	view := *c.view
	view.Notice, view.NoticeID = "", ""
	return timeLeft.ReplaceAllString(encode(c.t, view), "")
}

// sendExpectingNoHarm fails if the request is refused, and yet changes the game, the screen, the save or the payouts.
func (c *caller) sendExpectingNoHarm(request string, send func(tester, *wire.Server, string) wire.Reply) wire.Reply {
	state := func() string {
		var record challenge.Record
		if host := c.server.Host(); host != nil {
			record, _ = host.Record()
		}
		return encode(c.t, record) + c.screen() + encode(c.t, c.status) + c.save + encode(c.t, c.payouts)
	}
	before := state()
	reply := c.note(send(c.t, c.server, request))
	wrongNotice := reply.View != nil && (c.view == nil || c.view.Notice == "")
	if reply.Error != nil && (reply.Events != nil || wrongNotice || state() != before) {
		c.t.Fatalf("%s is refused, but brings %s, and changes\n%s\nto\n%s", request, encode(c.t, reply), before, state())
	}
	return reply
}

var randomID = regexp.MustCompile(`[0-9a-f]{32}`)

// knowledge leaves out the random IDs, which differ between two runs.
func (c *caller) knowledge() string {
	return randomID.ReplaceAllString(c.screen()+encode(c.t, c.status)+c.save+encode(c.t, c.payouts), "ID")
}

// drawSettings returns the keys of an "open" request. The door has one puzzle, which is easily won.
func drawSettings(t *rapid.T) string {
	return fmt.Sprintf(`"seed":"%d","keepUnfinished":%t,"arcade":%t,"economy":"host","reportEveryGame":true,"minRank":0,"meanWaitMs":20000,"history":1000,
		"games":["microchess",{"id":"door","weight":10,"tiers":[{"id":"lock","win":{"gold":50}}],
		"puzzles":[{"id":"rank","tier":"novice","fen":"6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1","goal":"mate","solution":["a1a8"]}]}]`,
		rapid.IntRange(1, 1000).Draw(t, "seed"), rapid.Bool().Draw(t, "keepUnfinished"), rapid.Bool().Draw(t, "arcade"))
}

// drawRequest returns a request that may or may not be possible now.
func drawRequest(t *rapid.T, host *idle.Host) string {
	pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "choice") }
	game, id := pick("door", "microchess", "door", "go"), fmt.Sprint("game", rapid.IntRange(0, 20).Draw(t, "id"))
	move := "Ra8"
	if actions := host.Actions(); len(actions) > 0 && rapid.Bool().Draw(t, "wander") {
		move = actions[rapid.IntRange(0, len(actions)-1).Draw(t, "action")].Text
	}
	control := pick("confirm", "menu", "resign", "cancel", "down", "decline", "hint", "undo", "review", "dance")
	return pick(
		fmt.Sprintf(`{"op":"input","input":{"control":"type","text":%q}}`, move),
		fmt.Sprintf(`{"op":"input","input":{"control":%q}}`, control),
		fmt.Sprintf(`{"op":"start","game":%q,"id":%q,"stakes":{"loss":{"gold":-7}}}`, game, id),
		fmt.Sprintf(`{"op":"advance","ms":%s}`, pick("60000", "16.667", "1000", "-1")),
		fmt.Sprintf(`{"op":%q,"game":%q,"tier":%q}`, pick("start", "ticket"), game, pick("", "wizard")),
		fmt.Sprintf(`{"op":%q,"game":%q}`, pick("summon", "resume", "history"), game),
		fmt.Sprintf(`{"op":%q,"id":%q}`, pick("past", "review", "record", "export"), id),
		fmt.Sprintf(`{"op":%q}`, pick("suspend", "games", "profile", "actions", "review", "open", "dance")),
		fmt.Sprintf(`{"op":"input","input":{"control":"click","cell":%q}}`, pick("a1", "a2", "b1", "a8", "z9")),
		`{"op":"input","input":{"control":"confirm"}}`,
	)
}

// A twin that is spared the refused requests must stay just the same. And what the replies have told
// must add up to what the host would tell afresh.
func TestARefusalChangesNothingNowOrLater(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, twin, open := newCaller(t), newCaller(t), `{"op":"open",`+drawSettings(t)+`}`
		c.send(open)
		twin.send(open)
		for range 30 {
			request := drawRequest(t, c.server.Host())
			reply := c.sendExpectingNoHarm(request, exchange)
			if reply.Error == nil {
				twin.note(exchange(t, twin.server, request))
			}
			if got, want := c.knowledge(), twin.knowledge(); got != want {
				t.Fatalf("after %s (%v):\n%s\nbut the twin has\n%s", request, reply.Error, got, want)
			}
		}
		c.send(`{"op":"view"}`)
		c.send(`{"op":"save"}`)
		if got, want := c.knowledge(), twin.knowledge(); got != want {
			t.Fatalf("a change was not told:\n%s\nbut the replies gave\n%s", got, want)
		}
	})
}

// A mortal is a caller that keeps the save, pays, and says so, in three steps. It may die before each.
type mortal struct {
	t        *rapid.T
	settings string
	server   *wire.Server
	immortal bool
	// These two outlast it.
	save   string
	wallet map[challenge.TicketID]int64
}

func (m *mortal) dies() bool {
	if m.immortal || rapid.IntRange(0, 15).Draw(m.t, "fate") != 15 {
		return false
	}
	m.restart()
	return true
}

func (m *mortal) restart() {
	m.server = protocol.New(nil)
	m.send(`{"op":"open","save":` + encode(m.t, m.save) + `,` + m.settings + `}`)
}

func (m *mortal) send(request string) {
	reply := exchange(m.t, m.server, request)
	if m.server.Host() == nil {
		m.t.Fatalf("the save does not open: %v", reply.Error)
	}
	if m.dies() {
		return
	}
	m.save = cmp.Or(reply.Save, m.save)
	if len(reply.Payouts) == 0 || m.dies() {
		return
	}
	payout := reply.Payouts[0]
	if gold, seen := m.wallet[payout.ID]; seen && gold != payout.Reward["gold"] {
		m.t.Fatalf("%s paid %d, and now %v", payout.ID, gold, payout.Reward)
	}
	m.wallet[payout.ID] = payout.Reward["gold"]
	if !m.dies() && (m.immortal || rapid.Bool().Draw(m.t, "prompt")) {
		m.send(`{"op":"paid","id":` + encode(m.t, payout.ID) + `}`)
	}
}

func TestKillsAndReplaysLoseNoPayoutAndRepeatNone(t *testing.T) {
	runs, games := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		m := mortal{t: t, settings: drawSettings(t), wallet: map[challenge.TicketID]int64{}}
		m.restart()
		var sent []string
		for range 30 {
			request := drawRequest(t, m.server.Host())
			switch sent = append(sent, request); rapid.IntRange(0, 9).Draw(t, "mishap") {
			case 7: // the reply is lost
				m.server.Exchange([]byte(request))
				m.send(`{"op":"save"}`)
			case 8: // any earlier request comes again
				m.send(rapid.SampledFrom(sent).Draw(t, "replayed"))
			case 9: // so does an earlier "paid"
				if ids := slices.Sorted(maps.Keys(m.wallet)); len(ids) > 0 {
					m.send(`{"op":"paid","id":` + encode(t, ids[len(ids)-1]) + `}`)
				}
			}
			m.send(request)
		}
		m.immortal = true
		m.restart()

		history, earned := exchange(t, m.server, `{"op":"history"}`), map[challenge.TicketID]int64{}
		for _, game := range history.History {
			earned[game.Ticket.ID] = game.Reward["gold"]
		}
		if !maps.Equal(m.wallet, earned) || len(earned) != len(history.History) || history.Payouts != nil {
			t.Fatalf("%d games earned %v, but the wallet has %v, and %v is unpaid", len(history.History), earned, m.wallet, history.Payouts)
		}
		runs, games = runs+1, games+len(earned)
	})
	if t.Logf("%d games in %d runs", games, runs); runs >= 20 && games < runs {
		t.Error("too few games were finished to show anything")
	}
}
