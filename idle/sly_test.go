package idle_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/puzzle"
)

// slyGames has a tier for nothing and one for a stake. The player can mate at once with Qf8, or lose on time.
func slyGames(edit func(*chessgame.Tier)) []challenge.Definition {
	position, _ := board.ParseFEN(board.Chess, "7k/p7/6K1/8/8/8/8/5Q2 w - - 0 1")
	tiers := []chessgame.Tier{
		{Tier: challenge.Tier{ID: "free", Label: "Free", Rating: 1500, Win: challenge.Reward{"gold": 10}}},
		{Tier: challenge.Tier{ID: "staked", Label: "Staked", Rating: 1500, Win: challenge.Reward{"gold": 50}, Loss: challenge.Reward{"gold": -50}}},
	}
	for i := range tiers {
		edit(&tiers[i])
	}
	chess := chessgame.Variant{Info: chessgame.New().Info(), Tiers: tiers, Starts: []chessgame.Start{{Position: position}}}
	return []challenge.Definition{chess.Define(), puzzle.New(), puzzle.Door(), puzzle.Daily()}
}

var (
	fairGames   = slyGames(func(*chessgame.Tier) {})
	riggedGames = [][]challenge.Definition{
		fairGames,
		slyGames(func(tier *chessgame.Tier) { tier.Win, tier.Loss = challenge.Reward{"gold": 1000}, nil }),
		slyGames(func(tier *chessgame.Tier) { tier.Rating, tier.Help = 600, &challenge.Help{Hints: 99, Undos: 99} }),
		slyGames(func(tier *chessgame.Tier) { tier.Rating = 2200 }),
		slyGames(func(tier *chessgame.Tier) { tier.ID += "-renamed" }),
	}
)

// A gambler is a host whose program saves after every step, as the protocol does.
type gambler struct {
	*idle.Host
	store *idle.MemoryStore
	paid  ledger
}

func (g *gambler) open(t *rapid.T, config idle.Config, today challenge.Date) {
	config.Store, config.Rewarder, config.KeepResult = g.store, g.paid, true
	host, err := idle.New(config)
	if err != nil || host.SetDate(today) != nil {
		t.Fatal(err)
	}
	g.Host = host
}

// answer is the move that the game on screen asks for.
func (g *gambler) answer() string {
	record, _ := g.Record()
	view, _ := g.View()
	var dealt struct{ Puzzles []puzzle.Puzzle }
	_ = json.Unmarshal(record.Setup.Data, &dealt)
	for _, p := range dealt.Puzzles {
		position := p.Position
		for _, move := range p.Solution {
			if position.FEN() == view.Play.Facts[chessgame.PositionFact] {
				return move.String()
			}
			position, _ = position.Play(move)
		}
	}
	return winningMove
}

func (g *gambler) skipPauses() (took time.Duration) {
	for wait, due := g.Wait(); due; wait, due = g.Wait() {
		g.Advance(wait)
		took += wait
	}
	return took
}

func (g *gambler) solve() (took time.Duration) {
	for len(g.Actions()) > 0 && g.Try(challenge.Type(g.answer())) == nil {
		took += g.skipPauses()
	}
	return took
}

// Two rivals play the same games with the same moves. Whenever a trick ends the sly one's game, or makes it
// practice, the honest one simply resigns.
type rivals struct {
	honest, sly gambler
	day         time.Time
	game        challenge.GameID
	started     int
	hoard       []challenge.Ticket
	seen        map[string]int
}

func (r *rivals) today() challenge.Date { return challenge.DateOf(r.day) }

func (r *rivals) Start(t *rapid.T) {
	r.resignHonestly()
	if record, ok := r.sly.Unfinished(r.game); ok { // it is dealt away, and not resigned
		_ = r.sly.Flush()
		r.seen["dealt away "+string(record.Ticket.Game)]++
	} else {
		r.game = rapid.SampledFrom([]challenge.GameID{"chess", "chess", puzzle.ID, puzzle.DoorID}).Draw(t, "game")
	}
	r.sly.open(t, idle.Config{Games: fairGames, Ratings: true}, r.today())
	r.started++
	staked := rapid.Bool().Draw(t, "staked")
	for _, g := range []*gambler{&r.honest, &r.sly} {
		ticket, _ := g.Ticket(r.game)
		ticket.ID, ticket.Seed = challenge.TicketID(fmt.Sprint("game ", r.started)), challenge.Seed(r.started)
		switch {
		case r.game == puzzle.DoorID:
			ticket.Options["attempts"], ticket.Stakes = "2", map[challenge.Result]challenge.Reward{challenge.Win: {"gold": 7}}
		case r.game == "chess" && staked:
			ticket.Tier, ticket.Options["clock"] = "staked", "0.2+0"
		}
		if err := g.Start(ticket); err != nil {
			t.Fatal(err)
		}
	}
}

