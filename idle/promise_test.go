package idle_test

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/microchess"
	"github.com/intermezzo/intermezzo/puzzle"
)

func edited(def challenge.Definition, edit func(*challenge.Info)) []challenge.Definition {
	return []challenge.Definition{challenge.Customize(def, edit)}
}

func staking(gold int64) []challenge.Definition {
	return edited(chessgame.New(), func(info *challenge.Info) { info.Tiers[0].Loss = challenge.Reward{"gold": -gold} })
}

func button(t *testing.T, host *idle.Host, id challenge.ButtonID) string {
	t.Helper()
	for _, button := range view(t, host).Buttons {
		if button.ID == id {
			return fmt.Sprint(button.Label, ", ", button.Enabled)
		}
	}
	return ""
}

func TestAGameCostsWhatItBeganWith(t *testing.T) {
	paid := ledger{}
	config := idle.Config{Games: staking(5), Store: &idle.MemoryStore{}, Rewarder: paid}
	host := newHost(t, config)
	draft := playAt(t, host, challenge.Novice, "e4")
	config.Games = staking(1000)
	host = reload(t, host, config)
	equal(t, "the stake on screen", view(t, host).Play.Stake, "Stake: +1 Prestige Rank / -5 gold")
	play(t, host, "resign")
	host = reload(t, host, config)
	equal(t, "gold", paid.gold(), -5)
	must(t, host.OpenPast(draft.ID))
	equal(t, "in the history", view(t, host).Play.End.Reward, "-5 gold")

	record := host.History()[0]
	verdict, err := challenge.Verify(t.Context(), config.Games[0], record.Ticket, record)
	must(t, err)
	equal(t, "by a ticket with its terms", verdict.Reward, challenge.Reward{"gold": -5})
	_, err = challenge.Verify(t.Context(), config.Games[0], draft, record)
	equal(t, "by one without, it cannot be checked", errors.Is(err, challenge.ErrUnverifiable), true)
}

func TestAStakeOfTheSecondReleaseStaysWhatItWas(t *testing.T) {
	games, paid := secondReleaseGames(), ledger{}
	games[0] = challenge.Customize(games[0], func(info *challenge.Info) { info.Tiers[5].Loss = challenge.Reward{"gold": -1000} })
	// Without the stakes of its ticket, the game on screen has its tier's.
	save := regexp.MustCompile(`"stakes":\{("\w+":(null|\{[^}]*\}),?)+\},`).ReplaceAll(stored(t, "release2/unfinished.save.json"), nil)
	host := newHost(t, idle.Config{Games: games, Store: &idle.MemoryStore{Data: save}, Rewarder: paid})
	record, _ := host.Record()
	play(t, host, "resign")
	must(t, host.Flush())
	equal(t, "the stake", paid[record.Ticket.ID].Reward, challenge.Reward{"gold": -20})
}

func TestHelpInARatedGameCostsWhatResigningWould(t *testing.T) {
	rating := func(moves ...string) float64 {
		host := newHost(t, idle.Config{Games: []challenge.Definition{ratedGame(chessgame.Tiers()...)}, Ratings: true})
		playAt(t, host, challenge.Master, moves...)
		return host.Profile().Games["chess"].Rating
	}
	resigned := rating("Qa1", "resign")
	equal(t, "resigning lowers it", resigned > 0 && resigned < 1300, true)
	equal(t, "an undo and then resigning", rating("Qa1", "undo", "resign"), resigned)
	equal(t, "an undo and then winning", rating("Qa1", "undo", winningMove), resigned)
	equal(t, "never moving", rating("resign"), 0)

	host := newHost(t, idle.Config{Games: ourGames(), Ratings: true})
	playAt(t, host, challenge.Master)
	equal(t, "before a move", button(t, host, "hint"), "Hint (no reward), true")
	play(t, host, "e4")
	equal(t, "after it", button(t, host, "undo"), "Undo (rated loss), true")
}

func TestARatingGrowsUncertainWithTheDays(t *testing.T) {
	host := newHost(t, idle.Config{Ratings: true})
	must(t, host.SetDate("2027-01-01"))
	gain := func() float64 {
		before := host.Profile().Games["chess"].Rating
		playAt(t, host, challenge.Master, winningMove)
		return host.Profile().Games["chess"].Rating - before
	}
	for range 40 {
		playAt(t, host, challenge.Master, drawingMove)
	}
	settled := gain()
	equal(t, "provisional", host.Profile().Games["chess"].Provisional, false)
	must(t, host.SetDate("2029-01-01"))
	equal(t, "provisional two years on", host.Profile().Games["chess"].Provisional, true)
	equal(t, "a win then counts for over twice as much", gain() > 2*settled, true)
}

