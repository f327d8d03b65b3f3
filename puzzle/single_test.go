package puzzle_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/challengetest"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/puzzle"
)

func atDoor(options challenge.Options, seed challenge.Seed) (*challenge.Session, error) {
	return challenge.NewSession(puzzle.Door(), challenge.Ticket{Options: options, Seed: seed})
}

func dealt(t *testing.T, record challenge.Record) []puzzle.Puzzle {
	t.Helper()
	var data struct{ Puzzles []puzzle.Puzzle }
	must(t, json.Unmarshal(record.Setup.Data, &data))
	return data.Puzzles
}

func TestAskingForTheHintIsNoMoveToTakeBack(t *testing.T) {
	def := puzzle.New(puzzle.WithHintsOnRequest())
	session, err := challenge.NewSession(def, challenge.Ticket{Options: def.Info().Preset, Assistance: challenge.CostlyHelp})
	must(t, err)
	must(t, session.Try(challenge.Type(session.View().Play.Buttons[0].Text)))
	if err := session.Try(challenge.Press(challenge.Undo)); !errors.Is(err, challenge.ErrNotNow) || session.Practice() {
		t.Errorf("the undo gave %v, and practice is %t", err, session.Practice())
	}
}

func TestADoorNeverShowsItsAnswer(t *testing.T) {
	options := challenge.Options{"fen": "4k3/5ppp/q7/3N4/8/8/5PPP/4K2R w - -", "attempts": "2"}
	session, err := atDoor(options, 0)
	must(t, err)
	for _, want := range []string{"2 attempts left", "1 attempt left"} {
		equal(t, "heading", session.View().Play.Heading, want)
		must(t, session.Try(challenge.Type("Nf6")))
		shown, _ := json.Marshal([]any{session.View(), session.Advance(time.Minute), session.View()})
		for _, secret := range []string{"Nc7", "d5c7", `"hint"]`, "1/1"} {
			if strings.Contains(string(shown), secret) {
				t.Errorf("%s is shown", secret)
			}
		}
	}
	equal(t, "result", session.Outcome().Result, challenge.Loss)

	host, err := idle.New(idle.Config{Games: []challenge.Definition{puzzle.Door()}})
	must(t, err)
	must(t, host.Start(challenge.Ticket{ID: "gate", Game: puzzle.DoorID, Options: options}))
	for _, move := range []string{"h4", "Nc7"} {
		must(t, host.Try(challenge.Type(move)))
		host.Advance(time.Minute)
	}
	equal(t, "won, achievements and rank", [3]int{host.Profile().Games[puzzle.DoorID].Won, len(host.Profile().Achievements), int(host.Rank())}, [3]int{1, 0, 0})
}

