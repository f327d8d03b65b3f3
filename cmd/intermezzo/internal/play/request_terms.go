package play

import (
	"slices"
	"strconv"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
)

// readTerms takes the clock, the rating and the players from the flags, and refuses those that
// contradict each other.
func (r *request) readTerms(choices games.Choices, tier string) error {
	given := func(flag *games.Flag) bool { return choices[flag] != "" }
	if clock := choices[games.ClockFlag]; clock != "" && !strings.EqualFold(clock, chessgame.NoClock) {
		if _, err := challenge.ParseTimeControl(clock); err != nil {
			return cli.Usagef("--clock: %w", err)
		}
	}
	if i := slices.IndexFunc(games.TwoPlayerFlags, given); i >= 0 {
		if tier != "" || given(games.RatingFlag) || given(games.EngineFlag) {
			return cli.Usagef("--%s is for two people, so it takes no --tier, --rating or --engine", games.TwoPlayerFlags[i].Name)
		}
		if r.options[chessgame.PlayersOption] = chessgame.TwoPlayers; given(games.TurnBoardFlag) {
			r.options[chessgame.PlayersOption] = chessgame.TwoPlayersTurning
		}
	}
	if !given(games.RatingFlag) {
		return nil
	}
	if given(games.EngineFlag) || tier != "" && !strings.EqualFold(tier, string(challenge.Adaptive)) {
		return cli.Usagef("--rating chooses the opponent, so it takes no --engine and no --tier but adaptive")
	}
	rating, err := strconv.Atoi(choices[games.RatingFlag])
	r.tier, r.rating = challenge.Adaptive, challenge.Rating(rating)
	if err != nil || human.Rating(rating) < human.MinRating || human.Rating(rating) > human.MaxRating {
		return cli.Usagef("--rating takes a whole number from %d to %d, not %.40q",
			human.MinRating, human.MaxRating, choices[games.RatingFlag])
	}
	return nil
}
