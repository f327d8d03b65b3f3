package chessgame

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
)

// A Variant describes a match against the computer.
type Variant struct {
	// Info describes the game, all but its Tiers.
	Info  challenge.Info
	Tiers []Tier
	// Starts are the positions that [SetupOption] chooses from, all on one board.
	// The first is the default, and any other makes the game practice.
	Starts []Start
	// Alternate swaps the player's colour from game to game. Otherwise the player is White.
	Alternate bool
	// Evaluator replaces the engine's own.
	Evaluator engine.Evaluator
	// Hint is the search behind a hint.
	Hint engine.Level
	// Pace returns how long the computer seems to think. If nil, it replies at once.
	Pace func(*rand.Rand, Turn) time.Duration

	_ struct{}
}

// A Start is a named opening position.
type Start struct {
	Name     string
	Position board.Position

	_ struct{}
}

// A Turn is what the computer faces, as far as its pace goes.
type Turn struct {
	Choices    int  // legal moves
	Threatened bool // the last move took a piece or gave check
	// Effort is how hard the position is for an opponent that plays like a person, from 1 to 100.
	// It is zero for any other.
	Effort engine.Percent

	_ struct{}
}

// Define returns the minigame.
func (v Variant) Define(modifiers ...Modifier) challenge.Definition {
	d := &definition{Variant: v}
	d.Variant.Info = v.Info.Clone()
	for _, modify := range modifiers {
		modify(d)
	}
	d.Tiers, d.Starts = slices.Clone(d.Tiers), slices.Clone(d.Starts)
	d.Variant.Info.Tiers = nil
	for _, tier := range d.Tiers {
		d.Variant.Info.Tiers = append(d.Variant.Info.Tiers, tier.Tier)
	}
	d.Variant.Info = d.Variant.Info.Clone()
	d.markPractice(&d.Variant.Info)
	d.people = d.peopleOfTiers()
	d.versions = newVersions(d, v.Tiers)
	d.Variant.Info.Version = d.versions.current()
	return d
}

type definition struct {
	Variant
	versions  versions
	outside   engine.Engine
	model     *human.Model
	people    map[ratedTier]*human.Player // those of the tiers, which all games share
	searchers sync.Pool                   // of *engine.Searcher, for quick judgements
}

func (d *definition) Info() challenge.Info { return d.Variant.Info.Clone() }

// tier returns a tier as it plays in a version, and whether it still has that version.
// If not, the tier plays as it does today.
func (d *definition) tier(id challenge.TierID, version string) (tier Tier, hasVersion bool, err error) {
	found, err := d.Variant.Info.Tier(id)
	if err != nil {
		return Tier{}, false, err
	}
	n := slices.IndexFunc(d.Tiers, func(t Tier) bool { return t.ID == found.ID })
	if d.versions.isFirstRelease(version, n) {
		return d.Tiers[n].inFirstRelease(), true, nil
	}
	return d.Tiers[n], d.versions.has(version, n), nil
}

func (d *definition) Start(setup challenge.Setup) (challenge.Game, error) {
	tier, _, err := d.tier(setup.Tier, setup.Version)
	if err != nil {
		return nil, err
	}
	terms, err := readSetup(setup)
	if err != nil {
		return nil, err
	}
	if start := terms.start; len(d.Starts) > 0 && start.Variant() != d.Starts[0].Position.Variant() {
		return nil, fmt.Errorf("%w: it is on the board of %s, and %s is played on that of %s",
			challenge.ErrBadSetup, start.Variant(), d.Variant.Info.ID, d.Starts[0].Position.Variant())
	}
	tier.Rating = cmp.Or(terms.rating, tier.Rating)
	opponent, err := d.opponent(tier, setup.Unrepeatable)
	if err != nil {
		return nil, err
	}
	game := board.NewGame(terms.start)
	return &match{definition: d, opponent: opponent, terms: terms.matchTerms, game: game, status: game.Status()}, nil
}
