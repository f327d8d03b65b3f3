package idle

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
)

// A listing is what a host has found out about a game, so that a tick copies no Info and a menu deals no game.
type listing struct {
	id     challenge.GameID
	weight int
	def    challenge.Definition
	tiers  []trial
	// practiceChoices are the values of options that make a game practice.
	practiceChoices []choice
	// pending counts the game in state.Pending, so that a discovery need not search that list.
	pending int
	closed  bool // nothing in it is worth discovering now
}

// A trial is what a game turned out to be when it was dealt.
type trial struct{ practice, hasStrength, noOpponent bool }

// A choice is a value of an option, by their places in the game's Info.
type choice struct {
	option, value int
	noOpponent    bool
}

func list(games []challenge.Definition) ([]*listing, error) {
	listings := make([]*listing, 0, len(games))
	seen := map[challenge.GameID]bool{}
	for n, def := range games {
		if def == nil {
			return nil, fmt.Errorf("%w: Games[%d] is nil", ErrBadConfig, n)
		}
		game, err := newListing(def)
		if err != nil {
			return nil, fmt.Errorf("%w: %w", ErrBadConfig, err)
		}
		if seen[game.id] {
			return nil, fmt.Errorf("%w: game %q is listed twice", ErrBadConfig, game.id)
		}
		seen[game.id], listings = true, append(listings, game)
	}
	if err := checkRequirements(listings); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrBadConfig, err)
	}
	return listings, nil
}

// newListing tries every tier and every choice of the menu, so that an impossible one is refused
// now, and not when a player chooses it.
func newListing(def challenge.Definition) (game *listing, err error) {
	info := def.Info()
	if err := info.Validate(); err != nil {
		return game, err
	}
	game = &listing{id: info.ID, weight: info.Weight, def: def, tiers: make([]trial, len(info.Tiers))}
	usual, _ := info.Tier("")
	fixed := challenge.Options{} // the part of the preset that the player cannot change
	maps.Copy(fixed, info.Preset)
	for _, option := range info.Options {
		delete(fixed, option.ID)
	}
	for n, tier := range info.Tiers {
		if game.tiers[n], err = tryDeal(def, info, tier, fixed); err != nil {
			return game, fmt.Errorf("%s, tier %q: %w", info.ID, tier.ID, err)
		}
	}
	if len(fixed) < len(info.Preset) {
		if _, err := tryDeal(def, info, usual, info.Preset); err != nil {
			return game, fmt.Errorf("%s, preset: %w", info.ID, err)
		}
	}
	usualIsPractice := game.tiers[slices.IndexFunc(info.Tiers, func(tier challenge.Tier) bool { return tier.ID == usual.ID })].practice
	for o, option := range info.Options {
		for v, value := range option.Values {
			fixed[option.ID] = value.Value
			found, err := tryDeal(def, info, usual, fixed)
			if err != nil {
				return game, fmt.Errorf("%s, option %q: %w", info.ID, option.ID, err)
			}
			if found.noOpponent || found.practice && !usualIsPractice {
				game.practiceChoices = append(game.practiceChoices, choice{o, v, found.noOpponent})
			}
		}
		delete(fixed, option.ID)
	}
	return game, nil
}

const anyDay = "2000-01-01"

// tryDeal reports only the errors that lie in the settings. Any other may pass with a real ticket, or
// leave the other tiers playable, as when a pack has no puzzle for one.
func tryDeal(def challenge.Definition, info challenge.Info, tier challenge.Tier, options challenge.Options) (trial, error) {
	found := trial{hasStrength: tier.Strength() != 0}
	setup, err := def.Deal(challenge.Ticket{Game: info.ID, Version: info.Version, Tier: tier.ID, Options: maps.Clone(options), Date: anyDay, Trial: true})
	var game challenge.Game
	if setup.Version = info.Version; err == nil {
		game, err = def.Start(setup)
	}
	switch {
	case err == nil && game != nil:
		found.noOpponent = len(setup.Players) > 0
		found.practice = setup.Practice || found.noOpponent
		found.hasStrength = found.hasStrength || len(game.Outcome().Trials) > 0
	case errors.Is(err, challenge.ErrBadDefinition), errors.Is(err, challenge.ErrUnknownTier), errors.Is(err, challenge.ErrBadOption) && len(options) > 0:
		return found, err
	}
	return found, nil
}

// Games describes the host's games as the player meets them: in the host's language, with adaptive
// tiers at the player's rating, with a first win's reward and a first prize added to the Win, and with no reward where
// a game would be practice. It is for a front end that has a menu of its own.
func (h *Host) Games() []challenge.Offer {
	offers := make([]challenge.Offer, len(h.games))
	for i, game := range h.games {
		offers[i] = h.offer(game)
	}
	return offers
}

func (h *Host) offer(game *listing) challenge.Offer {
	info, skill := game.def.Info().In(h.config.Translator), h.state.Profile.Games[game.id].Skill
	if rationed, ok := challenge.As[challenge.Rationed](game.def); ok {
		info.Practice = info.Practice || rationed.UsedUp(challenge.Ticket{Date: h.today, Memory: h.memory(game.id)})
	}
	info.Practice = info.Practice || !slices.ContainsFunc(game.tiers, func(tier trial) bool { return !tier.practice })
	for _, at := range game.practiceChoices {
		value := &info.Options[at.option].Values[at.value]
		value.Practice, value.NoOpponent = true, at.noOpponent
	}
	// A game whose rated parts come later in it is known by the rating that it has brought.
	ratedByParts := skill.Rating != 0 && !slices.ContainsFunc(game.tiers, func(tier trial) bool { return tier.hasStrength })
	info.DefaultTier = h.startingTier(info)
	offer, rates := challenge.Offer{Info: info, Standing: h.config.Arcade, Rated: map[challenge.TierID]bool{}}, h.rates(info)
	beaten, names := h.beaten(), labels{host: h}
	for i, tier := range info.Tiers {
		if tier = tier.For(h.skill(game.id).rounded()); beaten[keyOf(game.id, tier.ID)] {
			put(&offer.Beaten, tier.ID, true)
		} else {
			tier.Win = tier.Win.Plus(tier.FirstWin)
		}
		if unmet, locked := h.lockOn(game.id, tier, beaten); locked {
			tier.Detail = names.whatOpens(game.id, unmet).In(h.config.Translator)
			put(&offer.Locked, tier.ID, tier.Detail)
		}
		if tier.FirstWin = nil; len(tier.Prizes) > 0 {
			tier.Win = tier.Win.Plus(tier.Prizes[0])
		}
		if info.Practice || game.tiers[i].practice {
			tier.Win, tier.Draw, tier.Loss, tier.Prizes = nil, nil, nil, nil
		} else if rates && (game.tiers[i].hasStrength || ratedByParts) {
			offer.Rated[tier.ID] = true
		}
		info.Tiers[i] = tier
	}
	return offer
}

func (h *Host) memory(id challenge.GameID) challenge.Memory { return bytes.Clone(h.state.Memory[id]) }

// remember keeps no empty memory, since a map takes room on a server with thousands of hosts.
func (h *Host) remember(id challenge.GameID, memory challenge.Memory) {
	if len(memory) == 0 {
		delete(h.state.Memory, id)
	} else {
		put(&h.state.Memory, id, memory)
	}
}

// title is a game's, in the host's language.
func (h *Host) title(game *listing) challenge.Message {
	return challenge.Plain(game.def.Info().In(h.config.Translator).Title)
}
