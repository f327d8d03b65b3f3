package lessons

import (
	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

// A lesson is a tier.
type lesson struct {
	id        challenge.TierID
	label     string
	moral     challenge.Message // to take away at the end
	exercises []exercise
}

var course = []lesson{
	{
		id: "rook", label: "The rook",
		moral: chessgame.HowItMoves(board.Rook),
		exercises: []exercise{{
			diagram: "...../..o../...../...../..R..", aim: gather, guided: true,
			task: challenge.Message{ID: "lessons.rook.1", Text: "Choose the white rook, and then the coin to move it there."},
		}, {
			diagram: "...../.o..o/...../...../.R..o", aim: gather,
			task: challenge.Message{ID: "lessons.rook.2", Text: "The rook slides up, down or sideways, as far as you like. Gather the coins."},
		}, {
			diagram: "o..*o/.*.../.*.*./...*./R*..o", aim: gather,
			task: challenge.Message{ID: "lessons.rook.3", Text: "The rook cannot jump. Find a way round the walls."},
		}},
	},
	{
		id: "bishop", label: "The bishop",
		moral: chessgame.HowItMoves(board.Bishop),
		exercises: []exercise{{
			diagram: "..o../...o./...../...../B....", aim: gather,
			task: challenge.Message{ID: "lessons.bishop.1", Text: "The bishop slides diagonally, as far as you like. Gather the coins."},
		}, {
			diagram: "..o../...../...../...../B.o..", aim: gather,
			task: challenge.Message{ID: "lessons.bishop.2", Text: "To go straight, a bishop has to zigzag."},
		}, {
			diagram: ".o.../....o/o..../...../.BB..", aim: gather,
			task: challenge.Message{ID: "lessons.bishop.3", Text: "A bishop never leaves its colour, so you need both of these."},
		}},
	},
	{
		id: "queen", label: "The queen",
		moral: chessgame.HowItMoves(board.Queen),
		exercises: []exercise{{
			diagram: "o..../...../...../...../Q...o", aim: gather,
			task: challenge.Message{ID: "lessons.queen.1", Text: "The queen moves like a rook or like a bishop. Gather the coins."},
		}, {
			diagram: ".o..o/...*./.*.../...oo/Q.*..", aim: gather,
			task: challenge.Message{ID: "lessons.queen.2", Text: "She is your strongest piece. How few moves do you need?"},
		}},
	},
	{
		id: "king", label: "The king",
		moral: chessgame.HowItMoves(board.King),
		exercises: []exercise{{
			diagram: "..../..o./.o.o/.K..", aim: gather,
			task: challenge.Message{ID: "lessons.king.1", Text: "The king takes one step in any direction. Gather the coins."},
		}, {
			diagram: "..o../...../..p../...../..K..", aim: gather,
			task: challenge.Message{ID: "lessons.king.2", Text: "The king may never step into check, where Black could take him. Reach the coin."},
		}},
	},
	{
		id: "knight", label: "The knight",
		moral: chessgame.HowItMoves(board.Knight),
		exercises: []exercise{{
			diagram: "...../...o./...../..o../N....", aim: gather, guided: true,
			task: challenge.Message{ID: "lessons.knight.1", Text: "The knight jumps in an L: two squares one way, then one to the side."},
		}, {
			diagram: "..o../o..../..*o./.***./.*N*.", aim: gather,
			task: challenge.Message{ID: "lessons.knight.2", Text: "Only the knight can jump over whatever is in its way."},
		}, {
			diagram: "...../.o.o./..N../...../.....", aim: gather,
			task: challenge.Message{ID: "lessons.knight.3", Text: "So near! A knight needs two jumps for each of these coins."},
		}},
	},
	{
		id: "pawn", label: "The pawn",
		moral: chessgame.HowItMoves(board.Pawn),
		exercises: []exercise{{
			diagram: "...../..o../..o../..P../.....", aim: gather,
			task: challenge.Message{ID: "lessons.pawn.1", Text: "The pawn takes one step straight ahead, and never goes back."},
		}, {
			diagram: "...../..n*./.*.n./..n../.P.../.....", aim: captureAll,
			task: challenge.Message{ID: "lessons.pawn.2", Text: "A pawn captures one step diagonally ahead. Take all three knights."},
		}, {
			diagram: "8/8/8/8/....o.../8/....P.../8", aim: stepTwice,
			task: challenge.Message{ID: "lessons.pawn.3", Text: "On a full board, a pawn's first move may be two steps. Get the coin in one move."},
		}},
	},
	{
		id: "capture", label: "Capturing",
		moral: challenge.Message{ID: "lessons.capture.moral", Text: "Land on a piece to capture it, and prefer the valuable ones."},
		exercises: []exercise{{
			diagram: "...../.p..n/...../...../.R..b", aim: captureAll,
			task: challenge.Message{ID: "lessons.capture.1", Text: "Land on a black piece to capture it. Take them all."},
		}, {
			diagram: ".r.../...p./..n../...../B..N.", aim: captureAll,
			task: challenge.Message{ID: "lessons.capture.2", Text: "Your pieces work as a team. Take every black piece."},
		}, {
			diagram: "r...q/...../..B../.p.../....n", aim: captureTheBest,
			task: challenge.Message{ID: "lessons.capture.3", Text: "Pawn 1, knight 3, bishop 3, rook 5, queen 9: take the piece that is worth most."},
		}},
	},
	{
		id: "safety", label: "Staying safe",
		moral: challenge.Message{ID: "lessons.safety.moral", Text: "Before every move, ask what Black could take."},
		exercises: []exercise{{
			diagram: "n...b/...../...p./.R.../.....", aim: anyMove, careful: true,
			task: challenge.Message{ID: "lessons.safety.1", Text: "Now Black strikes back! The bishop attacks your rook. Move it to safety."},
		}, {
			diagram: "r..../p..p./...../...../Q....", aim: capture, careful: true,
			task: challenge.Message{ID: "lessons.safety.2", Text: "One pawn is guarded, and one is free. Take the free one."},
		}, {
			diagram: "...../..p../r.P../...../....R", aim: anyMove, careful: true,
			task: challenge.Message{ID: "lessons.safety.3", Text: "Your pawn is attacked. Aim your rook at it, so that you could take back."},
		}, {
			diagram: ".o.../....o/..b../...../...R.", aim: gather, careful: true,
			task: challenge.Message{ID: "lessons.safety.4", Text: "Gather the coins, but never stop where the bishop can take you."},
		}},
	},
	{
		id: "check", label: "Check",
		moral: challenge.Message{ID: "lessons.check.moral", Text: "An attack on the king is check."},
		exercises: []exercise{{
			diagram: "...k./...../...../...../R....", aim: check,
			task: challenge.Message{ID: "lessons.check.1", Text: "An attack on the king is called check. Aim your rook at the black king."},
		}, {
			diagram: "..k../...../...../...N./.....", aim: check,
			task: challenge.Message{ID: "lessons.check.2", Text: "Give check with the knight."},
		}, {
			diagram: "...k./..p../.n.../...../Q....", aim: check, careful: true,
			task: challenge.Message{ID: "lessons.check.3", Text: "Give check from a square where your queen cannot be taken."},
		}},
	},
	{
		id: "escape", label: "Out of check",
		moral: challenge.Message{ID: "lessons.escape.moral", Text: "There are three ways out of check: step away, block or capture."},
		exercises: []exercise{{
			diagram: "..r../...../...../...../..K..", aim: anyMove,
			task: challenge.Message{ID: "lessons.escape.1", Text: "Your king is in check, and must be saved at once. Step out of the rook's line."},
		}, {
			diagram: "r..../...../....R/.P.../KB...", aim: anyMove,
			task: challenge.Message{ID: "lessons.escape.2", Text: "This king cannot run. Put another piece in the way."},
		}, {
			diagram: "...../...../.n.../PP.../KR...", aim: anyMove,
			task: challenge.Message{ID: "lessons.escape.3", Text: "A knight cannot be blocked. Capture it!"},
		}, {
			diagram: "r..../...../...../...Q./K....", aim: anyMove, careful: true,
			task: challenge.Message{ID: "lessons.escape.4", Text: "Step away, block or capture: get out of check, and keep your queen."},
		}},
	},
	{
		id: "mate", label: "Checkmate",
		moral: challenge.Message{ID: "lessons.mate.moral", Text: "Checkmate wins the game, whatever else is on the board."},
		exercises: []exercise{{
			diagram: "...k./..ppp/...../...../R...K", aim: mate,
			task: challenge.Message{ID: "lessons.mate.1", Text: "A check with no way out is checkmate, and wins. Mate the king behind his pawns."},
		}, {
			diagram: "...k./R..../...../...../.R..K", aim: mate,
			task: challenge.Message{ID: "lessons.mate.2", Text: "One rook bars the king's escape. Give checkmate with the other."},
		}, {
			diagram: "..k../...../..K../...../Q....", aim: mate,
			task: challenge.Message{ID: "lessons.mate.3", Text: "Your king guards the squares around him. Give checkmate with the queen."},
		}, {
			diagram: "...rk/...pp/...../.N.../K....", aim: mate,
			task: challenge.Message{ID: "lessons.mate.4", Text: "The black king is boxed in by his own pieces. Find the checkmate."},
		}},
	},
	{
		id: "castling", label: "Castling",
		moral: challenge.Message{ID: "lessons.castling.moral", Text: "Castle early, while neither the king nor the rook has moved."},
		exercises: []exercise{{
			diagram: "....k.../pppppppp/8/8/8/8/PPPPPPPP/....K..R w K - 0 1", aim: castle, guided: true,
			task: challenge.Message{ID: "lessons.castling.1", Text: "Castle: move the king two squares towards the rook, and it hops over him."},
		}, {
			diagram: "....k.../pppppppp/8/8/8/8/PPPPPPPP/R...KB.R w KQ - 0 1", aim: castle,
			task: challenge.Message{ID: "lessons.castling.2", Text: "Neither piece may have moved, and the way between must be clear. Castle."},
		}, {
			diagram: "....k.../pppp.ppp/8/8/..b...../8/PPPP.PPP/R...K..R w KQ - 0 1", aim: castle,
			task: challenge.Message{ID: "lessons.castling.3", Text: "The king may not castle out of, through or into check. Castle on the safe side."},
		}},
	},
	{
		id: "promotion", label: "Promotion",
		moral: challenge.Message{ID: "lessons.promotion.moral", Text: "Every pawn can become a queen."},
		exercises: []exercise{{
			diagram: "...../...../..P../...../.....", aim: promote,
			task: challenge.Message{ID: "lessons.promotion.1", Text: "Walk the pawn to the far side. There it becomes a stronger piece."},
		}, {
			diagram: "...../..P../o..../...../o...o", aim: gather,
			task: challenge.Message{ID: "lessons.promotion.2", Text: "Most players choose a queen. Promote the pawn, and gather the coins."},
		}, {
			diagram: "...../..P.k/...../...../K....", aim: check,
			task: challenge.Message{ID: "lessons.promotion.3", Text: "A queen is not always best. Promote to the one piece that gives check."},
		}},
	},
	{
		id: "en-passant", label: "En passant",
		moral: challenge.Message{ID: "lessons.en-passant.moral", Text: "A pawn that rushes past yours can be taken, but only at once."},
		exercises: []exercise{{
			diagram: "....k.../...p..../8/....P.../8/8/8/....K... b - - 0 1", aim: takeEnPassant, guided: true, opening: "d7d5",
			task: challenge.Message{ID: "lessons.en-passant.1", Text: "A pawn rushes past yours with two steps. Take it as if it had made only one."},
		}, {
			diagram: "....k.../.....p../8/...pP.../8/8/8/....K... b - - 0 1", aim: takeEnPassant, opening: "f7f5",
			task: challenge.Message{ID: "lessons.en-passant.2", Text: "This works only on the very next move. Take the pawn that has just passed."},
		}},
	},
	{
		id: "stalemate", label: "Stalemate",
		moral: challenge.Message{ID: "lessons.stalemate.moral", Text: "When you are winning, leave the king a move until you mate him. Now try a game!"},
		exercises: []exercise{{
			diagram: "k..../...../...../...../...QK", aim: stalemate,
			task: challenge.Message{ID: "lessons.stalemate.1", Text: "No move and no check is stalemate, a draw. See for yourself: trap the king without check."},
		}, {
			diagram: "k..../..K../...../...../...Q.", aim: mate,
			task: challenge.Message{ID: "lessons.stalemate.2", Text: "Now win instead: give checkmate, and beware of stalemate."},
		}},
	},
}
