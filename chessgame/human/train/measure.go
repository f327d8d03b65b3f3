package train

import (
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/human"
)

// MeasuredFromPly is how many plies of each game [Measure] leaves out, since openings are easy to predict.
const MeasuredFromPly = 10

// An Agreement says how well a model predicted the moves of some people.
type Agreement struct {
	Positions int
	First     int   // in how many the model's first choice was played
	Chances   int64 // the sum of the chances that it gave the played moves, in parts per million
}

// Measure adds a game to the agreement for each player's rating. Unrated players are under zero.
func Measure(model *human.Model, game Game, byRating map[human.Rating]Agreement) error {
	replay := board.NewGame(game.Start)
	for ply, played := range game.Moves {
		if side := replay.Position().Turn(); ply >= MeasuredFromPly {
			sum := byRating[game.Ratings[side]]
			sum.Positions++
			for rank, prediction := range model.Predict(replay, human.Rating(game.ratingOf(side))) {
				if prediction.Move == played {
					sum.Chances += int64(prediction.Chance)
					if rank == 0 {
						sum.First++
					}
				}
			}
			byRating[game.Ratings[side]] = sum
		}
		if err := replay.Play(played); err != nil {
			return err
		}
	}
	return nil
}
