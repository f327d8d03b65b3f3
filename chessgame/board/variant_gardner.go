package board

// Gardner is Martin Gardner's chess on five files and five ranks, with one piece of each kind. It
// has no castling, double step or en passant.
var Gardner = define(rules{
	name:    "gardner",
	pgnName: "Gardner",
	key:     0x3cda7ae3e48939ce,

	files: 5, ranks: 5,
	start:      "rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1",
	promotions: allPromotions,
})
