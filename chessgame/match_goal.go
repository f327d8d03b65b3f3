package chessgame

import (
	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

// task says what wins from a start, for a menu.
func task(start board.Position) challenge.Message {
	goal := start.Variant().Goal()
	moves := int64(goal.Moves)
	switch {
	case goal.Kind == board.GoalSurvive:
		return challenge.Message{ID: "goal.survive-for", Text: "Hold out for one move", Plural: "Hold out for {count} moves"}.WithCount(moves)
	case moves > 0:
		return challenge.Message{ID: "goal.within", Text: "{goal} in one move", Plural: "{goal} within {count} moves"}.With("goal", aim(start)).WithCount(moves)
	}
	return aim(start)
}

// goalLeft is the goal as it would be set if the game began here.
func goalLeft(position board.Position) board.Goal {
	goal := position.Variant().Goal()
	if goal.Moves, _ = position.MovesLeft(); goal.Kind == board.GoalCapture {
		goal.Squares = position.GoalSquares()
	}
	return goal
}

// aim is the goal of a start, without its limit.
func aim(start board.Position) challenge.Message {
	goal, squares := start.Variant().Goal(), start.GoalSquares()
	switch {
	case goal.Kind == board.GoalSurvive:
		return challenge.Message{ID: "goal.survive", Text: "Hold out"}
	case goal.Kind == board.GoalPromote:
		return challenge.Message{ID: "goal.promote", Text: "Get a pawn to the far side"}
	case goal.Kind == board.GoalReach && squares.Count() == 1:
		return challenge.Message{ID: "goal.reach", Text: "Get a piece to {square}"}.With("square", squareName(squares.First()))
	case goal.Kind == board.GoalReach:
		return challenge.Message{ID: "goal.reach-any", Text: "Get a piece to any flag"}
	case goal.Kind == board.GoalCapture && squares.Several():
		return challenge.Message{ID: "goal.capture-several", Text: "Capture all the marked pieces"}
	case goal.Kind == board.GoalCapture:
		return challenge.Message{ID: "goal.capture", Text: "Capture the marked piece"}
	case start.Variant().KingGoal() != 0:
		return challenge.Message{ID: "goal.king", Text: "Checkmate, or bring your king to the centre"}
	case start.Variant().ChecksToWin() > 0:
		return challenge.Message{ID: "goal.checks", Text: "Checkmate, or give three checks"}
	}
	return challenge.Message{ID: "goal.mate", Text: "Checkmate the king"}
}

// goalLine says what wins, and how the count stands. A match has one from start to end, or never.
func (m *match) goalLine() challenge.Message {
	start, now := m.game.Start(), m.game.Position()
	if !m.terms.staged && start.Variant().KingGoal() == 0 && start.Variant().ChecksToWin() == 0 {
		return challenge.Message{}
	}
	goal, line := start.Variant().Goal(), aim(start)
	if goal != (board.Goal{}) && m.terms.betweenPeople() {
		line = challenge.Message{ID: "goal.of-side", Text: "{side, select, white {White} other {Black}}: {goal}"}.With("side", sideName(goal.Side)).With("goal", line)
	}
	if left, limited := now.MovesLeft(); limited {
		line = withMovesLeft(line, left)
	}
	if start.Variant().ChecksToWin() > 0 {
		// The checks that the side at the bottom and the other have given.
		line = challenge.Message{ID: "goal.checks-given", Text: "{goal} · checks {own}:{other}"}.With("goal", line).
			With("own", challenge.Number(now.ChecksGiven(m.bottom()))).With("other", challenge.Number(now.ChecksGiven(m.bottom().Other())))
	}
	return line
}

// withMovesLeft adds the count to a goal, for [challenge.Scene.Goal].
func withMovesLeft(goal challenge.Message, left int) challenge.Message {
	return challenge.Message{ID: "goal.moves-left", Text: "{goal} · {count} move left", Plural: "{goal} · {count} moves left"}.With("goal", goal).WithCount(int64(left))
}
