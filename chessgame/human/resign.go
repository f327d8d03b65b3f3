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
// when it has lost a rook or more in this game, has been that far behind for four turns, and sees no
// way back. It plays on while it has a recapture, a promotion, a stalemate trick or the fifty-move
// rule to hope for, and lets the opponent give a mate that is a move away. It never gives up a game
// that was hopeless from the start, since the task there is to mate it.
// The answer depends on the game alone.
func (pl *Player) Resigns(game *board.Game) bool {
	if game == nil || pl.config.Rating < resignsFrom {
		return false
	}
	p, start := game.Position(), game.Start()
	side, tooFar := p.Turn(), hopelessDeficit
	heedsStart := pl.rules != secondReleaseRules
	if heedsStart {
		tooFar += max(deficit(&start, side), 0)
	}
	if deficit(&p, side) < tooFar || !p.Variant().Orthodox() || game.Status() != board.Ongoing ||
		mayBeDrawn(&p) || canRecapture(game) || !stayedBehind(game, tooFar) {
		return false
	}
	score := quickScore(game, side)
	return score <= hopelessScore && score != engine.Mate(-1) && (!heedsStart || !isHopelessStart(&start, side))
}

func deficit(p *board.Position, side board.Color) pawns {
	return material(p, side.Other()) - material(p, side)
}

// quickScore is a side's score in a game that is not over.
func quickScore(game *board.Game, side board.Color) engine.Score {
	best, _ := engine.Compare(context.Background(), game, engine.Level{Depth: 6, Nodes: lookAheadNodes}, nil)
	if game.Position().Turn() != side {
		return -best.Score
	}
	return best.Score
}

func isHopelessStart(start *board.Position, side board.Color) bool {
	return material(start, side) == 0 || deficit(start, side) >= hopelessDeficit || quickScore(board.NewGame(*start), side) <= hopelessScore
}

func stayedBehind(game *board.Game, by pawns) bool {
	moves, p, turns := game.Moves(), game.Start(), 1
	for i, m := range moves {
		if ago := len(moves) - i; ago%2 == 0 && ago < 2*hopelessTurns && deficit(&p, p.Turn()) >= by {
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
