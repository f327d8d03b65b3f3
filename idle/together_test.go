package idle_test

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale/localetest"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/puzzle"
)

var playouts = flag.Int("playouts", 8, "how many seeds the playouts of all abilities together take")

const mateInOne = "6k1/5ppp/8/8/8/8/8/R5K1 w - -"

// everyAbility has a chess with few pieces, so that its games are short and cheap to think about.
func everyAbility(t *testing.T) []challenge.Definition {
	lines := map[challenge.Occasion][]string{}
	for _, occasion := range []challenge.Occasion{challenge.OnGreeting, challenge.OnCapture, challenge.OnCaptured, challenge.OnPlayerBlunder, challenge.OnWin, challenge.OnLoss} {
		lines[occasion] = []string{"First on " + string(occasion), "Second on " + string(occasion)}
	}
	olga := chessgame.Tier{Level: engine.Level{Depth: 1}, Tier: challenge.Tier{
		ID: "olga", Label: "Olga", Rating: 900, Lines: lines, Win: challenge.Reward{"gold": 40}, Loss: challenge.Reward{"gold": -10},
	}}
	position, err := board.ParseFEN(board.Chess, "6k1/1P3ppp/1n6/8/8/8/1p3PPP/R5K1 w - - 0 30")
	must(t, err)
	chess := chessgame.Variant{
		Info: chessgame.New().Info(), Tiers: []chessgame.Tier{olga, chessgame.AdaptiveTier()}, Starts: []chessgame.Start{{Position: position}},
		Pace: func(random *rand.Rand, _ chessgame.Turn) time.Duration {
			return time.Duration(random.IntN(2000)) * time.Millisecond
		},
	}.Define(chessgame.WithClocks("0.5+1"), chessgame.WithTwoPlayers(), chessgame.WithDrawOffers())
	pack, err := puzzle.Sampler{}.Sample(puzzle.Read(strings.NewReader(strings.Repeat(`{"fen":"`+mateInOne+`","solution":"Ra8","rating":900}`+"\n", 3))))
	must(t, err)
	modifiers := []puzzle.Modifier{puzzle.WithSource(pack), puzzle.WithHintsOnRequest(), puzzle.WithWaitAfterMiss()}
	return []challenge.Definition{chess, puzzle.New(modifiers...), puzzle.Door(modifiers...), puzzle.Daily(modifiers...)}
}

// A player is a host with its save and its economy.
type player struct {
	*idle.Host
	config  idle.Config
	store   idle.MemoryStore
	payouts []idle.Payout
	events  []challenge.Event
}

func (p *player) open(t *testing.T, date challenge.Date) {
	p.config.Store, p.config.Rewarder = &p.store, idle.RewarderFunc(func(payout idle.Payout) error {
		p.payouts = append(p.payouts, payout)
		return nil
	})
	p.Host = newHost(t, p.config)
	must(t, p.SetDate(date))
}

// advance also does any thinking that was left to the caller, before the time for it is up.
func (p *player) advance(elapsed time.Duration) {
	for {
		if job, ok := p.Job(); ok {
			p.Answer(job.Run(context.Background()))
		}
		wait, waiting := p.Wait()
		if !p.config.DeferThinking || !waiting || wait > elapsed {
			break
		}
		p.events, elapsed = append(p.events, p.Advance(wait)...), elapsed-wait
	}
	p.events = append(p.events, p.Advance(elapsed)...)
}

