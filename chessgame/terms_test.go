package chessgame_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/challengetest"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
	"github.com/intermezzo/intermezzo/microchess"
)

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// on starts a game against the Master with options given as names and values.
func on(t *testing.T, def challenge.Definition, pairs ...string) *challenge.Session {
	t.Helper()
	ticket := challenge.Ticket{Tier: challenge.Master, Options: challenge.Options{}, Assistance: challenge.CostlyHelp, Date: "2026-12-31"}
	for pair := range slices.Chunk(pairs, 2) {
		ticket.Options[challenge.OptionID(pair[0])] = pair[1]
	}
	session, err := challenge.NewSession(def, ticket)
	if err != nil {
		t.Fatal(err)
	}
	return session
}

// move thinks for so long, plays, and skips the opponent's pause.
func move(t *testing.T, session *challenge.Session, thinking time.Duration, text string) {
	t.Helper()
	session.Advance(thinking)
	if err := session.Try(challenge.Type(text)); err != nil {
		t.Fatal(err)
	}
	for wait, ok := session.Wait(); ok; wait, ok = session.Wait() {
		session.Advance(wait)
	}
}

// checkRecord verifies and resumes the game, and returns its PGN.
func checkRecord(t *testing.T, def challenge.Definition, session *challenge.Session) string {
	t.Helper()
	record := session.Record()
	verdict, err := challenge.Verify(t.Context(), def, record.Ticket, record)
	resumed, resumeErr := challenge.Resume(def, record)
	game, _, pgnErr := chessgame.PGN(record)
	var text strings.Builder
	if err := errors.Join(err, resumeErr, pgnErr, pgn.Write(&text, game)); err != nil {
		t.Fatal(err)
	}
	equal(t, "verdict", verdict.Outcome, session.Outcome())
	equal(t, "resumed record", resumed.Record(), record)
	equal(t, "resumed seats", []*challenge.Seat{resumed.View().Play.Top, resumed.View().Play.Bottom}, []*challenge.Seat{session.View().Play.Top, session.View().Play.Bottom})
	return text.String()
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%s is missing from\n%s", part, text)
		}
	}
}

func TestAClockCountsAndItsFlagFalls(t *testing.T) {
	session := on(t, chessgame.New(), "clock", "1+2")
	move(t, session, 10500*time.Millisecond, "e4")
	equal(t, "clock", *session.View().Play.Bottom.Clock, challenge.ClockView{Text: "0:52", Left: 51_500, Running: true})
	move(t, session, 20*time.Second, "hint")
	move(t, session, 5*time.Second, "a3")
	equal(t, "after a hint", session.View().Play.Bottom.Clock.Left, 28_500)
	move(t, session, time.Second, "undo")
	equal(t, "after an undo", session.View().Play.Bottom.Clock.Left, 51_500)

	session.Advance(51_499 * time.Millisecond)
	equal(t, "low", *session.View().Play.Bottom.Clock, challenge.ClockView{Text: "0:01", Left: 1, Running: true, Low: true})
	checkRecord(t, chessgame.New(), session)
	session.Advance(time.Millisecond)
	equal(t, "end", [3]string{string(session.Outcome().Result), string(session.Outcome().Reason), session.View().Play.Bottom.Clock.Text}, [3]string{"loss", "timeout", "0:00"})
	contains(t, checkRecord(t, chessgame.New(), session), `[TimeControl "60+2"]`, `[Termination "time forfeit"]`, `[Date "2026.12.31"]`, "[%clk 0:00:51]", "0-1")
}

func TestOneLongStepOnAClockEqualsManyShortOnes(t *testing.T) {
	long, short := on(t, chessgame.New(), "clock", "0.5", "color", "black"), on(t, chessgame.New(), "clock", "0.5", "color", "black")
	long.Advance(40 * time.Second)
	for range 3000 {
		short.Advance(40 * time.Second / 3000)
	}
	equal(t, "record", short.Record(), long.Record())
	equal(t, "actions", len(long.Record().Actions), 2)
}

