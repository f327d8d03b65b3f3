package chessgame_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/challengetest"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
)

func staged(tier chessgame.Tier) chessgame.Tier {
	tier.ID, tier.Label, tier.Rating, tier.Win = "gate", "The gate", 700, challenge.Reward{"gold": 50}
	return tier
}

func meet(t *testing.T, tier chessgame.Tier, ticket challenge.Ticket) (challenge.Definition, *challenge.Session) {
	t.Helper()
	def := chessgame.New(chessgame.WithTiers(staged(tier)), chessgame.WithDrawOffers())
	session, err := challenge.NewSession(def, ticket)
	if err != nil {
		t.Fatal(err)
	}
	return def, session
}

func marked(view challenge.View, mark challenge.Mark) string {
	var cells []string
	for _, cell := range view.Play.Grid.Cells {
		if cell.Has(mark) {
			cells = append(cells, string(cell.ID))
		}
	}
	return strings.Join(cells, " ")
}

var encounters = map[string]struct {
	tier        chessgame.Tier
	line, marks string
	moves       []string
	result      challenge.Result
	reason      challenge.Reason
}{
	"reach": {
		chessgame.Tier{Position: "3k/1*2/4/R2K w", Goal: chessgame.Goal{Kind: board.GoalReach, Squares: []challenge.CellID{"A3"}, Moves: 2}},
		"Get a piece to a3 · 2 moves left", "a3", []string{"Ra3"}, challenge.Win, "goal-reached",
	},
	"too slow": {
		chessgame.Tier{Position: "3k/1*2/4/R2K w", Goal: chessgame.Goal{Kind: board.GoalReach, Squares: []challenge.CellID{"a3"}, Moves: 1}},
		"Get a piece to a3 · 1 move left", "a3", []string{"Ra2"}, challenge.Loss, "out-of-moves",
	},
	"promote as Black": {
		chessgame.Tier{Position: "4/4/p2P/4 b", Goal: chessgame.Goal{Kind: board.GoalPromote}},
		"Get a pawn to the far side", "d1 c1 b1 a1", []string{"a1=Q"}, challenge.Win, "goal-reached",
	},
	"capture": {
		chessgame.Tier{Position: "n1b1/4/4/R3 w", Goal: chessgame.Goal{Kind: board.GoalCapture, Squares: []challenge.CellID{"a4"}}},
		"Capture the marked piece", "a4", []string{"Rxa4"}, challenge.Win, "goal-reached",
	},
	"survive": {
		chessgame.Tier{Position: "r4/5/5/2K2/5 w", Goal: chessgame.Goal{Kind: board.GoalSurvive, Moves: 1}},
		"Hold out · 1 move left", "", []string{"Kc3"}, challenge.Win, "survived",
	},
	"mate": {
		chessgame.Tier{Position: "k3/4/1K2/3R w"}, "Checkmate the king", "", []string{"Rd4"}, challenge.Win, "checkmate",
	},
}

func TestAnEncounterShowsItsGoalPaysAndVerifies(t *testing.T) {
	for name, tc := range encounters {
		t.Run(name, func(t *testing.T) {
			// The side that the menu sends is no way to take the other one.
			ticket := challenge.Ticket{Options: challenge.Options{chessgame.ColorOption: "random"}, Seed: 3}
			def, session := meet(t, tc.tier, ticket)
			if view := session.View(); view.Play.Goal != tc.line || marked(view, challenge.Goal) != tc.marks || session.Terms().Opponent != 0 {
				t.Errorf("it shows %q at %q, against %d", view.Play.Goal, marked(view, challenge.Goal), session.Terms().Opponent)
			}
			play(t, session, tc.moves...)
			verdict, err := challenge.Verify(context.Background(), def, ticket, session.Record())
			paid := verdict.Reward["gold"] == 50
			if err != nil || verdict.Outcome.Result != tc.result || verdict.Outcome.Reason != tc.reason || paid != (tc.result == challenge.Win) {
				t.Fatalf("got %+v, %v", verdict, err)
			}
			if lines := strings.Join(session.View().Play.End.Lines, " "); strings.Contains(lines, "traveller") {
				t.Errorf("the result says %q", lines)
			}
			exporter, _ := challenge.As[challenge.Exporter](def)
			file, err := exporter.Export(session.Record())
			if err != nil {
				t.Fatal(err)
			}
			for game, err := range pgn.Read(strings.NewReader(file.Text)) {
				if err != nil || len(game.Moves) != len(session.Played()) {
					t.Errorf("%s reads back as %v, %v", file.Text, game.Moves, err)
				}
			}
		})
	}
}

