package human

import (
	"context"
	"math/bits"
	"slices"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

const (
	// A player thinks of at most mostProposals moves, and of none that is rarestProposal times less
	// likely than the first. The model's long tail is its own doubt more than anything people play.
	mostProposals  = 8
	rarestProposal = 30
	mostOptions    = mostProposals + 1

	// lookAheadNodes bounds the time of a move.
	lookAheadNodes = 4000

	// openingMoves is how long a player keeps the full variety of people's choices.
	openingMoves = 5
)

// options are the moves that a player thinks of: the model's proposals, likeliest first, and the
// look-ahead's best move if that is not among them.
type options struct {
	count   int
	moves   [mostOptions]engine.ScoredMove
	chances [mostOptions]int // by the model, in parts per million
	best    engine.Score
}

func (o *options) add(move engine.ScoredMove, chance int) {
	o.moves[o.count], o.chances[o.count] = move, max(chance, 1)
	o.count++
}

// loss returns how much outlook an option is seen to give away.
func (o *options) loss(i int) int { return outlook(o.best) - outlook(o.moves[i].Score) }

func (pl *Player) consider(ctx context.Context, game *board.Game, depth int) (o options) {
	predictions := pl.model().Predict(game, pl.config.Rating)
	for _, proposal := range predictions[:min(len(predictions), mostProposals)] {
		if int(proposal.Chance)*rarestProposal >= int(predictions[0].Chance) {
			o.add(engine.ScoredMove{Move: proposal.Move}, int(proposal.Chance))
		}
	}
	// The only error is that of ctx, which leaves the scores usable.
	best, _ := engine.Compare(ctx, game, engine.Level{Depth: depth, Nodes: lookAheadNodes}, o.moves[:o.count])
	o.best = best.Score
	if rank := slices.IndexFunc(predictions, func(p Prediction) bool { return p.Move == best.Move }); rank >= o.count {
		o.add(best, int(predictions[rank].Chance))
	}
	return o
}

// An appeal is the logarithm of a move's weight, so that the reasons for and against it add up.
type appeal int

// doubling is the appeal that makes a move twice as likely.
const doubling appeal = 256

// weigh says how often each option is played, in proportion to the others. At least one weight is
// positive.
func (pl *Player) weigh(p *board.Position, o *options) (weights [mostOptions]int) {
	focus := pl.skill.focus
	if p.MoveNumber() <= openingMoves {
		focus = 100
	}
	var appeals [len(weights)]appeal
	for i, option := range o.moves[:o.count] {
		appeals[i] = appealOf(o.chances[i])*appeal(focus)/100 - pl.skill.aversion(o.loss(i))
		if pl.ruledOut(p, option.Score, o.best) {
			appeals[i] -= 100 * doubling
		}
	}
	top := slices.Max(appeals[:o.count])
	for i, a := range appeals[:o.count] {
		weights[i] = weightOf(a - top + 16*doubling)
	}
	pl.config.Style.shift(p, o, weights[:o.count])
	return weights
}

// ruledOut reports whether a move is one that the player never makes, however it appeals: one that
// passes over a mate in one, or lets a lone king off with a draw.
func (pl *Player) ruledOut(p *board.Position, score, best engine.Score) bool {
	if pl.config.Rating >= seesMateFrom && best == engine.Mate(1) {
		return score < best
	}
	return material(p, p.Turn().Other()) == 0 && best > engine.Draw && score <= engine.Draw
}

// outlook puts a score on a scale from -1000 to 1000 on which a pawn counts for less the more
// lopsided the game is: 143 a pawn up, 333 a piece up, and nearly 1000 with a forced mate.
func outlook(score engine.Score) int {
	return 1000 * int(score) / (int(max(score, -score)) + 600)
}

// appealOf is the binary logarithm of a positive weight, drawn straight between the powers of two.
func appealOf(weight int) appeal {
	whole := bits.Len(uint(weight)) - 1
	return appeal(whole-1)*doubling + appeal(weight)*doubling>>whole
}

// weightOf undoes appealOf.
func weightOf(a appeal) int {
	if a < 0 {
		return 0
	}
	return int((doubling + a%doubling) << (a / doubling) / doubling)
}
