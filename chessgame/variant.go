package chessgame

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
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
	// Evaluator replaces the engine's own, on the board of the Starts.
	Evaluator engine.Evaluator
	// Hint is the search behind a hint.
	Hint engine.Level
	// Pace returns how long the computer seems to think. If nil, it replies at once.
	Pace func(*rand.Rand, Turn) time.Duration
}

// A Start is a named opening position.
type Start struct {
	Name     string
	Position board.Position
}

// A Turn is what the computer faces, as far as its pace goes.
type Turn struct {
	Choices    int  // legal moves
	Threatened bool // the last move took a piece or gave check
	// Effort is how hard the position is for an opponent that plays like a person, from 1 to 100.
	// It is zero for any other.
	Effort engine.Percent
}

// Define returns the minigame. If a tier or a modifier is impossible, dealing fails with the cause.
func (v Variant) Define(modifiers ...Modifier) challenge.Definition {
	d := &definition{Variant: v, baseVersion: v.Info.Version, unmodifiedTiers: slices.Clone(v.Tiers), seated: map[challenge.TierID]seatedTier{}}
	d.Variant.Info = v.Info.Clone()
	var settings Settings
	for _, modify := range modifiers {
		modify(&settings)
	}
	d.mistake = d.take(settings)
	d.Tiers, d.Starts = slices.Clone(d.Tiers), slices.Clone(d.Starts)
	d.sharedFingerprint = d.fingerprint()

	info := &d.Variant.Info
	info.Tiers = nil
	for _, tier := range d.Tiers {
		if !tier.isSeries() {
			d.seated[tier.ID] = d.prepare(tier)
		}
	}
	var fingerprints []string
	for _, tier := range d.Tiers {
		if tier.isSeries() {
			d.seated[tier.ID] = d.prepareSeries(tier)
		}
		seated := d.seated[tier.ID]
		info.Tiers, fingerprints = append(info.Tiers, seated.Tier.Tier), append(fingerprints, seated.fingerprint)
	}
	*info = info.Clone()
	info.Version = d.baseVersion + "-" + strings.Join(fingerprints, ".")
	d.markPractice(info)
	return d
}

func (d *definition) prepare(tier Tier) seatedTier {
	seated := d.seat(tier)
	seated.fingerprint = d.tierFingerprint(seated)
	seated.Tier.Tier = d.describe(seated)
	return seated
}

type definition struct {
	Variant
	seated   map[challenge.TierID]seatedTier
	outside  engine.Engine
	model    *human.Model
	coaching Coaching
	mistake  error // in the settings
	// These hold each an *engine.Searcher, for quick judgements: with the Evaluator, and with the engine's own.
	searchers, plainSearchers sync.Pool

	baseVersion       string // the variant's own
	sharedFingerprint uint32
	unmodifiedTiers   []Tier // which the first release's versions may name
}

func (d *definition) Info() challenge.Info { return d.Variant.Info.Clone() }

// evaluatorFor returns nil, which is the engine's own, for a game by other rules than the Evaluator knows.
func (d *definition) evaluatorFor(p board.Position) engine.Evaluator {
	if len(d.Starts) > 0 && p.Variant() != d.Starts[0].Position.Variant() {
		return nil
	}
	return d.Evaluator
}

// tier finds a tier as [challenge.Info.Tier] does, and at once if the ID is spelled as it was defined.
func (d *definition) tier(id challenge.TierID) (seatedTier, error) {
	if tier, ok := d.seated[id]; ok {
		return tier, nil
	}
	found, err := d.Variant.Info.Tier(id)
	return d.seated[found.ID], err
}

func (d *definition) Start(setup challenge.Setup) (challenge.Game, error) {
	var game challenge.Game
	var err error
	if len(setup.Cast) > 0 {
		game, err = d.startSeries(setup)
	} else {
		game, err = d.startMatch(setup)
	}
	if err != nil {
		return nil, err
	}
	return game, nil
}

func (d *definition) startMatch(setup challenge.Setup) (*match, error) {
	dealt, err := readSetup(setup)
	if err != nil {
		return nil, err
	}
	if start := dealt.start; !dealt.staged && len(d.Starts) > 0 && start.Variant() != d.Starts[0].Position.Variant() {
		return nil, fmt.Errorf("%w: it is on the board of %s, and %s is played on that of %s",
			challenge.ErrBadSetup, start.Variant(), d.Variant.Info.ID, d.Starts[0].Position.Variant())
	}
	m := &match{definition: d, terms: dealt.matchTerms, game: board.NewGame(dealt.start)}
	if dealt.rules == earlyRules {
		m.opponent, err = d.earlyOpponentOf(setup, dealt)
	} else {
		m.opponent, err = d.opponent(dealt.opponent, dealt.start, setup)
		if dealt.opponent.Engine == "" && !setup.Unrepeatable { // a host's own engine is never overruled
			m.marks = readMemory(setup.NextMemory).marks
		}
	}
	if err != nil {
		return nil, err
	}
	m.status = m.game.Status()
	return m, nil
}
