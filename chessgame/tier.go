package chessgame

import (
	"cmp"
	"context"
	"fmt"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
)

// A Tier is an opponent: its label and rewards, perhaps its portrait and lines, and how it plays.
//
// With a Rating and no Level, it plays like a person of that rating, on the usual board. With a Level
// it is a weakened engine, and its Rating is only a label. The tiers from [Tiers] have both, and play
// like people until their Level is changed or the variant has an Evaluator of its own.
type Tier struct {
	challenge.Tier
	Level engine.Level
	// Style sets a tier that plays like a person apart from others of its rating.
	Style human.Style
	// Pace scales the pauses before its moves, in percent. Zero means 100.
	Pace engine.Percent

	// Engine, if set, plays in place of the rating and the level, which stand in only where it fails.
	// Its games are practice unless it has an EngineVersion. That is a promise that the same game
	// and seed always get the same move, so change it whenever they might not.
	Engine        engine.Engine
	EngineVersion string

	// formerLevel is the Level that one of the usual tiers played by in the first release.
	formerLevel engine.Level
}

// An opponent is whatever plays the computer's side of one match.
type opponent struct {
	engine  engine.Engine
	person  *human.Player // if it plays like one
	outside bool          // its moves cannot be worked out again
	pace    engine.Percent
}

func (d *definition) playsLikeAPerson(tier Tier) bool {
	usualBoard := len(d.Starts) > 0 && d.Starts[0].Position.Variant() == board.Chess
	isUsualTier := tier.formerLevel != engine.Level{}
	return tier.Rating != 0 && tier.Level == tier.formerLevel && usualBoard && (d.Evaluator == nil || !isUsualTier)
}

// A ratedTier names a player. The rating is part of it because an adaptive tier's changes from game to game.
type ratedTier struct {
	id     challenge.TierID
	rating challenge.Rating
}

func (d *definition) peopleOfTiers() map[ratedTier]*human.Player {
	people := map[ratedTier]*human.Player{}
	for _, tier := range d.Tiers {
		if person, err := d.person(tier); err == nil {
			people[ratedTier{tier.ID, tier.Rating}] = person
		}
	}
	return people
}

func (d *definition) person(tier Tier) (*human.Player, error) {
	if shared, ok := d.people[ratedTier{tier.ID, tier.Rating}]; ok {
		return shared, nil
	}
	person, err := human.New(human.Config{Rating: human.Rating(tier.Rating), Style: tier.Style, Model: d.model})
	if err != nil {
		return nil, fmt.Errorf("%w: tier %q: %w", challenge.ErrBadDefinition, tier.ID, err)
	}
	return person, nil
}

// outsideEngine returns the engine that makes a tier's games unrepeatable, if there is one.
func (d *definition) outsideEngine(tier Tier) engine.Engine {
	if d.outside == nil && tier.EngineVersion == "" {
		return tier.Engine
	}
	return d.outside
}

// opponent leaves an outside engine out of a game that did not begin against one.
func (d *definition) opponent(tier Tier, beganOutside bool) (o opponent, err error) {
	o = opponent{engine: engine.New(tier.Level, d.Evaluator), pace: cmp.Or(max(tier.Pace, 0), 100)}
	if d.playsLikeAPerson(tier) {
		if o.person, err = d.person(tier); err != nil {
			return o, err
		}
		o.engine = o.person
	}
	switch outside := d.outsideEngine(tier); {
	case outside != nil && beganOutside:
		o.engine, o.person, o.outside = withFallback{outside, o.engine}, nil, true
	case tier.Engine != nil && tier.EngineVersion != "":
		o.engine, o.person = withFallback{tier.Engine, o.engine}, nil
	}
	return o, nil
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
