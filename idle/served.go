package idle

import (
	"fmt"
	"slices"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
)

// What a host does for a server that holds thousands, such as that of package server.

// Another returns a host like h for another player. It is much quicker than [New], since it does not try the games again.
func (h *Host) Another(store Store, rewarder Rewarder, seed challenge.Seed) (*Host, error) {
	config, games := h.config, make([]*listing, len(h.games))
	config.Store, config.Rewarder, config.Seed = store, rewarder, seed
	for i, game := range h.games {
		games[i] = &listing{id: game.id, weight: game.weight, def: game.def, tiers: game.tiers, practiceChoices: game.practiceChoices}
	}
	return open(config, games)
}

// SetHistory replaces the finished games, oldest first, for a program that keeps them outside the save.
func (h *Host) SetHistory(records []challenge.Record) { h.state.History, h.state.Packed = records, "" }

// Deadline is the earliest [challenge.Session.Deadline] of the games, on screen or off it.
func (h *Host) Deadline() time.Duration {
	wait := challenge.Never
	if h.active != nil {
		wait = h.active.Deadline()
	}
	for _, game := range h.running {
		wait = min(wait, game.Deadline())
	}
	return wait
}

// Quiet is how long nothing happens by itself, but that a clock counts down.
func (h *Host) Quiet() time.Duration {
	switch {
	case h.active != nil:
		return min(h.Deadline(), h.active.Quiet())
	case h.canDiscover && h.discovers():
		return min(h.Deadline(), h.untilNext)
	}
	return h.Deadline()
}

// Accept starts a game just as the player could from the menu: one that is pending or in the arcade, with
// options that the menu offers. It fails with [ErrNotOnOffer] for any other.
func (h *Host) Accept(id challenge.GameID, tier challenge.TierID, options challenge.Options) error {
	game, err := h.find(id)
	if err != nil {
		return err
	}
	info := h.offer(game).Info
	chosen, err := info.Tier(tier)
	if err != nil {
		return err
	}
	for name, value := range options {
		if !slices.ContainsFunc(info.Options, func(option challenge.Option) bool {
			return option.ID == name && slices.ContainsFunc(option.For(chosen).Values, func(v challenge.OptionValue) bool { return v.Value == value })
		}) {
			return fmt.Errorf("%.40s %.40q is %w", name, value, ErrNotOnOffer)
		}
	}
	pending := slices.Index(h.state.Pending, game.id)
	if h.config.Arcade {
		pending = notPending
	}
	if h.busy || !h.config.Arcade && pending < 0 {
		return fmt.Errorf("%s is %w now", game.id, ErrNotOnOffer)
	}
	return h.accept(entry{game: game, pending: pending}, challenge.Decision{Tier: chosen.ID, Options: options})
}

// PayIntoProfile adds a reward's prestige and XP to the profile, as a host without a [Rewarder] does.
func (h *Host) PayIntoProfile(reward challenge.Reward) {
	profile := h.state.Profile
	profile.Prestige = max(add(profile.Prestige, Rank(reward[challenge.Prestige])), 0)
	profile.XP = max(add(profile.XP, reward[challenge.XP]), 0)
	h.changed()
}

// Skill is the player's in a game, or a newcomer's. It is zero if the host keeps no rating for that game.
func (h *Host) Skill(id challenge.GameID) Skill {
	game, err := h.find(id)
	if err != nil || !h.rates(game.def.Info()) {
		return Skill{}
	}
	if skill := h.skill(game.id); skill.Rating != 0 {
		return skill.on(h.today)
	}
	return newcomer
}

// BookDuel settles the player's side of a game against a person, which was judged elsewhere. The payout
// says what it has brought. It moves the rating unless the opponent's skill is zero.
func (h *Host) BookDuel(record challenge.Record, payout Payout, opponent Skill) (receipt challenge.Receipt) {
	stats := h.state.Profile.Games[payout.Game].with(challenge.Outcome{Result: payout.Result}, payout.Reward)
	if opponent.Rating != 0 {
		stats.Skill, receipt = h.skill(payout.Game).ratedBy([]bout{{opponent.Rating, opponent.Deviation, scores[payout.Result]}}, h.today)
	}
	put(&h.state.Profile.Games, payout.Game, stats)
	if payout.Reward.Message().ID != "" || h.config.ReportEveryGame {
		h.credit(payout)
	}
	record.Receipt = receipt
	h.state.remember(record, h.config.History)
	h.changed()
	return receipt
}
