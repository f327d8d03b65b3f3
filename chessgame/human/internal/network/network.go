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
	// layerRows counts the hidden layer's rows, then its bias, then the output's weights.
	layerRows = Width + 2
	// Size is the length of the encoded weights.
	Size = feature.Rows*Width + layerRows*Width*2
)

// Certain is a chance of one, in parts per million.
const Certain = 1_000_000

// lanes is how many sums a loop keeps in registers.
const lanes = 4

// A Network never changes, so it is safe for concurrent use.
type Network struct {
	table *[feature.Rows * Width]byte
	// hidden holds the hidden layer's weights in pairs, so that one multiplication serves two units.
	hidden       [Width / 2 / lanes][Width][lanes]int64
	bias, output [Width]int32
}

// New takes [Size] bytes of weights, and keeps them.
func New(weights []byte) *Network {
	n := &Network{table: (*[feature.Rows * Width]byte)(weights)}
	layer := func(row, unit int) int32 {
		return int32(int16(binary.LittleEndian.Uint16(weights[len(n.table)+2*(row*Width+unit):])))
	}
	for unit := range Width {
		for input := range Width {
			n.hidden[unit/2/lanes][input][unit/2%lanes] += int64(layer(input, unit)) << (unit % 2 * 32)
		}
		n.bias[unit], n.output[unit] = layer(Width, unit)*RowUnit, layer(Width+1, unit)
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

func (n *Network) row(r feature.Row) *[Width]byte {
	return (*[Width]byte)(n.table[int(r)*Width:][:Width])
}

// add sums eight weights at a time, as two sets of four 16-bit lanes. Flipping a byte's top bit
// adds 128, which keeps every lane positive.
func (n *Network) add(sum *[Width]int32, rows []feature.Row) {
	const topBits, lowBytes = 0x8080808080808080, 0x00ff00ff00ff00ff
	excess := 128 * int32(len(rows))
	unpack := func(sum *[8]int32, even, odd uint64) {
		for i := 0; i < 8; i, even, odd = i+2, even>>16, odd>>16 {
			sum[i&7] += int32(even&0xffff) - excess
			sum[i&7|1] += int32(odd&0xffff) - excess
		}
	}
	for at := 0; at < Width; at += 16 {
		var even0, odd0, even1, odd1 uint64
		for _, r := range rows {
			sixteen := n.row(r)[at&48:][:16]
			first, second := binary.LittleEndian.Uint64(sixteen)^topBits, binary.LittleEndian.Uint64(sixteen[8:])^topBits
			even0, odd0 = even0+first&lowBytes, odd0+first>>8&lowBytes
			even1, odd1 = even1+second&lowBytes, odd1+second>>8&lowBytes
		}
		unpack((*[8]int32)(sum[at:]), even0, odd0)
		unpack((*[8]int32)(sum[at+8:]), even1, odd1)
	}
}

// score is in 65,536ths.
func (n *Network) score(sum *[Width]int32) (score int64) {
	var active [Width]uint8 // the inputs above zero
	count := 0
	for i, input := range sum {
		active[count%Width] = uint8(i)
		count += int(uint32(-input) >> 31)
	}
	for group := range n.hidden {
		for lane, pair := range weigh(&n.hidden[group], sum, active[:count]) {
			unit, first := 2*(group*lanes+lane), int32(pair)
			second := int32((pair - int64(first)) >> 32)
			score += int64(max(first+n.bias[unit], 0))*int64(n.output[unit]) + int64(max(second+n.bias[unit+1], 0))*int64(n.output[unit+1])
		}
	}
	return score / LayerUnit
}

// weigh sums the active inputs for a group of hidden units.
func weigh(weights *[Width][lanes]int64, inputs *[Width]int32, active []uint8) [lanes]int64 {
	var a, b, c, d int64
	for _, i := range active {
		input, w := int64(inputs[i%Width]), &weights[i%Width]
		a, b, c, d = a+input*w[0], b+input*w[1], c+input*w[2], d+input*w[3]
	}
	return [...]int64{a, b, c, d}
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
