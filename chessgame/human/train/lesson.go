package train

import (
	"github.com/intermezzo/intermezzo/chessgame/human/internal/feature"
)

// A lesson is a position with a shortlist of its moves, the person's first. Facts are dear to work
// out, so lessons are kept for the later passes, tightly packed: the position's rows, then for each
// move its odds of being listed and its rows.
type lesson struct {
	packed       []byte
	rating       int16
	positionRows uint8
	moves        uint8
}

// longStep in packed rows means that the step goes on in the next byte.
const longStep = 255

// pack appends rising rows as the steps between them.
func pack(packed []byte, rows []feature.Row) []byte {
	var last feature.Row
	for _, row := range rows {
		step := row - last
		for ; step >= longStep; step -= longStep {
			packed = append(packed, longStep)
		}
		packed, last = append(packed, byte(step)), row
	}
	return packed
}

// unpack fills rows, and returns what follows them.
func unpack(packed []byte, rows []feature.Row) []byte {
	var row feature.Row
	at := 0
	for filled := 0; filled < len(rows); at++ {
		step := packed[at]
		row += feature.Row(step)
		rows[filled] = row
		filled += 1 - (int(step)+1)>>8 // stays put after a long step, without a branch
	}
	return packed[at:]
}

// A shelf keeps packed lessons in large blocks, which spares the garbage collector.
type shelf struct{ block []byte }

func (s *shelf) keep(packed []byte) []byte {
	const firstBlock, largestBlock = 64 << 10, 16 << 20
	if cap(s.block)-len(s.block) < len(packed) {
		s.block = make([]byte, 0, min(max(2*cap(s.block), firstBlock), largestBlock))
	}
	s.block = append(s.block, packed...)
	return s.block[len(s.block)-len(packed):]
}
