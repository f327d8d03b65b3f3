package board

import "math/rand/v2"

// Key is a Zobrist hash, the same on every platform. Positions that count as
// the same for the repetition rule have the same key.
type Key uint64

var (
	pieceKeys     [16][64]Key
	rightsKeys    [16]Key
	enPassantKeys [64]Key // like rightsKeys, zero at index zero
	blackKey      Key
	targetKeys    [64]Key
	checkKeys     [2][4]Key // zero for no check
)

func init() { buildKeys() }

func buildKeys() {
	source := rand.NewPCG(8, 8)
	fill := func(keys []Key) {
		for i := range keys {
			keys[i] = Key(source.Uint64())
		}
	}
	for piece := range pieceKeys {
		fill(pieceKeys[piece][:])
	}
	fill(rightsKeys[1:])
	fill(enPassantKeys[1:])
	fill(make([]Key, 2)) // the keys of chess and microchess, which their rules hold
	blackKey = Key(source.Uint64())
	fill(targetKeys[:])
	fill(checkKeys[White][1:])
	fill(checkKeys[Black][1:])
}
