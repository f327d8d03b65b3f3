package puzzle

import (
	"encoding/json"
	"fmt"

	"github.com/intermezzo/intermezzo/challenge"
)

// Settings are all that a host chooses about a game of puzzles. Modifiers, flags and a settings file fill them alike.
type Settings struct {
	// HintsOnRequest keeps each hint behind a button. It stays free.
	HintsOnRequest bool `json:"hintsOnRequest,omitempty"`
	// WaitAfterMiss keeps a missed puzzle on screen until the player goes on.
	WaitAfterMiss bool `json:"waitAfterMiss,omitempty"`
	// PracticeOnly makes every game practice, which pays nothing.
	PracticeOnly bool `json:"practiceOnly,omitempty"`
	// Puzzles replace the embedded pack. Each is a row as "intermezzo puzzle list --json" prints it.
	Puzzles []json.RawMessage `json:"puzzles,omitempty"`

	source   Source
	adaptive bool
}

// A Modifier changes the settings of a game of puzzles.
type Modifier func(*Settings)

// WithSource replaces the embedded pack. A tier with too few puzzles has a shorter run, with its
// target scaled down; one with none cannot be dealt.
func WithSource(source Source) Modifier {
	return func(s *Settings) { s.source, s.Puzzles = source, nil }
}

// PracticeOnly makes every run practice, as is right when the player chose the pack.
func PracticeOnly() Modifier { return func(s *Settings) { s.PracticeOnly = true } }

// WithAdaptiveTier adds a tier whose puzzles are near the player's puzzle rating. It pays in XP;
// see [challenge.Tier.For].
func WithAdaptiveTier() Modifier { return func(s *Settings) { s.adaptive = true } }

// WithHintsOnRequest keeps each hint behind a button in the games that a host starts. It stays free.
func WithHintsOnRequest() Modifier { return func(s *Settings) { s.HintsOnRequest = true } }

// WithWaitAfterMiss keeps a missed puzzle on screen until the player goes on, in the games that a host starts.
func WithWaitAfterMiss() Modifier { return func(s *Settings) { s.WaitAfterMiss = true } }

// Define returns the game that [New], [Door] or [Daily] makes with these settings, and is what reads their
// Puzzles. An error begins with the key at fault, as in "puzzles[3]: ".
func (s Settings) Define(game func(...Modifier) challenge.Definition) (def challenge.Definition, err error) {
	if s.Puzzles != nil {
		puzzles := make([]Puzzle, len(s.Puzzles))
		for i, row := range s.Puzzles {
			if err := puzzles[i].UnmarshalJSON(row); err != nil {
				return nil, fmt.Errorf("puzzles[%d]: %w", i, err)
			}
		}
		if s.source, err = NewPack(puzzles...); err != nil {
			return nil, fmt.Errorf("puzzles: %w", err)
		}
	}
	return game(func(into *Settings) { *into = s }), nil
}
