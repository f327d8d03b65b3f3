package engine

import "github.com/intermezzo/intermezzo/chessgame/board"

// This file holds what the engine knows of variants in which a king wins by reaching a goal.

// nearGoal is what a king gains by standing so many steps from its goal. It counts for most in the
// endgame, when few pieces are left to bar the way or to hunt the king.
var nearGoal = [...]weight{1: blend(220, 420), 2: blend(90, 200), 3: blend(20, 70)}

// drawKingsToGoal adds nearGoal to the worth of the kings' squares.
func (e *evaluator) drawKingsToGoal() {
	for s := range e.area.Squares() {
		steps := len(nearGoal)
		for goal := range e.kingGoal.Squares() {
			steps = min(steps, distance(s, goal))
		}
		if steps < len(nearGoal) {
			e.placement[board.White][board.King][s] += nearGoal[steps]
			e.placement[board.Black][board.King][s] += nearGoal[steps]
		}
	}
}

// decidedAtGoal scores the position at ply as a mate if a king has reached the goal, or can step
// onto it now. That step is a quiet move, which the search might otherwise leave out.
func (t *tree) decidedAtGoal(ply int) (Score, bool) {
	f := &t.frames[ply]
	if _, decided := f.pos.Decided(); decided {
		return matedAt(ply), true
	}
	step := f.pos.MoveToGoal()
	if step == board.NoMove {
		return 0, false
	}
	f.pv.moves[0], f.pv.length = step, 1
	return -matedAt(ply + 1), true
}

// besideGoal reports whether a side's king is one step from the goal.
func (t *tree) besideGoal(p *board.Position, side board.Color) bool {
	return t.kingGoal != 0 && board.KingAttacks(p.Pieces(side, board.King).First())&t.kingGoal != 0
}
