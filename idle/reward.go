package idle

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
)

// A Rewarder pays rewards into the host's own economy.
type Rewarder interface {
	// Pay is called by [Host.Flush] until it returns nil. After a crash it may see a payout
	// again, so it must skip an ID that it has paid.
	Pay(Payout) error
}

// RewarderFunc is a function as a [Rewarder].
type RewarderFunc func(Payout) error

// Pay calls f.
func (f RewarderFunc) Pay(payout Payout) error { return f(payout) }

// A Payout is the reward for one game.
type Payout struct {
	ID     challenge.TicketID `json:"id"`
	Game   challenge.GameID   `json:"game"`
	Tier   challenge.TierID   `json:"tier"`
	Result challenge.Result   `json:"result"`
	Reward challenge.Reward   `json:"reward"`

	_ struct{}
}

// settle books a finished game. It all lands in one save, so none of it can happen twice.
// It returns the events that tell of it.
func (h *Host) settle(active *activeGame) (events []challenge.Event) {
	record, outcome, reward := active.Record(), active.Outcome(), active.Reward()
	info, ticket := active.game.def.Info(), record.Ticket
	profile := h.state.Profile

	put(&profile.Games, info.ID, profile.Games[info.ID].with(outcome, reward))
	h.state.remember(record)
	h.changed()

	if line := reward.Message(); line.ID != "" {
		if ranks := Rank(reward[challenge.Prestige]); ranks != 0 {
			// The player's prestige rank before and after the reward.
			line = challenge.Message{ID: "reward.ranks", Text: "{reward} (P{before} → P{after})"}.
				With("reward", line).With("before", challenge.Number(h.Rank())).With("after", challenge.Number(add(h.Rank(), ranks)))
		}
		active.rewardLine = line
		rewarded := challenge.Event{Kind: challenge.Rewarded, Log: true, Tier: ticket.Tier, Result: outcome.Result, Reward: maps.Clone(reward)}
		events = append(events, h.gameEvent(rewarded, info, line))
		h.credit(Payout{ID: ticket.ID, Game: info.ID, Tier: ticket.Tier, Result: outcome.Result, Reward: reward})
	}
	if outcome.Result == challenge.Win && !active.Practice() && !profile.Achieved(info.ID, ticket.Tier) {
		events = append(events, h.achieve(info, ticket.Tier))
	}
	return events
}

func (h *Host) credit(payout Payout) {
	if h.config.Rewarder != nil {
		h.state.Unpaid = append(h.state.Unpaid, payout)
		return
	}
	profile := h.state.Profile
	profile.Prestige = add(profile.Prestige, Rank(payout.Reward[challenge.Prestige]))
	profile.XP = add(profile.XP, payout.Reward[challenge.XP])
}

// add stops at the largest number, which idle games do reach.
func add[N ~int64](total, amount N) N { return min(total, math.MaxInt64-max(amount, 0)) + amount }

// pay offers every unpaid reward, so that one that keeps failing does not hold up the rest.
func (h *Host) pay() error {
	if h.config.Rewarder == nil || len(h.state.Unpaid) == 0 {
		return nil
	}
	var failures []error
	for _, payout := range slices.Clone(h.state.Unpaid) {
		payout.Reward = maps.Clone(payout.Reward)
		if err := h.config.Rewarder.Pay(payout); err != nil {
			failures = append(failures, fmt.Errorf("paying %v for %s, which will be offered again: %w", payout.Reward, payout.Game, err))
			continue
		}
		h.state.Unpaid = slices.DeleteFunc(h.state.Unpaid, func(p Payout) bool { return p.ID == payout.ID })
		h.unsaved = true
	}
	return errors.Join(failures...)
}
