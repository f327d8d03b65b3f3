package human

import (
	"math/bits"
	"slices"
)

// An appeal is the logarithm of a move's weight, so that the reasons for and against it add up.
type appeal int

// doubling is the appeal that makes a move twice as likely.
const doubling appeal = 256

// appealOf is the binary logarithm of a positive weight, drawn straight between the powers of two.
func appealOf(weight int) appeal {
	whole := bits.Len(uint(weight)) - 1
	return appeal(whole-1)*doubling + appeal(weight)*doubling>>whole
}

// weightOf undoes appealOf.
func weightOf(a appeal) int {
	if a < 0 {
		return 0
	}
	return int((doubling + a%doubling) << (a / doubling) / doubling)
}

// A pool is some options that keep their weight together, and share it out by their appeal.
type pool struct {
	count   int
	members [mostOptions]int // indexes of options
	appeals [mostOptions]appeal
	weight  int64
}

func (p *pool) add(option, weight int, a appeal) {
	p.members[p.count], p.appeals[p.count] = option, a
	p.count++
	p.weight += int64(weight)
}

func (p *pool) shareOut(weights *[mostOptions]int) {
	if p.count == 0 {
		return
	}
	appeals := p.appeals[:p.count]
	top := slices.Max(appeals)
	share := func(a appeal) int64 { return int64(weightOf(a - top + 16*doubling)) }
	var total int64
	for _, a := range appeals {
		total += share(a)
	}
	for i, a := range appeals {
		weights[p.members[i]] = int((share(a)*p.weight + total - 1) / total)
	}
}
