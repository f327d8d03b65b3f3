package chessgame

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
)

// A Modifier changes a game's opponents, or the terms that it offers.
type Modifier func(*definition)

// WithTiers replaces the tiers. To add one, append it to the usual ones. If the default tier is not
// among them, the first takes its place.
func WithTiers(tiers ...Tier) Modifier {
	return func(d *definition) {
		d.Tiers = tiers
		if !slices.ContainsFunc(tiers, func(t Tier) bool { return strings.EqualFold(string(t.ID), string(d.Variant.Info.DefaultTier)) }) {
			d.Variant.Info.DefaultTier = ""
		}
	}
}

// WithEngine has another engine play the computer's side in new games, whatever the tier.
// Where it fails to name a move, the tier plays one. Such games are practice, and their records
// cannot be verified. For an engine that pays, see [Tier.Engine].
func WithEngine(opponent engine.Engine) Modifier {
	return func(d *definition) { d.outside = opponent }
}

// WithModel has the rated tiers play by a model of your own; see package human.
func WithModel(model *human.Model) Modifier {
	return func(d *definition) { d.model = model }
}

// WithClocks lets the player choose in the menu between no clock and these, such as "3+2" and "10+0".
// For a clock that is not the player's choice, set [ClockOption] on the ticket or in Info.Preset.
func WithClocks(controls ...string) Modifier {
	option := challenge.Option{ID: ClockOption, Label: "Clock", Values: []challenge.OptionValue{{Value: NoClock, Label: "None"}}}
	var mistake error
	for _, control := range controls {
		if _, err := clockFor(challenge.Options{ClockOption: control}); err != nil && mistake == nil {
			mistake = fmt.Errorf("%w: %w", challenge.ErrBadDefinition, err)
		}
		option.Values = append(option.Values, challenge.OptionValue{Value: control, Label: control})
	}
	return func(d *definition) {
		d.mistake = cmp.Or(d.mistake, mistake)
		withOption(option)(d)
	}
}

// WithTwoPlayers lets two people choose in the menu to play each other.
func WithTwoPlayers() Modifier {
	return withOption(challenge.Option{ID: PlayersOption, Label: "Players", Values: []challenge.OptionValue{
		{Value: OnePlayer, Label: "One"},
		{Value: TwoPlayers, Label: "Two", Practice: true},
		{Value: TwoPlayersTurning, Label: "Two, board turns", Practice: true},
	}})
}

// WithDrawOffers lets the player offer a draw in the games that a host starts.
func WithDrawOffers() Modifier { return withPreset(drawOption, allowed) }

// WithoutResigning has the computer play every game to its end.
func WithoutResigning() Modifier { return withPreset(resignOption, never) }

func withOption(option challenge.Option) Modifier {
	return func(d *definition) { d.Variant.Info.Options = append(d.Variant.Info.Options, option) }
}

func withPreset(id challenge.OptionID, value string) Modifier {
	return func(d *definition) {
		preset := challenge.Options{id: value}
		maps.Copy(preset, d.Variant.Info.Preset)
		d.Variant.Info.Preset = preset
	}
}
