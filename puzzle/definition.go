// Package puzzle is a run of chess puzzles, as a minigame.
//
// List [New] among a host's games. It draws on an embedded pack, or on any [Source]: [Read] and
// [Sampler] make one from a pack of ours, an EPD file or the Lichess database. [Door] is a single
// puzzle that guards something, and [Daily] the puzzle of the day.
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

var adaptiveTier = tier{id: challenge.Adaptive, label: "Adaptive", length: 5, target: 3}

func findTier(id challenge.TierID) (tier, bool) {
	i := slices.IndexFunc(tiers, func(t tier) bool { return t.id == id })
	return tiers[max(i, 0)], i >= 0
}

var story = challenge.Story{
	Opponent:    "riddler",
	Discovery:   "A riddler chalks a chess position on a wall and beckons you over.",
	Description: "A riddler has covered the wall in positions, each with a way through. Solve enough of them to pass.",
	Win: challenge.Ending{
		Title: "PUZZLES COMPLETE!", Text: "The riddler hands you the chalk.",
		Log: "You solved {solved} of the puzzles. The riddler is delighted.",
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

// New returns the puzzle challenge.
func New(modifiers ...Modifier) challenge.Definition { return define(modifiers) }

func define(modifiers []Modifier) *definition {
	d := &definition{}
	for _, modify := range modifiers {
		modify(&d.Settings)
	}
	if d.custom = d.source != nil; !d.custom {
		d.source = Builtin()
	}
	return d
}

type definition struct {
	Settings
	custom bool // its source is not the embedded pack
}

func (d *definition) Info() challenge.Info {
	info := challenge.Info{
		ID: ID, Version: d.version(), Name: "Chess Puzzle", Title: "Chess Puzzles",
		Icon: "♞", Accent: challenge.Fresh, Weight: 10, Story: story, Practice: d.PracticeOnly,
	}
	for _, t := range tiers {
		info.Tiers = append(info.Tiers, challenge.Tier{
			ID: t.id, Label: t.label, Detail: t.detail, Win: challenge.Reward{challenge.Prestige: t.ranks},
		})
		if d.custom && info.DefaultTier == "" && d.source.Count(t.id) > 0 {
			info.DefaultTier = t.id
		}
	}
	preset := challenge.Options{}
	if d.HintsOnRequest {
		preset[hintOption] = requested
	}
	if d.WaitAfterMiss {
		preset[nextOption] = requested
	}
	if len(preset) > 0 {
		info.Preset = preset
	}
	if d.adaptive {
		info.Tiers = append(info.Tiers, challenge.Tier{
			ID: challenge.Adaptive, Label: "Adaptive", Adaptive: true, Rating: 1200, Win: challenge.Reward{challenge.XP: 10_000},
		})
	}
	return info
}
