package board

// ThreeCheck is chess in which a side also wins by giving check for the third time. The game's
// [Status] is then [ThreeChecks]. Its FEN has the checks that White and Black still need after the
// en passant field, as in 3+2.
var ThreeCheck = define(rules{
	name:    "three-check",
	pgnName: "Three-check",
	uciName: "3check",
	key:     0x91f4a7d02c5be867,

	files: 8, ranks: 8,
	start:      chessStart,
	castling:   true,
	doubleStep: true,
	promotions: allPromotions,

	checksToWin: 3,
})
