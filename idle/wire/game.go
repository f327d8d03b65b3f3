package wire

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/jsonread"
	"github.com/intermezzo/intermezzo/idle"
)

// A Game is a minigame that "open" can name.
type Game struct {
	ID challenge.GameID
	// Define makes it from its entry in the request's "games", which is an object with at least an "id".
	// Read that with [Decode], into a struct that embeds [Customization].
	Define func(entry json.RawMessage) (challenge.Definition, error)
	// OnRequest leaves it out of a host whose "open" names no games.
	OnRequest bool
}

// Plain offers a minigame that has no settings but those of every game.
func Plain(def challenge.Definition) Game {
	return Game{ID: def.Info().ID, Define: func(entry json.RawMessage) (challenge.Definition, error) {
		settings, err := Decode[Customization](entry)
		if err != nil {
			return nil, err
		}
		return settings.Apply(def)
	}}
}

// A Customization is [challenge.Customize] as data. What it leaves out stays as it is.
type Customization struct {
	ID             challenge.GameID  `json:"id"`
	Name           string            `json:"name,omitempty"`
	Title          string            `json:"title,omitempty"`
	Icon           *string           `json:"icon,omitempty"`
	Accent         challenge.Accent  `json:"accent,omitempty"`
	Weight         *int              `json:"weight,omitempty"`
	DefaultTier    challenge.TierID  `json:"defaultTier,omitempty"`
	Story          *challenge.Story  `json:"story,omitempty"`
	Preset         challenge.Options `json:"preset,omitempty"`
	NoAchievements bool              `json:"noAchievements,omitempty"`
	// Options, if given, replace those that the menu offers.
	Options []challenge.Option `json:"options,omitempty"`
	// Tiers, if given, are the only ones, in this order. Each changes the game's tier of that ID.
	Tiers []challenge.Tier `json:"tiers,omitempty"`
}

// Apply returns def with the changes.
func (c Customization) Apply(def challenge.Definition) (challenge.Definition, error) {
	if len(c.Tiers) > challenge.MaxTiers {
		return nil, fmt.Errorf("%w: it has %d tiers, and the limit is %d", idle.ErrBadConfig, len(c.Tiers), challenge.MaxTiers)
	}
	usual := def.Info()
	var tiers []challenge.Tier
	for _, change := range c.Tiers {
		tier, err := usual.Tier(cmp.Or(change.ID, "(no id)"))
		if err != nil {
			return nil, err
		}
		tiers = append(tiers, changeTier(tier, change))
	}
	return challenge.Customize(def, func(info *challenge.Info) {
		info.Name, info.Title, info.Accent = cmp.Or(c.Name, info.Name), cmp.Or(c.Title, info.Title), cmp.Or(c.Accent, info.Accent)
		info.Icon, info.Weight = *cmp.Or(c.Icon, &info.Icon), *cmp.Or(c.Weight, &info.Weight)
		info.NoAchievements = info.NoAchievements || c.NoAchievements
		if c.Options != nil {
			info.Options = c.Options
		}
		if tiers != nil {
			info.Tiers = tiers
		}
		if _, err := info.Tier(""); err != nil || c.DefaultTier != "" {
			info.DefaultTier = c.DefaultTier
		}
		if c.Story != nil {
			changeStory(&info.Story, *c.Story)
		}
		preset := challenge.Options{}
		maps.Copy(preset, info.Preset)
		maps.Copy(preset, c.Preset)
		info.Preset = preset
	}), nil
}

// changeTier returns a tier with all that is set in change. An empty reward, unlike a missing one, is set.
func changeTier(tier, change challenge.Tier) challenge.Tier {
	reward := func(usual, changed challenge.Reward) challenge.Reward {
		if changed != nil {
			return changed
		}
		return usual
	}
	if change.Rating != 0 && change.Detail == "" {
		tier.Detail = fmt.Sprintf("~%d", change.Rating)
	}
	tier.Label, tier.Detail = cmp.Or(change.Label, tier.Label), cmp.Or(change.Detail, tier.Detail)
	tier.Win, tier.Draw, tier.Loss = reward(tier.Win, change.Win), reward(tier.Draw, change.Draw), reward(tier.Loss, change.Loss)
	tier.Achievement, tier.Portrait = cmp.Or(change.Achievement, tier.Achievement), cmp.Or(change.Portrait, tier.Portrait)
	tier.Rating, tier.Adaptive = cmp.Or(change.Rating, tier.Rating), tier.Adaptive || change.Adaptive
	tier.Help = cmp.Or(change.Help, tier.Help)
	if change.Lines != nil {
		tier.Lines = change.Lines
	}
	return tier
}

func changeStory(story *challenge.Story, change challenge.Story) {
	story.Discovery, story.Description = cmp.Or(change.Discovery, story.Discovery), cmp.Or(change.Description, story.Description)
	for ending, changed := range map[*challenge.Ending]challenge.Ending{
		&story.Win: change.Win, &story.Loss: change.Loss, &story.Draw: change.Draw, &story.Forfeit: change.Forfeit,
	} {
		ending.Title, ending.Text, ending.Log = cmp.Or(changed.Title, ending.Title), cmp.Or(changed.Text, ending.Text), cmp.Or(changed.Log, ending.Log)
	}
}

// define makes the games that a request lists, each by its ID alone or as an object.
func (c Config) define(entries []json.RawMessage) (defs []challenge.Definition, err error) {
	if entries == nil {
		for _, game := range c.Games {
			if !game.OnRequest {
				entries = append(entries, quotedID(game.ID))
			}
		}
	}
	for _, entry := range entries {
		var named struct {
			ID challenge.GameID `json:"id"`
		}
		if jsonread.Into(entry, &named.ID) == nil {
			entry, _ = json.Marshal(named)
		} else if err := jsonread.Into(entry, &named); err != nil {
			return nil, classify(err, entry)
		}
		i := slices.IndexFunc(c.Games, func(game Game) bool { return strings.EqualFold(string(game.ID), string(named.ID)) })
		if i < 0 {
			return nil, fmt.Errorf("%w %.40q: there is %s", idle.ErrUnknownGame, named.ID, c.gameNames())
		}
		def, err := c.Games[i].Define(entry)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", named.ID, err)
		}
		defs = append(defs, def)
	}
	return defs, nil
}

func quotedID(id challenge.GameID) json.RawMessage {
	data, _ := json.Marshal(id)
	return data
}

func (c Config) gameNames() string {
	var names []string
	for _, game := range c.Games {
		names = append(names, string(game.ID))
	}
	return strings.Join(names, ", ")
}
