package idle

import (
	"maps"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
)

// A Profile is what the player has achieved.
type Profile struct {
	Prestige     Rank                       `json:"prestige"`
	XP           int64                      `json:"xp"`
	Games        map[challenge.GameID]Stats `json:"games"`
	Achievements []Achievement              `json:"achievements"`
	// FirstRating is where the player's ratings begin, by their answer to the [Welcome].
	FirstRating challenge.Rating `json:"firstRating,omitempty"`
}

// Stats add up the finished games of one kind, practice included. A forfeit is a loss.
// A game between two people is not counted.
type Stats struct {
	Played   int                       `json:"played"`
	Won      int                       `json:"won"`
	Lost     int                       `json:"lost"`
	Drawn    int                       `json:"drawn"`
	Earned   challenge.Reward          `json:"earned,omitempty"`
	Counters map[challenge.Counter]int `json:"counters,omitempty"`
	// Beaten are the tiers that the player has won outside practice.
	Beaten []challenge.TierID `json:"beaten,omitempty"`
	Skill
}

// Profile returns a copy of the profile, with its achievements in the host's language and its ratings as of today.
func (h *Host) Profile() Profile {
	return h.state.Profile.In(h.config.Translator, h.config.Games...).On(h.today)
}

// On returns a copy whose ratings have grown uncertain with the days since their last games.
func (p Profile) On(day challenge.Date) Profile {
	p = p.clone()
	for id, stats := range p.Games {
		stats.Skill = stats.on(day)
		p.Games[id] = stats
	}
	return p
}

func (p Profile) clone() Profile {
	games := make(map[challenge.GameID]Stats, len(p.Games))
	for id, stats := range p.Games {
		stats.Earned, stats.Counters = maps.Clone(stats.Earned), maps.Clone(stats.Counters)
		stats.Course, stats.Beaten = slices.Clone(stats.Course), slices.Clone(stats.Beaten)
		games[id] = stats
	}
	p.Games, p.Achievements = games, append([]Achievement{}, p.Achievements...)
	return p
}

// Rank returns the player's prestige rank.
func (h *Host) Rank() Rank { return h.state.Profile.Prestige }

// SetRank overwrites the player's prestige rank, with all that was saved or won. It is for a host
// with a [Rewarder], which keeps the rank itself and may call this in every frame. With the
// built-in profile, build on [Host.Rank].
func (h *Host) SetRank(rank Rank) {
	if rank = max(rank, 0); rank != h.Rank() {
		h.state.Profile.Prestige = rank
		h.changed()
	}
}

// PrestigeReset is for when the host's own game starts over at a new rank. It clears the pending
// challenges, and keeps stats, achievements and a game under way.
func (h *Host) PrestigeReset(rank Rank) {
	h.SetRank(rank)
	h.state.Pending = nil
	h.updateCanDiscover()
	h.changed()
	if !h.config.Arcade {
		h.setMenu(false)
	}
}

func (s Stats) with(outcome challenge.Outcome, reward challenge.Reward) Stats {
	s.Played++
	switch outcome.Result {
	case challenge.Win:
		s.Won++
	case challenge.Draw:
		s.Drawn++
	default:
		s.Lost++
	}
	for currency, amount := range reward {
		put(&s.Earned, currency, add(s.Earned[currency], amount))
	}
	for counter, count := range outcome.Counters {
		put(&s.Counters, counter, s.Counters[counter]+count)
	}
	return s
}
