package chessgame_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/challengetest"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
)

func rival(id challenge.TierID, rating challenge.Rating) chessgame.Tier {
	name := strings.ToUpper(string(id))
	return chessgame.Tier{Variant: "microchess", Tier: challenge.Tier{ID: id, Label: name, Rating: rating, Lines: map[challenge.Occasion][]string{
		challenge.OnGreeting: {"I am " + name}, challenge.OnLoss: {name + " is sad"},
	}}}
}

// withSeries has five rivals, "quick", whom Qf8 mates and Qf7 stalemates, and the series as "s".
func withSeries(series chessgame.Tier) challenge.Definition {
	quick := rival("quick", 500)
	quick.Variant, quick.Position = "", "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"
	series.ID, series.Label, series.Win = "s", "The cup", challenge.Reward{"gold": 90}
	return chessgame.New(chessgame.WithTiers(series, quick, rival("a", 100), rival("b", 500), rival("c", 900), rival("d", 1300), rival("e", 1700)))
}

func beginSeries(t *testing.T, def challenge.Definition) *challenge.Session {
	t.Helper()
	s, err := challenge.NewSession(def, challenge.Ticket{ID: "t", Seed: 7, Assistance: challenge.CostlyHelp})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func typeAll(t *testing.T, s *challenge.Session, words string) {
	t.Helper()
	for word := range strings.FieldsSeq(words) {
		if err := s.Try(challenge.Type(word)); err != nil {
			t.Fatalf("%s: %v", word, err)
		}
	}
}

func verified(t *testing.T, def challenge.Definition, s *challenge.Session) challenge.Verdict {
	t.Helper()
	record := s.Record()
	verdict, err := challenge.Verify(t.Context(), def, record.Ticket, record)
	if err != nil {
		t.Fatal(err)
	}
	return verdict
}

var threeQuick = []challenge.TierID{"quick", "quick", "quick"}

func TestRoundsEndAsSoonAsTheyAreDecided(t *testing.T) {
	for _, tc := range []struct {
		needed int
		words  string
		want   challenge.Result
	}{
		{0, "Qf8 next Qf8", challenge.Win},
		{0, "Qf8 next resign next Qf8", challenge.Win},
		{0, "Qf7 next Qf7 next Qf8", challenge.Win},
		{0, "Qf8 next resign next Qf7", challenge.Draw},
		{0, "resign next Qf7 next Qf8", challenge.Draw},
		{0, "resign next Qf7 next Qf7", challenge.Loss},
		{0, "resign next resign", challenge.Loss},
		{2, "Qf8 next resign next Qf7", challenge.Loss},
		{0, "Qf8 resign", challenge.Forfeit},
		{3, "Qf8 next Qf7", challenge.Loss},
		{3, "Qf8 next Qf8", challenge.Ongoing},
	} {
		def := withSeries(chessgame.Tier{Rounds: threeQuick, Needed: tc.needed})
		s := beginSeries(t, def)
		typeAll(t, s, tc.words)
		if verdict := verified(t, def, s); verdict.Outcome.Result != tc.want || (verdict.Reward["gold"] == 90) != (tc.want == challenge.Win) {
			t.Errorf("%s, needing %d: %q pays %v", tc.words, tc.needed, verdict.Outcome.Result, verdict.Reward)
		}
	}
}

func TestTheHigherScoreWinsAMatchOfTwoGames(t *testing.T) {
	for words, want := range map[string]challenge.Result{
		"Qf8 next Qf7": challenge.Win, "Qf7 next Qf8": challenge.Win, "resign next Qf8": challenge.Draw, "Qf7 next resign": challenge.Loss,
	} {
		def := withSeries(chessgame.Tier{Rounds: threeQuick[:2]})
		s := beginSeries(t, def)
		if goal := s.View().Play.Goal; !strings.Contains(goal, "you need 1½") {
			t.Errorf("the goal is %q", goal)
		}
		if typeAll(t, s, words); verified(t, def, s).Outcome.Result != want {
			t.Errorf("%s: %q", words, s.Outcome().Result)
		}
	}
}

func TestARoundWithoutAMoveIsNotRated(t *testing.T) {
	s := beginSeries(t, withSeries(chessgame.Tier{Rounds: []challenge.TierID{"a", "b", "c"}}))
	if typeAll(t, s, "resign next resign"); len(s.Outcome().Trials) > 0 {
		t.Errorf("these count: %v", s.Outcome().Trials)
	}
}

func TestEachRoundHasItsOpponentColourAndScore(t *testing.T) {
	s := beginSeries(t, withSeries(chessgame.Tier{Rounds: []challenge.TierID{"a", "b", "c"}, Needed: 1}))
	var seen []string
	for range 2 {
		play := s.View().Play
		seen = append(seen, fmt.Sprintf("%s, %s, %s, %s", play.Top.Name, play.Top.Speech, play.Bottom.Side, strings.Split(play.Goal, " · Check")[0]))
		typeAll(t, s, "resign next")
	}
	want := []string{"A, I am A, white, Round 1/3 · 0 : 0 · you need 1", "B, I am B, black, Round 2/3 · 0 : 1 · you need 1"}
	if !slices.Equal(seen, want) {
		t.Errorf("got %q", seen)
	}
}

func TestAFinishedRoundCannotBeTakenBack(t *testing.T) {
	s := beginSeries(t, withSeries(chessgame.Tier{Rounds: threeQuick}))
	for _, words := range []string{"Qf7", "next"} {
		if typeAll(t, s, words); !errors.Is(s.Try(challenge.Press(challenge.Undo)), challenge.ErrNotNow) {
			t.Errorf("after %s, the draw was taken back", words)
		}
	}
}

func TestTimeLosesOneRoundAndStandsBetweenThem(t *testing.T) {
	def := withSeries(chessgame.Tier{Rounds: []challenge.TierID{"a", "a", "a"}, Clock: "1+0", Side: challenge.White})
	s := beginSeries(t, def)
	s.Advance(72 * time.Hour)
	if play := s.View().Play; play.Status != "Round lost" || play.Bottom.Clock.Running {
		t.Fatalf("after three days: %q, with the clock %+v", play.Status, play.Bottom.Clock)
	}
	if typeAll(t, s, "next"); s.View().Play.Bottom.Clock.Text != "1:00" {
		t.Errorf("the second round begins with %s", s.View().Play.Bottom.Clock.Text)
	}
	if s.Advance(time.Minute); verified(t, def, s).Outcome.Result != challenge.Loss {
		t.Error("two flags are no loss")
	}
	if retry, err := s.Retry("again"); err != nil || len(retry.Actions()) == 0 {
		t.Errorf("trying again: %v", err)
	}
}

// playTournament takes hints in the rounds given, resigns the others, and reloads after every step.
func playTournament(t *testing.T, def challenge.Definition, tried ...int) *challenge.Session {
	t.Helper()
	s := beginSeries(t, def)
	for round := 0; !s.Outcome().Over(); {
		actions := s.Actions()
		switch wait, due := s.Wait(); {
		case due:
			s.Advance(wait)
		case actions[0].To == "":
			if typeAll(t, s, actions[0].Text); actions[0].Label == "Play" {
				round++
			}
		case slices.Contains(tried, round):
			typeAll(t, s, "hint hint")
			events := s.Advance(0)
			typeAll(t, s, events[len(events)-1].Action)
		default:
			typeAll(t, s, "resign")
		}
		var err error
		if s, err = challenge.Resume(def, s.Record()); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

func TestInATournamentAllPlayAllOnce(t *testing.T) {
	for rivals := 1; rivals <= 5; rivals++ {
		def := withSeries(chessgame.Tier{Tournament: []challenge.TierID{"a", "b", "c", "d", "e"}[:rivals]})
		s := playTournament(t, def)
		if verdict := verified(t, def, s); verdict.Place != rivals+1 || verdict.Outcome.Result != challenge.Loss || len(verdict.Reward) > 0 {
			t.Errorf("resigning against %d rivals: %+v", rivals, verdict)
		}
		if rows := s.View().Play.Panels[0].Lines; rows[rivals] != fmt.Sprintf("%d. You: 0/%d", rivals+1, rivals) {
			t.Errorf("a tie-break that decides nothing is not shown, but the table is %q", rows)
		}
		var text strings.Builder
		if err := chessgame.WritePGN(&text, s.Record()); err != nil {
			t.Fatal(err)
		}
		met, whites := map[[2]string]int{}, map[string]int{}
		for game, err := range pgn.Read(strings.NewReader(text.String())) {
			if err != nil || game.Result == pgn.Unfinished || game.Tag("Event") != "The cup" {
				t.Fatalf("%v in\n%s", err, &text)
			}
			white, black := game.Tag("White"), game.Tag("Black")
			met[[2]string{min(white, black), max(white, black)}]++
			whites[white]++
		}
		if games := strings.Count(text.String(), "[Event "); len(met) != rivals*(rivals+1)/2 || games != len(met) {
			t.Errorf("%d rivals played %v", rivals, met)
		}
		for name, count := range whites {
			if count > (rivals+1)/2 {
				t.Errorf("among %d rivals, %s had White %d times", rivals, name, count)
			}
		}
	}
}

func TestAPlacePaysItsPrize(t *testing.T) {
	cup := chessgame.Tier{Tournament: []challenge.TierID{"a", "b", "c"}}
	cup.Prizes, cup.Help = []challenge.Reward{{"cup": 1}, {"cup": 2}, {"cup": 3}}, &challenge.Help{Hints: 999}
	def := withSeries(cup)
	s := playTournament(t, def, 1, 2)
	verdict, play := verified(t, def, s), s.View().Play
	if verdict.Place > 3 || verdict.Reward["cup"] != int64(verdict.Place) || verdict.Outcome.Result == challenge.Loss || s.Reward()["cup"] != int64(verdict.Place) {
		t.Fatalf("%+v after %q", verdict, play.Panels[0].Lines)
	}
	if row := play.Panels[0].Lines[verdict.Place-1]; !strings.Contains(row, "You") {
		t.Errorf("the row of place %d is %q", verdict.Place, row)
	}

	record := s.Record()
	at := slices.IndexFunc(record.Actions, func(action string) bool { return strings.HasPrefix(action, "others ") })
	record.Actions, record.Result, record.Reason = append(record.Actions[:at], "others concede"), "", ""
	if _, err := challenge.Verify(t.Context(), def, record.Ticket, record); !errors.Is(err, challenge.ErrAltered) {
		t.Errorf("a rival's game was thrown: %v", err)
	}
}

func TestASeriesKeepsTheContract(t *testing.T) {
	for _, series := range []chessgame.Tier{{Rounds: []challenge.TierID{"a", "quick", "b"}}, {Tournament: []challenge.TierID{"a", "b"}}} {
		alone := challenge.Customize(withSeries(series), func(info *challenge.Info) { info.Tiers = info.Tiers[:1] })
		if err := challengetest.Check(alone, challengetest.Config{Playouts: 2}); err != nil {
			t.Error(err)
		}
	}
}
