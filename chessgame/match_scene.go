package chessgame

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

// The panels of a match.
const (
	CapturedPanel challenge.PanelID = "captured"
	MovesPanel    challenge.PanelID = "moves"
)

func (m *match) Scene() challenge.Scene {
	say := m.narrator.say
	scene := m.narrator.Scene(m.game.Position(), m.bottom(), m.last)
	scene.Facts[VariantFact] = m.game.Start().Variant().Base().String()
	if goal := goalLeft(m.game.Position()); goal.Kind != "" && !m.over() {
		scene.Facts[GoalFact] = goal.String()
	}
	status, tone := m.statusLine()
	scene.Status, scene.Tone = say(status), tone
	if scene.Goal = say(m.goalLine()); m.over() {
		scene.Turn, scene.Mover = "", ""
	}
	if m.terms.coached && !m.over() {
		scene.Grid.Mark(challenge.Danger, cellIDs(threatened(m.game.Position(), m.coachedSide()))...)
	}
	if m.terms.drawOffers {
		scene.Standing = []challenge.Action{m.offerButton()}
	}
	if m.opponent.outside {
		scene.Heading = say(challenge.Message{ID: "match.outside-engine", Text: "Against an outside engine"})
	}

	var history []string
	var taken [2][]board.Piece // by each colour
	position := m.game.Start()
	for ply, move := range m.game.Moves() {
		played := challenge.PlayedMove{Text: m.narrator.Notation(position.SAN(move)), Step: ply + 1}
		if position.Turn() == board.White {
			played.Number = fmt.Sprintf("%d.", position.MoveNumber())
		} else if ply == 0 {
			played.Number = fmt.Sprintf("%d...", position.MoveNumber())
		}
		if scene.Moves = append(scene.Moves, played); played.Number != "" {
			history = append(history, played.Number)
		}
		history[len(history)-1] += " " + played.Text
		if victim := position.Victim(move); victim != board.NoPiece {
			taken[position.Turn()] = append(taken[position.Turn()], victim)
		}
		position.PlayUnchecked(move, &position)
	}
	scene.Panels = []challenge.Panel{
		{ID: CapturedPanel, Title: say(challenge.Message{ID: "panel.captured", Text: "Captured"}), Lines: m.capturedLines(taken)},
		{ID: MovesPanel, Title: say(challenge.Message{ID: "panel.moves", Text: "Moves"}), Lines: append([]string{}, history...), Growing: true},
	}
	return scene
}

func (m *match) statusLine() (challenge.Message, challenge.Tone) {
	check := m.game.Position().InCheck()
	switch outcome := m.Outcome(); {
	case m.agreed == challenge.Resignation:
		return challenge.Message{ID: "status.opponent-resigned", Text: "Opponent resigned"}, challenge.Good
	case outcome.Over() && outcome.Result != challenge.Draw && m.status != board.Checkmate:
		return challenge.Message{ID: "status.over", Text: "Game over"}, challenge.Neutral
	case outcome.Result == challenge.Win:
		return challenge.Message{ID: "status.mates", Text: "Checkmate!"}, challenge.Good
	case outcome.Result == challenge.Loss:
		return challenge.Message{ID: "status.mated", Text: "Checkmate"}, challenge.Bad
	case outcome.Over():
		return challenge.Message{ID: "status.drawn", Text: "Game drawn"}, challenge.Neutral
	case m.terms.betweenPeople() && check:
		return challenge.Message{ID: "status.side-in-check", Text: "Check! {side, select, white {White} other {Black}} to move"}.
			With("side", sideName(m.turn())), challenge.Urgent
	case m.playersTurn() && check:
		return challenge.Message{ID: "status.in-check", Text: "Check! Your move"}, challenge.Urgent
	case m.offer.stands:
		return m.offerLine(), challenge.Neutral
	case m.offer.made && m.offer.ply == m.plies:
		return m.declinedLine(), challenge.Neutral
	case m.terms.betweenPeople():
		return turnLine(m.turn()), challenge.Neutral
	case m.playersTurn():
		return challenge.Message{ID: "status.your-move", Text: "Your move"}, challenge.Neutral
	case check:
		return challenge.Message{ID: "status.checking", Text: "Check! Opponent is thinking"}, challenge.Neutral
	}
	return challenge.Message{ID: "status.thinking", Text: "Opponent is thinking"}, challenge.Neutral
}

// capturedLines say which pieces each side has taken.
func (m *match) capturedLines(taken [2][]board.Piece) []string {
	line := func(message challenge.Message, side board.Color) string {
		return m.narrator.say(message.With("side", sideName(side)).With("pieces", figurines(taken[side])))
	}
	if m.terms.betweenPeople() {
		bySide := challenge.Message{ID: "panel.captured.side", Text: "{side, select, white {White} other {Black}}: {pieces}"}
		return []string{line(bySide, board.White), line(bySide, board.Black)}
	}
	return []string{
		// The pieces that the player has taken.
		line(challenge.Message{ID: "panel.captured.player", Text: "You: {pieces}"}, m.terms.player),
		line(challenge.Message{ID: "panel.captured.opponent", Text: "Foe: {pieces}"}, m.terms.player.Other()),
	}
}

// figurines lists the most valuable first.
func figurines(pieces []board.Piece) challenge.Message {
	slices.SortFunc(pieces, func(a, b board.Piece) int { return cmp.Compare(b.Kind(), a.Kind()) })
	var symbols []rune
	for _, piece := range pieces {
		symbols = append(symbols, piece.Figurine())
	}
	return challenge.Plain(cmp.Or(string(symbols), "-"))
}
