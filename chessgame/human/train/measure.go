package train

import (
	"slices"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/chessgame/human/internal/network"
)

// measuredFromPly is how many plies of each game [Agreements.Measure] leaves out, since openings are
// easy to predict.
const measuredFromPly = 10

// BandWidth is how many rating points one [Agreement] spans.
const BandWidth = 200

// An Agreement says how well a model predicted the moves of some people.
type Agreement struct {
	Positions int
	First     int     // in how many the model's first choice was played
	Chances   float64 // the sum of the chances, each from 0 to 1, that it gave the played moves
}

// Agreements are keyed by the lowest rating of each band. Unrated players count as 1500.
type Agreements map[human.Rating]Agreement

// Measure adds the moves of one game. It fails at an illegal one.
func (a Agreements) Measure(model *human.Model, game Game) error {
	replay := board.NewGame(game.Start)
	for ply, played := range game.Moves {
		if ply >= measuredFromPly {
			rating := human.Rating(game.ratingOf(replay.Position().Turn()))
			a.add(rating-rating%BandWidth, model.Predict(replay, rating), played)
		}
		if err := replay.Play(played); err != nil {
			return err
		}
	}
	return nil
}

func (a Agreements) add(band human.Rating, predictions []human.Prediction, played board.Move) {
	rank := slices.IndexFunc(predictions, func(p human.Prediction) bool { return p.Move == played })
	if rank < 0 {
		return
	}
	sum := a[band]
	sum.Positions++
	sum.Chances += float64(predictions[rank].Chance) / network.Certain
	if rank == 0 {
		sum.First++
	}
	a[band] = sum
}
