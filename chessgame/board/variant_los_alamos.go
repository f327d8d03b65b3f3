package board

// LosAlamos is chess on six files and six ranks, without bishops, so no pawn becomes one. It has no
// castling, double step or en passant.
var LosAlamos = define(rules{
	name:    "los-alamos",
	pgnName: "Los Alamos",
	uciName: "losalamos",
	key:     0x7be1c04f52a6d913,

	files: 6, ranks: 6,
	start:      "rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1",
	promotions: []Kind{Queen, Rook, Knight},
})
