package challengetest

import (
	"context"
	"errors"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
)

// A probe is an operation that must leave a game unchanged. Each probe has its own copy of the
// game, so that damage which shows only later is still blamed on the right rule.
type probe struct {
	rule Rule
	do   func(challenge.Game) error
	game challenge.Game
	// costly marks one that is run on the first few steps and the last, and on few in between.
	costly bool
}

func (p *probe) skips(step, last int) bool {
	const first, stride = 4, 15
	return p.costly && step >= first && step%stride != 0 && step != last
}

// probeGame walks through the game just played, and tests the rules at every step of it.
func (c *checker) probeGame() error {
	line := c.played
	c.played = nil
	probes := []*probe{
		{rule: SavesResume, do: func(challenge.Game) error { return nil }},
		{rule: RefusalsHarmless, do: c.tryRefusedActions},
		{rule: ViewsDetached, do: overwriteViews},
		{rule: StepsRepeat, do: c.checkStepOrHint},
	}
	probes = append(probes, c.abilityProbes()...)
	for n := range len(line) + 1 {
		c.played = line[:n]
		loaded, err := c.replay()
		if err != nil {
			return err
		}
		want := gameState(loaded)
		for _, p := range probes {
			if err := c.runProbe(p, want, len(line)); err != nil {
				return err
			}
		}
		if err := c.checkScene(loaded); err != nil {
			return err
		}
		if err := c.tryEveryAction(loaded); err != nil {
			return err
		}
	}
	return nil
}

// runProbe brings the probe's game up to the last action played, runs the probe on it, and checks
// that its state is want.
func (c *checker) runProbe(p *probe, want string, last int) (err error) {
	if len(c.played) == 0 {
		p.game, err = c.replay()
	} else {
		var events []challenge.Event
		if events, err = p.game.Apply(c.played[len(c.played)-1]); err != nil {
			return c.broken(p.rule, "the last action no longer applies: %v", err)
		}
		if p.rule == ViewsDetached {
			scribble(&events)
		}
	}
	if err != nil || p.skips(len(c.played), last) {
		return err
	}
	if err := p.do(p.game); err != nil {
		return err
	}
	if got := gameState(p.game); got != want {
		return c.broken(p.rule, "%s", difference(want, got))
	}
	return nil
}

func (c *checker) replay() (challenge.Game, error) {
	game, err := c.def.Start(c.setup)
	for _, action := range c.played {
		if err == nil {
			_, err = game.Apply(action)
		}
	}
	if err != nil {
		return nil, c.broken(SavesResume, "replaying: %v", err)
	}
	return game, nil
}

// tryRefusedActions gives the game actions that it must refuse: nonsense, and recent actions that
// no longer apply.
func (c *checker) tryRefusedActions(game challenge.Game) error {
	for _, nonsense := range []string{"", "no such action", "-1", "\xff♞"} {
		if _, err := game.Apply(nonsense); err == nil {
			return c.broken(RefusalsHarmless, "%q was not refused", nonsense)
		}
	}
	const recent = 3
	for _, earlier := range c.played[max(len(c.played)-recent, 0):] {
		replayed, err := c.replay()
		if err != nil {
			return err
		}
		if _, refusal := replayed.Apply(earlier); refusal != nil {
			_, _ = game.Apply(earlier)
		}
	}
	return nil
}

func overwriteViews(game challenge.Game) error {
	scene, actions, outcome := game.Scene(), game.Actions(), game.Outcome()
	scribble(&scene)
	scribble(&actions)
	scribble(&outcome)
	return nil
}

func (c *checker) checkStepOrHint(game challenge.Game) error {
	if game.Outcome().Over() {
		return nil
	}
	seed := c.ticket.Seed.Derive("probe", len(c.played))
	if step, due := game.Next(seed); due {
		first, _ := step.Think(context.Background())
		if second, _ := step.Think(context.Background()); first != second {
			return c.broken(StepsRepeat, "one step gave %q and then %q", first, second)
		}
	} else if hinter, ok := challenge.GameAs[challenge.Hinter](game); ok {
		hint, err := hinter.Hint(seed)
		if errors.Is(err, challenge.ErrNotNow) && len(c.played) > 0 {
			return nil // the player has spoilt the game
		}
		if err != nil || !slices.ContainsFunc(game.Actions(), func(a challenge.Action) bool { return a.Text == hint.Text }) {
			return c.broken(ActionsApply, "the hint %q is not among the actions (error: %v)", hint.Text, err)
		}
	}
	return nil
}

func (c *checker) tryEveryAction(game challenge.Game) error {
	for _, action := range playersActions(game) {
		replayed, err := c.replay()
		if err != nil {
			return err
		}
		events, err := replayed.Apply(action.Text)
		if err != nil {
			return c.broken(ActionsApply, "%q: %v", action.Text, err)
		}
		if movesAsAnAside(game, action, events) {
			return c.broken(AbilitiesSound, "%q is marked as an aside, but makes a move", action.Text)
		}
	}
	return nil
}

// playersActions are those that a session would offer.
func playersActions(game challenge.Game) []challenge.Action {
	if game.Outcome().Over() {
		return nil
	}
	if _, due := game.Next(0); due {
		return nil
	}
	return game.Actions()
}

func (c *checker) checkScene(game challenge.Game) error {
	grid := game.Scene().Grid
	if len(grid.Cells) != grid.Columns*grid.Rows {
		return c.broken(WellFormedScene, "%d cells in a grid of %d×%d", len(grid.Cells), grid.Columns, grid.Rows)
	}
	known := map[challenge.CellID]bool{"": true}
	for _, cell := range grid.Cells {
		if known[cell.ID] || cell.Label == "" {
			return c.broken(WellFormedScene, "cell %q needs an ID of its own and a label", cell.ID)
		}
		known[cell.ID] = true
	}
	for _, action := range playersActions(game) {
		if !known[action.From] || !known[action.To] || action.From != "" && action.To == "" {
			return c.broken(WellFormedScene, "action %q goes from %q to %q, which the grid cannot show", action.Text, action.From, action.To)
		}
	}
	switch result := game.Outcome().Result; result {
	case challenge.Ongoing, challenge.Win, challenge.Loss, challenge.Draw:
		return nil
	default:
		return c.broken(GamesEnd, "the result %q is not a win, a loss or a draw", result)
	}
}

func gameState(game challenge.Game) string {
	return asJSON(game.Scene()) + asJSON(game.Actions()) + asJSON(game.Outcome())
}
