package board

import (
	"slices"
	"strings"
)

// Chess960 is chess from a shuffled first rank; see [Chess960Start]. Castling leaves the king and
// the rook where it does in chess, and its [Move] takes the king onto that rook.
var Chess960 = define(rules{
	name:    "chess960",
	pgnName: "Chess960",
	aliases: []string{"fischerandom", "fischer random", "960"},
	key:     0x5d28e6b9f0137ac4,

	files: 8, ranks: 8,
	start:        chessStart,
	castling:     true,
	freeCastling: true,
	doubleStep:   true,
	promotions:   allPromotions,
})

// Chess960Starts is the number of opening positions in [Chess960].
const Chess960Starts = 960

// Chess960Start returns the opening position with the usual number n, from 0 to 959, among which
// that of chess is 518. Any other n is taken modulo 960.
func Chess960Start(n int) Position {
	n = (n%Chess960Starts + Chess960Starts) % Chess960Starts
	knights := [...]string{"NNRKR", "NRNKR", "NRKNR", "NRKRN", "RNNKR", "RNKNR", "RNKRN", "RKNNR", "RKNRN", "RKRNN"}
	row := slices.Insert([]byte(knights[n/96]), n/16%6, 'Q')
	light, dark := n%4*2+1, n/4%4*2
	row = slices.Insert(slices.Insert(row, min(light, dark), 'B'), max(light, dark), 'B')
	p, _ := ParseFEN(Chess960, strings.ToLower(string(row))+"/pppppppp/8/8/8/8/PPPPPPPP/"+string(row)+" w KQkq - 0 1") // the tests read all
	return p
}
