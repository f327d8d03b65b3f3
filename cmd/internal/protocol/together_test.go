package protocol_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale/languages"
	"github.com/intermezzo/intermezzo/challenge/locale/localetest"
	"github.com/intermezzo/intermezzo/cmd/internal/protocol"
	"github.com/intermezzo/intermezzo/idle/wire"
)

var playouts = flag.Int("playouts", 10, "how many seeds the playouts of all abilities together take")

const everyAbility = `"economy":"host","reportEveryGame":true,"ratings":true,"offerReview":true,"arcade":true,"date":"2027-01-01","history":1000,"games":[
	{"id":"microchess","clocks":["0.5+1"],"twoPlayers":true,"drawOffers":true,"tiers":[{"id":"olga","label":"Ольга","rating":900,"level":{"depth":1},
		"win":{"xp":40000},"loss":{"xp":-10},"lines":{"greeting":["Садитесь."],"capture":["Моё.","Спасибо."],"win":["Прилив."]}}]},
	{"id":"chess","tiers":[{"id":"a","label":"Аня","rating":200,"lines":{"greeting":["Привет."],"win":["Ура."]}},{"id":"b","label":"Боря","rating":900},
		{"id":"cup","label":"Кубок","tournament":["a","b"],"variant":"chess960","coach":true,"clock":"0.2+0","prizes":[{"xp":70},{"xp":20}],"loss":{"xp":-3}},
		{"id":"duel","label":"Матч","rounds":["a","b","a"],"position":"1k1/1*1/3/R1K w","goal":{"kind":"reach","squares":["c4"],"moves":3},"win":{"xp":30}}]},
	"lessons","coins","solitaire",
	{"id":"door",` + onePuzzle + `},{"id":"daily-puzzle","hintsOnRequest":true,` + onePuzzle + `}]`

const onePuzzle = `"puzzles":[{"id":"rank","tier":"novice","fen":"6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1","goal":"mate","solution":["a1a8"]}]`

// A gambler is a caller with its own economy, who plays on every term and is killed now and then.
type gambler struct {
	*caller
	random   *rand.Rand
	keeps    bool // unfinished games
	language string
	wallet   map[challenge.TicketID]int64
	staked   []challenge.TicketID
	seen     map[string]int
}

func (g *gambler) pick(choices ...string) string { return choices[g.random.IntN(len(choices))] }

// readable finds the strings of a view that a player reads.
var readable = regexp.MustCompile(`"(?:title|status|turn|heading|hint|notice|label|tierLabel|speech|sentence|spoken|description|reward|price)":"([^"]*)"|"(?:lines|terms)":\[([^]]*)]`)

func (g *gambler) ask(request string) wire.Reply {
	reply := g.sendExpectingNoHarm(request, exchange)
	if reply.Error != nil && reply.Error.Code == wire.Internal {
		g.t.Fatalf("%s: %v", request, reply.Error)
	}
	if g.language == "ru" {
		g.expectNoEnglish(request, reply)
	}
	return reply
}

func (g *gambler) expectNoEnglish(request string, reply wire.Reply) {
	var texts []string
	for _, found := range readable.FindAllStringSubmatch(string(reply.View)+encode(g.t, reply.Status), -1) {
		texts = append(texts, found[1]+found[2])
	}
	for _, past := range reply.History {
		texts = append(texts, past.TierLabel, past.ReasonText, past.RewardText)
	}
	for _, event := range reply.Events {
		texts = append(texts, event.Text, event.Spoken)
	}
	for _, text := range texts {
		if len(localetest.English(strings.ReplaceAll(text, "stop", ""))) > 0 { // a word to type is the same in every language
			g.t.Fatalf("%.200s brings the English %q", request, text)
		}
	}
}

func (g *gambler) restart() {
	before, _ := g.record()
	g.server, g.view = protocol.New(languages.Translator), nil
	g.ask(fmt.Sprintf(`{"op":"open","language":%q,"transient":%t,"seed":"5","save":%s,%s}`, g.language, !g.keeps, encode(g.t, g.save), everyAbility))
	if !g.keeps || before.Ticket.ID == "" || before.Result != challenge.Ongoing {
		return
	}
	after, _ := g.record()
	least, most := challenge.Millis(0), challenge.Millis(4999)
	if before.Ticket.Terms.Staked() {
		least, most = -999, 0
	}
	if givenBack := before.Elapsed - after.Elapsed; givenBack < least || givenBack > most {
		g.t.Fatalf("a kill gave back %d ms", givenBack)
	}
	if after.Elapsed = before.Elapsed; encode(g.t, after) != encode(g.t, before) {
		g.t.Fatalf("%s\ncame back as\n%s", encode(g.t, before), encode(g.t, after))
	}
	g.seen["resumed game"]++
}

func (g *gambler) record() (challenge.Record, bool) {
	if host := g.server.Host(); host != nil {
		return host.Record()
	}
	return challenge.Record{}, false
}

