package protocol

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/wire"
	"github.com/intermezzo/intermezzo/puzzle"
)

// PuzzleSettings are the entry of the puzzles, the door or the daily puzzle in the "games" of an "open" request.
type PuzzleSettings struct {
	wire.Customization
	HintsOnRequest bool `json:"hintsOnRequest,omitempty"`
	WaitAfterMiss  bool `json:"waitAfterMiss,omitempty"`
	PracticeOnly   bool `json:"practiceOnly,omitempty"`
	// Puzzles replace the embedded pack. Each is a row as "intermezzo puzzle list --json" prints it.
	Puzzles []json.RawMessage `json:"puzzles,omitempty"`
}

func puzzleGame(id challenge.GameID, define func(...puzzle.Modifier) challenge.Definition) wire.Game {
	return wire.Game{ID: id, Define: func(entry json.RawMessage) (challenge.Definition, error) {
		settings, err := wire.Decode[PuzzleSettings](entry)
		if err != nil {
			return nil, err
		}
		modifiers, err := settings.modifiers()
		if err != nil {
			return nil, fmt.Errorf("%w: %w", idle.ErrBadConfig, err)
		}
		return settings.Apply(define(modifiers...))
	}}
}

func (s PuzzleSettings) modifiers() (modifiers []puzzle.Modifier, err error) {
	if slices.ContainsFunc(s.Tiers, func(tier challenge.Tier) bool { return tier.ID == challenge.Adaptive }) {
		modifiers = append(modifiers, puzzle.WithAdaptiveTier())
	}
	if s.HintsOnRequest {
		modifiers = append(modifiers, puzzle.WithHintsOnRequest())
	}
	if s.WaitAfterMiss {
		modifiers = append(modifiers, puzzle.WithWaitAfterMiss())
	}
	if s.PracticeOnly {
		modifiers = append(modifiers, puzzle.PracticeOnly())
	}
	if s.Puzzles == nil {
		return modifiers, nil
	}
	puzzles := make([]puzzle.Puzzle, len(s.Puzzles))
	for i, row := range s.Puzzles {
		if err := puzzles[i].UnmarshalJSON(row); err != nil {
			return nil, fmt.Errorf("puzzle %d: %w", i+1, err)
		}
	}
	pack, err := puzzle.NewPack(puzzles...)
	return append(modifiers, puzzle.WithSource(pack)), err
}
