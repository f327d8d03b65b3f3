package chessgame_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
)

// master returns chess against the usual Master with a change.
func master(change func(*chessgame.Tier)) challenge.Definition {
	tier := chessgame.Tiers()[3]
	change(&tier)
	return chessgame.New(chessgame.WithTiers(tier))
}

// replies starts a setup, plays the first legal move a few times, and returns each reply with its pause.
func replies(t *testing.T, def challenge.Definition, setup challenge.Setup) (steps []string) {
	t.Helper()
	game, err := def.Start(setup)
	for seed := challenge.Seed(0); err == nil && seed < 12 && !game.Outcome().Over(); seed++ {
		var action string
		if step, due := game.Next(seed); due {
			action, _ = step.Think(t.Context())
			steps = append(steps, fmt.Sprint(action, " ", step.Wait))
		} else {
			action = game.Actions()[0].Text
		}
		_, err = game.Apply(action)
	}
	if err != nil {
		t.Fatal(err)
	}
	return steps
}

func TestTodaysSettingsNeverChangeAGameThatHasBegun(t *testing.T) {
	record := on(t, chessgame.New()).Record()
	want := replies(t, chessgame.New(), record.Setup)
	for name, change := range map[string]func(*chessgame.Tier){
		"rating": func(t *chessgame.Tier) { t.Rating = 600 },
		"style":  func(t *chessgame.Tier) { t.Style.Opening = "a3 h5" },
		"level":  func(t *chessgame.Tier) { t.Level = engine.Novice() },
		"seat":   func(t *chessgame.Tier) { t.Seat = chessgame.LevelSeat },
		"pace":   func(t *chessgame.Tier) { t.Pace = 10 },
		"engine": func(t *chessgame.Tier) { t.Engine, t.EngineVersion = engine.New(engine.Novice(), nil), "1" },
		"ID":     func(t *chessgame.Tier) { t.ID = "renamed" },
	} {
		equal(t, name, replies(t, master(change), record.Setup), want)
		if _, err := challenge.Verify(t.Context(), master(change), record.Ticket, record); !errors.Is(err, challenge.ErrUnverifiable) {
			t.Errorf("with another %s: %v", name, err)
		}
	}
}

func TestAGameWhoseEngineHasGoneGoesOnWithSubstitutes(t *testing.T) {
	def := master(func(t *chessgame.Tier) { t.Engine, t.EngineVersion = engine.New(engine.Master(), nil), "1" })
	session, err := challenge.Resume(chessgame.New(), on(t, def).Record())
	if err != nil {
		t.Fatal(err)
	}
	play(t, session, "e4")
	equal(t, "plies", len(session.Played()), 2)
	equal(t, "a substitute", session.Record().Fallback, true)
}

func TestTheSeatSaysWhoPlays(t *testing.T) {
	played := func(def challenge.Definition) []string { return replies(t, def, on(t, def).Record().Setup) }
	person := played(chessgame.New())
	level := played(master(func(t *chessgame.Tier) { *t = chessgame.Tier{Tier: t.Tier, Level: t.Level} }))
	equal(t, "a person, whatever else it has", played(master(func(t *chessgame.Tier) {
		t.Seat, t.Level, t.Engine = chessgame.PersonSeat, engine.Novice(), brokenEngine{}
	})), person)
	equal(t, "a rating alone", played(master(func(t *chessgame.Tier) { *t = chessgame.Tier{Tier: t.Tier} })), person)
	equal(t, "the usual tier's level", played(master(func(t *chessgame.Tier) { t.Seat = chessgame.LevelSeat })), level)
}

func TestAnImpossibleTierCannotBeDealt(t *testing.T) {
	for want, def := range map[string]challenge.Definition{
		"has the rating 3000":           master(func(t *chessgame.Tier) { t.Rating = 3000 }),
		"attack is 101":                 master(func(t *chessgame.Tier) { t.Style = human.Style{Attack: 101} }),
		"has the pace -1":               master(func(t *chessgame.Tier) { t.Pace = -1 }),
		`has the seat "robot"`:          master(func(t *chessgame.Tier) { t.Seat = "robot" }),
		"has no Engine":                 master(func(t *chessgame.Tier) { t.Seat = chessgame.EngineSeat }),
		`needs a "depth"`:               master(func(t *chessgame.Tier) { t.Level.Depth = 0 }),
		`needs a "rating" or a "level"`: master(func(t *chessgame.Tier) { t.Rating, t.Level = 0, engine.Level{} }),
		`needs a "rating" to`:           master(func(t *chessgame.Tier) { t.Seat, t.Rating = chessgame.PersonSeat, 0 }),
		`the clock "soon"`:              chessgame.New(chessgame.WithClocks("3+2", "soon")),
	} {
		_, err := def.Deal(challenge.Ticket{})
		equal(t, want, errors.Is(err, challenge.ErrBadDefinition), true)
		contains(t, fmt.Sprint(err), want)
	}
}

// BenchmarkTiers defines a game, and deals and starts each of its tiers.
func BenchmarkTiers(b *testing.B) {
	for _, count := range []int{300, 3000} {
		tiers := make([]chessgame.Tier, count)
		for i := range tiers {
			tiers[i] = chessgame.Tiers()[i%4]
			tiers[i].ID = challenge.TierID(fmt.Sprint("tier", i))
		}
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				def := chessgame.New(chessgame.WithTiers(tiers...))
				version := def.Info().Version
				for _, tier := range tiers {
					setup, err := def.Deal(challenge.Ticket{Tier: tier.ID, Version: version})
					if _, startErr := def.Start(setup); err != nil || startErr != nil {
						b.Fatal(err, startErr)
					}
				}
			}
		})
	}
}
