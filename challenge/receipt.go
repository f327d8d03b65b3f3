package challenge

import "fmt"

// A Receipt is what a result did to the player's profile. A host adds it to the record, so that the
// result shows the same ever after.
type Receipt struct {
	Rank   Change `json:"rank,omitzero"` // set if the reward holds prestige
	Rating Change `json:"rating,omitzero"`
	// Provisional says that the new rating is still uncertain.
	Provisional bool `json:"provisional,omitempty"`
	// FirstWin says that the tier had not been beaten before, so that the terms' FirstWin was paid too.
	FirstWin bool `json:"firstWin,omitempty"`
}

// A Change is a number before and after a game.
type Change struct {
	Before int64 `json:"before"`
	After  int64 `json:"after"`
}

// RewardLine words the reward that the receipt is for. It is empty for none.
func (r Receipt) RewardLine(reward Reward) Message {
	if r.Rank.Before == r.Rank.After {
		return reward.Message()
	}
	// The player's prestige rank before and after the reward.
	return Message{ID: "reward.ranks", Text: "{reward} (P{before} → P{after})"}.With("reward", reward.Message()).
		With("before", Number(r.Rank.Before)).With("after", Number(r.Rank.After))
}

// RatingLine is empty if the game was not rated.
func (r Receipt) RatingLine() Message {
	line := Message{ID: "event.rated", Text: "Rating: {rating} ({change})"}
	switch {
	case r.Rating.After == 0:
		return Message{}
	case r.Provisional:
		line = Message{ID: "event.rated-provisionally", Text: "Provisional rating: {rating} ({change})"}
	}
	return line.With("rating", Number(r.Rating.After)).With("change", Plain(fmt.Sprintf("%+d", r.Rating.After-r.Rating.Before)))
}
