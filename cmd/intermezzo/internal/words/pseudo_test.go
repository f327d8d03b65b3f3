package main

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale/localetest"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/microchess"
	"github.com/intermezzo/intermezzo/puzzle"
)

// forPrograms are the keys of views and events whose values are names for programs, not words for players.
const forPrograms = " id game tier accent control cursor focus cell from to marks name side mover letter facts tone result " +
	"reason kind by action noticeId messageId value ticket tags portrait winner cue group seat held "

// findEnglish walks through JSON, and reports English in any string that is not known to be for programs.
func findEnglish(t *testing.T, path string, value any) {
	t.Helper()
	switch value := value.(type) {
	case map[string]any:
		for key, inner := range value {
			isActionText := key == "text" && (strings.HasSuffix(path, "choices") || strings.HasSuffix(path, "buttons"))
			if !strings.Contains(forPrograms, " "+key+" ") && !isActionText {
				findEnglish(t, path+"."+key, inner)
			}
		}
	case []any:
		for _, inner := range value {
			findEnglish(t, path, inner)
		}
	case string:
		if words := localetest.English(value); len(words) > 0 {
			t.Fatalf("%s has English in %q", path, value)
		}
	}
}

// randomInput is mostly a legal action, and otherwise anything that a player might do.
func randomInput(host *idle.Host, seed challenge.Seed) challenge.Input {
	random, actions := seed.Rand(), host.Actions()
	controls := []challenge.Control{
		challenge.Up, challenge.Down, challenge.Down, challenge.Left, challenge.Right, challenge.Confirm, challenge.Confirm,
		challenge.Cancel, challenge.ToggleMenu, challenge.Decline, challenge.Hint, challenge.Undo, challenge.NextOption, challenge.Other,
	}
	square := func() string { return string([]byte{byte('a' + random.IntN(8)), byte('1' + random.IntN(8))}) }
	switch lot := random.IntN(400); {
	case lot == 0:
		return challenge.Press(challenge.Resign)
	case lot < 30:
		return challenge.Type([]string{"N", "K", "", "?", square()}[random.IntN(5)] + square())
	case lot < 60:
		return challenge.Click(challenge.CellID(square()))
	case lot < 70:
		return challenge.Pick(random.IntN(9))
	case lot < 150 || len(actions) == 0:
		return challenge.Press(controls[random.IntN(len(controls))])
	}
	action := actions[random.IntN(len(actions))]
	if action.Piece.Name != "" { // a promotion, by way of its dialog
		host.Handle(challenge.Click(action.From))
		return challenge.Click(action.To)
	}
	return challenge.Type(action.Text)
}

// seenCells spares checking the same square in thousands of views.
type seenCells map[[2]any]bool

func (s seenCells) sawBefore(cell challenge.Cell) bool {
	key := [2]any{cell.Label, cell.Piece}
	seen := s[key]
	s[key] = true
	return seen
}

func TestNoEnglishIsLeftInAnyGame(t *testing.T) {
	known, shown := map[challenge.MessageID]bool{}, map[challenge.MessageID]bool{}
	for _, message := range messages(t) {
		known[message.ID] = true
	}
	translator := challenge.TranslatorFunc(func(m challenge.Message) (string, bool) {
		shown[m.ID] = true
		return localetest.Pseudo().Translate(m)
	})
	nearMate, err := board.ParseFEN(board.Chess, "7k/7p/5K2/8/8/8/2QQQQ2/8 w - -")
	if err != nil {
		t.Fatal(err)
	}
	wonByMostMoves := chessgame.Variant{Info: chessgame.New().Info(), Tiers: chessgame.Tiers(), Starts: []chessgame.Start{{Name: "near-mate", Position: nearMate}}}.Define()
	cells := seenCells{}
	for _, arcade := range []bool{false, true} {
		for _, game := range []challenge.Definition{chessgame.New(), microchess.New(), puzzle.New(), wonByMostMoves} {
			host, err := idle.New(idle.Config{
				Games: []challenge.Definition{game}, Translator: translator, Seed: 1,
				Arcade: arcade, MinRank: idle.NoRankGate, MeanWait: time.Second, MaxPending: 2,
			})
			if err != nil {
				t.Fatal(err)
			}
			for n := range 1500 {
				host.Handle(randomInput(host, challenge.Seed(n)))
				view, _ := host.View()
				if view.Play != nil {
					view.Play.Grid.Cells = slices.DeleteFunc(view.Play.Grid.Cells, cells.sawBefore)
				}
				data, _ := json.Marshal([]any{view, host.Advance(3 * time.Second), host.PendingNotice(), host.Profile().Achievements})
				var all any
				_ = json.Unmarshal(data, &all)
				findEnglish(t, string(game.Info().ID), all)
			}
		}
	}
	for id := range shown {
		if !known[id] {
			t.Errorf("%s is shown, but is not in the template", id)
		}
	}
	for _, id := range []challenge.MessageID{
		"chess.story.loss.title", "microchess.story.win.log", "puzzle.story.loss.title", "event.achievement", "reward.ranks", "event.declined",
		"status.choose", "status.forfeit", "status.looking-back", "hint.suggest", "move.none-reaches", "puzzle.correct", "host.pending",
	} {
		if !shown[id] {
			t.Errorf("the games never came to %s", id)
		}
	}
}
