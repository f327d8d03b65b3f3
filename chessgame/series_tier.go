package chessgame

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
)

// These keep the record of a series within its limit of actions.
const (
	maxRounds   = 25
	maxEntrants = 11
)

func (t Tier) isSeries() bool { return t.Rounds != nil || t.Tournament != nil }

// prepareSeries needs the other tiers seated.
func (d *definition) prepareSeries(tier Tier) seatedTier {
	series := seatedTier{Tier: tier}
	if key, err := d.seatRounds(&series); err != nil {
		series.mistake, series.mistakenKey = fmt.Errorf("tier %.40q: %w", tier.ID, err), key
		return series
	}
	values := fmt.Appendf(nil, "%s %d %t", tier.ID, series.Needed, tier.Tournament != nil)
	var total challenge.Rating
	for _, round := range series.rounds {
		values = fmt.Appendf(values, " %s %d %t", round.fingerprint, round.Rating, round.Unrated)
		total += round.Rating
	}
	series.fingerprint, series.Rating = shortHash(values), total/challenge.Rating(len(series.rounds))
	series.Unrated = !slices.ContainsFunc(series.rounds, func(round seatedTier) bool { return round.Strength() != 0 })
	// Menus offer no choice that some round would overrule.
	series.Fixed = challenge.Options{}
	for _, round := range slices.Backward(series.rounds) {
		maps.Copy(series.Fixed, round.Fixed)
	}
	if slices.ContainsFunc(series.rounds, func(round seatedTier) bool { return !round.Coach }) {
		delete(series.Fixed, CoachOption)
	}
	if series.Task = seriesTask(pointsNeeded(series.Needed, len(series.rounds)), len(series.rounds)); tier.Tournament != nil {
		series.Task = challenge.Message{ID: "tournament.task", Text: "A tournament with {count} rival", Plural: "A tournament with {count} rivals"}.WithCount(int64(len(series.rounds)))
	}
	return series
}

// seatRounds finds the opponents of a series, and sets the scene for each. A mistake comes with its key.
func (d *definition) seatRounds(series *seatedTier) (key string, err error) {
	key, names, most := "rounds", series.Rounds, maxRounds
	if series.Tournament != nil {
		key, names, most = "tournament", series.Tournament, maxEntrants
	}
	if len(names) == 0 || len(names) > most {
		return key, fmt.Errorf("it names %d tiers, and takes 1 to %d", len(names), most)
	}
	if key, err := checkSeries(series.Tier); err != nil {
		return key, err
	}
	var opponents []Tier
	for i, name := range names {
		at := slices.IndexFunc(d.Tiers, func(tier Tier) bool { return strings.EqualFold(string(tier.ID), string(name)) })
		switch key := fmt.Sprintf("%s[%d]", key, i); {
		case at < 0:
			return key, fmt.Errorf("there is no tier %.40q in this game", name)
		case d.Tiers[at].isSeries():
			return key, fmt.Errorf("%.40q is itself several games", name)
		case series.Tournament != nil && slices.ContainsFunc(opponents, func(earlier Tier) bool { return earlier.ID == d.Tiers[at].ID }):
			return key, fmt.Errorf("%.40q is listed twice", name)
		}
		opponents = append(opponents, d.Tiers[at])
	}
	differ := func(key func(Tier) string) bool {
		return slices.ContainsFunc(opponents, func(other Tier) bool { return key(other) != key(opponents[0]) })
	}
	switch {
	case series.Clock == "" && differ(func(t Tier) string { return t.Clock }):
		return "clock", errors.New("its opponents have different clocks, so it needs one of its own")
	case series.Variant == "" && series.Tournament != nil && differ(func(t Tier) string { return t.Variant }):
		return "variant", errors.New("its players are used to different boards, so it must name one")
	}
	for _, opponent := range opponents {
		if series.isStaged() || series.Tournament != nil {
			opponent.Position, opponent.Side, opponent.Goal = series.Position, series.Side, series.Goal
			opponent.Variant = cmp.Or(series.Variant, opponent.Variant)
		}
		opponent.Side, opponent.Clock = cmp.Or(series.Side, opponent.Side), cmp.Or(series.Clock, opponent.Clock)
		opponent.Coach, opponent.Unrated = series.Coach || opponent.Coach && series.Tournament == nil, series.Unrated || opponent.Unrated
		round := d.prepare(opponent)
		if round.mistake != nil {
			return round.mistakenKey, round.mistake
		}
		series.rounds = append(series.rounds, round)
	}
	return "", nil
}

