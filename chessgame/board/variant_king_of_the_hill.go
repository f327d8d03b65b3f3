package board

// KingOfTheHill is chess in which a side also wins by bringing its king to d4, e4, d5 or e5. The
// game's [Status] is then "king-in-the-centre".
var KingOfTheHill = define(rules{
	name:    "king-of-the-hill",
	pgnName: "King of the Hill",
	uciName: "kingofthehill",
	key:     0xb39d0d70f9d53ecc,

	files: 8, ranks: 8,
	start:      chessStart,
	castling:   true,
	doubleStep: true,
	promotions: allPromotions,

	kingGoal:   centre(8, 8),
	goalStatus: "king-in-the-centre",
})
