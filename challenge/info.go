package challenge

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A GameID names a kind of minigame in saves and on the command line, in lower case.
type GameID string

// A TierID names a difficulty within a game, in lower case.
type TierID string

// The tiers that the built-in games share.
const (
	Novice     TierID = "novice"
	Apprentice TierID = "apprentice"
	Journeyman TierID = "journeyman"
	Master     TierID = "master"
	Adaptive   TierID = "adaptive" // only where a host adds it
)

// MaxTiers is how many tiers a game may have.
const MaxTiers = 1000

// An Accent tells games apart at a glance. Front ends choose its colour.
type Accent string

// The accents. A front end draws any other as [Cool].
const (
	Cool  Accent = "cool"
	Fresh Accent = "fresh"
	Warm  Accent = "warm"
)

// Info is what a host needs to offer a game and pay for it.
type Info struct {
	ID GameID `json:"id"`
	// Version changes whenever the same ticket could give another deal or other replies.
	// See [Setup.Version] for keeping the earlier ones.
	Version string `json:"version"`
	Name    string `json:"name"`  // "Chess", as in stats and achievements
	Title   string `json:"title"` // "Chess Challenge", as in the menu
	Icon    string `json:"icon"`
	Accent  Accent `json:"accent,omitempty"`
	// Weight is the game's share of discoveries. At zero it is never discovered.
	Weight      int      `json:"weight"`
	Tiers       []Tier   `json:"tiers"`
	DefaultTier TierID   `json:"defaultTier,omitempty"` // the first, if empty
	Options     []Option `json:"options,omitempty"`     // those that menus offer
	// Preset holds options that a host puts on every ticket, unless the player chooses otherwise.
	Preset Options `json:"preset,omitempty"`
	Story  Story   `json:"story"`
	// NoAchievements keeps a first win from being an achievement. To rename one, see [Tier.Achievement].
	NoAchievements bool `json:"noAchievements,omitempty"`
	// Practice says that every game of this kind is practice, so that a menu promises no reward.
	Practice bool `json:"practice,omitempty"`
	// Course says that the tiers follow each other. A host starts at the first that is open and not yet
	// beaten, and offers the next after a win.
	Course bool `json:"course,omitempty"`
	// Unassisted has a host issue the game's tickets as [Unassisted], where it would use [CostlyHelp]. It
	// sells no help in them, and offers no second try.
	Unassisted bool `json:"unassisted,omitempty"`
	// Unlosable says that the game cannot be lost, as a lesson cannot. The player then leaves it, where they would resign another.
	Unlosable bool `json:"unlosable,omitempty"`
}

// An OptionID names a setting of a game, such as "color".
type OptionID string

// Options holds the settings chosen for one game.
type Options map[OptionID]string

// An Option is a setting that the player may choose before a game.
type Option struct {
	ID     OptionID      `json:"id"`
	Label  string        `json:"label"`
	Values []OptionValue `json:"values"` // the first is the default

}

// For returns the option as a menu offers it with a tier, which may have fixed its value.
func (o Option) For(tier Tier) Option {
	value, fixed := tier.Fixed[o.ID]
	if !fixed {
		return o
	}
	only := OptionValue{Value: value, Label: value}
	if i := slices.IndexFunc(o.Values, func(v OptionValue) bool { return v.Value == value }); i >= 0 {
		only = o.Values[i]
	}
	o.Values = []OptionValue{only}
	return o
}

// An OptionValue is one choice for an [Option].
type OptionValue struct {
	Value string `json:"value"`
	Label string `json:"label"`
	// Practice says that this choice makes the game practice, so that a menu promises no reward.
	Practice bool `json:"practice,omitempty"`
	// NoOpponent says that the tier plays no part with this choice, as between two people. A host finds that out itself.
	NoOpponent bool `json:"noOpponent,omitempty"`
}

// Story holds every story line of a game. Replace any of them with [Customize].
type Story struct {
	Discovery   string `json:"discovery"`   // logged when the challenge is found
	Description string `json:"description"` // shown in the menu
	Win         Ending `json:"win"`
	Loss        Ending `json:"loss"`
	Draw        Ending `json:"draw"`
	Forfeit     Ending `json:"forfeit"` // without a Title, a forfeit shows no overlay
	// Opponent is the word by which the English lines call the game's own opponent, such as "traveller".
	// A line that has it is never told of a character.
	Opponent string `json:"-"`
}

// An Ending is the story of one result. In Text and Log, "{name}" stands for the scene's fact
// of that name.
type Ending struct {
	Title string `json:"title,omitempty"`
	Text  string `json:"text,omitempty"`
	Log   string `json:"log,omitempty"`
}

// Tier finds a tier, ignoring letter case. The empty ID means the default tier.
func (i Info) Tier(id TierID) (Tier, error) {
	if id == "" {
		id = i.DefaultTier
	}
	for n := range i.Tiers {
		if id == "" || strings.EqualFold(string(i.Tiers[n].ID), string(id)) {
			return i.Tiers[n], nil
		}
	}
	var known []string
	for _, tier := range i.Tiers {
		known = append(known, string(tier.ID))
	}
	return Tier{}, fmt.Errorf("%w %q: %s has %s", ErrUnknownTier, id, i.ID, strings.Join(known, ", "))
}

// Validate reports the first thing that would keep a host from offering the game.
func (i Info) Validate() error {
	invalid := func(format string, args ...any) error {
		return fmt.Errorf("%w %q: %s", ErrBadDefinition, i.ID, fmt.Sprintf(format, args...))
	}
	switch {
	case i.ID == "" || i.Title == "":
		return invalid("it needs an ID and a title")
	case len(i.Tiers) == 0:
		return invalid("it has no tier")
	case len(i.Tiers) > MaxTiers:
		return invalid("it has %d tiers, and the limit is %d", len(i.Tiers), MaxTiers)
	case i.Weight < 0:
		return invalid("its weight is negative")
	}
	seen := make(map[string]bool, len(i.Tiers))
	for n, tier := range i.Tiers {
		if tier.ID == "" || tier.Label == "" {
			return invalid("tier %d needs an ID and a label", n+1)
		}
		if err := tier.validate(); err != nil {
			return invalid("tier %q %v", tier.ID, err)
		}
		id := strings.ToLower(string(tier.ID))
		if seen[id] {
			return invalid("tier %q is listed twice", tier.ID)
		}
		seen[id] = true
	}
	if _, err := i.Tier(""); err != nil {
		return invalid("its default tier %q is not among its tiers", i.DefaultTier)
	}
	for _, result := range results {
		ending := i.Story.endingOf(result)
		if err := CheckNesting(ending.Title + ending.Text + ending.Log); err != nil {
			return invalid("its story of a %s: %v", result, err)
		}
	}
	for _, option := range i.Options {
		if len(option.Values) == 0 {
			return invalid("option %q has no values", option.ID)
		}
	}
	return nil
}

// Clone returns a copy that shares nothing with i.
func (i Info) Clone() Info {
	i.Tiers = slices.Clone(i.Tiers)
	for n := range i.Tiers {
		i.Tiers[n] = i.Tiers[n].clone()
	}
	i.Options, i.Preset = slices.Clone(i.Options), maps.Clone(i.Preset)
	for n := range i.Options {
		i.Options[n].Values = slices.Clone(i.Options[n].Values)
	}
	return i
}

// LogLine puts the game's icon before a line for the host's log.
func (i Info) LogLine(text string) string { return Printable(strings.TrimSpace(i.Icon + " " + text)) }
