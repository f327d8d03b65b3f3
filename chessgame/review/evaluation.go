package review

import (
	"fmt"
	"math"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// A Chance is the share of the point that a side can expect, from 0 to 100. Level is 50.
type Chance float64

// An Evaluation is the worth of a position.
type Evaluation struct {
	Score engine.Score // for the side to move
	Turn  board.Color
}

// Chance returns a side's winning chances, to a tenth: 59 a pawn up, 75 a piece up, 100 with a forced mate.
func (e Evaluation) Chance(side board.Color) Chance {
	const slope = 0.00368 // for each hundredth of a pawn, as Lichess fitted it to its players' games
	score := float64(e.Score)
	if side != e.Turn {
		score = -score
	}
	return Chance(math.Round(1000/(1+math.Exp(-slope*score))) / 10)
}

// Mate reports which side forces mate or another win, and in how many moves: 0 if it is on the board.
func (e Evaluation) Mate() (winner board.Color, moves int, ok bool) {
	moves, ok = e.Score.MateIn()
	if e.Score < 0 {
		return e.Turn.Other(), -moves, ok
	}
	return e.Turn, moves, ok
}

// Pawns returns White's lead. It means nothing if there is a forced mate.
func (e Evaluation) Pawns() float64 {
	if e.Turn == board.Black {
		return float64(-e.Score) / 100
	}
	return float64(e.Score) / 100
}

// String is from White's side, as players write it: "+0.35", "#3", "#-2", or "mate" on the board.
func (e Evaluation) String() string {
	switch winner, moves, ok := e.Mate(); {
	case !ok:
		return fmt.Sprintf("%+.2f", e.Pawns())
	case moves == 0:
		return "mate"
	case winner == board.White:
		return fmt.Sprintf("#%d", moves)
	default:
		return fmt.Sprintf("#-%d", moves)
	}
}

func (e Evaluation) mateBy(side board.Color) (moves int, ok bool) {
	winner, moves, ok := e.Mate()
	return moves, ok && winner == side
}
