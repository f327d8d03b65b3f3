package chessgame

import (
	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

// Agreement is the reason of a draw that was offered and accepted.
const Agreement challenge.Reason = "agreement"

var drawSummaries = map[board.Status]challenge.Message{
	board.Stalemate:            {ID: "match.stalemate", Text: "Draw by stalemate."},
	board.Repetition:           {ID: "match.repetition", Text: "Draw by threefold repetition."},
	board.FiftyMove:            {ID: "match.fifty-move", Text: "Draw by the fifty-move rule."},
	board.InsufficientMaterial: {ID: "match.insufficient-material", Text: "Draw by insufficient material."},
}

// defeats say why a side has lost: if that is the player, the computer, or one of two people.
var defeats = map[challenge.Reason]struct{ player, computer, either challenge.Message }{
	"checkmate": {
		challenge.Message{ID: "match.mated", Text: "You are checkmated."},
		challenge.Message{ID: "match.mates", Text: "You win by checkmate."},
		challenge.Message{ID: "match.side-mated", Text: "{side, select, white {White} other {Black}} is checkmated."},
	},
	"goal-reached": {
		computer: challenge.Message{ID: "match.goal-reached", Text: "You have reached your goal."},
	},
	"survived": {
		computer: challenge.Message{ID: "match.survived", Text: "You have held out."},
	},
	"out-of-moves": {
		player: challenge.Message{ID: "match.out-of-moves", Text: "You have used up your moves."},
	},
	"goal-impossible": {
		player: challenge.Message{ID: "match.goal-impossible", Text: "You have no pawn left to promote."},
	},
	"no-pieces": {
		player:   challenge.Message{ID: "match.no-pieces", Text: "You have no pieces left."},
		computer: challenge.Message{ID: "match.took-all", Text: "You have taken every piece."},
	},
	challenge.Resignation: {
		player:   challenge.Message{ID: "match.you-resign", Text: "You have resigned."},
		computer: challenge.Message{ID: "match.opponent-resigns", Text: "Your opponent resigns."},
		either:   challenge.Message{ID: "match.side-resigns", Text: "{side, select, white {White} other {Black}} resigns."},
	},
	challenge.Timeout: {
		player: challenge.Message{ID: "match.timeout", Text: "You ran out of time."},
		either: challenge.Message{ID: "match.side-timeout", Text: "{side, select, white {White} other {Black}} ran out of time."},
	},
}

func (m *match) Outcome() challenge.Outcome {
	if !m.over() {
		return challenge.Outcome{}
	}
	winner, decisive := m.game.Winner()
	switch reason := challenge.Reason(m.status.String()); {
	case m.agreed == Agreement:
		return m.drawn(Agreement, challenge.Message{ID: "match.agreement", Text: "Draw by agreement."})
	case m.agreed == challenge.Timeout:
		return m.OutcomeBy(challenge.Timeout)
	case m.agreed == roundResigned:
		return m.lostBy(m.terms.player, challenge.Resignation)
	case m.agreed != "":
		return m.lostBy(m.turn(), m.agreed)
	case decisive:
		return m.lostBy(winner.Other(), reason)
	default:
		return m.drawn(reason, drawSummaries[m.status])
	}
}

func (m *match) OutcomeBy(reason challenge.Reason) challenge.Outcome {
	mayWin := canMate
	if m.terms.rules == earlyRules {
		mayWin = hasMatingMaterial
	}
	if reason == challenge.Timeout && !mayWin(m.game.Position(), m.turn().Other()) {
		return m.drawn(reason, challenge.Message{ID: "match.timeout-draw", Text: "Time is up, but the other side cannot mate: a draw."})
	}
	return m.lostBy(m.turn(), reason)
}

func (m *match) drawn(reason challenge.Reason, summary challenge.Message) challenge.Outcome {
	return challenge.Outcome{Result: challenge.Draw, Reason: reason, Summary: m.narrator.say(summary)}
}

func (m *match) lostBy(loser board.Color, reason challenge.Reason) challenge.Outcome {
	words := defeats[reason]
	outcome, summary := challenge.Outcome{Result: challenge.Win, Reason: reason}, words.computer
	switch {
	case m.terms.betweenPeople():
		outcome.Winner, summary = side(loser.Other()), words.either.With("side", sideName(loser))
	case loser == m.terms.player:
		outcome.Result, summary = challenge.Loss, words.player
	}
	if summary.ID == "" {
		summary = challenge.Message{ID: "match.decided", Text: "Decided by: {reason}."}.With("reason", reason.Message())
	}
	outcome.Summary = m.narrator.say(summary)
	return outcome
}
