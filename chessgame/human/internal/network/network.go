// Package network scores moves with a small neural network, in integers alone.
//
// The rows of the facts about the position and the move are summed. The sum passes through one
// hidden layer to a score, and a softmax over the legal moves turns scores into chances.
package network

import (
	"encoding/binary"

	"github.com/intermezzo/intermezzo/chessgame/human/internal/feature"
)

// The network's shape, and the integers that stand for a weight of one.
const (
	Width     = 64
	RowUnit   = 64   // in the table of rows, which has one signed byte for each weight
	LayerUnit = 1024 // in the layers, which have two
	// LayerRows counts the hidden layer's rows, then its bias, then the output's weights.
	LayerRows = Width + 2
	// Size is the length of the encoded weights.
	Size = feature.Rows*Width + LayerRows*Width*2
)

// Certain is a chance of one, in parts per million.
const Certain = 1_000_000

// A Network never changes, so it is safe for concurrent use.
type Network struct {
	table  []byte
	layers [LayerRows][Width]int32
}

// New takes [Size] bytes of weights, and keeps them.
func New(weights []byte) *Network {
	n := &Network{table: weights[:feature.Rows*Width]}
	for i := range LayerRows * Width {
		n.layers[i/Width][i%Width] = int32(int16(binary.LittleEndian.Uint16(weights[len(n.table)+2*i:])))
	}
	return n
}

// Chances returns the chance of each of the moves, in parts per million, rounded down.
func (n *Network) Chances(facts *feature.Facts, rating int) []int64 {
	var position [Width]int32
	for row, scale := range feature.RatingScales(rating) {
		for i, weight := range n.row(feature.Row(row)) {
			position[i] += int32(int8(weight)) * scale / feature.RatingUnit
		}
	}
	n.add(&position, facts.Position)
	scores := make([]int64, len(facts.Moves))
	for i := range scores {
		sum := position
		n.add(&sum, facts.OfMove(i))
		scores[i] = n.score(&sum)
	}
	return softmax(scores)
}

func (n *Network) row(r feature.Row) *[Width]byte { return (*[Width]byte)(n.table[int(r)*Width:]) }

// add sums eight weights at a time, as two sets of four 16-bit lanes. Flipping a byte's top bit
// adds 128, which keeps every lane positive.
func (n *Network) add(sum *[Width]int32, rows []feature.Row) {
	const topBits, lowBytes = 0x8080808080808080, 0x00ff00ff00ff00ff
	for at := 0; at < Width; at += 8 {
		var even, odd uint64
		for _, r := range rows {
			eight := binary.LittleEndian.Uint64(n.table[int(r)*Width+at:]) ^ topBits
			even, odd = even+eight&lowBytes, odd+eight>>8&lowBytes
		}
		for i := at; i < at+8; i, even, odd = i+2, even>>16, odd>>16 {
			sum[i] += int32(even&0xffff) - 128*int32(len(rows))
			sum[i+1] += int32(odd&0xffff) - 128*int32(len(rows))
		}
	}
}

// score is in 65,536ths.
func (n *Network) score(sum *[Width]int32) (score int64) {
	var hidden [Width]int32
	for i, input := range sum {
		if input > 0 {
			for j, weight := range &n.layers[i] {
				hidden[j] += input * weight
			}
		}
	}
	for j, h := range hidden {
		score += int64(max(h+n.layers[Width][j]*RowUnit, 0)) * int64(n.layers[Width+1][j])
	}
	return score / LayerUnit
}

// softmax turns scores into chances, in place.
func softmax(scores []int64) []int64 {
	var top, total int64
	for i, score := range scores {
		if i == 0 || score > top {
			top = score
		}
	}
	for i, score := range scores {
		scores[i] = decay(top - score)
		total += scores[i]
	}
	for i := range scores {
		scores[i] = scores[i] * Certain / total
	}
	return scores
}

// decay returns e to the power of -x/65,536, in units of 2⁻³⁰. It takes a 1,024th of the
// exponent, for which a short series is exact enough, and squares the result ten times.
func decay(x int64) int64 {
	const one = 1 << 30
	small := min(x, 32<<16) << 4
	result := one - small + small*small>>31
	for range 10 {
		result = result * result >> 30
	}
	return result
}