// checkSeries refuses the keys that would mean nothing, or something unfair.
func checkSeries(tier Tier) (key string, err error) {
	switch tournament := tier.Tournament != nil; {
	case tournament && tier.Rounds != nil:
		return "rounds", errors.New("a tournament makes its own rounds")
	case tier.Needed < 0 || tier.Needed > len(tier.Rounds):
		return "needed", fmt.Errorf("%d wins cannot be had in its %d rounds", tier.Needed, len(tier.Rounds))
	case len(tier.Prizes) > len(tier.Tournament):
		return "prizes", fmt.Errorf("there are %d, but the last place wins nothing, so it takes at most %d", len(tier.Prizes), len(tier.Tournament))
	case tournament && (tier.isLopsided() || tier.Side != ""):
		return "tournament", errors.New("it takes a variant, but no position, side or goal, since all must play alike")
	case tier.Rating != 0 || tier.Adaptive:
		return "rating", errors.New("each of its opponents has their own")
	}
	return "", nil
}

// seriesData is saved in records.
type seriesData struct {
	Rounds []roundData `json:"rounds"`
	Needed int         `json:"needed,omitempty"` // zero in a tournament, and where the higher score wins
	BestOf bool        `json:"bestOf,omitempty"` // the higher score wins
}

// pointsNeeded is anything over half, unless a number of wins is set.
func pointsNeeded(wins, rounds int) points {
	return cmp.Or(points(wins)*onePoint, points(rounds)*onePoint/2+1)
}

type roundData struct {
	Tier    challenge.TierID `json:"tier"`
	Rating  challenge.Rating `json:"rating,omitempty"`
	Unrated bool             `json:"unrated,omitempty"`
	Match   json.RawMessage  `json:"match"`
}

// setupIn is the round as a match of its own.
func (r roundData) setupIn(series challenge.Setup) challenge.Setup {
	series.Tier, series.Data, series.Cast = r.Tier, r.Match, nil
	return series
}

// dealSeries deals every round now. The player's colour alternates wherever a round leaves it open.
func (d *definition) dealSeries(tier seatedTier, ticket challenge.Ticket) (challenge.Setup, error) {
	if playersFor(ticket.Options) != nil { // two people play one game, on the first round's board
		setup, err := d.dealMatch(tier.rounds[0], ticket, currentRules)
		setup.Tier = tier.ID
		return setup, err
	}
	setup := challenge.Setup{Tier: tier.ID, NextMemory: ticket.Memory, Cast: map[challenge.TierID]string{}}
	data, seed := seriesData{Needed: tier.Needed, BestOf: tier.Needed == 0 && tier.Tournament == nil}, ticket.Seed
	for n, round := range tier.rounds {
		ticket.Seed = seed.Derive("round", n)
		dealt, err := d.dealMatch(round, ticket, currentRules)
		if err != nil {
			return setup, err
		}
		match, err := readSetup(dealt)
		if err != nil {
			return setup, err
		}
		ticket.Options = overlaid(ticket.Options, challenge.Options{ColorOption: match.player.Other().String()})
		setup.Clock, setup.Cast[round.ID] = dealt.Clock, ""
		setup.Practice, setup.Unrepeatable = setup.Practice || dealt.Practice, setup.Unrepeatable || dealt.Unrepeatable
		data.Rounds = append(data.Rounds, roundData{round.ID, round.For(ticket.Rating).Rating, round.Unrated, dealt.Data})
	}
	var err error
	setup.Data, err = json.Marshal(data)
	return setup, err
}

func readSeries(setup challenge.Setup) (data seriesData, err error) {
	if err := json.Unmarshal(setup.Data, &data); err != nil {
		return data, fmt.Errorf("%w: %w", challenge.ErrBadSetup, err)
	}
	if rounds := len(data.Rounds); rounds == 0 || rounds > maxRounds || data.Needed < 0 || data.Needed > rounds || len(setup.Players) > 0 {
		return data, fmt.Errorf("%w: it is no series that could have been dealt", challenge.ErrBadSetup)
	}
	return data, nil
}
