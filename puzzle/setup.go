package puzzle

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
)

// The options that [WithHintsOnRequest] and [WithWaitAfterMiss] preset, and their values.
const (
	hintOption challenge.OptionID = "hint"
	nextOption challenge.OptionID = "next"

	automatic = "automatic"
	requested = "on-request"
)

// setupData is saved in records. It holds the puzzles themselves, so a later pack cannot change a run.
type setupData struct {
	Puzzles []Puzzle `json:"puzzles"`
	Target  int      `json:"target"`

	Rules         rules `json:"rules,omitempty"`
	HintOnRequest bool  `json:"hintOnRequest,omitempty"`
	NextOnRequest bool  `json:"nextOnRequest,omitempty"`
	// Single is one puzzle by itself, which shows no counts and is not rated.
	Single bool `json:"single,omitempty"`
	// Attempts, if set, is how often a single puzzle may be tried. Its answer is then never shown.
	Attempts int `json:"attempts,omitempty"`
}

// newSetupData reads the options that all tickets share, and refuses any other that is not in own.
func newSetupData(options challenge.Options, own ...challenge.OptionID) (setupData, error) {
	onRequest := func(id challenge.OptionID) bool { return strings.EqualFold(options[id], requested) }
	for _, id := range slices.Sorted(maps.Keys(options)) {
		switch {
		case slices.Contains(own, id):
		case id != hintOption && id != nextOption:
			return setupData{}, fmt.Errorf("%w: these puzzles have no option %.40q", challenge.ErrBadOption, id)
		case !onRequest(id) && !strings.EqualFold(options[id], automatic):
			return setupData{}, fmt.Errorf("%w: no %s %.40q: choose %s or %s", challenge.ErrBadOption, id, options[id], automatic, requested)
		}
	}
	return setupData{Rules: currentRules, HintOnRequest: onRequest(hintOption), NextOnRequest: onRequest(nextOption)}, nil
}

func (d *definition) Start(setup challenge.Setup) (challenge.Game, error) {
	var data setupData
	switch err := json.Unmarshal(setup.Data, &data); {
	case err != nil:
		return nil, fmt.Errorf("%w: %w", challenge.ErrBadSetup, err)
	case data.Target < 1 || data.Target > len(data.Puzzles):
		return nil, fmt.Errorf("%w: a target of %d with %d puzzles", challenge.ErrBadSetup, data.Target, len(data.Puzzles))
	case data.Rules != firstRules && data.Rules != currentRules:
		return nil, fmt.Errorf("%w: its rules are %w", challenge.ErrBadSetup, challenge.ErrNewerFormat)
	}
	return &run{setupData: data, attempt: newAttempt(data.Puzzles[0])}, nil
}
