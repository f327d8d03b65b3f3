package train

import (
	"golang.org/x/sys/cpu"

	"github.com/intermezzo/intermezzo/chessgame/human/internal/feature"
)

func gather(sum *vector, table []vector, rows []feature.Row, scales []float32) {
	if cpu.X86.HasAVX {
		gatherAVX(sum, table, rows, scales[:len(rows)])
	} else {
		plainGather(sum, table, rows, scales)
	}
}

func scatter(v *vector, table []vector, rows []feature.Row, scales []float32) {
	if cpu.X86.HasAVX {
		scatterAVX(v, table, rows, scales[:len(rows)])
	} else {
		plainScatter(v, table, rows, scales)
	}
}

//go:noescape
func gatherAVX(sum *vector, table []vector, rows []feature.Row, scales []float32)

//go:noescape
func scatterAVX(v *vector, table []vector, rows []feature.Row, scales []float32)
