package chessgame_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
)

func TestATierWhoseLevelWasChangedPlaysByIt(t *testing.T) {
	changed := chessgame.Tiers()[3]
	changed.Level.Depth = 2
	made := chessgame.Tier{Tier: challenge.Tier{ID: challenge.Master, Label: "Ours"}, Level: changed.Level}
	var games [3][]string
	for i, tier := range []chessgame.Tier{changed, made, chessgame.Tiers()[3]} {
		session := on(t, chessgame.New(chessgame.WithTiers(tier)))
		play(t, session, "a3", "h3", "Ra2", "Rh2")
		games[i] = session.Played()
	}
	equal(t, "as a tier made from that level", games[0], games[1])
	equal(t, "as the usual tier", slices.Equal(games[0], games[2]), false)
}

const hopelessStart = "6k1/5ppp/8/8/8/8/5PPP/QRR3K1 w - - 0 40"

// shuffle makes eight idle moves for White, or fewer if the game ends.
func shuffle(t *testing.T, session *challenge.Session) {
	t.Helper()
	for _, text := range []string{"h3", "Kh2", "Kh1", "Kg1", "f3", "Kf2", "Kf1", "Kg1"} {
		if !session.Outcome().Over() {
			move(t, session, 0, text)
		}
	}
}

func TestTheOpponentResignsForWhatItHasLostUnlessToldNever(t *testing.T) {
	// In place of the computer's own first move, Black puts its queen where it is taken.
	resigned := func(options ...string) bool {
		record := on(t, chessgame.New(), append(options, "fen", "3q2k1/5pp1/7p/8/8/8/5PPP/3Q2K1 b - - 0 40", "color", "white")...).Record()
		record.Actions = []string{"d8d2"}
		session, err := challenge.Resume(chessgame.New(), record)
		if err != nil {
			t.Fatal(err)
		}
		move(t, session, 0, "Qxd2")
		if shuffle(t, session); session.Outcome().Over() {
			equal(t, "outcome", session.Outcome(), challenge.Outcome{Result: challenge.Win, Reason: challenge.Resignation, Summary: "Your opponent resigns."})
		}
		return session.Outcome().Over()
	}
	equal(t, "by default", resigned(), true)
	equal(t, "never", resigned("resigning", "never"), false)

	session := on(t, chessgame.New(), "fen", hopelessStart)
	shuffle(t, session)
	equal(t, "where the task is to mate it", session.Outcome().Over(), false)
}

func TestAPersonPausesLessOnARecapture(t *testing.T) {
	longest := func(fen, typed string) (wait time.Duration) {
		for seed := range challenge.Seed(50) {
			session, err := challenge.NewSession(chessgame.New(), challenge.Ticket{Seed: seed, Options: challenge.Options{chessgame.FENOption: fen}})
			if err = errors.Join(err, session.Try(challenge.Type(typed))); err != nil {
				t.Fatal(err)
			}
			pause, _ := session.Wait()
			if wait = max(wait, pause); pause < 1500*time.Millisecond || pause > 6*time.Second {
				t.Fatalf("a pause of %v", pause)
			}
		}
		return wait
	}
	const middlegame = "r2q1rk1/pp2bppp/2n1bn2/2ppp1B1/2PPP3/2N2N2/PP2BPPP/R2Q1RK1 w - - 0 20"
	if obvious, hard := longest(middlegame, "Bxf6"), longest(middlegame, "h3"); obvious+time.Second > hard {
		t.Errorf("%v for a recapture, and %v in a tense position", obvious, hard)
	}
}

func TestAStyleChangesTheVersionButNotTheHints(t *testing.T) {
	styled := chessgame.Tiers()[3]
	styled.Style = human.Style{Attack: 100, Opening: "1. h4"}
	def := chessgame.New(chessgame.WithTiers(styled))
	plain, session := on(t, chessgame.New()), on(t, def)
	play(t, plain, "hint")
	play(t, session, "hint")
	equal(t, "hint", session.View().Play.Hint, plain.View().Play.Hint)
	_, err := challenge.Verify(t.Context(), def, plain.Record().Ticket, plain.Record())
	equal(t, "unverifiable", errors.Is(err, challenge.ErrUnverifiable), true)
}

func TestAnImpossibleOpponentIsRefused(t *testing.T) {
	tier := chessgame.Tier{Tier: challenge.Tier{ID: "ours", Label: "Ours", Rating: 3000}}
	_, err := challenge.NewSession(chessgame.New(chessgame.WithTiers(tier)), challenge.Ticket{})
	equal(t, "too strong", errors.Is(err, challenge.ErrBadDefinition), true)
	tier.Level = engine.Level{Depth: 2}
	_, err = challenge.NewSession(chessgame.New(chessgame.WithTiers(tier)), challenge.Ticket{})
	equal(t, "with a level, the rating is a label", err, nil)
}
