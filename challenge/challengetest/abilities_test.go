package challengetest_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/challengetest"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/microchess"
	"github.com/intermezzo/intermezzo/puzzle"
)

func TestOurGamesKeepItOnEveryTerm(t *testing.T) {
	for _, def := range []challenge.Definition{
		microchess.New(chessgame.WithTiers(microchess.Tiers()[0]), chessgame.WithClocks("1+1"), chessgame.WithTwoPlayers(), chessgame.WithDrawOffers()),
		puzzle.Daily(puzzle.WithHintsOnRequest(), puzzle.WithWaitAfterMiss()),
	} {
		if err := challengetest.Check(def, challengetest.Config{}); err != nil {
			t.Errorf("%s: %v", def.Info().ID, err)
		}
	}
}

// ableRace is the race with every optional interface, and one fault among them.
type ableRace struct{ race }

func (r ableRace) Deal(ticket challenge.Ticket) (challenge.Setup, error) {
	setup, err := r.race.Deal(ticket)
	switch {
	case r.fault == "no winner":
		setup.Players = map[challenge.Side]string{challenge.White: "", challenge.Black: ""}
	case r.fault == "unseeded wager" && ticket.Stakes != nil:
		setup.NextMemory = []byte{byte(r.tick() / 3)} // the same for both twins, and then another
	}
	return setup, err
}

func (r ableRace) Start(setup challenge.Setup) (challenge.Game, error) {
	game, err := r.race.Start(setup)
	return &ableCount{count: game.(*count)}, err
}

func (r ableRace) Export(challenge.Record) (challenge.File, error) {
	if r.fault == "no file" {
		return challenge.File{}, nil
	}
	return challenge.File{Name: "race.txt", Text: "1 2"}, nil
}

type ableCount struct {
	*count
	translator challenge.Translator
}

func (c *ableCount) SetTranslator(translator challenge.Translator) { c.translator = translator }

func (c *ableCount) Scene() challenge.Scene {
	scene, word := c.count.Scene(), challenge.Message{ID: "race.counting", Text: "counting"}.In(c.translator)
	if scene.Heading = word; c.fault == "translated fact" {
		scene.Facts = map[challenge.Fact]string{"state": word}
	}
	return scene
}

func (c *ableCount) Apply(action string) ([]challenge.Event, error) {
	if c.fault == "deaf abroad" && c.translator != nil && c.turns%2 == 0 {
		return nil, challenge.ErrIllegalAction
	}
	_, err := c.count.Apply(action)
	return []challenge.Event{{Kind: challenge.Moved}}, err
}

func (c *ableCount) IsAside(string) bool { return c.fault == "moving aside" }

func (c *ableCount) Clone() challenge.Game {
	count := *c.count
	switch c.fault {
	case "shallow clone":
		return &ableCount{count: c.count}
	case "forgetful clone":
		count.total = 0
	}
	return &ableCount{&count, c.translator}
}

func (c *ableCount) Sides() (bottom, mover challenge.Side) {
	if c.fault == "no side" {
		return "", ""
	}
	return challenge.White, []challenge.Side{challenge.White, challenge.Black}[c.turns%2]
}

func (c *ableCount) OutcomeBy(reason challenge.Reason) challenge.Outcome {
	switch c.fault {
	case "no timeout":
		return challenge.Outcome{}
	case "costly question":
		c.total++
	}
	return challenge.Outcome{Result: challenge.Loss, Reason: reason}
}

func (c *ableCount) Blundered() bool { return c.fault == "moody critic" && c.tick()%2 == 0 }

func (c *ableCount) Review() func() (int, []challenge.Finding) {
	return func() (int, []challenge.Finding) {
		switch c.fault {
		case "endless review":
			return 99, nil
		case "lost finding":
			return 100, []challenge.Finding{{Step: c.turns + 1}}
		}
		return 100, []challenge.Finding{{Step: c.turns, Chance: 50}}
	}
}

func TestABrokenAbilityFailsWithItsRule(t *testing.T) {
	for fault, want := range map[string]struct {
		rule   challengetest.Rule
		detail string
	}{
		"translated fact": {challengetest.LanguageNeutral, "«counting»"},
		"shallow clone":   {challengetest.AbilitiesSound, "became"},
		"forgetful clone": {challengetest.AbilitiesSound, "a clone differs"},
		"costly question": {challengetest.AbilitiesSound, "became"},
		"moving aside":    {challengetest.AbilitiesSound, "aside"},
		"no side":         {challengetest.AbilitiesSound, "Sides"},
		"no timeout":      {challengetest.AbilitiesSound, "no result"},
		"no winner":       {challengetest.AbilitiesSound, "Winner"},
		"no file":         {challengetest.AbilitiesSound, "Export"},
		"endless review":  {challengetest.AbilitiesSound, "99%"},
		"lost finding":    {challengetest.AbilitiesSound, "at step"},
		"deaf abroad":     {challengetest.TermsCombine, "in another language"},
		"moody critic":    {challengetest.TermsCombine, "-blunder"},
		"unseeded wager":  {challengetest.TermsCombine, "does not verify"},
	} {
		err := challengetest.Check(ableRace{newRace(fault)}, challengetest.Config{})
		if violation, ok := errors.AsType[*challengetest.Violation](err); !ok || violation.Rule != want.rule || !strings.Contains(violation.Detail, want.detail) {
			t.Errorf("%s: got %v, want %q", fault, err, want)
		}
	}
	if err := challengetest.Check(ableRace{newRace("sound")}, challengetest.Config{}); err != nil {
		t.Error(err)
	}
}
