package train

import (
	"github.com/intermezzo/intermezzo/chessgame/human/internal/feature"
	"github.com/intermezzo/intermezzo/chessgame/human/internal/network"
)

// A vector is one row of weights, or the values of one layer.
type vector [network.Width]float32

// Most of the arithmetic of training is in gather and scatter, which also exist in assembly.
// Both forms round every product before they add it, so they agree to the last bit.

// plainGather adds each of the table's rows, times its scale, to sum.
func plainGather(sum *vector, table []vector, rows []feature.Row, scales []float32) {
	for k, row := range rows {
		addScaled(sum, &table[row], scales[k])
	}
}

// plainScatter adds v, times the row's scale, to each of the table's rows.
func plainScatter(v *vector, table []vector, rows []feature.Row, scales []float32) {
	for k, row := range rows {
		addScaled(&table[row], v, scales[k])
	}
}

func addScaled(sum, v *vector, scale float32) {
	for i := range sum {
		sum[i] += float32(v[i] * scale)
	}
}
