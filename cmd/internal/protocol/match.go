package protocol

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/wire"
)

// MatchSettings are the entry of chess or microchess in the "games" of an "open" request.
type MatchSettings struct {
	wire.Customization
	// Tiers, if given, are the only ones. Each changes the usual tier of that ID, or else is a new opponent.
	Tiers        []Opponent `json:"tiers,omitempty"`
	Clocks       []string   `json:"clocks,omitempty"` // for the menu, such as "3+2"
	TwoPlayers   bool       `json:"twoPlayers,omitempty"`
	DrawOffers   bool       `json:"drawOffers,omitempty"`
	NeverResigns bool       `json:"neverResigns,omitempty"`
	// Model is a file from "intermezzo train", in base64.
	Model []byte `json:"model,omitempty"`
}

// An Opponent is a [chessgame.Tier] as data.
type Opponent struct {
	challenge.Tier
	// Seat says who plays: a "person" of the rating, or our engine at the "level".
	Seat  chessgame.Seat `json:"seat,omitempty"`
	Level *Level         `json:"level,omitempty"`
	Style human.Style    `json:"style,omitzero"`
	Pace  engine.Percent `json:"pace,omitempty"`
}

// A Level is an [engine.Level] as data.
type Level struct {
	Depth        int               `json:"depth"`
	Nodes        uint64            `json:"nodes,omitempty"`
	Sloppiness   engine.Sloppiness `json:"sloppiness,omitempty"`
	Carelessness engine.Percent    `json:"carelessness,omitempty"`
	MaxLoss      engine.Score      `json:"maxLoss,omitempty"`
	Technique    bool              `json:"technique,omitempty"`
	WaryMoves    int               `json:"waryMoves,omitempty"`
	Vigilant     bool              `json:"vigilant,omitempty"`
}

func matchGame(id challenge.GameID, define func(...chessgame.Modifier) challenge.Definition, usual func() []chessgame.Tier) wire.Game {
	return wire.Game{ID: id, Define: func(entry json.RawMessage) (challenge.Definition, error) {
		settings, err := wire.Decode[MatchSettings](entry)
		if err != nil {
			return nil, err
		}
		modifiers, err := settings.modifiers(usual())
		if err != nil {
			return nil, fmt.Errorf("%w: %w", idle.ErrBadConfig, err)
		}
		for _, opponent := range settings.Tiers {
			settings.Customization.Tiers = append(settings.Customization.Tiers, opponent.Tier)
		}
		return settings.Apply(define(modifiers...))
	}}
}

func (s MatchSettings) modifiers(usual []chessgame.Tier) (modifiers []chessgame.Modifier, err error) {
	if s.Tiers != nil {
		tiers := make([]chessgame.Tier, len(s.Tiers))
		for i, opponent := range s.Tiers {
			tiers[i] = opponent.tier(usual)
		}
		modifiers = append(modifiers, chessgame.WithTiers(tiers...))
	}
	if len(s.Clocks) > 0 {
		modifiers = append(modifiers, chessgame.WithClocks(s.Clocks...))
	}
	if s.TwoPlayers {
		modifiers = append(modifiers, chessgame.WithTwoPlayers())
	}
	if s.DrawOffers {
		modifiers = append(modifiers, chessgame.WithDrawOffers())
	}
	if s.NeverResigns {
		modifiers = append(modifiers, chessgame.WithoutResigning())
	}
	if s.Model != nil {
		model, err := human.ReadModel(bytes.NewReader(s.Model))
		if err != nil {
			return nil, err
		}
		modifiers = append(modifiers, chessgame.WithModel(model))
	}
	return modifiers, nil
}

// tier is how the opponent plays. Its name, rewards and lines come with the customization.
func (o Opponent) tier(usual []chessgame.Tier) (tier chessgame.Tier) {
	if i := slices.IndexFunc(usual, func(t chessgame.Tier) bool { return strings.EqualFold(string(t.ID), string(o.ID)) }); i >= 0 {
		tier = usual[i]
	}
	tier.ID, tier.Rating, tier.Adaptive = cmp.Or(tier.ID, o.ID), cmp.Or(o.Rating, tier.Rating), tier.Adaptive || o.Adaptive
	tier.Seat, tier.Style, tier.Pace = cmp.Or(o.Seat, tier.Seat), o.Style, o.Pace
	if l := o.Level; l != nil {
		tier.Level = engine.Level{
			Depth: l.Depth, Nodes: l.Nodes, Sloppiness: l.Sloppiness, Carelessness: l.Carelessness,
			MaxLoss: l.MaxLoss, Technique: l.Technique, WaryMoves: l.WaryMoves, Vigilant: l.Vigilant,
		}
	}
	return tier
}
