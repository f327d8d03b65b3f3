package train

import (
	"encoding/binary"
	"math"
	"math/rand/v2"

	"github.com/intermezzo/intermezzo/chessgame/human/internal/feature"
	"github.com/intermezzo/intermezzo/chessgame/human/internal/network"
)

// All weights are rows of one table: first those of the facts, then the layers', as in the file.
const (
	hiddenRows = feature.Rows
	biasRow    = hiddenRows + network.Width
	outputRow  = biasRow + 1
	allRows    = outputRow + 1
)

// The settings of the optimiser, which is Adam with weight decay.
const (
	peakRate    = 0.004
	weightDecay = 0.04
	momentum    = 0.9
	smoothing   = 0.995
	damping     = 2e-5 // keeps the rows of rare facts from jumping
	weightLimit = 127.0 / network.RowUnit
)

// weights are the network while it learns.
type weights struct {
	rows       []vector
	transposed []vector // the hidden layer by output, for the way back
	mean       []vector // of recent gradients
	square     []vector // of their squares
}

func newWeights(random *rand.Rand) *weights {
	w := &weights{
		rows: make([]vector, allRows), mean: make([]vector, allRows), square: make([]vector, allRows),
		transposed: make([]vector, network.Width),
	}
	for r := range w.rows {
		spread := float32(0.08)
		if r >= hiddenRows {
			spread = 0.5
		}
		for i := range w.rows[r] {
			w.rows[r][i] = (random.Float32() - 0.5) * spread
		}
	}
	w.transpose()
	return w
}

func (w *weights) transpose() {
	for i := range network.Width {
		for j, weight := range &w.rows[hiddenRows+i] {
			w.transposed[j][i] = weight
		}
	}
}

// update takes one step against the two gradients, each summed over positions, and clears them.
func (w *weights) update(first, second []vector, positions int, rate float32) {
	const tiny = 1e-20 // keeps idle rows clear of subnormal numbers, which are slow
	scale, kept := 1/float32(positions), 1-rate*weightDecay
	for r := range w.rows {
		row, mean, square, a, b := &w.rows[r], &w.mean[r], &w.square[r], &first[r], &second[r]
		for i := range row {
			gradient := (a[i] + b[i]) * scale
			m := momentum*mean[i] + (1-momentum)*gradient + tiny
			s := smoothing*square[i] + (1-smoothing)*gradient*gradient + tiny
			mean[i], square[i] = m, s
			weight := row[i]*kept - rate*m/(float32(math.Sqrt(float64(s)))+damping)
			if weight*weight > weightLimit*weightLimit {
				weight = min(max(weight, -weightLimit), weightLimit)
			}
			row[i] = weight
		}
	}
	clear(first)
	clear(second)
	w.transpose()
}

// encode rounds the weights to the integers that [network.New] reads.
func (w *weights) encode() []byte {
	data := make([]byte, 0, network.Size)
	for r := range w.rows {
		for _, weight := range &w.rows[r] {
			if r < hiddenRows {
				data = append(data, byte(int8(math.Round(float64(weight)*network.RowUnit))))
			} else {
				data = binary.LittleEndian.AppendUint16(data, uint16(int16(math.Round(float64(weight)*network.LayerUnit))))
			}
		}
	}
	return data
}
