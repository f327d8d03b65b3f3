package chessgame

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

func (d *definition) Deal(ticket challenge.Ticket) (challenge.Setup, error) {
	if err := d.checkOptions(ticket.Options); err != nil {
		return challenge.Setup{}, err
	}
	tier, err := d.tier(ticket.Tier)
	if err != nil {
		return challenge.Setup{}, err
	}
	rules, hasVersion := d.rulesFor(tier, ticket.Version)
	if err := cmp.Or(d.mistake, tier.mistake); err != nil && rules != earlyRules {
		return challenge.Setup{}, fmt.Errorf("%w: %w", challenge.ErrBadDefinition, err)
	}
	var setup challenge.Setup
	if tier.isSeries() {
		setup, err = d.dealSeries(tier, ticket)
	} else {
		setup, err = d.dealMatch(tier, ticket, rules)
	}
	if hasVersion {
		setup.Version = ticket.Version
	}
	return setup, err
}

func (d *definition) dealMatch(tier seatedTier, ticket challenge.Ticket, rules rules) (_ challenge.Setup, err error) {
	ticket.Options = overlaid(ticket.Options, tier.Fixed)
	variant, ownVariant := ticket.Options[VariantOption]
	if ownVariant {
		tier.Variant, tier.Position, tier.Goal = variant, "", Goal{}
		if tier.encounter, _, err = d.stage(tier.Tier); err != nil {
			return challenge.Setup{}, fmt.Errorf("%w: %w", challenge.ErrBadOption, err)
		}
	}
	start, usual, err := d.startFor(ticket.Options)
	if tier.isStaged() {
		start, usual, err = tier.startFor(ticket)
	}
	if err != nil {
		return challenge.Setup{}, err
	}
	player, err := d.colorFor(ticket, start)
	if err != nil {
		return challenge.Setup{}, err
	}
	setup := challenge.Setup{Tier: tier.ID, NextMemory: ticket.Memory, Players: playersFor(ticket.Options)}
	if setup.Clock, err = clockFor(ticket.Options); err != nil {
		return challenge.Setup{}, err
	}
	setup.Unrepeatable = d.outsideEngine(tier.Tier) != nil && setup.Players == nil
	coached := strings.EqualFold(ticket.Options[CoachOption], coachOn)
	setup.Practice = !usual || ownVariant || coached && d.coaching != CoachPaid && !tier.Coach || setup.Unrepeatable || setup.Players != nil
	if _, chosen := ticket.Options[FENOption]; d.Alternate && !chosen && !tier.sideFixed && setup.Players == nil {
		setup.NextMemory = memory{nextColor: player.Other().String(), marks: readMemory(ticket.Memory).marks}.stored()
	}
	data := setupData{
		Variant: start.Variant().String(), FEN: start.FEN(), Player: player.String(),
		Turning:      strings.EqualFold(ticket.Options[PlayersOption], TwoPlayersTurning),
		DrawOffers:   strings.EqualFold(ticket.Options[drawOption], allowed),
		NeverResigns: strings.EqualFold(ticket.Options[resignOption], never),
		Coached:      coached,
	}
	if goal := start.Variant().Goal(); goal != (board.Goal{}) {
		data.Goal = goal.String()
	}
	if data.Staged = tier.isStaged(); data.Goal != "" || tier.Goal.isSet() {
		// The task is the player's to fulfil, so the opponent neither gives up nor agrees to a draw.
		data.DrawOffers, data.NeverResigns = false, true
	}
	if rules == earlyRules {
		tier.Lowest = 0
	}
	if tier.Adaptive {
		data.Rating = tier.For(ticket.Rating).Rating
	}
	if rules != earlyRules {
		data.Rules, data.Opponent = rules, tier.opponent
		if data.Opponent.isPerson() {
			data.Opponent.Person.Rating = tier.For(ticket.Rating).Rating
		}
	}
	setup.Data, err = json.Marshal(data)
	return setup, err
}

// markPractice tells menus which choices make the game practice.
func (d *definition) markPractice(info *challenge.Info) {
	info.Practice = info.Practice || d.outside != nil
	for i := range info.Tiers {
		if tier := d.seated[info.Tiers[i].ID]; tier.Engine != nil && tier.EngineVersion == "" {
			info.Tiers[i].Win, info.Tiers[i].Draw, info.Tiers[i].Loss = nil, nil, nil
		}
	}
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

// startFor lets a position that the player chose have the tier's rules and goal.
func (t seatedTier) startFor(ticket challenge.Ticket) (start board.Position, usual bool, err error) {
	fen, chosen := ticket.Options[FENOption]
	if !chosen {
		start, err = t.startOf(ticket.Seed)
		return start, true, err
	}
	if start, err = board.Stage(t.start.Variant(), fen, t.start.Variant().Goal()); err != nil {
		err = challenge.MessageOf(err).Err(err, challenge.ErrBadOption)
	}
	return start, false, err
}

func (d *definition) colorFor(ticket challenge.Ticket, start board.Position) (board.Color, error) {
	name, named := ticket.Options[ColorOption]
	_, chosenPosition := ticket.Options[FENOption]
	switch {
	case !named && (chosenPosition || playersFor(ticket.Options) != nil):
		return start.Turn(), nil
	case !named:
		remembered, _ := parseColor(readMemory(ticket.Memory).nextColor) // White at first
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
