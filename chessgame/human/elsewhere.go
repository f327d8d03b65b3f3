package human

import (
	"context"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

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

func (pl *Player) bySearch(ctx context.Context, req engine.Request, rng *dice) (board.Move, error) {
	p, skill := req.Game.Position(), searchSkillAt(pl.config.Rating)
	nodes := searchNodes(p.Variant())
	switch {
	case rng.chance(pl.skill.resolve(&p)):
		return finisher(nodes).BestMove(ctx, req)
	case rng.chance(skill.impulse):
		return pl.onImpulse(req.Game, rng), ctx.Err()
	}
	level := engine.Level{Depth: rng.plies(skill.foresight), Nodes: nodes, Sloppiness: skill.sloppiness, Carelessness: skill.carelessness}
	req.Seed = rng.source.Uint64() // or the search would draw the same numbers again
	return engine.New(level, nil).BestMove(ctx, req)
}

// searchNodes bounds the time of a move. A node takes longer where a goal or checks have to be weighed.
func searchNodes(v board.Variant) uint64 {
	if v.Goal().Kind != "" || v.ChecksToWin() > 0 {
		return 2500
	}
	return 3800
}
