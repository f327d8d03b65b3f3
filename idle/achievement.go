package idle

import (
	"cmp"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
)

// An Achievement is the first win at one tier of one game, outside practice.
// A save holds its texts in English; see [Profile.In].
type Achievement struct {
	Game        challenge.GameID `json:"game"`
	Tier        challenge.TierID `json:"tier"`
	Title       string           `json:"title"`
	Description string           `json:"description"`
}

// Achieved reports whether the player has the achievement for a game and tier.
func (p Profile) Achieved(game challenge.GameID, tier challenge.TierID) bool {
	return slices.ContainsFunc(p.Achievements, func(a Achievement) bool { return a.Game == game && a.Tier == tier })
}

// In returns a copy whose achievements are worded anew in the translator's language, from the
// games given. Those of any other game or tier keep their saved texts, as all do for a nil translator.
func (p Profile) In(translator challenge.Translator, games ...challenge.Definition) Profile {
	p = p.clone()
	if translator == nil || len(p.Achievements) == 0 {
		return p
	}
	for _, def := range games {
		info := def.Info().In(translator)
		for i, saved := range p.Achievements {
			if saved.Game != info.ID {
				continue
			}
			if _, err := info.Tier(saved.Tier); err == nil {
				p.Achievements[i] = newAchievement(info, saved.Tier, translator)
			}
		}
	}
	return p
}

// newAchievement takes the game in the translator's language.
func newAchievement(info challenge.Info, id challenge.TierID, translator challenge.Translator) Achievement {
	tier, err := info.Tier(id)
	if err != nil { // it was taken away during the game
		tier.Label = string(id)
	}
	say := func(message challenge.Message, game string) string {
		return message.With("game", challenge.Plain(game)).With("tier", challenge.Plain(tier.Label)).In(translator)
	}
	title, description := tier.Label, challenge.Message{ID: "achievement.description", Text: "Win at {tier} difficulty in {game}."}
	switch name := cmp.Or(info.Name, info.Title); {
	case tier.Portrait != "" || len(tier.Lines) > 0:
		// The achievement for beating a character. The tier is its name, which cannot be inflected.
		title = say(challenge.Message{ID: "achievement.character.title", Text: "Victory over {tier}"}, name)
		description = challenge.Message{ID: "achievement.character.description", Text: "Beat {tier} in {game}."}
	case tier.Task.ID != "":
		// The achievement for a task, such as "The gate" or "Best of three".
		title = say(challenge.Message{ID: "achievement.task.title", Text: "{tier}: first win"}, name)
		description = challenge.Message{ID: "achievement.task.description", Text: "A first win in {game}: {tier}."}
	case name != tier.Label:
		// The name of an achievement, such as "Chess Master".
		title = say(challenge.Message{ID: "achievement.title", Text: "{game} {tier}"}, name)
	}
	return Achievement{Game: info.ID, Tier: id, Title: cmp.Or(tier.Achievement, title), Description: say(description, info.Title)}
}