func (r *rivals) resignHonestly() {
	if r.honest.Resume(r.game) == nil {
		r.honest.Handle(challenge.Press(challenge.Resign))
	}
}

func (r *rivals) Move(t *rapid.T) {
	if r.sly.Resume(r.game) != nil {
		return
	}
	r.sly.skipPauses()
	actions := r.sly.Actions()
	if len(actions) == 0 {
		return
	}
	move := rapid.SampledFrom(actions).Draw(t, "move").Text
	if rapid.Bool().Draw(t, "right") {
		move = r.sly.answer()
	}
	for _, g := range []*gambler{&r.honest, &r.sly} {
		if g.Resume(r.game) == nil {
			g.skipPauses()
			g.Handle(challenge.Type(move))
			g.skipPauses()
		}
	}
}

// Think lets the same time pass for both, wherever the sly one is looking.
func (r *rivals) Think(t *rapid.T) {
	elapsed := time.Duration(rapid.SampledFrom([]int{1, 400, 1700, 5000, 13_000}).Draw(t, "ms")) * time.Millisecond
	_ = r.honest.Resume(r.game)
	r.honest.Advance(elapsed)
	r.sly.Advance(elapsed)
}

func (r *rivals) LookAway(t *rapid.T) {
	if history := r.sly.History(); len(history) > 0 && rapid.Bool().Draw(t, "at a past game") {
		_ = r.sly.OpenPast(history[0].Ticket.ID)
	} else {
		r.sly.Suspend()
	}
}

func (r *rivals) AskForHelp(t *rapid.T) {
	if r.sly.Resume(r.game) == nil && r.sly.Try(challenge.Press(rapid.SampledFrom([]challenge.Control{challenge.Hint, challenge.Undo}).Draw(t, "help"))) == nil {
		r.seen["helped"]++
		r.resignHonestly()
	}
}

func (r *rivals) KillAndChangeTheSettings(t *rapid.T) {
	r.sly.open(t, idle.Config{
		Games:   rapid.SampledFrom(riggedGames).Draw(t, "games"),
		Ratings: rapid.Bool().Draw(t, "ratings"), AllowHints: true, Transient: rapid.IntRange(0, 7).Draw(t, "transient") == 7,
	}, r.today())
}

// NextDay has the honest one solve its puzzle. The sly one does so when and as often as it likes.
func (r *rivals) NextDay(*rapid.T) {
	r.day = r.day.AddDate(0, 0, 1)
	_, _ = r.honest.SetDate(r.today()), r.sly.SetDate(r.today())
	r.sly.Advance(r.honest.solveDaily())
}

func (g *gambler) solveDaily() (took time.Duration) {
	ticket, _ := g.Ticket(puzzle.DailyID)
	_ = g.Start(ticket) // a new ticket is never refused
	return g.solve()
}

func (r *rivals) FarmTheDaily(t *rapid.T) {
	_ = r.sly.SetDate(challenge.DateOf(r.day.AddDate(0, 0, -rapid.IntRange(0, 3).Draw(t, "days back"))))
	ticket, _ := r.sly.Ticket(puzzle.DailyID)
	switch rapid.IntRange(0, 4).Draw(t, "trick") {
	case 0:
		ticket.Date = challenge.DateOf(r.day.AddDate(0, 0, rapid.IntRange(-9, 9).Draw(t, "another day")))
	case 1:
		r.hoard = append(r.hoard, ticket)
	case 2:
		ticket, _ = r.sly.Issue(ticket)
		r.hoard = append(r.hoard, ticket)
	case 3:
		if len(r.hoard) > 0 {
			ticket = rapid.SampledFrom(r.hoard).Draw(t, "hoarded")
		}
	}
	if rapid.Bool().Draw(t, "start") && r.sly.Start(ticket) == nil && rapid.Bool().Draw(t, "solve") {
		r.sly.solve()
	}
	_ = r.sly.SetDate(r.today())
}

