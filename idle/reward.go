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
	challenge.Tally
}

// A result is what a table has judged of a finished game.
type result struct {
	record   challenge.Record
	outcome  challenge.Outcome
	reward   challenge.Reward
	practice bool
	trials   []challenge.Trial
	tally    challenge.Tally
}

// A settlement is what a finished game has brought. It is put into words only when the result comes
// on screen, since the language may change until then.
type settlement struct {
	receipt  challenge.Receipt
	reward   challenge.Reward
	tally    challenge.Tally
	achieved bool
}

// book settles a finished game. It all lands in one save, so none of it can happen twice.
func (h *Host) book(game *listing, r result) *settlement {
	info, ticket, profile := game.def.Info(), r.record.Ticket, h.state.Profile
	first := r.outcome.Result == challenge.Win && !r.practice && !profile.Beaten(game.id, ticket.Tier)
	bonus := first && ticket.Terms != nil && len(ticket.Terms.FirstWin) > 0
	if bonus {
		r.reward = r.reward.Plus(ticket.Terms.FirstWin)
	}
	booked := &settlement{reward: r.reward, tally: r.tally}
	if len(r.record.Setup.Players) == 0 {
		stats := profile.Games[game.id].with(r.outcome, r.reward)
		if len(r.trials) > 0 {
			stats.Skill, booked.receipt = h.skill(game.id).rated(r.trials, ticket.Date)
		}
		if first {
			stats.Beaten = append(stats.Beaten, ticket.Tier)
		}
		put(&profile.Games, game.id, stats)
	}
	if booked.receipt.FirstWin = bonus; first {
		h.updateOpenGames()
	}
	if ranks := Rank(r.reward[challenge.Prestige]); ranks != 0 {
		booked.receipt.Rank = challenge.Change{Before: int64(h.Rank()), After: int64(max(add(h.Rank(), ranks), 0))}
	}
	if r.reward.Message().ID != "" || h.config.ReportEveryGame {
		payout := Payout{ID: ticket.ID, Game: game.id, Tier: ticket.Tier, Result: r.outcome.Result, Reward: challenge.Reward{}, Practice: r.practice, Tally: r.tally}
		maps.Copy(payout.Reward, r.reward)
		h.credit(payout)
	}
	if r.outcome.Result == challenge.Win && !r.practice && !info.NoAchievements && !profile.Achieved(game.id, ticket.Tier) {
		profile.Achievements, booked.achieved = append(profile.Achievements, newAchievement(info.In(nil), ticket.Tier, nil)), true
	}
	if learner, ok := challenge.As[challenge.Learner](game.def); ok {
		h.remember(game.id, learner.Learn(h.memory(game.id), r.record.Clone()))
	}
	r.record.Receipt = booked.receipt
	h.state.remember(r.record, h.config.History)
	h.settled++
	h.changed()
	return booked
}

// announce reports a settlement, after the event that ended its game.
func (h *Host) announce(info challenge.Info, ended challenge.Event, booked *settlement) {
	tell := func(event challenge.Event, line challenge.Message) {
		event.Tier, event.Ticket = ended.Tier, ended.Ticket
		h.events = append(h.events, h.gameEvent(event, info, line))
	}
	if line := booked.receipt.RewardLine(booked.reward); line.ID != "" {
		tell(challenge.Event{Kind: challenge.Rewarded, Log: true, Result: ended.Result, Reward: maps.Clone(booked.reward), Tally: new(booked.tally)}, line)
	}
	if booked.achieved {
		title := challenge.Plain(newAchievement(info.In(h.config.Translator), ended.Tier, h.config.Translator).Title)
		tell(challenge.Event{Kind: challenge.Achieved, Log: true}, challenge.Message{ID: "event.achievement", Text: "Achievement: {title}"}.With("title", title))
	}
	if line := booked.receipt.RatingLine(); line.ID != "" {
		tell(challenge.Event{Kind: challenge.Rated}, line)
	}
}

func (h *Host) credit(payout Payout) {
	if h.config.Rewarder != nil {
		h.state.Unpaid = append(h.state.Unpaid, payout)
		return
	}
	h.PayIntoProfile(payout.Reward)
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
	paid := map[challenge.TicketID]bool{}
	for _, payout := range slices.Clone(h.state.Unpaid) {
		payout.Reward, payout.Counters = maps.Clone(payout.Reward), maps.Clone(payout.Counters)
		if err := h.config.Rewarder.Pay(payout); err != nil {
			failures = append(failures, fmt.Errorf("paying %v for %s, which will be offered again: %w", payout.Reward, payout.Game, err))
			continue
		}
		paid[payout.ID], h.unsaved = true, true
	}
	h.state.Unpaid = slices.DeleteFunc(h.state.Unpaid, func(payout Payout) bool { return paid[payout.ID] })
	return errors.Join(failures...)
}
