package challengetest

import (
	"errors"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
)

// foreign stands for any language: it changes every message that a game puts through it.
var foreign = challenge.TranslatorFunc(func(m challenge.Message) (string, bool) { return "«" + m.Text + "»", true })

// abilityProbes hold a game to the optional interfaces that it has.
func (c *checker) abilityProbes() (probes []*probe) {
	game, _ := c.def.Start(c.setup) // checkDeal has started it
	if has[challenge.Translatable](game) {
		probes = append(probes, &probe{costly: true, rule: LanguageNeutral, do: c.switchLanguage})
	}
	if _, ok := game.(challenge.Cloner); ok {
		probes = append(probes, &probe{costly: true, rule: AbilitiesSound, do: c.cloneProbe()})
	}
	if has[challenge.Duel](game) || has[challenge.Critic](game) || has[challenge.CellInterpreter](game) || has[challenge.Guide](game) || has[challenge.Coach](game) {
		probes = append(probes, &probe{costly: true, rule: AbilitiesSound, do: c.askQuestions})
	}
	return probes
}

func has[T any](game challenge.Game) bool {
	_, ok := challenge.GameAs[T](game)
	return ok
}

func (c *checker) switchLanguage(game challenge.Game) error {
	english := c.withoutTexts(game)
	translatable, _ := challenge.GameAs[challenge.Translatable](game)
	translatable.SetTranslator(foreign)
	translated := c.withoutTexts(game)
	translatable.SetTranslator(nil)
	if translated != english {
		return c.broken(LanguageNeutral, "%s", difference(english, translated))
	}
	return nil
}

// withoutTexts is all of a game's state that programs read.
func (c *checker) withoutTexts(game challenge.Game) string {
	scene, actions, outcome := game.Scene(), game.Actions(), game.Outcome()
	for i := range scene.Grid.Cells {
		scene.Grid.Cells[i].Label = ""
	}
	for i := range actions {
		actions[i].Label = ""
	}
	var panels []challenge.PanelID
	for _, panel := range scene.Panels {
		panels = append(panels, panel.ID)
	}
	outcome.Summary = ""
	return asJSON(scene.Grid.Cells) + asJSON(scene.Facts) + asJSON(panels) + asJSON(actions) + asJSON(outcome)
}

// cloneProbe plays on in a clone, which must leave the game alone, and checks the next time that
// the game's going on has left the clone alone.
func (c *checker) cloneProbe() func(challenge.Game) error {
	var (
		clone challenge.Game
		state string
	)
	return func(game challenge.Game) error {
		if clone != nil {
			if now := gameState(clone); now != state {
				return c.broken(AbilitiesSound, "a clone changed when its original went on: %s", difference(state, now))
			}
		}
		clone = game.(challenge.Cloner).Clone()
		if want, got := gameState(game), gameState(clone); got != want {
			return c.broken(AbilitiesSound, "a clone differs from its original: %s", difference(want, got))
		}
		if actions := playersActions(clone); len(actions) > 0 {
			_, _ = clone.Apply(actions[len(c.played)%len(actions)].Text) // tryEveryAction reports a refusal
		}
		state = gameState(clone)
		return nil
	}
}

// askQuestions calls the methods that must change nothing, when a session would.
func (c *checker) askQuestions(game challenge.Game) error {
	if critic, ok := challenge.GameAs[challenge.Critic](game); ok && len(c.played) > 0 {
		critic.Blundered()
	}
	if interpreter, ok := challenge.GameAs[challenge.CellInterpreter](game); ok && len(playersActions(game)) > 0 {
		if cells := game.Scene().Grid.Cells; len(cells) > 1 {
			_, _ = interpreter.InterpretCells(cells[len(c.played)%(len(cells)-1)].ID, cells[len(cells)-1].ID)
		}
	}
	if guide, ok := challenge.GameAs[challenge.Guide](game); ok && len(guide.HowToPlay()) == 0 {
		return c.broken(AbilitiesSound, "HowToPlay has nothing to say")
	}
	if coach, ok := challenge.GameAs[challenge.Coach](game); ok {
		if actions := playersActions(game); len(actions) > 0 {
			action := actions[len(c.played)%len(actions)]
			coach.Describe(action.From)
			coach.Doubt(action.Text)
		}
	}
	if duel, ok := challenge.GameAs[challenge.Duel](game); ok && !game.Outcome().Over() {
		if err := checkDuel(duel, len(c.setup.Players) > 0); err != nil {
			return c.broken(AbilitiesSound, "%v", err)
		}
	}
	return nil
}

func movesAsAnAside(game challenge.Game, action challenge.Action, events []challenge.Event) bool {
	marker, ok := challenge.GameAs[challenge.AsideMarker](game)
	return ok && marker.IsAside(action.Text) && slices.ContainsFunc(events, func(e challenge.Event) bool { return e.Kind == challenge.Moved })
}

func checkDuel(duel challenge.Duel, twoPlayers bool) error {
	isSide := func(side challenge.Side) bool { return side == challenge.White || side == challenge.Black }
	bottom, mover := duel.Sides()
	if !isSide(bottom) || !isSide(mover) {
		return errors.New("both of a duel's Sides must be White or Black")
	}
	for _, reason := range []challenge.Reason{challenge.Resignation, challenge.Timeout} {
		switch outcome := duel.OutcomeBy(reason); {
		case !outcome.Over():
			return errors.New("OutcomeBy gives no result for " + string(reason))
		case twoPlayers && outcome.Result != challenge.Draw && (outcome.Result != challenge.Win || !isSide(outcome.Winner) || outcome.Winner == mover):
			return errors.New("between two people, OutcomeBy must give a draw, or a win with the other side as its Winner")
		}
	}
	return nil
}
