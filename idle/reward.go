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
	// Reward has negative amounts for a lost stake. It is empty only under [Config.ReportEveryGame].
	Reward   challenge.Reward `json:"reward"`
	Practice bool             `json:"practice,omitempty"`

	_ struct{}
}

// A settlement is what a finished game has brought. It is put into words only when the result comes
// on screen, since the language may change until then.
type settlement struct {
	rewardLine, ratingLine challenge.Message
	reward                 challenge.Reward
	achieved               bool
}

// book settles a finished game. It all lands in one save, so none of it can happen twice.
func (h *Host) book(info challenge.Info, record challenge.Record, outcome challenge.Outcome, reward challenge.Reward, practice bool) *settlement {
	ticket, profile := record.Ticket, h.state.Profile
	if len(record.Setup.Players) == 0 {
		put(&profile.Games, info.ID, profile.Games[info.ID].with(outcome, reward))
	}
	h.state.remember(record, h.config.History)
	if game, err := h.find(info.ID); err == nil {
		if learner, ok := challenge.As[challenge.Learner](game.def); ok {
			put(&h.state.Memory, info.ID, learner.Learn(slices.Clone(h.state.Memory[info.ID]), record.Clone()))
		}
	}
	h.changed()

	booked := &settlement{rewardLine: h.rewardLine(reward), reward: reward}
	if booked.rewardLine.ID != "" || h.config.ReportEveryGame {
		payout := Payout{ID: ticket.ID, Game: info.ID, Tier: ticket.Tier, Result: outcome.Result, Reward: challenge.Reward{}, Practice: practice}
		maps.Copy(payout.Reward, reward)
		h.credit(payout)
	}
	if practice {
		return booked
	}
	if outcome.Result == challenge.Win && !info.NoAchievements && !profile.Achieved(info.ID, ticket.Tier) {
		profile.Achievements, booked.achieved = append(profile.Achievements, newAchievement(info, ticket.Tier, nil)), true
	}
	booked.ratingLine = h.rate(info, ticket, outcome)
	return booked
}

// announce reports a settlement, after the event that ended its game.
func (h *Host) announce(info challenge.Info, ended challenge.Event, booked *settlement) {
	tell := func(event challenge.Event, line challenge.Message) {
		event.Tier, event.Ticket = ended.Tier, ended.Ticket
		h.events = append(h.events, h.gameEvent(event, info, line))
	}
	if booked.rewardLine.ID != "" {
		tell(challenge.Event{Kind: challenge.Rewarded, Log: true, Result: ended.Result, Reward: maps.Clone(booked.reward)}, booked.rewardLine)
	}
	if booked.achieved {
		title := challenge.Plain(newAchievement(info, ended.Tier, h.config.Translator).Title)
		tell(challenge.Event{Kind: challenge.Achieved, Log: true}, challenge.Message{ID: "event.achievement", Text: "Achievement: {title}"}.With("title", title))
	}
	if booked.ratingLine.ID != "" {
		tell(challenge.Event{Kind: challenge.Rated}, booked.ratingLine)
	}
}

// rewardLine words a reward that is about to be credited.
func (h *Host) rewardLine(reward challenge.Reward) challenge.Message {
	ranks := Rank(reward[challenge.Prestige])
	if ranks == 0 {
		return reward.Message()
	}
	// The player's prestige rank before and after the reward.
	return challenge.Message{ID: "reward.ranks", Text: "{reward} (P{before} → P{after})"}.With("reward", reward.Message()).
		With("before", challenge.Number(h.Rank())).With("after", challenge.Number(max(add(h.Rank(), ranks), 0)))
}

func (h *Host) credit(payout Payout) {
	if h.config.Rewarder != nil {
		h.state.Unpaid = append(h.state.Unpaid, payout)
		return
	}
	profile := h.state.Profile
	profile.Prestige = max(add(profile.Prestige, Rank(payout.Reward[challenge.Prestige])), 0)
	profile.XP = max(add(profile.XP, payout.Reward[challenge.XP]), 0)
}

// add stops at the largest number, which idle games do reach, and at the smallest.
func add[N ~int64](total, amount N) N {
	return max(min(total, math.MaxInt64-max(amount, 0)), math.MinInt64-min(amount, 0)) + amount
}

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
