package chessgame

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
)

// opponentData is who plays the computer's side: a person, or else a level. It is saved in records, so
// that later settings cannot change a game that has begun. A new key must be left out where it is not set.
type opponentData struct {
	Person personData     `json:"person,omitzero"`
	Level  levelData      `json:"level,omitzero"`
	Pace   engine.Percent `json:"pace,omitempty"`
	// Engine is the version of a host's own engine, for which the person or the level only stands in.
	Engine string `json:"engine,omitempty"`
}

type personData struct {
	Rating  challenge.Rating `json:"rating"`
	Attack  human.Leaning    `json:"attack,omitempty"`
	Trades  human.Leaning    `json:"trades,omitempty"`
	Opening string           `json:"opening,omitempty"`
	Model   string           `json:"model,omitempty"` // the version of a host's own
}

// levelData is an [engine.Level] as records hold it.
type levelData struct {
	Depth        int               `json:"depth"`
	Nodes        uint64            `json:"nodes,omitempty,string"` // JavaScript rounds large numbers
	Sloppiness   engine.Sloppiness `json:"sloppiness,omitempty"`
	Carelessness engine.Percent    `json:"carelessness,omitempty"`
	MaxLoss      engine.Score      `json:"maxLoss,omitempty"`
	Technique    bool              `json:"technique,omitempty"`
	WaryMoves    int               `json:"waryMoves,omitempty"`
	Vigilant     bool              `json:"vigilant,omitempty"`
}

func (o opponentData) isPerson() bool { return o.Person != personData{} }

// player takes the host's model, which plays only in a game that began with one.
func (p personData) player(model *human.Model) (*human.Player, error) {
	if p.Model == "" {
		model = nil
	}
	style := human.Style{Attack: p.Attack, Trades: p.Trades, Opening: p.Opening}
	return human.New(human.Config{Rating: human.Rating(p.Rating), Style: style, Model: model})
}

// slowestPace is a hundred times the usual pauses.
const slowestPace engine.Percent = 10_000

// check completes a sentence about the opponent with what is wrong with it, and names the tier's key for that.
func (o opponentData) check() (key string, err error) {
	if o.Pace < 0 || o.Pace > slowestPace {
		return "pace", fmt.Errorf("has the pace %d, which is not a percentage from 1 to %d", o.Pace, slowestPace)
	}
	if !o.isPerson() {
		return "", nil
	}
	if rating := human.Rating(o.Person.Rating); rating < human.MinRating || rating > human.MaxRating {
		return "rating", fmt.Errorf("has the rating %d, which is not from %d to %d", rating, human.MinRating, human.MaxRating)
	}
	if _, err := o.Person.player(nil); err != nil {
		return "style", fmt.Errorf("is a %w", err)
	}
	return "", nil
}

// An opponent is whatever plays the computer's side of one match.
type opponent struct {
	engine  engine.Engine
	person  *human.Player // if it plays like one
	outside bool          // its moves cannot be worked out again
	pace    engine.Percent
}

// opponent looks up only what a setup cannot hold: the host's own engine, evaluator and model.
func (d *definition) opponent(data opponentData, start board.Position, setup challenge.Setup) (o opponent, err error) {
	o = opponent{engine: engine.New(engine.Level(data.Level), d.evaluatorFor(start)), pace: cmp.Or(data.Pace, 100)}
	if data.isPerson() {
		if o.person, err = data.Person.player(d.model); err != nil {
			return o, fmt.Errorf("%w: %w", challenge.ErrBadSetup, err)
		}
		o.engine = o.person
	}
	tier, _ := d.tier(setup.Tier) // one that is gone has no engine
	switch outside := d.outsideEngine(tier.Tier); {
	case setup.Unrepeatable && outside != nil:
		o.engine, o.person, o.outside = withFallback{outside, o.engine}, nil, true
	case data.Engine != "":
		o.engine, o.person = withFallback{cmp.Or[engine.Engine](tier.Engine, missingEngine{}), o.engine}, nil
	}
	return o, nil
}

// outsideEngine returns the engine that makes a tier's games unrepeatable, if there is one.
func (d *definition) outsideEngine(tier Tier) engine.Engine {
	if d.outside == nil && tier.EngineVersion == "" {
		return tier.Engine
	}
	return d.outside
}

// missingEngine lets a game open after its engine has gone. Each move of the stand-in is marked as a substitute.
type missingEngine struct{}

func (missingEngine) BestMove(context.Context, engine.Request) (board.Move, error) {
	return board.NoMove, errors.New("the host no longer has the engine that this game began against")
}

// withFallback lets a second engine move where the first fails, which is better than a random move.
type withFallback struct {
	first, fallback engine.Engine
}

func (e withFallback) BestMove(ctx context.Context, req engine.Request) (board.Move, error) {
	move, err := e.first.BestMove(ctx, engine.Request{Game: req.Game.Clone(), Seed: req.Seed})
	if position := req.Game.Position(); !position.IsLegal(move) {
		err = cmp.Or(err, fmt.Errorf("%w: %v", board.ErrIllegalMove, move))
		move, _ = e.fallback.BestMove(ctx, req) // it has a move even if ctx has ended
	}
	return move, err
}
