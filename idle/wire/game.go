package wire

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
)

// A Game is a minigame that settings can name.
type Game struct {
	ID challenge.GameID
	// Define makes it from its entry in "games", which is an object with at least an "id". Read that with
	// [Decode], into a struct that embeds [Customization]. An error begins with the key at fault, as in
	// "tiers[0].rating: ".
	Define func(entry json.RawMessage) (challenge.Definition, error)
	// OnRequest leaves it out where the settings name no games.
	OnRequest bool
}

// Plain offers a minigame that has no settings but those of every game.
func Plain(def challenge.Definition) Game {
	return Game{ID: def.Info().ID, Define: func(entry json.RawMessage) (challenge.Definition, error) {
		settings, err := Decode[struct {
			Customization
			Tiers []challenge.Tier `json:"tiers"`
		}](entry)
		if err != nil {
			return nil, err
		}
		return settings.Apply(def, settings.Tiers)
	}}
}

// A Customization holds the keys that every game has. What it leaves out stays as it is.
type Customization struct {
	// ID says which game this is.
	ID challenge.GameID `json:"id"`
	// Name is what stats and achievements call the game, such as "Chess".
	Name string `json:"name,omitempty"`
	// Title is what the menu calls the game, such as "Chess Challenge".
	Title string `json:"title,omitempty"`
	// Icon stands before the game in the menu and the log.
	Icon   *string          `json:"icon,omitempty"`
	Accent challenge.Accent `json:"accent,omitempty"`
	// Weight is the game's share of discoveries. At zero it is never discovered.
	Weight *int `json:"weight,omitempty"`
	// DefaultTier is the tier that is played unless another is chosen.
	DefaultTier challenge.TierID `json:"defaultTier,omitempty"`
	// Story replaces the story lines that it has.
	Story *challenge.Story `json:"story,omitempty"`
	// Preset holds the options of every game unless the player chooses otherwise, such as {"clock": "3+2"}.
	Preset challenge.Options `json:"preset,omitempty"`
	// NoAchievements keeps a first win from being an achievement.
	NoAchievements bool `json:"noAchievements,omitempty"`
	// Course makes the tiers follow each other: the first that is open and not yet beaten is the default, and
	// a win offers the next.
	Course bool `json:"course,omitempty"`
	// Options, if given, replace those that the menu offers.
	Options []challenge.Option `json:"options,omitempty"`
}

// Apply returns def with the changes. Tiers, if given, become its only ones, and each changes the
// game's tier of that ID. An error begins with the key at fault.
func (c Customization) Apply(def challenge.Definition, tiers []challenge.Tier) (_ challenge.Definition, err error) {
	info := def.Info().Clone()
	if tiers != nil {
		if info.Tiers, err = changeTiers(info, tiers); err != nil {
			return nil, err
		}
		if _, err := info.Tier(""); err != nil {
			info.DefaultTier = ""
		}
	}
	info.Name, info.Title, info.Accent = cmp.Or(c.Name, info.Name), cmp.Or(c.Title, info.Title), cmp.Or(c.Accent, info.Accent)
	info.Icon, info.NoAchievements = *cmp.Or(c.Icon, &info.Icon), info.NoAchievements || c.NoAchievements
	info.Course = info.Course || c.Course
	changed := func() challenge.Definition {
		return challenge.Customize(def, func(into *challenge.Info) { *into = info })
	}

	// The game is judged after each key that can spoil it, so that a mistake is laid to that key.
	var mistake error
	judge := func(key string, err error) {
		if mistake == nil && err != nil {
			mistake = fmt.Errorf("%s: %w", key, withoutKind(err))
		}
	}
	tryEveryChoice := func() error {
		alone := challenge.Customize(changed(), func(info *challenge.Info) {
			for i := range info.Tiers {
				info.Tiers[i].Requires = nil // they may be in other games
			}
		})
		_, err := idle.New(idle.Config{Games: []challenge.Definition{alone}})
		return err
	}
	judge("tiers", info.Validate())
	info.Weight = *cmp.Or(c.Weight, &info.Weight)
	judge("weight", info.Validate())
	info.DefaultTier = cmp.Or(c.DefaultTier, info.DefaultTier)
	judge("defaultTier", info.Validate())
	if c.Story != nil {
		changeStory(&info.Story, *c.Story)
		judge("story", info.Validate())
	}
	if c.Options != nil {
		info.Options = c.Options
		judge("options", tryEveryChoice())
	}
	if c.Preset != nil {
		preset := challenge.Options{}
		maps.Copy(preset, info.Preset)
		maps.Copy(preset, c.Preset)
		info.Preset = preset
		judge("preset", tryEveryChoice())
	}
	return changed(), mistake
}

