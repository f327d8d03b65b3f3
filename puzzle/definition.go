// Package puzzle is a run of chess puzzles, as a minigame.
//
// List [New] among a host's games. It draws on an embedded pack, or on any [Source]: [Read] and
// [Sampler] make one from a pack of ours, an EPD file or the Lichess database.
package puzzle

import (
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
)

// ID names the game.
const ID challenge.GameID = "puzzle"

type tier struct {
	id             challenge.TierID
	label, detail  string
	length, target int // of a run
	ranks          int64
}

var tiers = []tier{
	{challenge.Novice, "Novice", "Mate in 1", 6, 3, 1},
	{challenge.Apprentice, "Apprentice", "Tactics", 6, 4, 2},
	{challenge.Journeyman, "Journeyman", "Mate in 2", 5, 3, 3},
	{challenge.Master, "Master", "Combinations", 5, 3, 5},
}

func findTier(id challenge.TierID) (tier, bool) {
	i := slices.IndexFunc(tiers, func(t tier) bool { return t.id == id })
	return tiers[max(i, 0)], i >= 0
}

var story = challenge.Story{
	Discovery:   "A riddler chalks a chess position on a wall and beckons you over.",
	Description: "A riddler has covered the wall in positions, each with a way through. Solve enough of them to pass.",
	Win: challenge.Ending{
		Title: "PUZZLES COMPLETE!", Text: "The riddler hands you the chalk.",
		Log: "You solved {solved} of {attempted}. The riddler is delighted.",
	},
	Loss: challenge.Ending{
		Title: "FAILED", Text: "The riddler wipes the wall clean.",
		Log: "The riddler shrugs, and promises new riddles next time.",
	},
	Forfeit: challenge.Ending{
		Title: "FORFEIT", Text: "You gave up",
		Log: "You leave the riddler to the wall.",
	},
}

// A Modifier changes the puzzle challenge.
type Modifier func(*definition)

// WithSource replaces the embedded pack. A tier with too few puzzles has a shorter run, with its
// target scaled down; one with none cannot be dealt.
func WithSource(source Source) Modifier {
	return func(d *definition) { d.source = source }
}

// PracticeOnly makes every run practice, as is right when the player chose the pack.
func PracticeOnly() Modifier {
	return func(d *definition) { d.practice = true }
}

// New returns the puzzle challenge.
func New(modifiers ...Modifier) challenge.Definition {
	d := &definition{}
	for _, modify := range modifiers {
		modify(d)
	}
	if d.custom = d.source != nil; !d.custom {
		d.source = Builtin()
	}
	return d
}

type definition struct {
	source   Source
	custom   bool
	practice bool
}

// A version is the number of its rules, and then its pack's.
const (
	// firstRules wrote each puzzle's title and hint into the setup, in English.
	firstRules   = "1"
	currentRules = "2"
)

func (d *definition) version(rules string) string {
	version := rules + "-" + d.source.Version()
	if d.practice {
		version += "-practice"
	}
	return version
}

func (d *definition) Info() challenge.Info {
	info := challenge.Info{
		ID: ID, Version: d.version(currentRules), Name: "Chess Puzzle", Title: "Chess Puzzles",
		Icon: "♞", Accent: challenge.Fresh, Weight: 10, Story: story, Practice: d.practice,
	}
	for _, t := range tiers {
		info.Tiers = append(info.Tiers, challenge.Tier{
			ID: t.id, Label: t.label, Detail: t.detail, Win: challenge.Reward{challenge.Prestige: t.ranks},
		})
		if d.custom && info.DefaultTier == "" && d.source.Count(t.id) > 0 {
			info.DefaultTier = t.id
		}
	}
	return info
}
