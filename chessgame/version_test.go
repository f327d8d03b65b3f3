package chessgame_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/microchess"
)

// likesKnights is the usual evaluator with one small change.
type likesKnights struct{ engine.Evaluator }

func (e likesKnights) Evaluate(p *board.Position) engine.Score {
	return e.Evaluator.Evaluate(p) + engine.Score(p.Pieces(p.Turn(), board.Knight).Count())
}

func TestAVersionFollowsWhatDecidesTheMoves(t *testing.T) {
	variant := func(change func(*chessgame.Variant)) challenge.Definition {
		v := chessgame.Variant{
			Info:   challenge.Info{ID: "ours", Version: "1", Title: "Ours"},
			Starts: []chessgame.Start{{Position: board.Chess.Start()}},
		}
		for _, id := range []challenge.TierID{"low", "high"} {
			v.Tiers = append(v.Tiers, chessgame.Tier{Tier: challenge.Tier{ID: id, Label: "Any"}, Level: engine.Level{Depth: 1 + len(v.Tiers)}})
		}
		change(&v)
		return v.Define()
	}
	session, err := challenge.NewSession(variant(func(*chessgame.Variant) {}), challenge.Ticket{Tier: "high"})
	if err != nil {
		t.Fatal(err)
	}
	play(t, session, "e4", "Nf3", "Nc3")
	record, extra := session.Record(), chessgame.Tier{Tier: challenge.Tier{ID: "extra", Label: "Extra"}}

	type versionCase struct {
		change func(*chessgame.Variant)
		want   error
	}
	cases := map[string]versionCase{
		"a tier in front":   {func(v *chessgame.Variant) { v.Tiers = slices.Insert(v.Tiers, 0, extra) }, nil},
		"a tier fewer":      {func(v *chessgame.Variant) { v.Tiers = v.Tiers[1:] }, nil},
		"the other tier":    {func(v *chessgame.Variant) { v.Tiers[0].Level.Depth = 5 }, nil},
		"a label":           {func(v *chessgame.Variant) { v.Tiers[1].Label = "Other" }, nil},
		"levels swapped":    {func(v *chessgame.Variant) { v.Tiers[0].Level, v.Tiers[1].Level = v.Tiers[1].Level, v.Tiers[0].Level }, challenge.ErrUnverifiable},
		"its own version":   {func(v *chessgame.Variant) { v.Info.Version = "2" }, challenge.ErrUnverifiable},
		"the colours":       {func(v *chessgame.Variant) { v.Alternate = true }, challenge.ErrUnverifiable},
		"another evaluator": {func(v *chessgame.Variant) { v.Evaluator = likesKnights{engine.DefaultEvaluator(board.Chess)} }, challenge.ErrUnverifiable},
	}
	// A field that is added to Level fails here until the version knows it.
	for field := range reflect.TypeFor[engine.Level]().Fields() {
		if field.IsExported() {
			cases[field.Name] = versionCase{func(v *chessgame.Variant) {
				switch value := reflect.ValueOf(&v.Tiers[1].Level).Elem().FieldByIndex(field.Index); {
				case value.CanInt():
					value.SetInt(7)
				case value.CanUint():
					value.SetUint(7)
				default:
					value.SetBool(true)
				}
			}, challenge.ErrUnverifiable}
		}
	}
	for name, tc := range cases {
		if _, err := challenge.Verify(t.Context(), variant(tc.change), record.Ticket, record); !errors.Is(err, tc.want) {
			t.Errorf("%s: got %v, want %v", name, err, tc.want)
		}
	}
}

func TestMicrochessRefusesALargeBoard(t *testing.T) {
	record := start(t, chessgame.New(), board.Chess.Start().FEN(), "white").Record()
	record.Ticket.Game = microchess.ID
	if _, err := challenge.Resume(microchess.New(), record); !errors.Is(err, challenge.ErrBadSetup) {
		t.Errorf("got %v", err)
	}
}
