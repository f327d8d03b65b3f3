package human

import "github.com/intermezzo/intermezzo/chessgame/engine"

// searchNodes bounds the time of a move that the search chooses.
const searchNodes = 5000

// A searchSkill is how a rating plays where the model does not apply: on other boards, by other
// rules, or for another goal than mate. The engine searches, and errs on purpose.
type searchSkill struct {
	rating Rating
	// impulse is the chance, in percent, that a move is made with no search at all.
	impulse int
	// foresight is the search's depth in hundredths of a ply.
	foresight    int
	sloppiness   engine.Sloppiness
	carelessness engine.Percent
}

// searchSkills are set so that in chess they would be about a match for the model's player of the same
// rating. The last is stronger, or it would draw too often on a small board. Those between are interpolated.
var searchSkills = [...]searchSkill{
	{rating: MinRating, impulse: 100, foresight: 100, sloppiness: 1000, carelessness: 60},
	{rating: 300, impulse: 90, foresight: 100, sloppiness: 1000, carelessness: 50},
	{rating: 600, impulse: 22, foresight: 100, sloppiness: 950, carelessness: 35},
	{rating: 1000, impulse: 3, foresight: 200, sloppiness: 850, carelessness: 12},
	{rating: 1400, impulse: 0, foresight: 300, sloppiness: 620, carelessness: 2},
	{rating: 1800, impulse: 0, foresight: 400, sloppiness: 330},
	{rating: MaxRating, impulse: 0, foresight: 800},
}

func searchSkillAt(rating Rating) searchSkill {
	i := 1
	for searchSkills[i].rating < rating {
		i++
	}
	low, high := searchSkills[i-1], searchSkills[i]
	at := span{low.rating, high.rating, rating}
	return searchSkill{
		rating:       rating,
		impulse:      between(at, low.impulse, high.impulse),
		foresight:    between(at, low.foresight, high.foresight),
		sloppiness:   between(at, low.sloppiness, high.sloppiness),
		carelessness: between(at, low.carelessness, high.carelessness),
	}
}

// level returns the engine's level for one move.
func (s searchSkill) level(rng *dice) engine.Level {
	return engine.Level{Depth: rng.plies(s.foresight), Nodes: searchNodes, Sloppiness: s.sloppiness, Carelessness: s.carelessness}
}