// A pair plays the same on two hosts. The plain one is in English, takes long steps and is never
// closed. The tried one takes short steps, thinks outside them, changes its language and is restarted.
type pair struct {
	t            *testing.T
	random       *rand.Rand
	plain, tried *player
	date         challenge.Date
	tickets      map[challenge.TicketID]challenge.Ticket
	checked      int // games of the history
	story        []string
	seen         map[string]int
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func (p *pair) both(what string, do func(*player) error) {
	p.story = append(p.story, what)
	a, b := do(p.plain), do(p.tried)
	if challenge.MessageOf(a).ID != challenge.MessageOf(b).ID {
		p.fail("one host says %v, and the other %v", a, b)
	}
	if challenge.MessageOf(a).ID == "refused.staked" {
		p.seen["refusal of help"]++
	}
}

func (p *pair) fail(format string, args ...any) {
	p.t.Helper()
	p.t.Fatalf("%s\nafter: %s", fmt.Sprintf(format, args...), strings.Join(p.story[max(len(p.story)-25, 0):], "; "))
}

func (p *pair) same(what, plain, tried string) {
	p.t.Helper()
	if plain != tried {
		at := 0
		for at < min(len(plain), len(tried)) && plain[at] == tried[at] {
			at++
		}
		p.fail("%s differs:\n%.400s\n%.400s", what, plain[max(at-150, 0):], tried[max(at-150, 0):])
	}
}

func (p *pair) start() {
	r := p.random
	ticket, err := p.plain.Ticket(pick(r, chessgame.ID, chessgame.ID, chessgame.ID, puzzle.ID, puzzle.DoorID, puzzle.DailyID))
	must(p.t, err)
	ticket.ID = challenge.TicketID(fmt.Sprint("game", len(p.tickets)))
	ticket.Assistance = pick(r, ticket.Assistance, ticket.Assistance, challenge.FreeHints)
	ticket.Stakes = pick(r, nil, wager, map[challenge.Result]challenge.Reward{challenge.Loss: nil, challenge.Forfeit: nil})
	switch ticket.Game {
	case chessgame.ID:
		ticket.Tier = pick(r, "olga", "olga", challenge.Adaptive)
		maps.Copy(ticket.Options, challenge.Options{"clock": pick(r, "none", "0.5+1", "2+0"), "players": pick(r, "one", "one", "one", "two", "two-turning")})
	case puzzle.DoorID:
		ticket.Options["attempts"] = "2"
	}
	p.tickets[ticket.ID] = ticket
	p.both(asJSON(ticket), func(each *player) error { return each.Start(ticket) })
	if r.IntN(4) == 0 || ticket.Stakes[challenge.Loss] != nil {
		p.input(challenge.Press(challenge.Hint))
	}
}

func (p *pair) input(in challenge.Input) {
	p.both(asJSON(in), func(each *player) error { return each.Try(in) })
}

func (p *pair) pass(elapsed time.Duration) {
	p.story = append(p.story, elapsed.String())
	p.plain.advance(elapsed)
	for range 3 {
		piece := time.Duration(p.random.Int64N(int64(elapsed) + 1))
		p.tried.advance(piece)
		elapsed -= piece
	}
	p.tried.advance(elapsed)
}

// restart waits for a moment at which the save holds all that matters. It holds nothing of a result on
// screen, nor of a pause under way, and a running clock only when it has been put aside.
func (p *pair) restart() {
	record, playing := p.plain.Record()
	if _, waiting := p.plain.Wait(); waiting {
		return
	}
	if playing && record.Ticket.Terms.Staked() && record.Elapsed%1000 != 0 { // its save is rounded up
		p.pass((1000 - record.Elapsed%1000).Duration())
		record, playing = p.plain.Record()
	}
	p.both("restart", func(each *player) error {
		each.Suspend()
		each.advance(0)
		return each.Flush()
	})
	p.tried.open(p.t, p.date)
	if playing && record.Result == challenge.Ongoing {
		p.both("resume", func(each *player) error { return each.Resume(record.Ticket.Game) })
		p.seen["restart"]++
		again, _ := p.tried.Record()
		p.same("the record after a restart", asJSON(record), asJSON(again))
	}
}

func (p *pair) step() {
	r, actions, history := p.random, p.plain.Actions(), p.plain.History()
	record, playing := p.plain.Record()
	switch roll := r.IntN(100); {
	case roll < 3 || roll < 45 && (!playing || record.Result != challenge.Ongoing):
		p.start()
	case roll < 45 && len(actions) > 0:
		action := pick(r, actions...)
		if roll < 8 {
			action = actions[len(actions)-1] // a button, if there is one
		}
		p.input(challenge.Type(pick(r, action.Text, action.Text, action.Text, "a1a8")))
	case roll < 65:
		p.pass(pick(r, 300*time.Millisecond, 2*time.Second, 6*time.Second, 20*time.Second))
	case roll < 75:
		p.restart()
	case roll < 90 && playing:
		p.input(pick(r,
			challenge.Press(challenge.Hint), challenge.Press(challenge.Undo), challenge.Press(challenge.Undo), challenge.Press(challenge.Cancel),
			challenge.Press(challenge.Flip), challenge.Press(challenge.Review), challenge.Seek(r.IntN(4)), challenge.Click("b7"), challenge.Click("b8")))
	case roll < 93 && len(history) > 0:
		id := pick(r, history...).Ticket.ID
		p.both("past "+string(id), func(each *player) error { return each.OpenPast(id) })
	case roll < 97:
		game := pick(r, p.plain.Games()...).Info.ID
		p.both("resume "+string(game), func(each *player) error { return each.Resume(game) })
	default:
		p.date = pick[challenge.Date](r, "2027-01-01", "2027-01-02")
		p.both(string(p.date), func(each *player) error { return each.SetDate(p.date) })
	}
}

// runCount is the one thing in a save that a restart changes.
var runCount = regexp.MustCompile(`"runs":\d+`)

func (p *pair) check() {
	for _, each := range []*player{p.plain, p.tried} {
		each.advance(0)
		must(p.t, each.Flush())
	}
	for _, event := range p.tried.events {
		if p.tried.Translator() != nil && len(localetest.English(event.Text)) > 0 {
			p.fail("English is told: %s", event.Text)
		}
	}
	p.tried.SetTranslator(localetest.Pseudo())
	if shown, _ := p.tried.View(); len(localetest.English(texts(shown))) > 0 {
		p.fail("English shows in %s", texts(shown))
	}
	p.tried.SetTranslator(nil)
	plainView, _ := p.plain.View()
	triedView, _ := p.tried.View()
	p.same("the view", asJSON(plainView), asJSON(triedView))
	// Only a game that is practice from the start has nothing at stake.
	if record, _ := p.plain.Record(); record.Ticket.Stakes[challenge.Loss] != nil && plainView.Play.Practice && !record.Setup.Practice {
		p.fail("%s has escaped its stake", asJSON(record))
	}
	p.tried.SetTranslator(pick(p.random, nil, localetest.Pseudo()))

	// A running clock is saved with any step that passes a multiple of five seconds, as that step ends.
	stored := func(each *player) string {
		return elapsed.ReplaceAllString(runCount.ReplaceAllString(string(each.store.Data), ""), "")
	}
	p.same("the save", stored(p.plain), stored(p.tried))
	p.same("what has happened", withoutTexts(p.plain.events), withoutTexts(p.tried.events))
	p.plain.events, p.tried.events = nil, nil
	p.same("what was paid", asJSON(p.plain.payouts), asJSON(p.tried.payouts))

	history := p.plain.History()
	if len(history) != len(p.plain.payouts) {
		p.fail("%d games are over, and %d settled", len(history), len(p.plain.payouts))
	}
	for ; p.checked < len(history); p.checked++ {
		p.checkFinished(history[p.checked], p.plain.payouts[p.checked])
	}
}

var elapsed = regexp.MustCompile(`,"elapsed":\d+`)

func (p *pair) checkFinished(record challenge.Record, payout idle.Payout) {
	games := p.plain.config.Games
	def := games[slices.IndexFunc(games, func(def challenge.Definition) bool { return def.Info().ID == record.Ticket.Game })]
	verdict, err := challenge.Verify(context.Background(), def, p.tickets[record.Ticket.ID], record)
	if exporter, ok := challenge.As[challenge.Exporter](def); ok {
		_, failure := exporter.Export(record)
		err = errors.Join(err, failure)
	}
	if err != nil || payout.ID != record.Ticket.ID || payout.Reward.String() != verdict.Reward.String() || payout.Practice != verdict.Practice {
		p.fail("%s is worth %+v (%v), but %+v was paid", asJSON(record), verdict, err, payout)
	}
	said := map[string]bool{}
	for _, remark := range record.Remarks {
		said[fmt.Sprint(remark.Occasion, remark.Line)] = true
	}
	if len(said) != len(record.Remarks) {
		p.fail("a line was said twice: %v", record.Remarks)
	}
	p.seen[string(record.Result)]++
	p.seen[string(record.Reason)]++
	if payout.Reward["gold"] < 0 {
		p.seen["lost stake"]++
	}
}

// texts is all that a player can read in a view.
func texts(view challenge.View) string {
	all := []string{view.Title, view.Notice}
	for _, prompt := range view.Controls {
		all = append(all, prompt.Label)
	}
	play := cmp.Or(view.Play, &challenge.PlayView{})
	all = append(all, play.Heading, play.Turn, play.Status, play.Hint, play.TierLabel)
	for _, panel := range play.Panels {
		all = append(append(all, panel.Title), panel.Lines...)
	}
	for _, action := range slices.Concat(play.Buttons, cmp.Or(play.Dialog, &challenge.DialogView{}).Choices) {
		all = append(all, action.Label)
	}
	for _, seat := range []*challenge.Seat{play.Top, play.Bottom} {
		if seat != nil {
			all = append(all, seat.Name, seat.Speech)
		}
	}
	if end := play.End; end != nil {
		all = append(append(all, end.Title, end.Reward), end.Lines...)
	}
	return strings.Join(all, " | ")
}

func withoutTexts(events []challenge.Event) string {
	for i := range events {
		events[i].Text, events[i].Spoken = "", ""
	}
	return asJSON(events)
}

func TestAllAbilitiesTogether(t *testing.T) {
	games, seen := everyAbility(t), map[string]int{}
	for seed := range *playouts {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := challenge.Seed(seed).Derive("together", 0).Rand()
			config := idle.Config{
				Games: games, Seed: challenge.Seed(seed + 1), NoDiscovery: true, Ratings: true, OfferReview: true,
				ReportEveryGame: true, KeepResult: seed%2 == 0,
			}
			p := &pair{
				t: t, random: random, plain: &player{config: config}, tried: &player{config: config},
				date: "2027-01-01", tickets: map[challenge.TicketID]challenge.Ticket{}, seen: seen,
			}
			p.tried.config.DeferThinking = true
			p.plain.open(t, p.date)
			p.tried.open(t, p.date)
			for range 100 {
				p.step()
				p.check()
			}
		})
	}
	t.Log(seen)
	for _, needed := range []string{"win", "loss", "forfeit", "timeout", "lost stake", "refusal of help", "restart"} {
		if seen[needed] == 0 {
			t.Errorf("no playout came to a %s, so that was not tested", needed)
		}
	}
}
