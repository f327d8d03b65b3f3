package puzzle

import (
	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
)

// HowToPlay makes a run a [challenge.Guide].
func (r *run) HowToPlay() []challenge.Message {
	task := challenge.Message{ID: "guide.puzzle", Text: "Find the move that checkmates, or that wins a piece. Any other move is a miss."}
	return append([]challenge.Message{task, chessgame.HowToMate()}, chessgame.HowToMove(r.Puzzles[min(r.index, len(r.Puzzles)-1)].Position)...)
}
