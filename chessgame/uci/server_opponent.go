package uci

import (
	"context"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
)

// opponent returns what the options ask for in place of the full search, and the depth to report
// for it. It returns nil for full strength. UCI_LimitStrength outranks Tier.
func (c *conversation) opponent() (_ engine.Engine, depth int) {
	s, variant := c.settings, c.server.Variants[c.settings.variant]
	rating, rated := variant.Ratings[s.tier]
	if s.limitStrength || !rated {
		rating = s.elo
	}
	switch {
	case !s.variant.Orthodox():
	case s.likeliest:
		return likeliest{rating}, 1
	case s.limitStrength:
		return ratedPlayer{rating}, 1
	}
	for _, tier := range variant.Tiers {
		switch {
		case tier.Name != s.tier:
		case rated:
			return ratedPlayer{rating}, tier.Level.Depth
		default:
			return engine.New(tier.Level, variant.Evaluator), tier.Level.Depth
		}
	}
	return nil, 0
}

// ratedPlayer plays as people of a rating do.
type ratedPlayer struct{ rating human.Rating }

func (r ratedPlayer) BestMove(ctx context.Context, req engine.Request) (board.Move, error) {
	player, err := human.New(human.Config{Rating: r.rating})
	if err != nil {
		return board.NoMove, err
	}
	return player.BestMove(ctx, req)
}

// likeliest names the model's first choice.
type likeliest struct{ rating human.Rating }

func (l likeliest) BestMove(_ context.Context, req engine.Request) (board.Move, error) {
	return human.Builtin().Predict(req.Game, l.rating)[0].Move, nil
}
