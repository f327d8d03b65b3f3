package idle

import (
	"cmp"
	"math"
	"slices"
	"time"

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
	// LastRated is the day of the last of them, if the host gave dates.
	LastRated challenge.Date `json:"lastRated,omitempty"`
}

// newcomer is in the middle of the tiers, and so uncertain that a few games find a beginner or a club player.
var newcomer = Skill{Rating: 1300, Deviation: 500, Volatility: 0.06, Provisional: true}

const (
	provisionalAbove  = 110
	opponentDeviation = 60 // how far a tier's true strength may be from its label
	lowestRating      = 100
	largestStep       = 400 // or a newcomer's first slip against Novice would cost 900 points
	courseLength      = 100
	placingGames      = 3
	beginnersDescent  = 0.62 // the most that is left of the rating after such a loss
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
	before, doubt, mayBeBeginner := s.Rating, s.Deviation, s.losesAsABeginner(bouts)
	s.Rating, s.Deviation, s.Volatility = glicko(s.Rating, s.Deviation, s.Volatility, bouts)
	if mayBeBeginner {
		s.Rating, s.Deviation = min(s.Rating, before*beginnersDescent), doubt
	}
	s.Rating = min(max(s.Rating, before-largestStep), before+largestStep)
	s.Rating, s.Deviation = max(s.Rating, lowestRating), min(s.Deviation, newcomer.Deviation)
	s.Provisional = s.Deviation > provisionalAbove
	s.Course = append(slices.Clone(s.Course[max(len(s.Course)+1-courseLength, 0):]), s.rounded())
	return s
}

// losesAsABeginner reports whether one of the first games is yet another loss, to an opponent who is no stronger.
// The start was then far too high, and Glicko's shrinking steps would take ten lost games to find a first-timer.
func (s Skill) losesAsABeginner(bouts []bout) bool {
	last := newcomer.rounded()
	for _, rating := range s.Course {
		if rating >= last {
			return false
		}
		last = rating
	}
	return len(s.Course) < placingGames && len(bouts) == 1 && bouts[0].score == 0 && bouts[0].rating <= float64(s.rounded())
}

// rates reports whether the host keeps a rating for a game.
func (h *Host) rates(info challenge.Info) bool {
	return h.config.Ratings || slices.ContainsFunc(info.Tiers, isAdaptive)
}

func isAdaptive(tier challenge.Tier) bool { return tier.Adaptive }

var scores = map[challenge.Result]float64{challenge.Win: 1, challenge.Draw: 0.5}

// rated returns the skill after a game's trials, and a receipt with the change.
func (s Skill) rated(trials []challenge.Trial, day challenge.Date) (Skill, challenge.Receipt) {
	var bouts []bout
	for _, trial := range trials {
		bouts = append(bouts, bout{float64(trial.Rating), opponentDeviation, scores[trial.Result]})
	}
	return s.ratedBy(bouts, day)
}

func (s Skill) ratedBy(bouts []bout, day challenge.Date) (Skill, challenge.Receipt) {
	next := s.on(day).after(bouts)
	next.LastRated = max(s.LastRated, day)
	return next, challenge.Receipt{Rating: challenge.Change{Before: int64(s.rounded()), After: int64(next.rounded())}, Provisional: next.Provisional}
}

// periodsADay makes a settled rating provisional again after about a year without a game.
const periodsADay = 0.21

// on returns the skill with the doubt that the days since its last game have brought.
func (s Skill) on(day challenge.Date) Skill {
	last, noLast := time.Parse(time.DateOnly, string(s.LastRated))
	now, noDay := time.Parse(time.DateOnly, string(day))
	if noLast != nil || noDay != nil || !now.After(last) {
		return s
	}
	periods := periodsADay * now.Sub(last).Hours() / 24
	s.Deviation = min(math.Sqrt(square(s.Deviation)+periods*square(s.Volatility*glickoScale)), newcomer.Deviation)
	s.Provisional = s.Deviation > provisionalAbove
	return s
}
