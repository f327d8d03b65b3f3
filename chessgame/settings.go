package chessgame

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
)

// Settings are all that a host chooses about a match. Modifiers, flags and a settings file fill them alike.
type Settings struct {
	// Tiers, if given, are the only opponents, in this order.
	Tiers []Tier `json:"tiers,omitempty"`
	// Clocks are those that the menu offers beside no clock, as minutes and seconds a move: "3+2".
	Clocks []string `json:"clocks,omitempty"`
	// TwoPlayers lets two people choose in the menu to play each other.
	TwoPlayers bool `json:"twoPlayers,omitempty"`
	// DrawOffers lets the player offer a draw.
	DrawOffers bool `json:"drawOffers,omitempty"`
	// Coach lets the player choose a coach in the menu. Such a game is "practice", or else "paid" like any other.
	Coach Coaching `json:"coach,omitempty"`
	// NeverResigns has the computer play every game to its end.
	NeverResigns bool `json:"neverResigns,omitempty"`
	// ModelFile is a file from "intermezzo train", by which the rated tiers play. In JSON it is base64.
	ModelFile []byte `json:"model,omitempty"`

	model   *human.Model
	outside engine.Engine
}

// A Modifier changes the settings of a match.
type Modifier func(*Settings)

// WithTiers replaces the tiers. To add one, append it to the usual ones. If the default tier is not
// among them, the first takes its place.
func WithTiers(tiers ...Tier) Modifier {
	return func(s *Settings) { s.Tiers = append([]Tier{}, tiers...) }
}

// WithEngine has another engine play the computer's side in new games, whatever the tier.
// Where it fails to name a move, the tier plays one. Such games are practice, and their records
// cannot be verified. For an engine that pays, see [Tier.Engine].
func WithEngine(opponent engine.Engine) Modifier { return func(s *Settings) { s.outside = opponent } }

// WithModel has the rated tiers play by a model of your own; see package human.
func WithModel(model *human.Model) Modifier { return func(s *Settings) { s.model = model } }

// WithClocks lets the player choose in the menu between no clock and these, such as "3+2" and "10+0".
// For a clock that is not the player's choice, set [ClockOption] on the ticket or in Info.Preset.
func WithClocks(controls ...string) Modifier { return func(s *Settings) { s.Clocks = controls } }

// WithTwoPlayers lets two people choose in the menu to play each other.
func WithTwoPlayers() Modifier { return func(s *Settings) { s.TwoPlayers = true } }

// WithDrawOffers lets the player offer a draw in the games that a host starts.
func WithDrawOffers() Modifier { return func(s *Settings) { s.DrawOffers = true } }

// WithCoach lets the player choose a coach in the menu. To turn it on yourself, set [CoachOption] or [Tier.Coach].
func WithCoach(coaching Coaching) Modifier { return func(s *Settings) { s.Coach = coaching } }

// WithoutResigning has the computer play every game to its end.
func WithoutResigning() Modifier { return func(s *Settings) { s.NeverResigns = true } }

// Define returns the game that a function such as [New] makes with these settings. An error begins with
// the key at fault, as in "tiers[0].rating: ".
func (s Settings) Define(game func(...Modifier) challenge.Definition) (challenge.Definition, error) {
	def := game(func(into *Settings) { *into = s })
	d, ok := challenge.As[*definition](def)
	if !ok {
		return def, nil
	}
	if d.mistake != nil {
		return nil, d.mistake
	}
	for i, tier := range d.Tiers {
		if seated := d.seated[tier.ID]; seated.mistake != nil {
			return nil, fmt.Errorf("tiers[%d].%s: %w", i, seated.mistakenKey, seated.mistake)
		}
	}
	return def, nil
}

// take makes the settings the definition's own. What they offer the player becomes an option of the
// ticket, which is all that a deal reads.
func (d *definition) take(s Settings) (err error) {
	info := &d.Variant.Info
	d.outside, d.model = s.outside, s.model
	if s.Tiers != nil {
		d.Tiers = s.Tiers
		if !slices.ContainsFunc(s.Tiers, func(t Tier) bool { return strings.EqualFold(string(t.ID), string(info.DefaultTier)) }) {
			info.DefaultTier = ""
		}
	}
	if s.ModelFile != nil {
		if d.model, err = human.ReadModel(bytes.NewReader(s.ModelFile)); err != nil {
			return fmt.Errorf("model: %w", err)
		}
	}
	switch d.coaching = s.Coach; s.Coach {
	case "":
	case CoachAsPractice, CoachPaid:
		info.Options = append(info.Options, challenge.Option{ID: CoachOption, Label: "Coach", Values: []challenge.OptionValue{
			{Value: coachOff, Label: "Off"}, {Value: coachOn, Label: "On", Practice: s.Coach == CoachAsPractice},
		}})
	default:
		return fmt.Errorf("coach: it is %.40q, not %q or %q", s.Coach, CoachAsPractice, CoachPaid)
	}
	clocks := []challenge.OptionValue{{Value: NoClock, Label: "None"}}
	for i, control := range s.Clocks {
		if _, err := clockFor(challenge.Options{ClockOption: control}); err != nil {
			return fmt.Errorf("clocks[%d]: %w", i, err)
		}
		clocks = append(clocks, challenge.OptionValue{Value: control, Label: control})
	}
	if len(s.Clocks) > 0 {
		info.Options = append(info.Options, challenge.Option{ID: ClockOption, Label: "Clock", Values: clocks})
	}
	if s.TwoPlayers {
		info.Options = append(info.Options, challenge.Option{ID: PlayersOption, Label: "Players", Values: []challenge.OptionValue{
			{Value: onePlayer, Label: "One"},
			{Value: TwoPlayers, Label: "Two", Practice: true},
			{Value: TwoPlayersTurning, Label: "Two, board turns", Practice: true},
		}})
	}
	preset := challenge.Options{}
	if s.DrawOffers {
		preset[drawOption] = allowed
	}
	if s.NeverResigns {
		preset[resignOption] = never
	}
	if maps.Copy(preset, info.Preset); len(preset) > 0 {
		info.Preset = preset
	}
	return nil
}
