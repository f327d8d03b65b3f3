package human

import (
	"context"
	"errors"
	"fmt"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human/internal/modelfile"
)

// ErrBadConfig wraps the reason why [New] refused a [Config].
var ErrBadConfig = errors.New("bad opponent")

// rules count the changes to how a [Player] chooses its moves and when it resigns.
type rules int

const currentRules rules = 2

// Config describes a [Player].
type Config struct {
	Rating Rating // from MinRating to MaxRating
	Style  Style
	Model  *Model // nil means [Builtin]
}

// A Player is an [engine.Engine] that plays as people of its rating do. The model proposes moves, a
// short look-ahead makes those that it sees to be bad less likely, and the seed picks one.
//
// The model knows only chess. On any other board, by other rules or for another goal, the engine's
// search plays, with errors that follow the rating. Ratings below 600 are not fitted to people.
//
// Its move depends on nothing but the game and the seed. It is safe for concurrent use.
type Player struct {
	config  Config
	rules   rules
	skill   skill
	opening []openingMove
}

// New returns a player. It is cheap: the built-in model is read at the first move.
func New(config Config) (*Player, error) {
	if config.Rating < MinRating || config.Rating > MaxRating {
		return nil, fmt.Errorf("%w: the rating is %d, not from %d to %d", ErrBadConfig, config.Rating, MinRating, MaxRating)
	}
	opening, err := config.Style.check()
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrBadConfig, err)
	}
	return &Player{config: config, rules: currentRules, skill: skillAt(config.Rating), opening: opening}, nil
}

// Version names all that decides the player's moves. Two players with the same version play alike.
func (pl *Player) Version() string {
	style := pl.config.Style
	line := make([]board.Move, len(pl.opening))
	for i, step := range pl.opening {
		line[i] = step.move
	}
	return fmt.Sprintf("rules %d, model %s, rating %d, attack %d, trades %d, opening %v",
		pl.rules, pl.modelVersion(), pl.config.Rating, style.Attack, style.Trades, line)
}

// modelVersion spares a page the download of the model until a move is wanted.
func (pl *Player) modelVersion() string {
	if version, isStub := modelfile.Builtin.Version(); isStub && pl.config.Model == nil {
		return version
	}
	return pl.model().Version()
}

func (pl *Player) model() *Model {
	if pl.config.Model == nil {
		return Builtin()
	}
	return pl.config.Model
}

// BestMove returns the player's move, which need not be a good one.
func (pl *Player) BestMove(ctx context.Context, req engine.Request) (board.Move, error) {
	if req.Game == nil {
		return board.NoMove, engine.ErrNoMove
	}
	p := req.Game.Position()
	if !p.HasLegalMove() {
		return board.NoMove, engine.ErrNoMove
	}
	if m := pl.favouriteMove(&p); m != board.NoMove {
		if mate, ok := engine.ProveMate(p, p.Turn(), 1); ok {
			return mate[0], nil
		}
		return m, nil
	}
	rng := diceFor(req.Seed, &p)
	switch {
	case pl.recallsEnding(&p, &rng):
		return byTables(ctx, req.Game)
	case p.Variant().Orthodox():
		return pl.byModel(ctx, req, &rng)
	}
	return pl.bySearch(ctx, req, &rng)
}

func (pl *Player) byModel(ctx context.Context, req engine.Request, rng *dice) (board.Move, error) {
	p := req.Game.Position()
	switch {
	case rng.below(100) < pl.skill.resolve(&p):
		return finisher(finishingNodes).BestMove(ctx, req)
	case rng.chance(pl.skill.impulse):
		return pl.onImpulse(req.Game, rng), ctx.Err()
	}
	options := pl.consider(ctx, req.Game, rng.plies(pl.skill.foresight))
	weights := pl.weigh(&p, &options)
	return options.moves[rng.pick(weights[:options.count])].Move, ctx.Err()
}
