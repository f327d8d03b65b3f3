package challenge_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	. "github.com/intermezzo/intermezzo/challenge" //nolint:revive // the inputs read as a script
	"github.com/intermezzo/intermezzo/chessgame"
)

func TestCursorPlay(t *testing.T) {
	s := start(t, Ticket{})
	equal(t, "first cursor", s.View().Play.Cursor, "e2")
	send(t, s, presses(Down, Down, Down)...)
	equal(t, "cursor at the edge", s.View().Play.Cursor, "e1")
	send(t, s, presses(Up, Confirm)...)
	equal(t, "selected", marked(s, Selected), []CellID{"e2"})
	equal(t, "targets", marked(s, Target), []CellID{"e3", "e4"})
	send(t, s, presses(Up, Up, Confirm)...)
	equal(t, "played", s.Played(), []string{"e2e4"})
	equal(t, "last move", marked(s, LastMove), []CellID{"e2", "e4"})
}

func TestCursorFollowsTheBoardAsItIsDrawn(t *testing.T) {
	s := start(t, Ticket{Options: Options{chessgame.ColorOption: "black"}})
	equal(t, "top left", s.View().Play.Grid.Cells[0].ID, "h1")
	send(t, s, presses(Up, Right)...)
	equal(t, "cursor", s.View().Play.Cursor, "d6")
	send(t, s, presses(Flip, Up)...)
	equal(t, "top left after a flip", s.View().Play.Grid.Cells[0].ID, "a8")
	equal(t, "cursor after a flip", s.View().Play.Cursor, "d7")
}

func TestSelectionRules(t *testing.T) {
	s := start(t, Ticket{})
	for _, step := range []struct {
		why   string
		click CellID
		want  []CellID
	}{
		{"an empty square selects nothing", "e4", nil},
		{"nor does the opponent's piece", "e7", nil},
		{"a piece is selected", "g1", []CellID{"g1"}},
		{"an illegal target keeps it", "g4", []CellID{"g1"}},
		{"another piece takes over", "d2", []CellID{"d2"}},
		{"the same piece lets go", "d2", nil},
	} {
		equal(t, "refused", s.Try(Click(step.click)) != nil, step.click == "g4")
		equal(t, step.why, marked(s, Selected), step.want)
	}
}

func TestPromotionAsksWithTheQueenPreselected(t *testing.T) {
	s := start(t, from(promotion))
	send(t, s, Click("a7"), Click("a8"))
	dialog := s.View().Play.Dialog
	var labels []string
	for _, choice := range dialog.Choices {
		labels = append(labels, choice.Label)
	}
	equal(t, "choices", labels, []string{"Queen", "Rook", "Bishop", "Knight"})
	equal(t, "preselected", dialog.Selected, 0)
	send(t, s, Press(Cancel))
	equal(t, "played after Cancel", s.Played(), []string{})
	send(t, s, Click("a8"), Press(Right), Press(Confirm))
	equal(t, "played", s.Played(), []string{"a7a8r"})
}

func TestForfeitTakesTwoCancelsInARow(t *testing.T) {
	s := start(t, Ticket{})
	send(t, s, Click("e2"), Press(Cancel))
	equal(t, "pending after deselecting", s.View().Play.ForfeitPending, false)
	send(t, s, presses(Cancel, Other, Cancel)...)
	equal(t, "pending", s.View().Play.ForfeitPending, true)
	equal(t, "result", s.Outcome().Result, Ongoing)
	send(t, s, Press(Cancel))
	equal(t, "result", s.Outcome().Result, Forfeit)
	equal(t, "chess shows no overlay", s.Dismissed(), true)
}

func TestWhileTheOpponentThinksNoMoveIsPlayed(t *testing.T) {
	s := start(t, Ticket{})
	send(t, s, Type("e4"), Click("d2"), Click("d4"), Press(Left))
	equal(t, "played", s.Played(), []string{"e2e4"})
	equal(t, "cursor", s.View().Play.Cursor, "c4")
	if err := s.Try(Type("e5")); !errors.Is(err, ErrNotNow) {
		t.Errorf("moving for the opponent: %v", err)
	}
	send(t, s, presses(Cancel, Cancel, Cancel)...) // the first takes the premove back
	s.Advance(longWait)
	equal(t, "record", s.Record().Actions, []string{"e2e4", "resign"})
}