func (g *gambler) start() {
	terms := g.pick(
		`"game":"microchess","options":{"clock":"0.5+1"}`, `"game":"microchess","options":{"clock":"0.5+1"}`, `"game":"microchess"`,
		`"game":"microchess","options":{"clock":"1","players":"two-turning"}`, `"game":"door","options":{"attempts":"2"}`, `"game":"daily-puzzle"`,
		`"game":"chess","tier":"cup"`, `"game":"chess","tier":"cup"`, `"game":"chess","tier":"duel"`, `"game":"lessons"`, `"game":"coins"`, `"game":"solitaire"`)
	stakes := g.pick(`{}`, `{"win":{"xp":9},"loss":{"xp":-7}}`)
	ticket := g.ask(`{"op":"start",` + terms + `,"stakes":` + stakes + `}`).Ticket
	if record, _ := g.record(); (stakes != `{}` || ticket.Tier == "olga" || ticket.Tier == "cup") && !record.Setup.Practice && record.Setup.Players == nil {
		g.staked = append(g.staked, ticket.ID)
	}
}

func (g *gambler) step() {
	record, playing := g.record()
	switch roll, actions := g.random.IntN(100), g.server.Host().Actions(); {
	case roll < 2 || roll < 20 && (!playing || record.Result != challenge.Ongoing):
		g.start()
	case roll < 40 && len(actions) > 0:
		g.ask(fmt.Sprintf(`{"op":"input","input":{"control":"type","text":%q}}`, g.pick(actions[g.random.IntN(len(actions))].Text, actions[len(actions)-1].Text, "a1a8")))
	case roll < 60:
		g.ask(`{"op":"advance","ms":` + g.pick("16.667", "1500", "4000", "7000", "25000") + `}`)
	case roll < 68:
		g.restart()
	case roll < 74:
		g.language = g.pick("ru", "ru", "de", "en")
		if reply := g.ask(`{"op":"language","language":"` + g.language + `"}`); reply.Save != "" || reply.Events != nil {
			g.t.Fatalf("a change of language brings %s", encode(g.t, reply))
		}
	case roll < 88:
		g.ask(`{"op":"input","input":{"control":"` + g.pick("hint", "undo", "cancel", "confirm", "confirm", "left", "review", "retry", "how-to-play") + `"}}`)
	case roll < 94:
		g.ask(g.pick(`{"op":"suspend"}`, `{"op":"resume","game":"microchess"}`, `{"op":"resume","game":"chess"}`, `{"op":"history"}`, `{"op":"export"}`,
			`{"op":"grant","hints":1,"undos":1}`))
	default:
		if history := g.server.Host().History(); len(history) > 0 {
			g.ask(`{"op":"past","id":` + encode(g.t, history[g.random.IntN(len(history))].Ticket.ID) + `}`)
		}
	}
}

// pay is sometimes killed before it can say so.
func (g *gambler) pay(mortal bool) {
	for _, payout := range slices.Clone(g.payouts) {
		if paid, seen := g.wallet[payout.ID]; seen && paid != payout.Reward[challenge.XP] {
			g.t.Fatalf("%s paid %d, and now %v", payout.ID, paid, payout.Reward)
		}
		if g.wallet[payout.ID] = payout.Reward[challenge.XP]; mortal && g.random.IntN(4) == 0 {
			g.restart()
			return
		}
		g.ask(`{"op":"paid","id":` + encode(g.t, payout.ID) + `}`)
	}
}

// settleUp quits for good, which forfeits every stake that is still open, and checks the accounts.
func (g *gambler) settleUp() {
	g.keeps = false
	g.restart()
	g.pay(false)
	worth := map[challenge.TicketID]int64{}
	history := g.server.Host().History()
	for _, record := range history {
		reply := g.ask(`{"op":"verify","ticket":` + encode(g.t, record.Ticket) + `,"record":` + encode(g.t, record) + `}`)
		if reply.Verdict == nil {
			g.t.Fatalf("%s: %v", encode(g.t, record), reply.Error)
		}
		worth[record.Ticket.ID] = reply.Verdict.Reward[challenge.XP]
		g.seen[string(record.Result)]++
		g.seen[string(record.Reason)]++
	}
	if !maps.Equal(g.wallet, worth) || len(worth) != len(history) {
		g.t.Fatalf("%d games are worth %v, but the wallet has %v", len(history), worth, g.wallet)
	}
	for _, id := range g.staked {
		if _, settled := worth[id]; !settled {
			g.t.Fatalf("the stake of %s was never settled", id)
		}
	}
}

func TestAllAbilitiesTogether(t *testing.T) {
	seen := map[string]int{}
	for seed := range *playouts {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			g := &gambler{
				caller: newCaller(t), random: challenge.Seed(seed).Derive("gambler", 0).Rand(),
				keeps: seed%3 != 2, language: "ru", wallet: map[challenge.TicketID]int64{}, seen: seen,
			}
			g.restart()
			for range 120 {
				g.step()
				g.pay(true)
			}
			g.settleUp()
		})
	}
	t.Log(seen)
	for _, needed := range []string{"win", "forfeit", "timeout", "score", "resumed game"} {
		if seen[needed] == 0 {
			t.Errorf("no playout came to a %s, so that was not tested", needed)
		}
	}
}

func TestTheListOfGamesPromisesWhatWouldBePaid(t *testing.T) {
	server := protocol.New(nil)
	exchange(t, server, `{"op":"open",`+everyAbility+`}`)
	promises := func() string {
		games := exchange(t, server, `{"op":"games"}`).Games
		return games[0].Losses["olga"] + " and " + games[len(games)-1].Rewards["today"]
	}
	first := promises()
	exchange(t, server, `{"op":"start","game":"daily-puzzle"}`)
	if second := promises(); first != "-10 XP and +1 Prestige Rank" || second != "-10 XP and " {
		t.Errorf("first %q, and then %q", first, second)
	}
}
