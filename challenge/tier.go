package challenge

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/bits"
	"slices"
	"strings"
)

// A Rating is a playing strength on the usual chess scale, where 200 points more win three games
// of four. Zero means none.
type Rating int

// The ratings between which an adaptive tier follows the player, unless it reaches lower.
const (
	usualLowestRating Rating = 600
	maxAdaptiveRating Rating = 2200
)

// A TierPath names a tier from within a game: by its ID, or as "game/tier".
type TierPath string

// In returns the game and the tier that the path names from within a game.
func (p TierPath) In(game GameID) (GameID, TierID) {
	if other, tier, found := strings.Cut(string(p), "/"); found {
		return GameID(other), TierID(tier)
	}
	return game, TierID(p)
}

// A Tier is a difficulty and what it pays. With a Portrait or Lines it is a character, whose name
// is its Label.
type Tier struct {
	ID     TierID `json:"id"`
	Label  string `json:"label"`
	Detail string `json:"detail,omitempty"` // "~1100", "Mate in one"
	// Description replaces the story's in the menu, while the tier is selected.
	Description string `json:"description,omitempty"`
	Win         Reward `json:"win,omitempty"`
	Draw        Reward `json:"draw,omitempty"`
	// FirstWin is what the player's first win pays besides.
	FirstWin Reward `json:"firstWin,omitempty"`
	// Prizes are what a tournament pays besides for each place, from the first.
	Prizes []Reward `json:"prizes,omitempty"`
	// Requires are the tiers to beat first, each as its ID, or as "game/tier" in another game.
	Requires []TierPath `json:"requires,omitempty"`
	// Locked keeps the tier shut until the host unlocks it.
	Locked bool `json:"locked,omitempty"`
	// Loss is what a loss or a forfeit brings. Negative amounts are a stake; see [Ticket.Stakes].
	Loss Reward `json:"loss,omitempty"`
	// Help, if set, is how many hints and undos leave the reward intact in every game of the tier.
	Help *Help `json:"help,omitempty"`
	// Achievement replaces the title that the first win earns, such as "Chess Master".
	Achievement string `json:"achievement,omitempty"`

	// Rating is the opponent's strength. Games against it count for the player's rating.
	Rating Rating `json:"rating,omitempty"`
	// Unrated keeps its games from counting for the player's rating, as at odds.
	Unrated bool `json:"unrated,omitempty"`
	// Adaptive makes the tier follow the player; see [Tier.For].
	Adaptive bool `json:"adaptive,omitempty"`
	// Lowest is the rating down to which an adaptive tier follows: 600 unless set.
	Lowest Rating `json:"-"`

	// Task is the game's sentence for what wins, where that is not the usual. Menus show it with the terms.
	Task Message `json:"-"`
	// Fixed holds the options that the game settles itself for this tier. Menus offer no other value.
	Fixed Options `json:"-"`

	// Portrait is a key by which a front end finds the character's picture.
	Portrait string `json:"portrait,omitempty"`
	// Lines are what the character may say. It says none of them twice in a game.
	Lines map[Occasion][]string `json:"lines,omitempty"`
}

// isCharacter holds for a tier with a task too, since the game's story is of its usual opponent and the usual win.
func (t Tier) isCharacter() bool { return t.Portrait != "" || len(t.Lines) > 0 || t.Task.ID != "" }

// isNamed holds for any tier but the usual difficulties. It is somebody else than the story's own opponent.
func (t Tier) isNamed() bool {
	return t.isCharacter() || !slices.Contains([]TierID{Novice, Apprentice, Journeyman, Master, Adaptive}, t.ID)
}

// Strength is the rating that a game is played against, and zero if none counts.
func (t Tier) Strength() Rating {
	if t.Unrated {
		return 0
	}
	return t.Rating
}

func (t Tier) validate() error {
	switch {
	case t.Win.negative() || t.FirstWin.negative() || t.Draw.negative():
		return errors.New("has a negative reward")
	case slices.ContainsFunc(t.Prizes, func(prize Reward) bool { return len(prize) == 0 || prize.negative() }):
		return errors.New("has a prize that is empty or negative")
	case t.Help != nil && (t.Help.Hints < 0 || t.Help.Undos < 0):
		return errors.New("has a negative number of hints or undos")
	case t.Rating < 0 || t.Adaptive && t.Rating == 0:
		return errors.New("needs a positive rating")
	}
	for _, occasion := range slices.Sorted(maps.Keys(t.Lines)) {
		if !slices.Contains(occasions, occasion) {
			return fmt.Errorf("has lines for %.40q, which is not one of %v", occasion, occasions)
		}
	}
	return nil
}

func (t Tier) clone() Tier {
	t.Win, t.Draw, t.Loss, t.Lines = maps.Clone(t.Win), maps.Clone(t.Draw), maps.Clone(t.Loss), maps.Clone(t.Lines)
	t.FirstWin, t.Prizes, t.Requires = maps.Clone(t.FirstWin), cloneRewards(t.Prizes), slices.Clone(t.Requires)
	if t.Fixed = maps.Clone(t.Fixed); t.Help != nil {
		t.Help = new(*t.Help)
	}
	for occasion, lines := range t.Lines {
		t.Lines[occasion] = slices.Clone(lines)
	}
	return t
}

// For returns an adaptive tier as a player of that rating meets it. Any other tier, and any tier for
// a rating of zero, comes back as it is.
//
// The tier takes the player's rating, from its Lowest to 2200. Its Win and Draw are for its own Rating, and double with every
// 200 points above that, as they halve below it. That is steeper than the chance of winning falls,
// so losing on purpose does not pay. Amounts are rounded down, so use a currency with large numbers.
func (t Tier) For(player Rating) Tier {
	if !t.Adaptive {
		return t
	}
	if player != 0 {
		rating := min(max(player, cmp.Or(t.Lowest, usualLowestRating)), maxAdaptiveRating)
		t.Win, t.Draw, t.Rating = t.Win.scaled(rating-t.Rating), t.Draw.scaled(rating-t.Rating), rating
	}
	t.Detail = fmt.Sprintf("~%d", t.Rating)
	return t
}

// scaled doubles the amounts for every 200 points, in steps of 25. It counts in integers, so that a
// server comes to the same reward as its client.
func (r Reward) scaled(points Rating) Reward {
	const step, stepsToDouble, unit = 25, 8, 10
	factors := [stepsToDouble]uint64{1024, 1117, 1218, 1328, 1448, 1579, 1722, 1878} // in 1024ths
	steps := int(math.Floor(float64(points) / step))
	factor, shift := factors[steps&(stepsToDouble-1)], steps>>3-unit
	scaled := maps.Clone(r)
	for currency, amount := range r {
		high, low := bits.Mul64(uint64(amount), factor<<max(shift, 0))
		down := min(max(-shift, 0), 63)
		if scaled[currency] = int64(high<<(64-down) | low>>down); high>>down != 0 || scaled[currency] < 0 {
			scaled[currency] = math.MaxInt64
		}
	}
	return scaled
}
