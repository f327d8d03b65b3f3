package challengetest

import (
	"math/rand/v2"
	"strings"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
)

// longestWait is far more than any game should keep a player waiting.
const longestWait = 24 * time.Hour

// playSession plays one game in three sessions at once: one in long steps, one in short steps,
// and one that is saved and loaded at every turn.
func (c *checker) playSession() error {
	random := c.ticket.Seed.Derive("player", 0).Rand()
	var sessions [2]*challenge.Session
	for i := range sessions {
		var err error
		if sessions[i], err = challenge.NewSession(c.def, c.ticket); err != nil {
			return c.broken(PureDeal, "%v", err)
		}
	}
	longSteps, shortSteps := sessions[0], sessions[1]
	loaded, err := c.reload(c.def, longSteps)
	for err == nil {
		if err := c.wait(longSteps, shortSteps, random); err != nil {
			return err
		}
		for range c.maxActions {
			if wait, ok := loaded.Wait(); ok {
				loaded.Advance(wait)
			}
		}
		if a, b := sessionState(longSteps), sessionState(loaded); a != b {
			return c.broken(SavesResume, "%s", difference(a, b))
		}
		if longSteps.Outcome().Over() {
			return nil
		}
		if loaded, err = c.reload(c.def, longSteps); err == nil {
			err = c.act(random, longSteps, shortSteps, loaded)
		}
	}
	return err
}

// wait lets time pass until the player may act or the game is over.
func (c *checker) wait(longSteps, shortSteps *challenge.Session, random *rand.Rand) error {
	const pieces = 7
	for longest := 100 * time.Millisecond; longSteps.View().Play.Waiting; longest *= 2 {
		if longest > longestWait {
			return c.broken(GamesEnd, "it keeps the player waiting for over a day")
		}
		span := longest
		if wait, _ := longSteps.Wait(); c.setup.Clock.Base > 0 {
			span = min(span, wait) // any more would be on the player's clock
		}
		events := longSteps.Advance(span)
		c.played = longSteps.Played()
		if len(c.played) > c.maxActions {
			break
		}
		for _, event := range events {
			if event.Kind == challenge.Warning {
				return c.broken(ActionsApply, "a step failed: %s", event.Text)
			}
		}
		left := span
		for range pieces {
			piece := time.Duration(random.Int64N(int64(left)/2 + 1))
			shortSteps.Advance(piece)
			left -= piece
		}
		shortSteps.Advance(left)
		if a, b := longSteps.Played(), shortSteps.Played(); len(a) != len(b) {
			return c.broken(TickIndependent, "%v at once gives %d actions, and in pieces %d; does Wait depend on more than the seed?", span, len(a), len(b))
		} else if asJSON(a) != asJSON(b) {
			return c.broken(StepsRepeat, "%s", difference(asJSON(a), asJSON(b)))
		}
	}
	if len(c.played) > c.maxActions {
		return c.broken(GamesEnd, "it is still going after %d actions", c.maxActions)
	}
	return nil
}

func (c *checker) act(random *rand.Rand, sessions ...*challenge.Session) error {
	actions := sessions[0].Actions()
	if len(actions) == 0 {
		return c.broken(GamesEnd, "it is not over, but has no action and no step")
	}
	if err := c.checkTexts(actions); err != nil {
		return err
	}
	text := actions[random.IntN(len(actions))].Text
	for i, session := range sessions {
		if err := session.Try(challenge.Type(text)); err != nil && i == 0 {
			return c.broken(ActionsApply, "%q: %v", text, err)
		} else if err != nil {
			return c.broken(SavesResume, "%q applies in one game but not in its twin: %v", text, err)
		}
	}
	c.played = sessions[0].Played()
	return nil
}

func (c *checker) checkTexts(actions []challenge.Action) error {
	for _, action := range actions {
		switch challenge.Control(strings.ToLower(action.Text)) {
		case challenge.Hint, challenge.Undo, challenge.Resign:
			return c.broken(ActionsApply, "the word %q belongs to the session", action.Text)
		}
	}
	return nil
}

func (c *checker) reload(def challenge.Definition, session *challenge.Session) (*challenge.Session, error) {
	record, err := challenge.ReadRecord(strings.NewReader(asJSON(session.Record())))
	if err == nil {
		session, err = challenge.Resume(def, record)
	}
	if err != nil {
		return nil, c.broken(SavesResume, "%v", err)
	}
	return session, nil
}

// sessionState leaves out the controls, which depend on how long the result has been showing.
func sessionState(session *challenge.Session) string {
	return asJSON(session.Played()) + asJSON(session.View().Play) + asJSON(session.Outcome())
}