func TestEncountersKeepTheContract(t *testing.T) {
	tiers := []chessgame.Tier{{Variant: "gardner"}, {Variant: "los-alamos"}, {Variant: "chess960"}, {Variant: "three-check", Clock: "3+2"}}
	for _, tc := range encounters {
		tiers = append(tiers, tc.tier)
	}
	for _, tier := range tiers {
		if err := challengetest.Check(chessgame.New(chessgame.WithTiers(staged(tier))), challengetest.Config{Playouts: 1}); err != nil {
			t.Errorf("%s%s: %v", tier.Variant, tier.Position, err)
		}
	}
}

func TestThePlayersOwnPositionStaysPractice(t *testing.T) {
	_, session := meet(t, encounters["reach"].tier, challenge.Ticket{Options: challenge.Options{chessgame.FENOption: "3k/4/R3/3K w"}})
	if play(t, session, "Ra3"); session.Outcome().Result != challenge.Win || !session.Practice() {
		t.Errorf("got %+v for %v", session.Outcome(), session.Reward())
	}
}

func TestWallsAndStartsAreDealt(t *testing.T) {
	if _, session := meet(t, encounters["reach"].tier, challenge.Ticket{}); marked(session.View(), challenge.Wall) != "b3" {
		t.Errorf("the walls are %q", marked(session.View(), challenge.Wall))
	}
	starts := map[string]bool{}
	for seed := range challenge.Seed(10) {
		_, session := meet(t, chessgame.Tier{Variant: "chess960"}, challenge.Ticket{Seed: seed})
		starts[session.View().Play.Facts[chessgame.PositionFact]] = true
	}
	if len(starts) < 8 {
		t.Errorf("ten seeds give %d starts of Chess960", len(starts))
	}
	_, session := meet(t, chessgame.Tier{Variant: "gardner", Side: challenge.Black, Clock: "1+0"}, challenge.Ticket{})
	if session.Advance(10 * time.Second); len(session.Played()) != 1 || session.View().Play.Bottom.Clock == nil {
		t.Errorf("as Black on a clock, the game stands at %v", session.Played())
	}
}

func TestABadEncounterIsRefusedWithItsKey(t *testing.T) {
	for want, tier := range map[string]chessgame.Tier{
		"variant: ":             {Variant: "shogi"},
		"side: ":                {Side: "red"},
		"clock: ":               {Clock: "soon"},
		"position: .*3 to 8":    {Position: "k1/1K w"},
		"position: .*no pieces": {Position: "3/3/R2 w", Goal: chessgame.Goal{Kind: board.GoalReach, Squares: []challenge.CellID{"a3"}}},
		"position: .*over":      {Position: "k2/3/2K w"},
		"goal: .*z9":            {Goal: chessgame.Goal{Kind: board.GoalReach, Squares: []challenge.CellID{"z9"}}},
		"goal: .*number":        {Goal: chessgame.Goal{Kind: board.GoalSurvive}},
		"goal: .*no king":       {Position: "n2/3/2K w"},
	} {
		_, err := chessgame.Settings{Tiers: []chessgame.Tier{staged(tier)}}.Define(chessgame.New)
		key, cause, _ := strings.Cut(want, ".*")
		if err == nil || !strings.HasPrefix(err.Error(), "tiers[0]."+key) || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
