package chessgame_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

func start(t *testing.T, def challenge.Definition, fen, color string) *challenge.Session {
	t.Helper()
	session, err := challenge.NewSession(def, challenge.Ticket{
		Tier: challenge.Master, Options: challenge.Options{chessgame.FENOption: fen, chessgame.ColorOption: color},
	})
	if err != nil {
		t.Fatal(err)
	}
	return session
}

// play makes the moves, each followed by the reply, and returns the events.
func play(t *testing.T, session *challenge.Session, moves ...string) []challenge.Event {
	t.Helper()
	events := session.Advance(time.Minute)
	for _, move := range moves {
		if err := session.Try(challenge.Type(move)); err != nil {
			t.Fatal(err)
		}
		events = append(events, session.Advance(time.Minute)...)
	}
	return events
}

func TestEndings(t *testing.T) {
	for name, tc := range map[string]struct {
		fen    string
		moves  []string
		result challenge.Result
		reason challenge.Reason
		title  string
	}{
		"the player mates":        {"6k1/5ppp/8/8/8/8/8/R5K1 w - -", []string{"Ra8"}, challenge.Win, "checkmate", "VICTORY!"},
		"the computer mates":      {"r5k1/8/8/8/8/8/5PPP/6K1 b - -", nil, challenge.Loss, "checkmate", "DEFEAT"},
		"the player stalemates":   {"7k/8/6K1/8/8/8/8/5Q2 w - -", []string{"Qf7"}, challenge.Draw, "stalemate", "DRAW"},
		"the computer stalemates": {"K7/P1R5/3k4/8/8/8/8/8 b - -", nil, challenge.Draw, "stalemate", "DRAW"},
		"fifty moves":             {"4k3/8/8/8/8/8/8/R3K3 w - - 99 80", []string{"Ra2"}, challenge.Draw, "fifty-move", "DRAW"},
		"bare kings":              {"4k3/8/8/8/8/8/4r3/4K3 w - -", []string{"Kxe2"}, challenge.Draw, "insufficient-material", "DRAW"},
		"repetition": {
			"6k1/6p1/8/7Q/8/8/qr6/7K w - -", []string{"Qe8", "Qh5", "Qe8", "Qh5"}, challenge.Draw, "repetition", "DRAW",
		},
	} {
		session := start(t, chessgame.New(), tc.fen, "white")
		play(t, session, tc.moves...)
		end := session.View().Play.End
		if end == nil || end.Result != tc.result || end.Reason != tc.reason || end.Title != tc.title {
			t.Errorf("%s: %+v after %v", name, end, session.Played())
		}
	}
}

func TestEventsSayWhatMoved(t *testing.T) {
	for _, tc := range []struct {
		fen, move string
		want      []string
	}{
		{"4k3/8/8/8/8/8/8/4K2R w K -", "0-0", []string{"K e1>g1 ", "R h1>f1 "}},
		{"4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", []string{"P e5>d6 ", "p d5> "}},
		{"1r2k3/P6p/8/8/8/8/8/4K3 w - -", "axb8=N", []string{"P a7>b8 N", "r b8> "}},
	} {
		var got []string
		for _, m := range play(t, start(t, chessgame.New(), tc.fen, "white"), tc.move)[0].Motions {
			got = append(got, fmt.Sprintf("%s %s>%s %s", m.Piece.Letter, m.From, m.To, m.Becomes.Letter))
		}
		if diff := cmp.Diff(tc.want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", tc.move, diff)
		}
	}
}

func TestPanelsShowCapturesAndHistory(t *testing.T) {
	session := start(t, chessgame.New(), "3r2k1/3r1ppp/8/8/8/8/5PPP/1N1RK3 b - - 0 20", "black")
	play(t, session, "Rxd1")
	want := []challenge.Panel{
		{ID: chessgame.CapturedPanel, Title: "Captured", Lines: []string{"You: ♖", "Foe: -"}},
		{ID: chessgame.MovesPanel, Title: "Moves", Lines: []string{"20... Rxd1+", "21. Ke2"}, Growing: true},
	}
	if diff := cmp.Diff(want, session.View().Play.Panels); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestThinkingDelayFollowsItsFormula(t *testing.T) {
	for _, tc := range []struct {
		fen, move   string
		least, most time.Duration
	}{
		{board.Chess.Start().FEN(), "e2e4", 1900 * time.Millisecond, 4400 * time.Millisecond},     // 20 replies
		{"4k3/8/8/8/8/8/8/R3K3 w - -", "a1a8", 1800 * time.Millisecond, 4500 * time.Millisecond},  // 3, in check
		{"4k3/8/8/8/8/8/p7/R3K3 w - -", "a1a2", 1900 * time.Millisecond, 4600 * time.Millisecond}, // 5, after a capture
	} {
		weakened := chessgame.New(chessgame.WithTiers(chessgame.Tier{Tier: chessgame.Tiers()[3].Tier, Level: engine.Master()}))
		game, err := weakened.Start(start(t, weakened, tc.fen, "white").Record().Setup)
		if err == nil {
			_, err = game.Apply(tc.move)
		}
		if err != nil {
			t.Fatal(err)
		}
		var waits []time.Duration
		for seed := range challenge.Seed(3000) {
			step, _ := game.Next(seed)
			waits = append(waits, step.Wait)
		}
		const slack = 80 * time.Millisecond
		least, most := slices.Min(waits), slices.Max(waits)
		if least < tc.least || least > tc.least+slack || most > tc.most || most < tc.most-slack {
			t.Errorf("after %s the wait is %v to %v, want %v to %v", tc.move, least, most, tc.least, tc.most)
		}
	}
}

type brokenEngine struct{}

func (brokenEngine) BestMove(context.Context, engine.Request) (board.Move, error) {
	return board.NoMove, errors.New("out of order")
}

func TestTheGameOutlivesItsEngine(t *testing.T) {
	session := start(t, chessgame.New(chessgame.WithEngine(brokenEngine{})), "4k3/8/8/3r4/8/8/8/3QK3 w - -", "white")
	events := play(t, session, "Qh5")
	if !slices.Equal(session.Played(), []string{"d1h5", "d5h5"}) || events[len(events)-1].Kind != challenge.Warning || !session.Record().Fallback {
		t.Errorf("played %v with events %+v", session.Played(), events)
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	for want, options := range map[error][]challenge.Options{
		challenge.ErrBadOption: {{"colour": "white"}, {chessgame.ColorOption: "red"}, {chessgame.SetupOption: "mirrored"}},
		board.ErrBadFEN:        {{chessgame.FENOption: ""}, {chessgame.FENOption: "8/8/8/8/8/8/8/8 w - -"}},
	} {
		for _, options := range options {
			if _, err := chessgame.New().Deal(challenge.Ticket{Options: options}); !errors.Is(err, want) {
				t.Errorf("%v: got %v, want %v", options, err, want)
			}
		}
	}
}

// A host adds a fifth tier with its own strength, label and reward.
func Example() {
	champion := chessgame.Tier{
		Tier:  challenge.Tier{ID: "champion", Label: "Champion", Win: challenge.Reward{challenge.Prestige: 10}},
		Level: engine.Level{Depth: 6},
	}
	chess := chessgame.New(chessgame.WithTiers(append(chessgame.Tiers(), champion)...))

	session, err := challenge.NewSession(chess, challenge.Ticket{Tier: "champion"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(session.View().Play.TierLabel, chess.Info().Tiers[4].Win)
	// Output: Champion +10 Prestige Ranks
}
