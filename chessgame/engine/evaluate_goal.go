package engine

import "github.com/intermezzo/intermezzo/chessgame/board"

// This file holds what the evaluation knows of the ways to win other than mate.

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

// tooLate is the cost of a goal that the moves left do not seem to allow.
const tooLate = 600

// otherWaysToWin returns what the goal and the checks given are worth to White.
func (e *evaluator) otherWaysToWin(p *board.Position, white, black *attackMap) (score Score) {
	if e.checksToWin != 0 {
		score = e.checks(p, board.White, white) - e.checks(p, board.Black, black)
	}
	switch {
	case !e.hasGoal:
		return score
	case e.goal.Side == board.White:
		return score + e.progress(p, white.all, black.all)
	default:
		return score - e.progress(p, black.all, white.all)
	}
}

// checks scores the checks that a side has given, and its attacks around the king, which promise more.
func (e *evaluator) checks(p *board.Position, us board.Color, r *attackMap) Score {
	given := p.ChecksGiven(us)
	return Score(70*given*(given+1) + r.pressure*(2+given))
}

// progress scores how near the goal is, for the side that has it. ours and theirs are the squares
// that it and its opponent attack.
func (e *evaluator) progress(p *board.Position, ours, theirs board.Bitboard) Score {
	us, them := e.goal.Side, e.goal.Side.Other()
	left, limited := p.MovesLeft()
	var score Score
	needed := 0
	switch e.goal.Kind {
	case board.GoalSurvive:
		prey := p.Pieces(us, board.King)
		if prey == 0 {
			prey = p.Side(us)
		}
		return Score(900/(left+1)) - e.hunt(p, them, prey, theirs)
	case board.GoalMate:
		return e.hunt(p, us, p.Pieces(them, board.King), ours)
	case board.GoalCapture:
		targets := p.GoalSquares()
		needed = targets.Count()
		score = e.hunt(p, us, targets, ours) + Score(250*max(e.goal.Squares.Count()-needed, 0)+200/max(needed, 1))
	default:
		var runner board.Square
		score, runner, needed = e.race(p, theirs)
		score -= e.closeness(p.Side(them)&^p.OfKind(board.Pawn), runner.Bitboard())
	}
	if limited && needed > left {
		score -= tooLate
	}
	return score
}

// hunt scores a side for closing in on the prey and for taking away its squares. attacked is what
// that side attacks.
func (e *evaluator) hunt(p *board.Position, us board.Color, prey, attacked board.Bitboard) Score {
	if prey == 0 {
		return 0
	}
	refuge := e.area &^ (attacked | p.Side(us.Other()))
	exits := 0
	for s := range prey.Squares() {
		exits += min((board.Attacks(p.At(s), s, p.Blockers()) & refuge).Count(), 8)
	}
	return e.closeness(p.Side(us), prey) + Score(25*(prey&attacked).Count()+12*(4-exits/prey.Count()))
}

// closeness scores pieces for the few steps between each and the nearest of the others.
func (e *evaluator) closeness(pieces, others board.Bitboard) (score Score) {
	for s := range pieces.Squares() {
		steps := uint8(far)
		for other := range others.Squares() {
			steps = min(steps, e.routes.walk[s&63][other&63])
		}
		score += 6 * (4 - Score(steps))
	}
	return score
}

// race scores the two pieces that could soonest reach the goal's squares. It also returns the nearest one, and
// the moves that it seems to need.
func (e *evaluator) race(p *board.Position, guarded board.Bitboard) (score Score, runner board.Square, fewest int) {
	us := e.goal.Side
	const levelAt = 5 // a runner that needs so many moves is neither ahead nor behind
	nearness := func(moves int) Score { return Score(700/(moves+1) - 700/(levelAt+1) + 15*(levelAt-moves)) }
	fewest, second := far, 2*levelAt
	runners := p.Side(us)
	if e.goal.Kind == board.GoalPromote {
		runners = p.Pieces(us, board.Pawn)
	}
	runner = runners.First()
	for s := range runners.Squares() {
		moves := e.routes.movesNeeded(p, s, guarded)
		second = min(second, max(moves, fewest))
		if moves < fewest {
			runner, fewest = s, moves
		}
	}
	return nearness(fewest) + nearness(second)/3, runner, fewest
}
