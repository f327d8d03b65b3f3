package engine

import "github.com/intermezzo/intermezzo/chessgame/board"

// This file holds what the search knows of games that are won by something other than mate: a
// [board.Goal], a king on the hill, or a number of checks.

// outlasted is what an opponent makes of winning by the limit of moves. It adds the evaluation, since
// with a plain win or loss all its moves would be equal, and it would stop pressing a player who may
// yet go wrong.
const outlasted = MaxEvaluation / 2

// stakes is what the variant's rules mean to a search, at hand for every node.
type stakes struct {
	goal        board.Goal
	kingGoal    board.Bitboard
	checksToWin int
	hasGoal     bool
	otherWins   bool // mate is not the only way to win
}

func stakesOf(v board.Variant) stakes {
	s := stakes{goal: v.Goal(), kingGoal: v.KingGoal(), checksToWin: v.ChecksToWin()}
	s.hasGoal = s.goal != board.Goal{}
	s.otherWins = s.hasGoal || s.kingGoal != 0 || s.checksToWin != 0
	return s
}

// searchKey is the position's key with its moves left, on which its score depends too.
func searchKey(p *board.Position) board.Key {
	const mixer = 0x9e3779b97f4a7c15
	left, _ := p.MovesLeft()
	return p.Key() ^ board.Key(left)*mixer
}

// settled scores the position at ply if the game is over, or the side to move can win it at once by
// something other than mate. That move may be a quiet one or a sacrifice, which the search might
// otherwise leave out.
func (t *tree) settled(ply int) (Score, bool) {
	f := &t.frames[ply]
	p := &f.pos
	if winner, decided := p.Decided(); decided {
		if !t.presses || !t.wonByLimit(p, winner) {
			return t.wonBy(winner, ply), true
		}
		rest := min(max(t.evaluate(p), -outlasted/2), outlasted/2)
		if winner == p.Turn() {
			return rest + outlasted, true
		}
		return rest - outlasted, true
	}
	if t.drawn(ply) {
		return t.drawScore(ply), true
	}
	step := p.MoveToGoal()
	if step == board.NoMove || t.unseenAt(ply).Has(step.From()) {
		return 0, false
	}
	f.pv.moves[0], f.pv.length = step, 1
	return -matedAt(ply + 1), true
}

func (s *stakes) wonByLimit(p *board.Position, winner board.Color) bool {
	left, limited := p.MovesLeft()
	return limited && left == 0 && (winner == s.goal.Side) == (s.goal.Kind == board.GoalSurvive)
}

// wonBy scores a game that is over at ply as a mate by the winner's last move.
func (t *tree) wonBy(winner board.Color, ply int) Score {
	if winner == t.frames[ply].pos.Turn() {
		return -matedAt(ply - 1)
	}
	return matedAt(ply)
}

// drawScore scores a draw at ply, which is a win for a side that only has to survive.
func (t *tree) drawScore(ply int) Score {
	if t.goal.Kind == board.GoalSurvive {
		return t.wonBy(t.goal.Side, ply)
	}
	return Draw
}

// mayLoseSuddenly reports whether the side to move may lose however far it is ahead, so that the
// evaluation is no ground for leaving moves out.
func (s *stakes) mayLoseSuddenly(p *board.Position) bool {
	them := p.Turn().Other()
	return s.otherWins && (s.hasGoal || s.besideGoal(p, them) || p.ChecksGiven(them) == s.checksToWin-1)
}

// besideGoal reports whether a side's king is one step from the hill.
func (s *stakes) besideGoal(p *board.Position, side board.Color) bool {
	if s.kingGoal == 0 {
		return false
	}
	king := p.Pieces(side, board.King)
	return king != 0 && board.KingAttacks(king.First())&s.kingGoal != 0
}

// needsMate reports whether a side has no way to win but to mate, if the other has a king.
func (s *stakes) needsMate(side board.Color) bool {
	if s.kingGoal != 0 || s.checksToWin != 0 {
		return false
	}
	return s.goal.Kind == board.GoalMate && (side == s.goal.Side || s.goal.Moves == 0) || s.goal.Kind == board.GoalSurvive && side != s.goal.Side
}
