package lessons

import (
	"cmp"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/puzzle/internal/motif"
)

// A try is one move of the player's.
type try struct {
	before layout
	move   board.Move
	after  layout
}

func (l layout) try(move board.Move) try { return try{l, move, l.after(move)} }

func (t try) taken() board.Kind { return t.before.position.Victim(t.move).Kind() }

// A fault is why a move does not do, and how that is shown.
type fault struct {
	why   challenge.Message
	reply board.Move // Black's, or NoMove
}

// An aim is what an exercise asks for. It is a rule, so any move that keeps it is right.
type aim struct {
	met func(try) bool
	// missed explains a move that falls short. Without it, the player may take any number of moves.
	missed func(try) fault
	praise challenge.Message // if there is more to say than "Well done!"
}

func saying(why challenge.Message) func(try) fault {
	return func(try) fault { return fault{why: why} }
}

func hasAllCoins(t try) bool { return t.after.coins == 0 }

var (
	gather     = aim{met: hasAllCoins}
	captureAll = aim{met: func(t try) bool { return t.after.position.Side(board.Black) == 0 }}
	anyMove    = aim{met: func(try) bool { return true }, missed: saying(challenge.Message{})}

	stepTwice = aim{
		met:    hasAllCoins,
		missed: saying(challenge.Message{ID: "lessons.missed.double-step", Text: "That was one step. Choose the pawn, and then the coin itself."}),
	}
	capture = aim{
		met:    func(t try) bool { return t.taken() != board.NoKind },
		missed: saying(challenge.Message{ID: "lessons.missed.capture", Text: "That move captures nothing."}),
	}
	captureTheBest = aim{
		met: func(t try) bool {
			return !slices.ContainsFunc(t.before.position.LegalMoves(), func(other board.Move) bool {
				return motif.Worth(t.before.try(other).taken()) > motif.Worth(t.taken())
			})
		},
		missed: saying(challenge.Message{ID: "lessons.missed.best", Text: "You can capture a piece that is worth more."}),
	}
	check = aim{
		met:    func(t try) bool { return t.after.position.InCheck() },
		missed: saying(noCheck),
		praise: challenge.Message{ID: "lessons.praise.check", Text: "Check! Black must save the king at once."},
	}
	mate = aim{
		met:    func(t try) bool { return t.after.position.InCheck() && !t.after.position.HasLegalMove() },
		missed: missedMate,
		praise: challenge.Message{ID: "lessons.praise.mate", Text: "Checkmate! Nothing saves the king, so you win."},
	}
	castle = aim{
		met:    func(t try) bool { return t.before.position.Effect(t.move).Castles },
		missed: saying(challenge.Message{ID: "lessons.missed.castle", Text: "To castle, choose the king and move him two squares sideways."}),
		praise: challenge.Message{ID: "lessons.praise.castle", Text: "The king is sheltered, and the rook is ready."},
	}
	promote = aim{met: func(t try) bool {
		_, promotes := t.move.Promotion()
		return promotes
	}}
	takeEnPassant = aim{
		met: func(t try) bool {
			return t.taken() == board.Pawn && t.before.position.At(t.move.To()) == board.NoPiece
		},
		missed: saying(challenge.Message{ID: "lessons.missed.en-passant", Text: "The chance is gone. Move diagonally to the square that the pawn skipped."}),
		praise: challenge.Message{ID: "lessons.praise.en-passant", Text: "That is en passant, French for “in passing”."},
	}
	stalemate = aim{
		met: func(t try) bool { return !t.after.position.InCheck() && !t.after.position.HasLegalMove() },
		missed: func(t try) fault {
			return fault{challenge.Message{ID: "lessons.missed.stalemate", Text: "Black can still move. Take away every square, without giving check."}, t.bestReply()}
		},
		praise: stalemated,
	}
)

var (
	noCheck    = challenge.Message{ID: "lessons.missed.check", Text: "From there, nothing attacks the king."}
	stalemated = challenge.Message{ID: "lessons.stalemate", Text: "Stalemate: Black has no move, but is not in check. Nobody wins."}
)

func missedMate(t try) fault {
	position, reply := t.after.position, t.bestReply()
	switch {
	case reply == board.NoMove:
		return fault{why: stalemated}
	case !position.InCheck():
		return fault{why: noCheck}
	case position.Victim(reply) != board.NoPiece:
		return t.lossBy(reply)
	case position.Mover(reply).Kind() == board.King:
		return fault{challenge.Message{ID: "lessons.missed.king-escapes", Text: "That is check, but the king gets away."}, reply}
	}
	return fault{challenge.Message{ID: "lessons.missed.blocked", Text: "That is check, but Black blocks it."}, reply}
}

// gainOf is what a reply wins for Black, less what White can take back.
func (t try) gainOf(reply board.Move) motif.Pawns {
	gain, next := motif.Worth(t.after.position.Victim(reply).Kind()), t.after.after(reply).position
	if slices.ContainsFunc(next.LegalMoves(), func(back board.Move) bool { return back.To() == reply.To() && next.Victim(back) != board.NoPiece }) {
		gain -= motif.Worth(next.At(reply.To()).Kind())
	}
	return gain
}

// bestReply is the first of the moves that gain most, or NoMove if Black has none.
func (t try) bestReply() board.Move {
	replies := t.after.position.LegalMoves()
	if len(replies) == 0 {
		return board.NoMove
	}
	return slices.MaxFunc(replies, func(a, b board.Move) int { return cmp.Compare(t.gainOf(a), t.gainOf(b)) })
}

// hangs returns the capture that punishes the move, if there is one. A fair trade is no loss.
func (t try) hangs() (fault, bool) {
	reply := t.bestReply()
	if reply == board.NoMove || t.gainOf(reply) <= motif.Worth(t.taken()) {
		return fault{}, false
	}
	return t.lossBy(reply), true
}

func (t try) lossBy(reply board.Move) fault {
	position := t.after.position
	why := challenge.Message{ID: "lessons.missed.taken", Text: "Ouch! The black {attacker} takes your {piece}."}
	return fault{why.With("attacker", chessgame.PieceName(position.Mover(reply).Kind())).With("piece", chessgame.PieceName(position.Victim(reply).Kind())), reply}
}
