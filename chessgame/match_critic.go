package chessgame

import (
	"context"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/review"
)

// blunder is more than a review asks for, since a quick look is less sure, and a character should
// not mock a sound move.
const blunder review.Chance = 20

// Blundered compares the last move with the best one in a short search.
func (m *match) Blundered() bool {
	if _, won := m.game.Winner(); won {
		return false
	}
	limits := engine.Limits{Depth: 3, Nodes: 2000}
	game, mover := board.NewGame(m.before), m.before.Turn()
	best, err := m.definition.search(context.Background(), game, limits)
	if err != nil || best.Best() == m.last {
		return false
	}
	limits.Depth, limits.Moves = best.Depth, []board.Move{m.last}
	played, err := m.definition.search(context.Background(), game, limits)
	chance := func(result engine.Result) review.Chance {
		return review.Evaluation{Score: result.Lines[0].Score, Turn: mover}.Chance(mover)
	}
	return err == nil && chance(best)-chance(played) >= blunder
}

// search borrows a searcher and clears it, so that the result depends on the question alone.
func (d *definition) search(ctx context.Context, game *board.Game, limits engine.Limits) (engine.Result, error) {
	pool, evaluator := &d.searchers, d.evaluatorFor(game.Start())
	if evaluator == nil {
		pool = &d.plainSearchers
	}
	searcher, ok := pool.Get().(*engine.Searcher)
	if !ok {
		searcher = engine.NewSearcher(engine.Options{HashMB: 1, Evaluator: evaluator})
	}
	defer pool.Put(searcher)
	searcher.Clear()
	return searcher.Search(ctx, game, limits)
}