func TestAFallenFlagDrawsWhenTheOtherSideCannotMate(t *testing.T) {
	for fen, want := range map[string]challenge.Result{
		"4k3/8/8/8/8/8/8/R3K3":    challenge.Draw,
		"4k3/p7/8/8/8/8/8/Q3K3":   challenge.Loss,
		"1n2k3/8/8/8/8/8/8/Q3K3":  challenge.Draw,
		"1n2k3/8/8/8/8/8/8/R3K3":  challenge.Loss,
		"1nn1k3/8/8/8/8/8/8/Q3K3": challenge.Loss,
		"2b1k3/8/8/8/8/8/8/R3K3":  challenge.Draw,
		"2b1k3/8/8/8/8/8/P7/4K3":  challenge.Loss,
		"2b1k3/8/8/8/8/8/8/2B1K3": challenge.Loss,
		// The only move takes the last piece; or it need not.
		"7k/8/8/8/8/8/1q6/K7": challenge.Draw,
		"7k/8/8/8/8/8/8/Kr6":  challenge.Loss,
		// The pawns are locked; and with bishops that meet nothing; but not with a gap, a knight or a move to spare.
		"4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/4K3": challenge.Draw,
		"2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3":    challenge.Draw,
		"4k3/8/8/1p1p1p2/1P1P1P2/8/8/4K3":          challenge.Loss,
		"1n2k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3":      challenge.Loss,
		"4k3/p7/8/1p1p1p1p/1P1P1P1P/8/8/4K3":       challenge.Loss,
	} {
		session := on(t, chessgame.New(), "clock", "1", "fen", fen+" w - -")
		session.Advance(time.Minute)
		equal(t, fen, session.Outcome().Result, want)
	}
}

func TestTheTimeControlTagHasPositiveWholeSeconds(t *testing.T) {
	for clock, want := range map[string]string{"5+0": "300", "3+2": "180+2", "0.51+1.6": "31+2", "0.001+0.001": "1", "1440+86400": "86400+86400"} {
		contains(t, checkRecord(t, chessgame.New(), on(t, chessgame.New(), "clock", clock)), `[TimeControl "`+want+`"]`)
	}
}

func TestNoDrawIsAgreedBeforeBothSidesHaveMoved(t *testing.T) {
	session := on(t, chessgame.New(), "players", "two", "draw-offers", "allowed")
	for _, text := range []string{"e4", "e5"} {
		equal(t, "before "+text, challenge.MessageOf(session.Try(challenge.Type("draw"))).ID, "draw.too-early")
		move(t, session, 0, text)
	}
	play(t, session, "draw", "Nf3", "draw")
	equal(t, "afterwards", session.Outcome().Reason, chessgame.Agreement)
}