func TestAStakedClockRunsBehindAnyView(t *testing.T) {
	paid := ledger{}
	config := idle.Config{Games: append(staking(5), puzzle.New()), Store: &idle.MemoryStore{}, Rewarder: paid, DeferThinking: true}
	host := newHost(t, config)
	ticket, _ := host.Ticket("chess")
	ticket.Options["clock"] = "1+0"
	must(t, host.Start(ticket))
	play(t, host, "e4")
	startNew(t, host, puzzle.ID)
	host.Advance(0)
	equal(t, "events of the board that is not shown", len(host.Advance(30*time.Second)), 0)
	host = reload(t, host, config)
	equal(t, "the log", logged(host.Advance(36 * time.Second))[1], "♟ -5 gold")
	equal(t, "on screen", view(t, host).Game, puzzle.ID)
	must(t, host.Flush())
	equal(t, "gold", paid.gold(), -5)
	equal(t, "the reason", host.History()[0].Reason, challenge.Timeout)
}

func TestFreeHintsAreCounted(t *testing.T) {
	for want, help := range map[int]*challenge.Help{3: nil, 1: {Hints: 1}} {
		config := idle.Config{Games: edited(chessgame.New(), func(info *challenge.Info) { info.Tiers[0].Help = help }), AllowHints: true, Store: &idle.MemoryStore{}}
		host := newHost(t, config)
		accept(t, host, "chess", 0)
		for left := want; left > 0; left-- {
			equal(t, "the button", button(t, host, "hint"), fmt.Sprintf("Hint (%d left), true", left))
			press(t, host, challenge.Hint, challenge.Hint) // the second shows the same one
			play(t, host, host.Actions()[0].Text)
			host.Advance(time.Minute)
			host = reload(t, host, config)
		}
		equal(t, "the button", button(t, host, "hint"), "Hint (0 left), false")
		equal(t, "one more", challenge.MessageOf(host.Try(challenge.Press(challenge.Hint))).ID, "refused.help-used-up")
		equal(t, "practice", view(t, host).Play.Practice, false)
	}
}

func TestTheMenuPromisesNothingForPractice(t *testing.T) {
	for name, games := range map[string][]challenge.Definition{
		"a position":        edited(chessgame.New(), func(info *challenge.Info) { info.Preset = challenge.Options{"fen": "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"} }),
		"an offered option": edited(microchess.New(), func(info *challenge.Info) { info.Preset = challenge.Options{"setup": "mirrored"} }),
		"an unmarked value": edited(chessgame.New(), func(info *challenge.Info) {
			info.Options = []challenge.Option{{ID: "players", Label: "Who", Values: []challenge.OptionValue{{Value: "two"}, {Value: "one"}}}}
		}),
	} {
		host := newHost(t, idle.Config{Games: games, Arcade: true, Ratings: true})
		press(t, host, challenge.Confirm)
		detail := view(t, host).Detail
		equal(t, name, append(detail.Terms, detail.Tiers[0].Reward), []string{"Lose: No penalty", "No reward"})
		press(t, host, challenge.Confirm)
		record, _ := host.Record()
		equal(t, name+" is practice", record.Ticket.Terms.Practice, true)
	}
}

func TestTicketsInARowDealOtherPuzzles(t *testing.T) {
	host := newHost(t, idle.Config{Games: ourGames()})
	startNew(t, host, puzzle.ID)
	var tickets []challenge.Ticket
	for n := range 4 {
		ticket, err := host.Ticket(puzzle.ID)
		if n < 2 {
			ticket, err = host.Issue(ticket)
		}
		must(t, err)
		tickets = append(tickets, ticket)
	}
	dealt := map[string]bool{}
	for _, ticket := range tickets {
		must(t, host.Start(ticket))
		dealt[view(t, host).Play.Facts[chessgame.PositionFact]] = true
	}
	equal(t, "first puzzles", len(dealt), len(tickets))
}

