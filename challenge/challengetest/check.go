// Package challengetest checks that a minigame keeps the contract of package challenge, as
// testing/fstest does for file systems:
//
//	if err := challengetest.Check(mygame.New(), challengetest.Config{}); err != nil {
//		t.Fatal(err)
//	}
package challengetest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"runtime/debug"

	"github.com/intermezzo/intermezzo/challenge"
)

// A Rule is a part of the contract.
type Rule string

// The rules that [Check] holds a game to.
const (
	ValidInfo        Rule = "Info is valid, and the caller's own"
	PureDeal         Rule = "the same ticket deals the same setup, which starts"
	GamesEnd         Rule = "games end"
	ActionsApply     Rule = "every listed action applies"
	RefusalsHarmless Rule = "a refused action changes nothing"
	SavesResume      Rule = "a saved game goes on identically"
	TickIndependent  Rule = "tick size does not matter"
	ViewsDetached    Rule = "changing a view leaves the game alone"
	StepsRepeat      Rule = "a step depends only on its seed, and thinks on a copy"
	WellFormedScene  Rule = "the scene is well formed"
	NoPanic          Rule = "no call panics"

	// These apply only to a game with the optional interfaces that they concern.
	LanguageNeutral Rule = "a language changes texts alone"
	AbilitiesSound  Rule = "each optional interface keeps its promise"
	TermsCombine    Rule = "a character, a clock, a stake, help, a language, saving and a second try work together"
)

// Config sizes a check. The zero value is a good start.
type Config struct {
	Playouts int // for each tier; 3 unless set
	Seed     challenge.Seed
	// MaxActions is how long a game of random choices may last; 2,000 unless set.
	MaxActions int
}

// A Violation is the first broken rule, and how to get there.
type Violation struct {
	Rule    Rule
	Detail  string
	Ticket  challenge.Ticket
	Actions []string // played before it
}

func (v *Violation) Error() string {
	const shown = 12
	return fmt.Sprintf("broken rule %q: %s (tier %q, seed %d, after %d actions ending %q)",
		v.Rule, v.Detail, v.Ticket.Tier, v.Ticket.Seed, len(v.Actions), v.Actions[max(len(v.Actions)-shown, 0):])
}

// Check plays seeded games of random choices at every tier, going through the values of the
// game's options, and returns a [*Violation] or nil.
func Check(def challenge.Definition, config Config) (err error) {
	c := &checker{def: def, maxActions: cmp.Or(config.MaxActions, 2000)}
	defer func() {
		if cause := recover(); cause != nil {
			err = c.broken(NoPanic, "%v\n%s", cause, debug.Stack())
		}
	}()
	if err := c.checkInfo(); err != nil {
		return err
	}
	info := def.Info()
	var memory challenge.Memory
	for _, tier := range info.Tiers {
		for n := range cmp.Or(max(config.Playouts, 0), 3) {
			c.played, c.playout = nil, n
			c.ticket = challenge.Ticket{
				ID: "check", Game: info.ID, Version: info.Version, Tier: tier.ID,
				Seed: config.Seed.Derive(string(tier.ID), n), Memory: memory, Options: challenge.Options{}, Date: anyDay,
			}
			maps.Copy(c.ticket.Options, info.Preset)
			for _, option := range info.Options {
				c.ticket.Options[option.ID] = option.Values[n%len(option.Values)].Value
			}
			for _, check := range []func() error{c.checkDeal, c.playSession, c.probeGame, c.playOnTerms} {
				if err := check(); err != nil {
					return err
				}
			}
			memory = c.setup.NextMemory
		}
	}
	return nil
}

// anyDay is on every ticket, for a game that deals by the date.
const anyDay challenge.Date = "2027-01-31"

type checker struct {
	def        challenge.Definition
	maxActions int
	playout    int // of this tier
	ticket     challenge.Ticket
	setup      challenge.Setup
	played     []string
	reviewed   bool
}

func (c *checker) broken(rule Rule, format string, args ...any) error {
	return &Violation{rule, fmt.Sprintf(format, args...), c.ticket, c.played}
}

func (c *checker) checkInfo() error {
	info := c.def.Info()
	if err := info.Validate(); err != nil {
		return c.broken(ValidInfo, "%v", err)
	}
	before := asJSON(info)
	if scribble(&info); asJSON(c.def.Info()) != before {
		return c.broken(ValidInfo, "changing one Info changes the next; build it anew or return Info.Clone")
	}
	return nil
}

func (c *checker) checkDeal() error {
	first, err := c.def.Deal(c.ticket)
	if err != nil {
		return c.broken(PureDeal, "Deal: %v", err)
	}
	if second, _ := c.def.Deal(c.ticket); asJSON(second) != asJSON(first) {
		return c.broken(PureDeal, "%s", difference(asJSON(first), asJSON(second)))
	}
	c.setup = challenge.Setup{}
	if err := json.Unmarshal([]byte(asJSON(first)), &c.setup); err != nil {
		return c.broken(PureDeal, "the setup's Data is not JSON")
	}
	if _, err := c.def.Start(c.setup); err != nil {
		return c.broken(PureDeal, "Start: %v", err)
	}
	return nil
}