// withoutKind keeps the cause of a host's error. Its key already says that the settings are at fault.
func withoutKind(err error) error {
	return challenge.Plain(strings.TrimPrefix(err.Error(), idle.ErrBadConfig.Error()+": ")).Err(err, idle.ErrBadConfig)
}

func changeTiers(usual challenge.Info, changes []challenge.Tier) (tiers []challenge.Tier, err error) {
	for i, change := range changes {
		tier, err := usual.Tier(cmp.Or(change.ID, "(no id)"))
		if err != nil {
			return nil, fmt.Errorf("tiers[%d].id: %w", i, err)
		}
		if slices.ContainsFunc(tiers, func(earlier challenge.Tier) bool { return earlier.ID == tier.ID }) {
			return nil, fmt.Errorf("tiers[%d].id: tier %.40q is listed twice", i, tier.ID)
		}
		if tier, err = changeTier(usual.ID, tier, change); err != nil {
			return nil, fmt.Errorf("tiers[%d].%w", i, err)
		}
		tiers = append(tiers, tier)
	}
	return tiers, nil
}

// changeTier returns a tier with all that is set in change. An empty reward, unlike a missing one, is set.
func changeTier(game challenge.GameID, tier, change challenge.Tier) (_ challenge.Tier, mistake error) {
	judge := func(key string) {
		alone := challenge.Info{ID: game, Title: string(game), Tiers: []challenge.Tier{tier}}
		if err := alone.Validate(); mistake == nil && err != nil {
			mistake = fmt.Errorf("%s: %w", key, err)
		}
	}
	setReward := func(key string, reward *challenge.Reward, changed challenge.Reward) {
		if changed != nil {
			*reward = changed
			judge(key)
		}
	}
	if change.Rating != 0 && change.Detail == "" {
		tier.Detail = fmt.Sprintf("~%d", change.Rating)
	}
	tier.Label, tier.Detail = cmp.Or(change.Label, tier.Label), cmp.Or(change.Detail, tier.Detail)
	tier.Achievement, tier.Portrait = cmp.Or(change.Achievement, tier.Achievement), cmp.Or(change.Portrait, tier.Portrait)
	tier.Description = cmp.Or(change.Description, tier.Description)
	if tier.Label == "" {
		return tier, fmt.Errorf("label: the new tier %.40q needs one", tier.ID)
	}
	if change.Prizes != nil {
		tier.Prizes = change.Prizes
		judge("prizes")
	}
	tier.Rating, tier.Adaptive = cmp.Or(change.Rating, tier.Rating), tier.Adaptive || change.Adaptive
	tier.Unrated = tier.Unrated || change.Unrated
	judge("rating")
	setReward("win", &tier.Win, change.Win)
	setReward("firstWin", &tier.FirstWin, change.FirstWin)
	if tier.Locked = tier.Locked || change.Locked; change.Requires != nil {
		tier.Requires = change.Requires
	}
	setReward("draw", &tier.Draw, change.Draw)
	setReward("loss", &tier.Loss, change.Loss)
	tier.Help = cmp.Or(change.Help, tier.Help)
	judge("help")
	if change.Lines != nil {
		tier.Lines = change.Lines
		judge("lines")
	}
	return tier, mistake
}

func changeStory(story *challenge.Story, change challenge.Story) {
	story.Discovery, story.Description = cmp.Or(change.Discovery, story.Discovery), cmp.Or(change.Description, story.Description)
	for ending, changed := range map[*challenge.Ending]challenge.Ending{
		&story.Win: change.Win, &story.Loss: change.Loss, &story.Draw: change.Draw, &story.Forfeit: change.Forfeit,
	} {
		ending.Title, ending.Text, ending.Log = cmp.Or(changed.Title, ending.Title), cmp.Or(changed.Text, ending.Text), cmp.Or(changed.Log, ending.Log)
	}
}
