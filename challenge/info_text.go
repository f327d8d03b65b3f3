package challenge

import (
	"slices"
	"strings"
)

// In returns a copy with every text in the translator's language.
//
// The texts of an Info are messages whose IDs follow from their places, so every game can be
// translated without a change. For the game "chess" they are "chess.title", "chess.story.win.text",
// "chess.tier.novice.detail" and so on. Games share "tier.novice", "option.color" and
// "option.color.white".
func (i Info) In(translator Translator) Info {
	i = i.Clone()
	translate := func(text *string, message Message) { *text = message.In(translator) }
	i.Icon = Printable(i.Icon)
	describesOwnOpponent := i.Story.namesOpponent(i.Story.Description)
	if i.Story.namesOpponent(i.Story.Discovery) && !slices.ContainsFunc(i.Tiers, func(t Tier) bool { return !t.isNamed() }) {
		i.Story.Discovery = ""
	}
	translate(&i.Name, i.message("name", i.Name))
	translate(&i.Title, i.title())
	translate(&i.Story.Discovery, i.message("story.discovery", i.Story.Discovery))
	translate(&i.Story.Description, i.message("story.description", i.Story.Description))
	for _, result := range results {
		*i.Story.endingOf(result) = i.translatedEnding(result, nil, translator)
	}
	for n := range i.Tiers {
		tier := &i.Tiers[n]
		translate(&tier.Label, tier.label())
		translate(&tier.Detail, i.message("tier."+string(tier.ID)+".detail", tier.Detail))
		translate(&tier.Description, i.message("tier."+string(tier.ID)+".description", tier.Description))
		if tier.Description == "" && tier.isNamed() && describesOwnOpponent {
			translate(&tier.Description, tier.invitation())
		}
		translate(&tier.Achievement, i.message("tier."+string(tier.ID)+".achievement", tier.Achievement))
		for occasion, lines := range tier.Lines {
			for l := range lines {
				translate(&lines[l], i.line(*tier, occasion, l))
			}
		}
	}
	for n := range i.Options {
		option := &i.Options[n]
		translate(&option.Label, named("option."+string(option.ID), option.Label))
		for v, value := range option.Values {
			translate(&option.Values[v].Label, named("option."+string(option.ID)+"."+value.Value, value.Label))
		}
	}
	return i
}

// invitation describes a tier that has no description. One with a task but no face may well be a place.
func (t Tier) invitation() Message {
	if t.Task.ID != "" && t.Portrait == "" && len(t.Lines) == 0 {
		return Message{ID: "menu.encounter", Text: "The board is set."}
	}
	return Message{ID: "menu.character", Text: "{name} is waiting for a game."}.With("name", Plain(t.Label))
}

func (s *Story) namesOpponent(line string) bool {
	return s.Opponent != "" && strings.Contains(line, s.Opponent)
}

// named makes a message of a text that is data, fit to print. An empty text stays empty in every language.
func named(id, text string) Message {
	if text == "" {
		return Message{}
	}
	return Message{ID: MessageID(id), Text: Printable(text)}
}

func (i Info) message(place, text string) Message { return named(string(i.ID)+"."+place, text) }

func (i Info) title() Message { return i.message("title", i.Title) }

func (t Tier) label() Message { return named("tier."+string(t.ID), t.Label) }

func (s *Story) endingOf(result Result) *Ending {
	switch result {
	case Win:
		return &s.Win
	case Loss:
		return &s.Loss
	case Draw:
		return &s.Draw
	case Forfeit:
		return &s.Forfeit
	}
	return &Ending{}
}

// translatedEnding fills the facts into the story's lines for a result.
func (i Info) translatedEnding(result Result, facts map[Fact]string, translator Translator) Ending {
	line := func(part, text string) string {
		message := i.message("story."+string(result)+"."+part, text)
		for name, value := range facts {
			message = message.With(string(name), Plain(value))
		}
		return message.In(translator)
	}
	ending := i.Story.endingOf(result)
	return Ending{Title: line("title", ending.Title), Text: line("text", ending.Text), Log: line("log", ending.Log)}
}