func TestADoorWithoutASolutionIsRefused(t *testing.T) {
	for want, options := range map[string]challenge.Options{
		"no move wins clearly":     {"fen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"},
		"are about as good":        {"fen": "8/8/8/4k3/8/8/8/R3K3 w - -"},
		"black has no legal move":  {"fen": "R5k1/5ppp/8/8/8/8/8/6K1 b - -"},
		"does not force mate in 2": {"fen": "6k1/5ppp/8/8/8/8/8/1R4K1 w - -", "solution": "Kf1 Kh8 Rb8"},
		"bad FEN":                  {"fen": "8/8"},
		`the theme "zugzwangs"`:    {"theme": "zugzwangs"},
		"from 1 to 99":             {"attempts": "0"},
		"or else a theme":          {"fen": "8/8", "theme": "fork"},
		`no option "color"`:        {"color": "white"},
	} {
		if _, err := atDoor(options, 0); !errors.Is(err, challenge.ErrBadOption) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// graded is a pack of one position under the ratings 10, 20 and so on. Every other one is a fork.
func graded(t *testing.T, count int) puzzle.Modifier {
	t.Helper()
	puzzles := make([]puzzle.Puzzle, count)
	for i := range puzzles {
		must(t, json.Unmarshal([]byte(knightFork), &puzzles[i]))
		puzzles[i].Rating, puzzles[i].Themes = challenge.Rating(10*(i+1)), [][]puzzle.Theme{{"fork"}, {"pin"}}[i%2]
	}
	pack, err := puzzle.NewPack(puzzles...)
	must(t, err)
	return puzzle.WithSource(pack)
}

func TestADoorChoosesByThemeAndRating(t *testing.T) {
	for seed := range challenge.Seed(20) {
		session, err := atDoor(challenge.Options{"theme": "Skewer"}, seed)
		must(t, err)
		equal(t, "a skewer", slices.Contains(dealt(t, session.Record())[0].Themes, "skewer"), true)

		session, err = challenge.NewSession(puzzle.Door(graded(t, 200)), challenge.Ticket{Seed: seed, Options: challenge.Options{"theme": "pin", "rating": "1500"}})
		must(t, err)
		if p := dealt(t, session.Record())[0]; p.Themes[0] != "pin" || p.Rating < 1350 || p.Rating > 1650 {
			t.Errorf("got %v at %d", p.Themes, p.Rating)
		}
	}
}

func TestTheAdaptiveTierDealsNearTheRatingAndMovesIt(t *testing.T) {
	host, err := idle.New(idle.Config{Games: []challenge.Definition{puzzle.New(graded(t, 300), puzzle.WithAdaptiveTier())}, Seed: 1})
	must(t, err)
	seen := map[challenge.Rating]bool{}
	for _, move := range []string{"Nc7", "h4", "resign"} {
		ticket, _ := host.Ticket(puzzle.ID)
		ticket.Tier = challenge.Adaptive
		must(t, host.Start(ticket))
		record, _ := host.Record()
		for _, p := range dealt(t, record) {
			if seen[p.Rating] || max(p.Rating-ticket.Rating, ticket.Rating-p.Rating) > 120 {
				t.Errorf("dealt %d for %d, seen before: %t", p.Rating, ticket.Rating, seen[p.Rating])
			}
			seen[p.Rating] = true
		}
		for len(host.Actions()) > 0 {
			must(t, host.Try(challenge.Type(move)))
			host.Advance(time.Minute)
		}
		equal(t, "the rating rose after "+move, host.Profile().Games[puzzle.ID].Rating > float64(ticket.Rating), move == "Nc7")
	}
}

func TestTheDailyPuzzleIsSharedAndPaysOnce(t *testing.T) {
	newPlayer := func() *idle.Host {
		host, err := idle.New(idle.Config{Games: []challenge.Definition{puzzle.Daily()}})
		must(t, err)
		return host
	}
	solve := func(host *idle.Host, date challenge.Date) string {
		must(t, host.SetDate(date))
		promised := !host.Games()[0].Info.Practice
		ticket, _ := host.Ticket(puzzle.DailyID)
		must(t, host.Start(ticket))
		record, _ := host.Record()
		p, before := dealt(t, record)[0], host.Rank()
		for ply := 0; len(host.Actions()) > 0; ply += 2 {
			must(t, host.Try(challenge.Type(p.Solution[ply].String())))
			host.Advance(time.Minute)
		}
		equal(t, "paid as the menu promised", host.Rank() > before, promised)
		record, _ = host.Record()
		_, err := challenge.Verify(t.Context(), puzzle.Daily(), ticket, record)
		must(t, err)
		return p.ID
	}
	first, second := newPlayer(), newPlayer()
	today := solve(first, "2026-12-31")
	equal(t, "for another player", solve(second, "2026-12-31"), today)
	equal(t, "the next day's is the same", solve(first, "2027-01-01") == today, false)
	solve(first, "2026-12-31")
	equal(t, "ranks for three games on two days", first.Rank(), 2)

	_, err := challenge.NewSession(puzzle.Daily(), challenge.Ticket{})
	equal(t, "without a date", errors.Is(err, challenge.ErrBadSetup), true)
}

func TestEveryKindOfPuzzleKeepsTheContract(t *testing.T) {
	choices := func(info *challenge.Info) {
		for id, value := range info.Preset {
			info.Options = append(info.Options, challenge.Option{ID: id, Values: []challenge.OptionValue{{Value: value}}})
		}
	}
	for _, def := range []challenge.Definition{
		puzzle.New(graded(t, 20), puzzle.WithAdaptiveTier(), puzzle.WithHintsOnRequest(), puzzle.WithWaitAfterMiss()),
		challenge.Customize(puzzle.Door(), func(info *challenge.Info) { info.Preset = challenge.Options{"attempts": "3"} }),
	} {
		def = challenge.Customize(def, func(info *challenge.Info) {
			choices(info)
			info.Tiers, info.DefaultTier = info.Tiers[len(info.Tiers)-1:], ""
		})
		must(t, challengetest.Check(def, challengetest.Config{Playouts: 2}))
	}
}
