package human

import (
	"context"
	"slices"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

const (
	// A player thinks of at most mostProposals moves, and of none that is rarestProposal times less
	// likely than the first. The model's long tail is its own doubt more than anything people play.
	mostProposals  = 10
	rarestProposal = 50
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

func (pl *Player) consider(ctx context.Context, game *board.Game, depth int) (o options) {
	if p := game.Position(); facesRunner(&p) {
		depth *= 2
	}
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

// weigh says how often each option is played, in proportion to the others. At least one weight is
// positive. It first settles how likely an error is, and then which error or sound move it will be.
func (pl *Player) weigh(p *board.Position, o *options) (weights [mostOptions]int) {
	skill := pl.skill
	if p.MoveNumber() <= openingMoves {
		skill = skill.inOpening()
	}
	if facesRunner(p) {
		skill.haste -= 2 * doubling
	}
	var sound, faulty pool
	for i, option := range o.moves[:o.count] {
		chance, loss := appealOf(o.chances[i]), outlook(o.best)-outlook(option.Score)
		switch {
		case pl.ruledOut(p, option.Score, o.best):
		case loss <= matterOfTaste:
			sound.add(i, o.chances[i], skill.focused(chance+pl.config.Style.liking(p, option.Move), loss))
		default:
			faulty.add(i, weightOf(chance+skill.haste-skill.aversion(loss)), skill.focused(chance, loss))
		}
	}
	sound.shareOut(&weights)
	faulty.shareOut(&weights)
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