func TestTheDailyPuzzlePaysOnceAndOnlyToday(t *testing.T) {
	host := gambler{Host: newHost(t, idle.Config{Games: []challenge.Definition{puzzle.Daily()}})}
	pays := func(today challenge.Date, change func(*challenge.Ticket)) bool {
		must(t, host.SetDate(today))
		before := host.Rank()
		ticket, _ := host.Ticket(puzzle.DailyID)
		change(&ticket)
		must(t, host.Start(ticket))
		host.solve()
		return host.Rank() > before
	}
	asItIs := func(*challenge.Ticket) {}
	for day := range 70 {
		another := challenge.DateOf(time.Date(2027, 2, day+1, 0, 0, 0, 0, time.UTC))
		equal(t, "another day's", pays("2027-01-01", func(ticket *challenge.Ticket) { ticket.Date = another }), false)
	}
	startNew(t, host.Host, puzzle.DailyID)
	equal(t, "today's, after an untouched one", pays("2027-01-01", asItIs), true)
	equal(t, "today's again", pays("2027-01-01", asItIs), false)
	equal(t, "with the date set back", pays("2026-12-31", asItIs), false)
	equal(t, "practice", pays("2027-01-02", func(ticket *challenge.Ticket) { ticket.Practice, ticket.Memory = true, nil }), false)
	equal(t, "after practice has shown the answer", pays("2027-01-02", asItIs), false)
	equal(t, "a clock that runs years ahead", pays("2099-01-01", asItIs), true)
	equal(t, "and is put right", pays("2027-01-03", asItIs), true)

	must(t, host.SetDate("2027-01-04"))
	for n := range 3 {
		draft, _ := host.Ticket(puzzle.DailyID)
		issued, err := host.Issue(draft)
		must(t, err)
		equal(t, "an issued ticket is practice", issued.Terms.Practice, n > 0)
	}
}

func TestImpossibleSettingsAreRefusedAtOnce(t *testing.T) {
	tiers := func(count int) []challenge.Definition {
		many := make([]chessgame.Tier, count)
		for i := range many {
			many[i].Tier = challenge.Tier{ID: challenge.TierID(fmt.Sprint("t", i)), Label: "Rival", Rating: 1000}
		}
		return []challenge.Definition{chessgame.New(chessgame.WithTiers(many...))}
	}
	newHost(t, idle.Config{Games: tiers(challenge.MaxTiers)})
	for cause, games := range map[string][]challenge.Definition{
		"the limit is 1000": tiers(challenge.MaxTiers + 1),
		"9000":              {chessgame.New(chessgame.WithTiers(chessgame.Tier{Tier: challenge.Tier{ID: "god", Label: "God", Rating: 9000}}))},
		`"ghost"`:           edited(chessgame.New(), func(info *challenge.Info) { info.Tiers[1].ID = "ghost" }),
		`"soon"`:            edited(chessgame.New(), func(info *challenge.Info) { info.Preset = challenge.Options{"clock": "soon"} }),
		`"green"`:           edited(chessgame.New(), func(info *challenge.Info) { info.Preset = challenge.Options{"color": "green"} }),
		"nested":            edited(chessgame.New(), func(info *challenge.Info) { info.Story.Win.Text = strings.Repeat("{", 17) }),
	} {
		if _, err := idle.New(idle.Config{Games: games}); !errors.Is(err, idle.ErrBadConfig) || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want the cause %s", err, cause)
		}
	}
}

func TestTheSettingsWordsStayText(t *testing.T) {
	host := newHost(t, idle.Config{Arcade: true, Games: edited(quickGame("chess", 1), func(info *challenge.Info) {
		info.Title, info.Tiers[0].Win = "A\x1b[2J{count}", challenge.Reward{"{amount}\u202e": 5}
	})})
	press(t, host, challenge.Confirm)
	equal(t, "in the menu", []string{view(t, host).Title, view(t, host).Detail.Tiers[0].Reward}, []string{"A�[2J{count}", "+5 {amount}�"})
	press(t, host, challenge.Confirm)
	play(t, host, winningMove)
	equal(t, "in the game", []string{view(t, host).Title, view(t, host).Play.End.Reward}, []string{"A�[2J{count}", "+5 {amount}�"})
}

func TestASaveIsHeldToItsLimits(t *testing.T) {
	save := func(key string, entries int) []byte {
		return []byte(`{"format":2.0,"profile":{"prestige":1e1},"` + key + `":[{}` + strings.Repeat(",{}", entries-1) + "]}")
	}
	summary, err := idle.ReadSummary(save("history", 50_000))
	must(t, err)
	equal(t, "the rank", summary.Profile.Prestige, 10)
	for key, entries := range map[string]int{"history": 50_001, "setAside": 50_001, "unpaid": 100_001} {
		if _, err := idle.ReadSummary(save(key, entries)); !errors.Is(err, idle.ErrDamagedSave) || !strings.Contains(err.Error(), "the limit is") {
			t.Errorf("%s: got %v", key, err)
		}
	}
}
