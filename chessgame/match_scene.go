package chessgame

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

func (m *match) Scene() challenge.Scene {
	moves, last := m.game.Moves(), board.NoMove
	if len(moves) > 0 {
		last = moves[len(moves)-1]
	}
	scene := Scene(m.game.Position(), m.player, last)
	scene.Status, scene.Tone = m.statusLine()
	if m.status != board.Ongoing {
		scene.Turn = ""
	}
	if m.outside {
		scene.Heading = "Against an outside engine"
	}

	var history []string
	var taken [2][]board.Piece // by each colour
	position := m.game.Start()
	for _, move := range moves {
		switch san := position.SAN(move); {
		case position.Turn() == board.White:
			history = append(history, fmt.Sprintf("%d. %s", position.MoveNumber(), san))
		case history == nil:
			history = append(history, fmt.Sprintf("%d... %s", position.MoveNumber(), san))
		default:
			history[len(history)-1] += " " + san
		}
		if victim := position.Victim(move); victim != board.NoPiece {
			taken[position.Turn()] = append(taken[position.Turn()], victim)
		}
		position.PlayUnchecked(move, &position)
	}
	scene.Panels = []challenge.Panel{
		{Title: "Captured", Lines: []string{"You: " + figurines(taken[m.player]), "Foe: " + figurines(taken[m.player.Other()])}},
		{Title: "Moves", Lines: append([]string{}, history...), Growing: true},
	}
	return scene
}

func (m *match) statusLine() (string, challenge.Tone) {
	check := m.game.Position().InCheck()
	switch outcome := m.Outcome(); {
	case outcome.Result == challenge.Win:
		return "Checkmate!", challenge.Good
	case outcome.Result == challenge.Loss:
		return "Checkmate", challenge.Bad
	case outcome.Over():
		return "Game drawn", challenge.Neutral
	case m.playersTurn() && check:
		return "Check! Your move", challenge.Urgent
	case m.playersTurn():
		return "Your move", challenge.Neutral
	case check:
		return "Check! Opponent is thinking", challenge.Neutral
	}
	return "Opponent is thinking", challenge.Neutral
}

// figurines lists the most valuable first.
func figurines(pieces []board.Piece) string {
	slices.SortFunc(pieces, func(a, b board.Piece) int { return cmp.Compare(b.Kind(), a.Kind()) })
	var symbols []rune
	for _, piece := range pieces {
		symbols = append(symbols, piece.Figurine())
	}
	return cmp.Or(string(symbols), "-")
}
