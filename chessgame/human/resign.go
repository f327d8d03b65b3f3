package human

import (
	"context"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

const (
	// resignsFrom is the lowest rating that resigns. Weaker people mostly play on to the mate.
	resignsFrom Rating = 1350

	// A game is hopeless when the player has been hopelessDeficit behind at each of its last
	// hopelessTurns turns, and a search still scores it below hopelessScore.
	hopelessDeficit pawns        = 5
	hopelessTurns                = 4
	hopelessScore   engine.Score = -600
)

// Resigns reports whether the player, whose turn it is, gives up. From a rating of 1350 it does so
// when it has been a rook or more behind for four turns and sees no way back. It plays on while it
// has a recapture, a promotion, a stalemate trick or the fifty-move rule to hope for, and lets the
// opponent give a mate that is a move away. The answer depends on the game alone.
func (pl *Player) Resigns(game *board.Game) bool {
	if game == nil || pl.config.Rating < resignsFrom {
		return false
	}
	p := game.Position()
	if !farBehind(&p) || p.Variant() != board.Chess || game.Status() != board.Ongoing ||
		mayBeDrawn(&p) || canRecapture(game) || !stayedFarBehind(game) {
		return false
	}
	best, err := engine.Compare(context.Background(), game, engine.Level{Depth: 6, Nodes: lookAheadNodes}, nil)
	return err == nil && best.Score <= hopelessScore && best.Score != engine.Mate(-1)
}

func farBehind(p *board.Position) bool {
	return material(p, p.Turn().Other())-material(p, p.Turn()) >= hopelessDeficit
}

func stayedFarBehind(game *board.Game) bool {
	moves, p, turns := game.Moves(), game.Start(), 1
	for i, m := range moves {
		if ago := len(moves) - i; ago%2 == 0 && ago < 2*hopelessTurns && farBehind(&p) {
			turns++
		}
		before := p
		before.PlayUnchecked(m, &p)
	}
	return turns == hopelessTurns
}

// mayBeDrawn reports whether the side to move has one of the hopes that a short search misses: the
// opponent is slow to mate or has only minor pieces to do it with, the side can promote, or it would
// be stalemated once it had given its last pieces away.
func mayBeDrawn(p *board.Position) bool {
	them := p.Turn().Other()
	if p.HalfmoveClock() >= board.FiftyMovePlies/2 ||
		p.Pieces(them, board.Pawn)|p.Pieces(them, board.Rook)|p.Pieces(them, board.Queen) == 0 {
		return true
	}
	var list board.MoveList
	p.Generate(&list, board.AllMoves)
	var movers board.Bitboard
	for _, m := range list.Moves() {
		if _, promotes := m.Promotion(); promotes {
			return true
		}
		movers |= m.From().Bitboard()
	}
	return movers&p.OfKind(board.King) == 0 && movers.Count() <= 2
}
