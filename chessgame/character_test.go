package chessgame_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// olga has three lines for every occasion, which name their occasion.
func olga() chessgame.Tier {
	tier := chessgame.Tier{Tier: challenge.Tier{ID: challenge.Master, Label: "Olga", Portrait: "olga", Rating: 1200, Lines: map[challenge.Occasion][]string{}}}
	for _, occasion := range []challenge.Occasion{
		challenge.OnGreeting, challenge.OnCapture, challenge.OnCaptured, challenge.OnCheck,
		challenge.OnOwnBlunder, challenge.OnPlayerBlunder, challenge.OnWin, challenge.OnLoss,
	} {
		tier.Lines[occasion] = []string{string(occasion) + " 1", string(occasion) + " 2", string(occasion) + " 3"}
	}
	return tier
}

// talk plays a game of weak moves, and returns the lines said and the length of the game at each.
func talk(t *testing.T, def challenge.Definition, seed challenge.Seed, reloading bool) (lines []string, plies []int) {
	session, err := challenge.NewSession(def, challenge.Ticket{Seed: seed})
	for random := seed.Rand(); err == nil; {
		for _, event := range session.Advance(time.Minute) {
			if event.Kind == challenge.Said {
				lines, plies = append(lines, event.Text), append(plies, len(session.Played()))
			}
		}
		if session.Outcome().Over() {
			return lines, plies
		}
		if reloading {
			if session, err = challenge.Resume(def, session.Record()); err != nil {
				break
			}
		}
		err = session.Try(challenge.Type(session.Actions()[random.IntN(len(session.Actions()))].Text))
	}
	t.Fatal(err)
	return nil, nil
}

func TestACharacterNeitherRepeatsNorChatters(t *testing.T) {
	def, greetings := chessgame.New(chessgame.WithTiers(olga())), map[string]bool{}
	for seed := range challenge.Seed(6) {
		lines, plies := talk(t, def, seed, false)
		reloaded, _ := talk(t, def, seed, true)
		equal(t, "after reloading at every move", reloaded, lines)
		equal(t, "different lines", len(slices.Compact(slices.Sorted(slices.Values(lines)))), len(lines))
		if length := plies[len(plies)-1]; len(lines) < 3 || len(lines) > 2+length/4 {
			t.Errorf("%d lines in %d plies: %q", len(lines), length, lines)
		}
		greetings[lines[0]] = true
	}
	equal(t, "the greeting varies", len(greetings) > 1, true)
}

func TestACharacterIsInTheViewAndThePGN(t *testing.T) {
	tier := olga()
	tier.Lines = map[challenge.Occasion][]string{challenge.OnGreeting: {"Sit down."}, challenge.OnWin: {"Next!"}}
	def := chessgame.New(chessgame.WithTiers(tier))
	session := on(t, def)
	session.SetTranslator(challenge.Reword(nil, map[challenge.MessageID]string{"chess.tier.master.greeting.1": "Setz dich."}))
	equal(t, "seat", *session.View().Play.Top, challenge.Seat{Name: "Olga", Side: challenge.Black, Rating: 1200, Portrait: "olga", Speech: "Setz dich.", Occasion: challenge.OnGreeting})
	equal(t, "event", session.Advance(0)[0].Text, "Setz dich.")
	session.SetTranslator(nil)
	move(t, session, 0, "resign")
	equal(t, "at the end", session.View().Play.Top.Speech, "Next!")
	contains(t, checkRecord(t, def, session), `[Black "Olga"]`)
	equal(t, "seats without a character", on(t, chessgame.New()).View().Play.Top, nil)
}

func TestAMovesEventHasItsTags(t *testing.T) {
	const fen = "3rk3/8/8/8/8/8/p7/R2QK3 w - -"
	for typed, want := range map[string]string{"Rxa2": "[capture]", "Qe2": "[check]", "Qd7": "[check blunder]", "Qd5": "[blunder]"} {
		event := play(t, on(t, chessgame.New(), "fen", fen), typed)[0]
		equal(t, typed, fmt.Sprint(event.Tags), want)
		equal(t, "practice", event.Practice, true)
	}
}

func TestAHostsEnginePaysAndVerifiesIfItHasAVersion(t *testing.T) {
	define := func(version string) challenge.Definition {
		tier := chessgame.Tiers()[3]
		tier.Engine, tier.EngineVersion = engine.New(engine.Level{Depth: 2}, nil), version
		return chessgame.New(chessgame.WithTiers(tier))
	}
	session := on(t, define("7"))
	play(t, session, "a3", "h3")
	checkRecord(t, define("7"), session)
	equal(t, "practice", session.Practice(), false)
	_, err := challenge.Verify(t.Context(), define("8"), session.Record().Ticket, session.Record())
	equal(t, "another version", errors.Is(err, challenge.ErrUnverifiable), true)
	equal(t, "without a version", on(t, define("")).Practice(), true)
}
