package human

import (
	"math/rand/v2"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

type dice struct{ source rand.PCG }

// diceFor returns dice that depend only on the seed, the position and the move number.
func diceFor(seed uint64, p *board.Position) dice {
	return dice{*rand.NewPCG(seed, uint64(p.Key())+uint64(p.MoveNumber()))}
}

// chance is true so many times in a hundred. At 0 it draws no number, and so shifts no later one.
func (d *dice) chance(percent int) bool { return percent > 0 && d.below(100) < percent }

// plies rounds a foresight up or down to whole plies, so that it is right on average.
func (d *dice) plies(foresight int) int { return (foresight + d.below(onePly)) / onePly }

// below returns a number from 0 to n-1.
func (d *dice) below(n int) int { return int(d.source.Uint64() >> 32 * uint64(n) >> 32) }

// pick returns an index, each as often as its weight says.
func (d *dice) pick(weights []int) int {
	total := 0
	for _, weight := range weights {
		total += weight
	}
	i := 0
	for left := d.below(total); left >= weights[i]; i++ {
		left -= weights[i]
	}
	return i
}
