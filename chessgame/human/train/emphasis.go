package train

import (
	"math"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/human"
)

const (
	// Ratings a little beyond a model's range are still told apart, which steadies its ends.
	lowestRating, highestRating = 400, 2500
	unrated                     = 1500
)

// ratingOf returns the rating under which a side's moves are learnt.
func (g *Game) ratingOf(side board.Color) int {
	if g.Ratings[side] == 0 {
		return unrated
	}
	return min(max(int(g.Ratings[side]), lowestRating), highestRating)
}

// emphasis holds a weight for each band of ratings, so that the rarer ones are served too.
type emphasis [highestRating/BandWidth + 1]float32

func newEmphasis(games []*Game) *emphasis {
	var players, e emphasis
	for _, game := range games {
		players[game.ratingOf(board.White)/BandWidth]++
		players[game.ratingOf(board.Black)/BandWidth]++
	}
	even := float64(2*len(games)*BandWidth) / float64(human.MaxRating-human.MinFittedRating)
	for band, count := range players {
		e[band] = float32(min(max(math.Sqrt(even/float64(count+1)), 0.8), 1.3))
	}
	return &e
}

func (e *emphasis) weight(rating int) float32 { return e[rating/BandWidth] }

// shareStudied says how many of a player's moves become lessons. Those above the range matter less.
func shareStudied(rating int) float32 {
	if rating > int(human.MaxRating)+100 {
		return 0.3
	}
	return 1
}
