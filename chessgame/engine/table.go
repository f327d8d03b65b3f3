package engine

import "github.com/intermezzo/intermezzo/chessgame/board"

// bound says on which sides a stored score limits the true one.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exact = atLeast | atMost
)

const entryBytes = 12

type entry struct {
	check  uint32 // the half of the key that does not pick the slot
	move   board.Move
	score  int16 // a mate counts from this position, not from the root
	static int16
	depth  int8
	bound  bound // zero in an empty slot
}

// table is the transposition table.
type table []entry

// probe returns the slot for key, and whether it holds that position.
func (t table) probe(key board.Key) (*entry, bool) {
	e := &t[uint64(uint32(key))*uint64(len(t))>>32]
	return e, e.check == uint32(key>>32) && e.bound != 0
}

// filledSlots lists the slots in use for as long as they are few. Without it, emptying a large table
// would take longer than a short search.
type filledSlots struct {
	slots [512]*entry
	count int // beyond the room in slots, the list is incomplete
}

// add is called before a slot is stored in.
func (f *filledSlots) add(slot *entry) {
	if f.count > len(f.slots) || slot.bound != 0 {
		return
	}
	if f.count < len(f.slots) {
		f.slots[f.count] = slot
	}
	f.count++
}

func (f *filledSlots) empty(t table) {
	if f.count > len(f.slots) {
		clear(t)
	} else {
		for _, slot := range f.slots[:f.count] {
			*slot = entry{}
		}
	}
	*f = filledSlots{}
}

// invalidateScores stops the stored scores from being reused. The stored moves still guide move
// ordering.
func (t table) invalidateScores() {
	for i := range t {
		t[i].depth = 0
	}
}

// store always evicts another position, but keeps a much deeper result for the same one.
func (e *entry) store(key board.Key, n node, m board.Move, score, static Score, b bound) {
	if e.check == uint32(key>>32) {
		if b != exact && int(e.depth) > n.depth+3 {
			return
		}
		if m == board.NoMove {
			m = e.move
		}
	}
	*e = entry{uint32(key >> 32), m, int16(shiftMate(score, n.ply)), int16(static), int8(n.depth), b}
}

// cutoff returns the stored score, and whether it is deep and exact enough to skip searching n.
func (e *entry) cutoff(n node) (Score, bool) {
	score, needed := shiftMate(Score(e.score), -n.ply), atMost
	if score >= n.beta {
		needed = atLeast
	}
	return score, int(e.depth) >= n.depth && e.bound&needed != 0
}

// shiftMate brings a mate nearer by that many plies.
func shiftMate(s Score, plies int) Score {
	switch {
	case s > MaxEvaluation:
		return s + Score(plies)
	case s < -MaxEvaluation:
		return s - Score(plies)
	default:
		return s
	}
}