// EditARecord leaves the moves alone. A server counts a record that it refuses as a forfeit.
func (r *rivals) EditARecord(t *rapid.T) {
	history := slices.DeleteFunc(r.sly.History(), func(record challenge.Record) bool { return record.Ticket.Game != "chess" })
	if len(history) == 0 {
		return
	}
	record := rapid.SampledFrom(history).Draw(t, "record")
	issued, edited := record.Ticket, record.Clone()
	due := map[challenge.Result]challenge.Reward{challenge.Win: issued.Terms.Win, challenge.Loss: issued.Terms.Loss, challenge.Forfeit: issued.Terms.Forfeit}[record.Result]
	if rapid.Bool().Draw(t, "issued without terms") {
		issued.Terms = nil
	}
	switch rapid.IntRange(0, 4).Draw(t, "terms") {
	case 1:
		edited.Ticket.Terms, edited.Format = nil, 2
	case 2:
		edited.Ticket.Terms.Win, edited.Ticket.Terms.Loss, edited.Ticket.Terms.Forfeit = challenge.Reward{"gold": 999}, nil, nil
	case 3:
		edited.Ticket.Terms = &challenge.Terms{Practice: true}
	case 4:
		edited.Ticket.Practice, edited.Setup.Practice = rapid.Bool().Draw(t, "ticket"), rapid.Bool().Draw(t, "setup")
	}
	for _, word := range rapid.SliceOfN(rapid.SampledFrom([]string{"hint", "undo", "draw", "concede", "accept-draw", "resign black"}), 0, 2).Draw(t, "words") {
		at := rapid.IntRange(0, len(edited.Actions)-1).Draw(t, "at")
		if edited.Actions = slices.Insert(edited.Actions, at, word); edited.Times != nil {
			edited.Times = slices.Insert(edited.Times, at, 0)
		}
	}
	verdict, err := challenge.Verify(t.Context(), fairGames[0], issued, edited)
	if err == nil && verdict.Reward["gold"] > due["gold"] {
		t.Fatalf("%s is worth %v, and the honest record %v", asJSON(edited), verdict.Reward, due)
	}
	r.seen[fmt.Sprint("an edited record passes: ", err == nil)]++
}

func (r *rivals) Check(t *rapid.T) {
	slys, slyPlays := r.sly.Unfinished(r.game)
	if !slyPlays {
		r.resignHonestly()
	}
	if r.honest.Flush() != nil || r.sly.Flush() != nil {
		t.Fatal("saving failed")
	}
	honests, honestPlays := r.honest.Unfinished(r.game)
	used := func(record challenge.Record) challenge.Millis {
		for i := 0; i < len(record.Times); i += 2 {
			record.Elapsed += record.Times[i]
		}
		return record.Elapsed
	}
	if slyPlays && honestPlays && (used(slys) < used(honests)-999 || !slices.Equal(slys.Actions, honests.Actions)) {
		t.Fatalf("the sly one's game is %s, and the honest one's %s", asJSON(slys), asJSON(honests))
	}
	if slyPlays && !honestPlays {
		if slys.Setup.Clock.Base > 0 {
			t.Fatalf("the sly one has outlasted the clock: %s", asJSON(slys))
		}
		return // its practice game is settled when it ends
	}
	for _, currency := range []challenge.Currency{"gold", challenge.Prestige} {
		if sly, honest := r.sly.paid.total(currency), r.honest.paid.total(currency); sly > honest {
			t.Fatalf("the sly one has %d %s, and the honest one %d", sly, currency, honest)
		}
	}
	if sly, honest := r.sly.Profile().Games[r.game].Rating, r.honest.Profile().Games[r.game].Rating; sly != honest {
		t.Fatalf("the sly one is rated %.0f in %s, and the honest one %.0f", sly, r.game, honest)
	}
}

func TestASlyPlayerEndsNoBetterOffThanAnHonestOne(t *testing.T) {
	seen := map[string]int{}
	rapid.Check(t, func(t *rapid.T) {
		r := &rivals{day: time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC), game: "chess", seen: seen}
		for _, g := range []*gambler{&r.honest, &r.sly} {
			g.store, g.paid = &idle.MemoryStore{}, ledger{}
			g.open(t, idle.Config{Games: fairGames, Ratings: true}, r.today())
			g.solveDaily()
		}
		t.Repeat(rapid.StateMachineActions(r))
		for _, payout := range r.sly.paid {
			seen[fmt.Sprint(payout.Game, " ", payout.Result)]++
		}
	})
	for _, wanted := range []string{
		"chess win", "chess loss", "chess forfeit", "door win", "daily-puzzle win", "helped", "dealt away chess", "dealt away puzzle",
		"an edited record passes: true", "an edited record passes: false",
	} {
		if seen[wanted] == 0 {
			t.Errorf("no playout came to %q, so that was not tested", wanted)
		}
	}
}
