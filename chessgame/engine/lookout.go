package engine

import (
	"slices"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// play chooses a move, and chooses again if that one walks into a mate that the level looks out
// for. Most moves pass, so this costs far less than sifting them all first.
func (t *tree) play(level Level, rng *random) board.Move {
	if t.prepareRoots(rng); len(t.roots) == 1 {
		return t.roots[0].move
	}
	move := t.choose(level, rng)
	lookout := level.lookout(t.frames[0].pos.MoveNumber())
	if lookout == 0 || !t.allowsMate(move, lookout) {
		return move
	}
	t.avoidMates(lookout)
	if slices.ContainsFunc(t.roots, func(r rootMove) bool { return r.move == move }) {
		return move // nothing holds out longer
	}
	t.removeErrors()
	t.nodes, t.nodeLimit = 0, level.Nodes
	return t.choose(level, rng)
}

// avoidMates drops the root moves that let the opponent force mate within so many moves. If all of
// them do, it keeps those that hold out longest.
func (t *tree) avoidMates(within int) {
	for moves := 1; moves <= within && len(t.roots) > 1; moves++ {
		// If every move is lost, deleting them from a copy leaves the roots as they were.
		safe := slices.DeleteFunc(slices.Clone(t.roots), func(r rootMove) bool { return t.allowsMate(r.move, moves) })
		if len(safe) == 0 {
			return
		}
		t.roots = append(t.roots[:0], safe...)
	}
}

func (t *tree) allowsMate(m board.Move, within int) bool {
	var proof prover
	next := &t.frames[1].pos
	t.frames[0].pos.PlayUnchecked(m, next)
	return !t.drawn(1) && proof.forcesMate(next, next.Turn(), within)
}