func TestForgedTimesAreCaught(t *testing.T) {
	session := on(t, chessgame.New(), "clock", "1")
	move(t, session, time.Second, "e4")
	for name, forge := range map[string]func(*challenge.Record){
		"a move after the flag": func(r *challenge.Record) { r.Times[0] = 60_000 },
		"time gained":           func(r *challenge.Record) { r.Times[0] = -1 },
		"no times":              func(r *challenge.Record) { r.Times = nil },
		"no clock":              func(r *challenge.Record) { r.Setup.Clock = challenge.TimeControl{} },
		"the opponent's flag": func(r *challenge.Record) {
			r.Actions[1], r.Times[1], r.Result, r.Reason = "timeout", 60_000, challenge.Win, challenge.Timeout
		},
		"the opponent's resignation": func(r *challenge.Record) {
			r.Actions[1], r.Result, r.Reason = "concede", challenge.Win, challenge.Resignation
		},
	} {
		record := session.Record()
		forge(&record)
		if _, err := challenge.Verify(t.Context(), chessgame.New(), record.Ticket, record); !errors.Is(err, challenge.ErrAltered) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestTheOpponentsPausesFitItsClock(t *testing.T) {
	for _, clock := range []string{"3+0", "0.1+0"} {
		session := on(t, chessgame.New(), "clock", clock)
		for !session.Outcome().Over() {
			move(t, session, 0, session.Actions()[len(session.Played())%len(session.Actions())].Text)
		}
		if left := session.View().Play.Top.Clock.Left; left <= 0 || left == session.Record().Setup.Clock.Base {
			t.Errorf("%s: %d ms are left", clock, left)
		}
	}
}

func TestTheComputerAnswersADrawOfferByPositionAndMoveNumber(t *testing.T) {
	for fen, want := range map[string]challenge.Reason{
		"r3k3/p7/8/8/8/8/P7/R3K3 w - - 0 28": "",
		"r3k3/p7/8/8/8/8/P7/R3K3 w - - 0 29": chessgame.Agreement,
		"4k3/p7/8/8/8/8/P7/R3K3 w - - 0 29":  chessgame.Agreement,
		"r3k3/p7/8/8/8/8/P7/4K3 w - - 0 60":  "",
	} {
		session := on(t, chessgame.New(), "draw-offers", "allowed", "fen", fen)
		move(t, session, 0, "Kd2")
		move(t, session, 0, "Draw")
		equal(t, fen, session.Outcome().Reason, want)
		equal(t, "drawn in the PGN", strings.Contains(checkRecord(t, chessgame.New(), session), "1/2-1/2"), want != "")
	}
}

func TestADrawCannotBeOfferedAtEveryMove(t *testing.T) {
	equal(t, "without the option", challenge.MessageOf(on(t, chessgame.New()).Try(challenge.Type("draw"))).ID, "draw.off")
	session := on(t, chessgame.New(), "draw-offers", "allowed")
	move(t, session, 0, "e4")
	move(t, session, 0, session.View().Play.Buttons[0].Text)
	equal(t, "status", session.View().Play.Status, "Too early for a draw. Ask from move 30")
	for range 5 {
		equal(t, "again", challenge.MessageOf(session.Try(challenge.Type("draw"))).ID, "draw.too-soon")
		move(t, session, 0, session.Actions()[0].Text)
	}
	equal(t, "buttons after five moves", len(session.View().Play.Buttons), 1)
}

func TestAnUndoGoesPastADrawOffer(t *testing.T) {
	session := on(t, chessgame.New(), "draw-offers", "allowed", "clock", "3+2")
	for _, text := range []string{"e4", "draw", "undo", "d4", "a3", "draw", "undo", "undo", "c4"} {
		move(t, session, time.Second, text)
	}
	equal(t, "the first move that stands", session.Played()[0], "c2c4")
	checkRecord(t, chessgame.New(), session)
}

func TestADrawOfferIsNoStepOfAFinishedGame(t *testing.T) {
	session := on(t, chessgame.New(), "players", "two", "draw-offers", "allowed")
	for _, text := range []string{"e4", "e5", "draw", "Nf3", "draw"} {
		move(t, session, 0, text)
	}
	equal(t, "the last move's step", session.View().Play.Moves[2].Step, 3)
	for step, mover := range slices.Backward([]challenge.Side{challenge.White, challenge.Black, challenge.White}) {
		if err := session.Try(challenge.Press(challenge.Left)); err != nil {
			t.Fatal(err)
		}
		play := session.View().Play
		equal(t, "step and steps", [2]int{play.End.Step, play.End.Steps}, [2]int{step, 3})
		equal(t, "the side to move", play.Mover, mover)
	}
}

func TestTwoPlayers(t *testing.T) {
	session := on(t, chessgame.New(), "players", "two-turning", "white", `Ann "A"`, "clock", "5")
	move(t, session, time.Second, "f3")
	play := session.View().Play
	equal(t, "Black at the bottom", [3]string{string(play.Grid.Cells[0].ID), play.Bottom.Name, play.Top.Name}, [3]string{"h1", "Black", `Ann "A"`})
	for _, text := range []string{"e5", "g4", "Qh4"} {
		move(t, session, time.Second, text)
	}
	end := session.View().Play.End
	equal(t, "end", []string{end.Title, end.Lines[0], end.Reward, string(end.Winner)}, []string{"Black wins", "White is checkmated.", "", "black"})
	contains(t, checkRecord(t, chessgame.New(), session), `[White "Ann \"A\""]`, `[Black "Black"]`, "0-1")

	for want, texts := range map[string][]string{"1-0": {"d3", "resign"}, "1/2-1/2": {"d3", "a3", "draw", "Kd2", "draw"}, `"*"`: {"d3", "a3", "draw", "Kd2", "Ka4", "draw"}} {
		session = on(t, microchess.New(), "players", "two", "draw-offers", "allowed")
		for _, text := range texts {
			move(t, session, 0, text)
		}
		contains(t, checkRecord(t, microchess.New(), session), want)
	}
}

func TestEveryTermKeepsTheContract(t *testing.T) {
	offers := challenge.Customize(microchess.New(chessgame.WithClocks("600+5"), chessgame.WithTwoPlayers()), func(info *challenge.Info) {
		info.Options = append(info.Options, challenge.Option{ID: "draw-offers", Values: []challenge.OptionValue{{Value: "allowed"}}})
		info.Tiers = info.Tiers[3:]
	})
	if err := challengetest.Check(offers, challengetest.Config{Playouts: 6}); err != nil {
		t.Fatal(err)
	}
}
