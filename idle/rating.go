package idle

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
)

// A Skill is the player's strength in one game, by Mark Glickman's Glicko-2. It is all zero until
// the first rated game.
type Skill struct {
	Rating float64 `json:"rating,omitempty"`
	// Deviation says how uncertain the rating is, and Volatility how erratic the results are.
	Deviation  float64 `json:"ratingDeviation,omitempty"`
	Volatility float64 `json:"ratingVolatility,omitempty"`
	// Provisional is set while the rating is too uncertain to show without a question mark.
	Provisional bool `json:"ratingProvisional,omitempty"`
	// Course holds the rating after each of the last hundred rated games, oldest first.
	Course []challenge.Rating `json:"ratingCourse,omitempty"`

	_ [0]func()
}

// newcomer is in the middle of the tiers, and so uncertain that a few games find a beginner or a club player.
var newcomer = Skill{Rating: 1300, Deviation: 500, Volatility: 0.06, Provisional: true}

const (
	provisionalAbove  = 110
	opponentDeviation = 60 // how far a tier's true strength may be from its label
	lowestRating      = 100
	largestStep       = 400 // or a newcomer's first slip against Novice would cost 900 points
	courseLength      = 100
)

// rounded is the rating for a ticket, which is a newcomer's until there is one.
func (s Skill) rounded() challenge.Rating {
	return challenge.Rating(math.Round(max(cmp.Or(s.Rating, newcomer.Rating), lowestRating)))
}

// Message shows the rating to the player: "1464", or "1464?" while it is provisional. It is empty
// before the first rated game.
func (s Skill) Message() challenge.Message {
	switch {
	case s.Rating == 0:
		return challenge.Message{}
	case s.Provisional:
		return challenge.Message{ID: "rating.provisional", Text: "{rating}?"}.With("rating", challenge.Number(s.rounded()))
	}
	return challenge.Number(s.rounded())
}

// after returns the skill after one more game, which is a rating period of its own.
func (s Skill) after(bouts []bout) Skill {
	if s.Rating <= 0 || s.Deviation <= 0 || s.Volatility <= 0 {
		s = newcomer
	}
	before := s.Rating
	s.Rating, s.Deviation, s.Volatility = glicko(s.Rating, s.Deviation, s.Volatility, bouts)
	s.Rating = min(max(s.Rating, before-largestStep), before+largestStep)
	s.Rating, s.Deviation = max(s.Rating, lowestRating), min(s.Deviation, newcomer.Deviation)
	s.Provisional = s.Deviation > provisionalAbove
	s.Course = append(slices.Clone(s.Course[max(len(s.Course)+1-courseLength, 0):]), s.rounded())
	return s
}

// rates reports whether the host keeps a rating for a game.
func (h *Host) rates(info challenge.Info) bool {
	return h.config.Ratings || slices.ContainsFunc(info.Tiers, isAdaptive)
}

func isAdaptive(tier challenge.Tier) bool { return tier.Adaptive }

var scores = map[challenge.Result]float64{challenge.Win: 1, challenge.Draw: 0.5}

// bouts are what a finished game brings to the player's rating, unless it is practice.
func (h *Host) bouts(info challenge.Info, ticket challenge.Ticket, outcome challenge.Outcome) (bouts []bout) {
	if !h.rates(info) {
		return nil
	}
	tier, _ := info.Tier(ticket.Tier) // one that is gone has no rating
	for _, trial := range outcome.Trials {
		bouts = append(bouts, bout{float64(trial.Rating), opponentDeviation, scores[trial.Result]})
	}
	if opponent := tier.For(ticket.Rating).Rating; opponent != 0 && bouts == nil {
		bouts = append(bouts, bout{float64(opponent), opponentDeviation, scores[outcome.Result]})
	}
	return bouts
}

// rate moves the player's rating by a finished game, and returns the line that tells of it, if any.
func (h *Host) rate(info challenge.Info, ticket challenge.Ticket, outcome challenge.Outcome) challenge.Message {
	bouts := h.bouts(info, ticket, outcome)
	if len(bouts) == 0 {
		return challenge.Message{}
	}
	stats := h.state.Profile.Games[info.ID]
	before := stats.rounded()
	stats.Skill = stats.after(bouts)
	h.state.Profile.Games[info.ID] = stats
	return challenge.Message{ID: "event.rated", Text: "Rating: {rating} ({change})"}.
		With("rating", stats.Skill.Message()).With("change", challenge.Plain(fmt.Sprintf("%+d", stats.rounded()-before)))
}

// ratedLossLine takes the place of the session's "No penalty incurred.", since a session knows of
// no rating. It is empty for any other game than a rated loss that cost nothing else.
func (h *Host) ratedLossLine(game *activeGame) challenge.Message {
	outcome := game.Outcome()
	lost := outcome.Result == challenge.Loss || outcome.Result == challenge.Forfeit
	if !lost || game.Practice() || game.Reward().Message().ID != "" || len(h.bouts(game.game.def.Info(), game.Record().Ticket, outcome)) == 0 {
		return challenge.Message{}
	}
	return challenge.Message{ID: "end.only-rating", Text: "Only your rating was at stake."}
}

// mentionRating does the same for the menu's "Lose: No penalty".
func (h *Host) mentionRating(id challenge.GameID, detail *challenge.DetailView) {
	game, err := h.find(id)
	free := slices.Index(detail.Terms, challenge.Message{ID: "menu.no-penalty", Text: "Lose: No penalty"}.In(h.config.Translator))
	if err != nil || free < 0 || detail.Selected >= len(detail.Tiers) {
		return
	}
	info := h.info(game)
	tier, _ := info.Tier(detail.Tiers[detail.Selected].ID)
	// Where no tier has a strength of its own, as with puzzles, a rating comes from the game's trials.
	hasStrength := func(tier challenge.Tier) bool { return tier.Rating != 0 && !tier.Adaptive }
	byTrials := !slices.ContainsFunc(info.Tiers, hasStrength) && (h.state.Profile.Games[id].Rating != 0 || slices.ContainsFunc(info.Tiers, isAdaptive))
	practice := info.Practice || slices.ContainsFunc(detail.Options, func(option challenge.OptionView) bool {
		return option.Selected < len(option.Values) && option.Values[option.Selected].Practice
	})
	if h.rates(info) && !practice && (tier.Rating != 0 || byTrials) {
		detail.Terms[free] = challenge.Message{ID: "menu.only-rating", Text: "Lose: Only rating"}.In(h.config.Translator)
	}
}
