// Package bot holds the simulated players of the commands check and simulate. They play any game of a real
// host, and know only what its screen shows.
package bot

import (
	"fmt"
	"strconv"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
)

// A Player is a way to play. It never changes, so any number of games may share it.
type Player struct {
	Name string
	// chess moves wherever an opponent replies. Without it, every move is random.
	chess engine.Engine
	// tries is how many lines the player thinks through in a game without an opponent.
	tries int
}

// Random makes any move that is allowed.
func Random() Player { return Player{Name: "random"} }

// FirstTimer knows only the moves; see [human.FirstTimer].
func FirstTimer() Player { return Player{Name: "first-timer", chess: human.FirstTimer(), tries: 2} }

// Rated plays chess like a person of the rating. In a game without an opponent, it tries twice as many
// lines for every 200 points, which ranks the players but is not fitted to people.
func Rated(rating challenge.Rating) (Player, error) {
	const pointsToDouble = 200
	person, err := human.New(human.Config{Rating: human.Rating(rating)})
	if err != nil {
		return Player{}, fmt.Errorf("no player has the rating %d: %w", rating, err)
	}
	return Player{Name: strconv.Itoa(int(rating)), chess: person, tries: 2 << (rating / pointsToDouble)}, nil
}
