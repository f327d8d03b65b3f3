package challengetest

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
)

// turnsOnTerms keeps the game on all terms short: playSession has been through a whole one.
const turnsOnTerms = 6

// onTerms is a game as a host might offer it: every tier is a character, and a duel is on a clock.
type onTerms struct {
	challenge.Definition
	timed bool
}

func (o onTerms) Info() challenge.Info {
	info := o.Definition.Info()
	lines := []string{"One.", "Two.", "Three."}
	for i := range info.Tiers {
		info.Tiers[i].Lines = map[challenge.Occasion][]string{
			challenge.OnGreeting: lines, challenge.OnCapture: lines, challenge.OnCaptured: lines, challenge.OnOwnBlunder: lines,
			challenge.OnPlayerBlunder: lines, challenge.OnWin: lines,
		}
	}
	return info
}

func (o onTerms) Deal(ticket challenge.Ticket) (challenge.Setup, error) {
	setup, err := o.Definition.Deal(ticket)
	if o.timed && setup.Clock.Base == 0 {
		setup.Clock = challenge.TimeControl{Base: 60_000, Increment: 1000}
	}
	return setup, err
}

// twins are one game in two sessions. The plain one is in English and takes long steps. The tried
// one takes short steps, and is saved, loaded and put into another language at every turn.
type twins struct {
	def          onTerms
	plain, tried *challenge.Session
}

// playOnTerms plays the opening of a game with all that its abilities allow at once. A game that
// has none of those abilities is spared it, since it would test the session alone.
func (c *checker) playOnTerms() (err error) {
	game, _ := c.def.Start(c.setup) // checkDeal has started it
	able := len(c.abilityProbes()) > 0 || has[challenge.Reviewable](game) || c.exports()
	if !able || c.playout > 1 { // one game of each tier has a stake, and one has undo
		return nil
	}
	random, ticket := c.ticket.Seed.Derive("terms", 0).Rand(), c.ticket
	// A stake forbids all help but what is granted, so a game has one or the other.
	if ticket.Assistance = challenge.CostlyHelp; c.playout == 0 {
		ticket.Stakes = map[challenge.Result]challenge.Reward{challenge.Win: {"stake": 2}, challenge.Loss: {"stake": -1}}
	}
	t := &twins{def: onTerms{c.def, has[challenge.Duel](game)}}
	for _, session := range []**challenge.Session{&t.plain, &t.tried} {
		if *session, err = challenge.NewSession(t.def, ticket); err != nil {
			return c.broken(TermsCombine, "%v", err)
		}
	}
	for turn := 0; !t.plain.Outcome().Over(); turn++ {
		if err := c.takeTurn(t, turn, random); err != nil {
			return err
		}
	}
	return c.checkFinished(t, ticket)
}

func (c *checker) exports() bool {
	_, ok := challenge.As[challenge.Exporter](c.def)
	return ok
}

func (c *checker) takeTurn(t *twins, turn int, random *rand.Rand) (err error) {
	t.skipPauses(c.maxActions)
	t.advance(time.Duration(random.IntN(1000)) * time.Millisecond)
	if t.tried, err = c.reload(t.def, t.tried); err != nil {
		return err
	}
	t.tried.SetTranslator(foreign)
	switch actions := t.plain.Actions(); {
	case turn >= turnsOnTerms && t.def.timed && random.IntN(2) == 0:
		t.advance(longestWait) // the flag falls
	case turn >= turnsOnTerms || len(actions) == 0:
		t.try(challenge.Press(challenge.Resign))
	case turn == 1:
		for _, session := range []*challenge.Session{t.plain, t.tried} {
			_ = session.Grant(challenge.Help{Hints: 1, Undos: 1}) // the game is not over
		}
		t.try(challenge.Press(challenge.Hint))
	case turn == turnsOnTerms-2:
		t.try(challenge.Press(challenge.Undo))
	default:
		t.try(challenge.Type(actions[random.IntN(len(actions))].Text))
	}
	t.skipPauses(c.maxActions)
	t.tried.SetTranslator(nil)
	c.played = t.plain.Played()
	if a, b := asJSON(t.plain.Record()), asJSON(t.tried.Record()); a != b {
		return c.broken(TermsCombine, "in another language, in short steps and after loading, the record %s", difference(a, b))
	}
	return nil
}

// try leaves it to the records to show whether only one of the twins refused.
func (t *twins) try(in challenge.Input) { _, _ = t.plain.Try(in), t.tried.Try(in) }

func (t *twins) advance(elapsed time.Duration) {
	t.plain.Advance(elapsed)
	t.tried.Advance(elapsed / 3)
	t.tried.Advance(elapsed - elapsed/3)
}

func (t *twins) skipPauses(most int) {
	for range most {
		wait, waiting := t.plain.Wait()
		if !waiting {
			return
		}
		t.advance(wait)
	}
}

func (c *checker) checkFinished(t *twins, ticket challenge.Ticket) error {
	record := t.plain.Record()
	switch verdict, err := challenge.Verify(context.Background(), t.def, ticket, record); {
	case errors.Is(err, challenge.ErrUnverifiable) && record.Setup.Unrepeatable:
	case err != nil:
		return c.broken(TermsCombine, "an honest record does not verify: %v", err)
	case verdict.Reward.String() != t.plain.Reward().String():
		return c.broken(TermsCombine, "it paid %q, but its record is worth %q", t.plain.Reward(), verdict.Reward)
	}
	if exporter, ok := challenge.As[challenge.Exporter](c.def); ok {
		if file, err := exporter.Export(record); err != nil || file.Name == "" || file.Text == "" {
			return c.broken(AbilitiesSound, "Export gives no file with a name and a text (error: %v)", err)
		}
	}
	retry, err := t.plain.Retry("again")
	if err == nil {
		_, err = c.reload(t.def, retry)
	}
	if err != nil {
		return c.broken(TermsCombine, "it cannot be tried again: %v", err)
	}
	if c.reviewed { // it is slow, and does not depend on the tier
		return nil
	}
	return c.checkReview(t.plain)
}

func (c *checker) checkReview(session *challenge.Session) error {
	session.SetManner(challenge.Manner{KeepResult: true})
	if session.Try(challenge.Press(challenge.Review)) != nil {
		return nil //nolint:nilerr // The game has no review, or no action to review.
	}
	c.reviewed = true
	session.Advance(time.Hour)
	end := session.View().Play.End
	if end.Review.Percent < 100 {
		return c.broken(AbilitiesSound, "its review is at %d%% after an hour", end.Review.Percent)
	}
	for _, point := range end.Review.Points {
		if point.Step < 0 || point.Step > end.Steps || point.Chance < 0 || point.Chance > 100 {
			return c.broken(AbilitiesSound, "its review has a chance of %d at step %d of %d", point.Chance, point.Step, end.Steps)
		}
	}
	return nil
}
