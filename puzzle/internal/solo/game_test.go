package solo_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/puzzle/coins"
	"github.com/intermezzo/intermezzo/puzzle/internal/solo"
	"github.com/intermezzo/intermezzo/puzzle/solitaire"
)

func setupOf(deal solo.Deal) challenge.Setup {
	data, _ := json.Marshal(deal)
	return challenge.Setup{Data: data}
}

func start(tb testing.TB, def challenge.Definition, deal solo.Deal) challenge.Game {
	tb.Helper()
	game, err := def.Start(setupOf(deal))
	if err != nil {
		tb.Fatal(err)
	}
	return game
}

func play(tb testing.TB, game challenge.Game, actions ...string) {
	tb.Helper()
	for _, action := range actions {
		if _, err := game.Apply(action); err != nil {
			tb.Fatal(err)
		}
	}
}

var (
	yard  = solo.Deal{Diagram: "...n/*.../..../R$.$", Moves: 3}
	stone = solo.Deal{Diagram: "..../..N./.P../B..R", Moves: 3}
)

func TestTypedMovesAreReadOrExplained(t *testing.T) {
	for _, c := range []struct {
		def         challenge.Definition
		deal        solo.Deal
		typed, want string
	}{
		{coins.New(), yard, "A1-B1", "a1b1"},
		{coins.New(), yard, "Rxb1", "a1b1"},
		{coins.New(), yard, "a2", "a1a2"},
		{coins.New(), yard, "b2", "The rook on a1 cannot move to b2. A rook slides any distance in a straight line."},
		{coins.New(), yard, "a4", "The wall on a3 is in the way."},
		{coins.New(), yard, "d1", "The coin on b1 is in the way. Land on it first."},
		{coins.New(), solo.Deal{Diagram: "...n/..../R.../...$", Moves: 3}, "c2", "The knight on d4 guards c2, and would capture you there."},
		{coins.New(), yard, "h8", "Name a piece's square"},
		{coins.New(), yard, "é", "Name a piece's square"},
		{solitaire.New(), stone, "bxb2", "a1b2"},
		{solitaire.New(), stone, "a1c3", "The pawn on b2 is in the way."},
		{solitaire.New(), stone, "d1d2", "Every move must capture, and there is no piece on d2."},
		{solitaire.New(), stone, "b2a1", "The pawn on b2 cannot move to a1. A pawn captures"},
	} {
		got, err := start(t, c.def, c.deal).(challenge.Interpreter).Interpret(c.typed)
		if err != nil {
			got = challenge.MessageOf(err).String()
		}
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%q gives %q, want %q", c.typed, got, c.want)
		}
	}
}

func TestTakingAGuardFreesItsSquares(t *testing.T) {
	game := start(t, coins.New(), solo.Deal{Diagram: ".p.Q/$.../..../....", Moves: 2})
	play(t, game, "d4b4", "b4a3")
	if game.Outcome().Result != challenge.Win {
		t.Error(game.Outcome())
	}
}

func TestADeadEndIsSaidAndWaitsForThePlayer(t *testing.T) {
	game := start(t, coins.New(), yard)
	play(t, game, "a1a2", "a2a1")
	if scene := game.Scene(); game.Outcome().Over() || scene.Explanation != "There are more coins than moves left." {
		t.Fatalf("%v: %q", game.Outcome(), scene.Explanation)
	}
	if _, err := game.(challenge.Hinter).Hint(0); !errors.Is(err, challenge.ErrNotNow) {
		t.Errorf("a hint gives %v", err)
	}
	if play(t, game, game.Actions()[0].Text); game.Outcome().Result != challenge.Loss {
		t.Error(game.Outcome())
	}
}

func TestBadDealsAreRefused(t *testing.T) {
	for _, deal := range []solo.Deal{
		{}, {Diagram: "R$./.../..", Moves: 1}, {Diagram: "R$./.../..k", Moves: 1}, {Diagram: "R$./.../é.", Moves: 1},
		{Diagram: "R../.../...", Moves: 1}, {Diagram: "R$./.../...", Moves: 0}, {Diagram: "R$./.../...", Moves: 1 << 30},
		{Diagram: "RRRR/RRRR/R$..", Moves: 1}, {Diagram: strings.Repeat("R$./", 1000), Moves: 1},
	} {
		if _, err := coins.New().Start(setupOf(deal)); !errors.Is(err, challenge.ErrBadSetup) {
			t.Errorf("%.30q in %d: %v", deal.Diagram, deal.Moves, err)
		}
	}
}

// win plays a ticket by the solver's moves, after taking so many back.
func win(t *testing.T, def challenge.Definition, ticket challenge.Ticket, undos int) challenge.Record {
	t.Helper()
	session, err := challenge.NewSession(def, ticket)
	if err != nil {
		t.Fatal(err)
	}
	for range undos {
		if err := errors.Join(session.Try(challenge.Type(session.Actions()[0].Text)), session.Try(challenge.Press(challenge.Undo))); err != nil {
			t.Fatal(err)
		}
	}
	for game, _ := def.Start(session.Record().Setup); !game.Outcome().Over(); {
		hint, _ := game.(challenge.Hinter).Hint(0)
		play(t, game, hint.Text)
		if err := session.Try(challenge.Type(hint.Text)); err != nil {
			t.Fatal(err)
		}
	}
	return session.Record()
}

func TestOnlyCountedUndosKeepTheReward(t *testing.T) {
	for _, kind := range kinds {
		for tier, free := range map[challenge.TierID]int{challenge.Novice: 1, challenge.Master: 0} {
			for undos := range 3 {
				ticket := challenge.Ticket{ID: "t", Tier: tier, Seed: 5, Assistance: challenge.CostlyHelp}
				verdict, err := challenge.Verify(t.Context(), kind, ticket, win(t, kind, ticket, undos))
				if pays := len(verdict.Reward) > 0; err != nil || pays != (undos <= free) {
					t.Errorf("%s at %s after %d undos: %v, %v", kind.About.ID, tier, undos, verdict, err)
				}
			}
		}
	}
}

func TestADayIsTheSameForEveryoneAndPaysOnce(t *testing.T) {
	for _, def := range []challenge.Definition{coins.Daily(), solitaire.Daily()} {
		first := win(t, def, challenge.Ticket{ID: "a", Seed: 1, Date: "2027-01-01"}, 0).Setup
		again := win(t, def, challenge.Ticket{ID: "b", Seed: 2, Date: "2027-01-01", Memory: first.NextMemory}, 0).Setup
		next := win(t, def, challenge.Ticket{ID: "c", Seed: 1, Date: "2027-01-02", Memory: first.NextMemory}, 0).Setup
		if first.Practice || !again.Practice || next.Practice || string(first.Data) != string(again.Data) || string(first.Data) == string(next.Data) {
			t.Errorf("%s: %+v, then %+v, then %+v", def.Info().ID, first, again, next)
		}
	}
}
