package challengetest_test

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/challengetest"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/microchess"
	"github.com/intermezzo/intermezzo/puzzle"
)

func TestOurGamesKeepTheContract(t *testing.T) {
	config := challengetest.Config{}
	if testing.Short() {
		config.Playouts = 1
	}
	for _, def := range []challenge.Definition{chessgame.New(), microchess.New(), puzzle.New()} {
		if err := challengetest.Check(def, config); err != nil {
			t.Errorf("%s: %v", def.Info().ID, err)
		}
	}
}

// race is a game of counting to twenty in turns, with one fault built in.
type race struct {
	fault string
	calls *int // state that no record holds
	tiers []challenge.Tier
}

func newRace(fault string) race {
	return race{fault, new(int), []challenge.Tier{{ID: "only", Label: "Only"}}}
}

func (r race) tick() int { *r.calls++; return *r.calls }

func (r race) Info() challenge.Info {
	info := challenge.Info{ID: "race", Title: "Race", Tiers: r.tiers}
	if r.fault == "shared info" {
		return info
	}
	return info.Clone()
}

func (r race) Deal(ticket challenge.Ticket) (challenge.Setup, error) {
	if r.fault == "unseeded deal" {
		return challenge.Setup{Data: []byte(strconv.Itoa(r.tick()))}, nil
	}
	return challenge.Setup{Tier: ticket.Tier}, nil
}

func (r race) Start(challenge.Setup) (challenge.Game, error) {
	game := &count{race: r, log: []string{"start"}}
	if r.fault == "unseeded start" {
		game.log[0] = strconv.Itoa(r.tick())
	}
	return game, nil
}

type count struct {
	race
	total, turns, debt int
	log                []string
}

func (c *count) Actions() []challenge.Action {
	extra := map[string][]challenge.Action{
		"false action": {{Text: "3"}}, "reserved word": {{Text: "undo"}}, "lost cell": {{Text: "1", To: "z9"}},
	}
	if c.fault == "stuck" && c.turns > 2 {
		return nil
	}
	return append([]challenge.Action{{Text: "1"}, {Text: "2"}}, extra[c.fault]...)
}

func (c *count) Apply(action string) ([]challenge.Event, error) {
	if action != "1" && action != "2" {
		switch c.fault {
		case "costly refusal": // shows only after the next move
			c.debt++
		case "panic":
			_ = action[0]
		}
		return nil, challenge.ErrIllegalAction
	}
	c.total += int(action[0]-'0') + c.debt
	c.turns++
	return nil, nil
}

func (c *count) Next(seed challenge.Seed) (challenge.Step, bool) {
	wait := time.Second
	switch c.fault {
	case "unseeded wait":
		wait *= time.Duration(1 + c.tick()%5)
	case "unseeded reply":
		seed = challenge.Seed(c.tick()).Derive("", 0)
	}
	return challenge.Pause(wait, strconv.Itoa(int(seed%2)+1)), c.turns%2 == 1
}

func (c *count) Scene() challenge.Scene {
	lines := c.log
	if c.fault != "shared view" {
		lines = []string{c.log[0]}
	}
	return challenge.Scene{Status: strconv.Itoa(c.total), Panels: []challenge.Panel{{Lines: lines}}}
}

func (c *count) Outcome() challenge.Outcome {
	if c.total < 20 || c.fault == "endless" {
		return challenge.Outcome{}
	}
	return challenge.Outcome{Result: challenge.Draw}
}

func TestABrokenGameFailsWithItsRule(t *testing.T) {
	for fault, want := range map[string]challengetest.Rule{
		"shared info":    challengetest.ValidInfo,
		"unseeded deal":  challengetest.PureDeal,
		"endless":        challengetest.GamesEnd,
		"stuck":          challengetest.GamesEnd,
		"false action":   challengetest.ActionsApply,
		"reserved word":  challengetest.ActionsApply,
		"costly refusal": challengetest.RefusalsHarmless,
		"unseeded start": challengetest.SavesResume,
		"unseeded wait":  challengetest.TickIndependent,
		"shared view":    challengetest.ViewsDetached,
		"unseeded reply": challengetest.StepsRepeat,
		"lost cell":      challengetest.WellFormedScene,
		"panic":          challengetest.NoPanic,
	} {
		err := challengetest.Check(newRace(fault), challengetest.Config{MaxActions: 100})
		if violation, ok := errors.AsType[*challengetest.Violation](err); !ok || violation.Rule != want || !strings.Contains(err.Error(), string(want)) {
			t.Errorf("%s: got %v, want %q", fault, err, want)
		}
	}
}

func Example() {
	fmt.Println(challengetest.Check(newRace("sound"), challengetest.Config{}))
	// Output: <nil>
}
