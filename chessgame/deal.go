package chessgame

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

// The options that a ticket may carry. Names among their values ignore letter case.
const (
	// ColorOption is the player's side: "white", "black" or "random".
	ColorOption challenge.OptionID = "color"
	// FENOption is a position to start from, which makes the game practice.
	// Unless a colour is chosen, the player has the side to move.
	FENOption challenge.OptionID = "fen"
	// SetupOption names one of the variant's [Start]s.
	SetupOption challenge.OptionID = "setup"
)

const randomColor = "random"

// setupData is saved in records.
type setupData struct {
	Variant string `json:"variant"`
	FEN     string `json:"fen"`
	Player  string `json:"player"`
}

func (d *definition) Deal(ticket challenge.Ticket) (challenge.Setup, error) {
	for _, id := range slices.Sorted(maps.Keys(ticket.Options)) {
		if id != ColorOption && id != FENOption && id != SetupOption {
			return challenge.Setup{}, fmt.Errorf("%w: %s has no option %q", challenge.ErrBadOption, d.Variant.Info.ID, id)
		}
	}
	tier, hasVersion, err := d.tier(ticket.Tier, ticket.Version)
	if err != nil {
		return challenge.Setup{}, err
	}
	start, usual, err := d.startFor(ticket.Options)
	if err != nil {
		return challenge.Setup{}, err
	}
	player, err := d.colorFor(ticket, start)
	if err != nil {
		return challenge.Setup{}, err
	}
	setup := challenge.Setup{
		Tier: tier.ID, NextMemory: ticket.Memory,
		Practice: !usual || d.outside != nil, Unrepeatable: d.outside != nil,
	}
	if hasVersion {
		setup.Version = ticket.Version
	}
	if _, chosen := ticket.Options[FENOption]; d.Alternate && !chosen {
		setup.NextMemory = challenge.Memory(player.Other().String())
	}
	setup.Data, err = json.Marshal(setupData{start.Variant().String(), start.FEN(), player.String()})
	return setup, err
}

// markPractice tells menus which choices make the game practice.
func (d *definition) markPractice(info *challenge.Info) {
	info.Practice = info.Practice || d.outside != nil
	for _, option := range info.Options {
		for i, choice := range option.Values {
			if _, usual, err := d.startFor(challenge.Options{option.ID: choice.Value}); err == nil && !usual {
				option.Values[i].Practice = true
			}
		}
	}
}

func (d *definition) startFor(options challenge.Options) (start board.Position, usual bool, err error) {
	if len(d.Starts) == 0 {
		return start, false, fmt.Errorf("%w: the variant has no Starts", challenge.ErrBadDefinition)
	}
	name, named := options[SetupOption]
	if fen, chosen := options[FENOption]; chosen {
		if named {
			return start, false, fmt.Errorf("%w: choose a setup or a position, not both", challenge.ErrBadOption)
		}
		if start, err = board.ParseFEN(d.Starts[0].Position.Variant(), fen); err != nil {
			err = challenge.MessageOf(err).Err(err, challenge.ErrBadOption)
		}
		return start, false, err
	}
	var known []string
	for i, start := range d.Starts {
		if !named || strings.EqualFold(start.Name, name) {
			return start.Position, i == 0, nil
		}
		known = append(known, start.Name)
	}
	return start, false, fmt.Errorf("%w: no setup %q: %s has %s",
		challenge.ErrBadOption, name, d.Variant.Info.ID, strings.Join(known, ", "))
}

func (d *definition) colorFor(ticket challenge.Ticket, start board.Position) (board.Color, error) {
	name, named := ticket.Options[ColorOption]
	_, chosenPosition := ticket.Options[FENOption]
	switch {
	case !named && chosenPosition:
		return start.Turn(), nil
	case !named:
		remembered, _ := parseColor(string(ticket.Memory)) // White at first
		return remembered, nil
	case strings.EqualFold(name, randomColor):
		return board.Color(ticket.Seed.Derive("color", 0) % 2), nil
	}
	color, ok := parseColor(name)
	if !ok {
		return color, fmt.Errorf("%w: no color %q: choose white, black or random", challenge.ErrBadOption, name)
	}
	return color, nil
}

func parseColor(name string) (board.Color, bool) {
	if strings.EqualFold(name, board.Black.String()) {
		return board.Black, true
	}
	return board.White, strings.EqualFold(name, board.White.String())
}

func readSetup(setup challenge.Setup) (start board.Position, player board.Color, err error) {
	var data setupData
	if err := json.Unmarshal(setup.Data, &data); err != nil {
		return start, player, fmt.Errorf("%w: %w", challenge.ErrBadSetup, err)
	}
	variant, err := board.ParseVariant(data.Variant)
	if err == nil {
		start, err = board.ParseFEN(variant, data.FEN)
	}
	if err != nil {
		return start, player, fmt.Errorf("%w: %w", challenge.ErrBadSetup, err)
	}
	player, ok := parseColor(data.Player)
	if !ok {
		return start, player, fmt.Errorf("%w: no color %.40q", challenge.ErrBadSetup, data.Player)
	}
	return start, player, nil
}