func TestEndOverlay(t *testing.T) {
	s := start(t, from(mateInOne))
	send(t, s, Type("Ra8"))
	s.Advance(399 * time.Millisecond)
	send(t, s, Press(Other))
	equal(t, "dismissed within 400 ms", s.Dismissed(), false)
	s.Advance(time.Millisecond)
	send(t, s, Press(Left))
	equal(t, "position one step back", s.View().Play.Facts[chessgame.PositionFact], mateInOne)
	send(t, s, Press(Right))
	equal(t, "check", marked(s, Check), []CellID{"g8"})
	equal(t, "dismissed by stepping", s.Dismissed(), false)
	equal(t, "reward", s.View().Play.End.Reward, "Practice game: no reward.")
	send(t, s, Press(Other))
	equal(t, "dismissed", s.Dismissed(), true)
}

func TestAssistance(t *testing.T) {
	for _, tc := range []struct {
		assistance        Assistance
		help              Control
		allowed, practice bool
	}{
		{Unassisted, Hint, false, false},
		{Unassisted, Undo, false, false},
		{FreeHints, Hint, true, false},
		{FreeHints, Undo, false, false},
		{CostlyHelp, Hint, true, true},
		{CostlyHelp, Undo, true, true},
	} {
		t.Run(string(tc.assistance)+"/"+string(tc.help), func(t *testing.T) {
			s := start(t, Ticket{Assistance: tc.assistance})
			send(t, s, Type("e4"))
			s.Advance(longWait)
			equal(t, "allowed", s.Try(Press(tc.help)) == nil, tc.allowed)
			reloaded, err := Resume(chessgame.New(), s.Record())
			if err != nil {
				t.Fatal(err)
			}
			equal(t, "practice after a reload", reloaded.Practice(), tc.practice)
		})
	}
}

func TestHintNamesAndMarksAMove(t *testing.T) {
	ticket := from(mateInOne)
	ticket.Assistance = FreeHints
	s := start(t, ticket)
	send(t, s, Type("HINT"), Press(Hint))
	equal(t, "hint", s.View().Play.Hint, "Suggest: Ra8#")
	equal(t, "marks", marked(s, Suggested), []CellID{"a1", "a8"})
	send(t, s, Press(Hint))
	equal(t, "record", s.Record().Actions, []string{"hint", "hint"})
	equal(t, "hints used", s.Tally().Used.Hints, 1)
}

func TestUndoReturnsToThePlayersTurn(t *testing.T) {
	s := start(t, Ticket{Assistance: CostlyHelp, Options: Options{chessgame.ColorOption: "black"}})
	s.Advance(longWait)
	if err := s.Try(Press(Undo)); !errors.Is(err, ErrNotNow) {
		t.Errorf("undoing the opponent's first move: %v", err)
	}
	before := s.Played()
	send(t, s, Type("a6"))
	s.Advance(longWait)
	send(t, s, Press(Undo))
	equal(t, "played", s.Played(), before)
}

func TestRefusedInputSaysWhyAndChangesNothing(t *testing.T) {
	s := start(t, Ticket{})
	before := s.Record()
	for _, in := range []Input{Type("e5"), Type(""), Type("\x1b[2J"), Type(strings.Repeat("e", MaxTypedBytes+1)), Click("z9"), Press("jump")} {
		if s.Try(in) == nil {
			t.Errorf("%.60v was taken", in)
		}
		if notice := s.View().Notice; notice == "" || strings.Contains(notice, "\x1b") {
			t.Errorf("%.60v gave the notice %q", in, notice)
		}
	}
	equal(t, "record", s.Record(), before)
}

func TestRewardText(t *testing.T) {
	for want, reward := range map[string]Reward{
		"":                            nil,
		"+1 Prestige Rank":            {Prestige: 1},
		"+5000 XP":                    {XP: 5000},
		"+50 gold, +3 Prestige Ranks": {Prestige: 3, "gold": 50, XP: 0},
	} {
		equal(t, "text", reward.String(), want)
	}
}

func TestCustomizeReplacesStoryAndReward(t *testing.T) {
	def := Customize(chessgame.New(), func(info *Info) {
		info.Story.Forfeit = Ending{Title: "FLED", Log: "{color} runs."}
	})
	s, err := NewSession(def, Ticket{})
	if err != nil {
		t.Fatal(err)
	}
	send(t, s, Press(Resign))
	equal(t, "log", s.Advance(0)[0].Text, "♟ white runs.")
	equal(t, "overlay", s.View().Play.End.Title, "FLED")
	equal(t, "the original", chessgame.New().Info().Story.Forfeit.Title, "")
}
