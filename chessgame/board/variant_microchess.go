package board

// Microchess has four files and five ranks, and no castling, double step or en passant. It starts
// from Glimne's position.
var Microchess = define(rules{
	name:    "microchess",
	pgnName: "Microchess",
	aliases: []string{"micro45"},
	key:     0x0c2a9baad3d8966c,

	files: 4, ranks: 5,
	start:      "knbr/p3/4/3P/RBNK w - - 0 1",
	promotions: allPromotions,
})
