package engine

import "github.com/intermezzo/intermezzo/chessgame/board"

// A memo gives the built-in evaluator's scores, and remembers them for the length of one search, which meets
// many positions and most pawn structures again. A host's evaluator has none, since it may
// depend on what a key leaves out, such as the move number.
type memo struct {
	evaluator *evaluator
	// scores hold a key with the score in place of its low bits, most of which are known from the slot.
	scores [1 << 12]board.Key
	// structures start out right for a board without pawns.
	structures [1 << structureBits]pawnStructure
}

const structureBits = 8

func (m *memo) Evaluate(p *board.Position) Score {
	const scoreMask = 1<<16 - 1
	key := searchKey(p)
	slot := &m.scores[key%board.Key(len(m.scores))]
	if *slot^key <= scoreMask {
		return Score(int16(*slot))
	}
	score := m.evaluator.evaluateWith(p, m.pawnStructure(p))
	*slot = key&^scoreMask | board.Key(score)&scoreMask
	return score
}

func (m *memo) pawnStructure(p *board.Position) *pawnStructure {
	const whiteMixer, blackMixer = 0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f
	white, black := p.Pieces(board.White, board.Pawn), p.Pieces(board.Black, board.Pawn)
	slot := &m.structures[(white*whiteMixer+black*blackMixer)>>(64-structureBits)]
	if slot.white != white || slot.black != black {
		*slot = m.evaluator.pawnStructure(white, black)
	}
	return slot
}
