package board

// Chess is the standard game.
var Chess Variant

const chessStart = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

var allPromotions = []Kind{Queen, Rook, Bishop, Knight}

var chessRules = rules{
	name:    "chess",
	aliases: []string{"standard", "normal", "classical", "from position"},
	key:     0x046d991ca40e8e33,

	files: 8, ranks: 8,
	start:      chessStart,
	castling:   true,
	doubleStep: true,
	promotions: allPromotions,
}.withGeometry()
