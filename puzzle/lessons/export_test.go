package lessons

import (
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

// Solution lets the tests of a whole host play a board.
func Solution(t *testing.T, lesson challenge.TierID, number int) []board.Move {
	t.Helper()
	s := sitAt(t, lesson, number)
	return s.exercise().solve(s.layout)
}
