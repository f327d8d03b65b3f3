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

// defeats say why the side to move has lost: if that is the player, the computer, or one of two people.
var defeats = map[challenge.Reason]struct{ player, computer, either challenge.Message }{
	"checkmate": {
		challenge.Message{ID: "match.mated", Text: "You are checkmated."},
		challenge.Message{ID: "match.mates", Text: "You win by checkmate."},
		challenge.Message{ID: "match.side-mated", Text: "{side, select, white {White} other {Black}} is checkmated."},
	},
	challenge.Resignation: {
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
	_, decisive := m.game.Winner()
	switch reason := challenge.Reason(m.status.String()); {
	case m.agreed == Agreement:
		return m.drawn(Agreement, challenge.Message{ID: "match.agreement", Text: "Draw by agreement."})
	case m.agreed != "":
		return m.moverLoses(m.agreed)
	case decisive:
		return m.moverLoses(reason)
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
	return m.moverLoses(reason)
}

func (m *match) drawn(reason challenge.Reason, summary challenge.Message) challenge.Outcome {
	return challenge.Outcome{Result: challenge.Draw, Reason: reason, Summary: m.narrator.say(summary)}
}

func (m *match) moverLoses(reason challenge.Reason) challenge.Outcome {
	words, known := defeats[reason]
	if !known { // an ending of the variant's own
		words.computer = challenge.Message{ID: "match.decided", Text: "Decided by: {reason}."}.With("reason", reason.Message())
		words.player, words.either = words.computer, words.computer
	}
	outcome, summary := challenge.Outcome{Result: challenge.Win, Reason: reason}, words.computer
	switch {
	case m.terms.betweenPeople():
		outcome.Winner, summary = side(m.turn().Other()), words.either.With("side", sideName(m.turn()))
	case m.turn() == m.terms.player:
		outcome.Result, summary = challenge.Loss, words.player
	}
	outcome.Summary = m.narrator.say(summary)
	return outcome
}
