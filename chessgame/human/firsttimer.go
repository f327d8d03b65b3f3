package human

import (
	"context"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// FirstTimer returns a stand-in for someone who has only just learnt the moves, to try out opponents
// and encounters with. It makes a move that wins at once, by mate or by the goal. Otherwise it takes
// the biggest piece that it can, whatever that costs, and otherwise it moves at random.
//
// It plays on every board. Its move depends on nothing but the position and the seed.
func FirstTimer() engine.Engine { return firstTimer{} }

type firstTimer struct{}

func (firstTimer) BestMove(ctx context.Context, req engine.Request) (board.Move, error) {
	if req.Game == nil {
		return board.NoMove, engine.ErrNoMove
	}
	p := req.Game.Position()
	var biggest []board.Move
	var prize pawns
	for _, m := range p.LegalMoves() {
		if winsAtOnce(&p, m) {
			return m, ctx.Err()
		}
		switch taken := worth[p.Victim(m).Kind()]; {
		case taken > prize:
			biggest, prize = append(biggest[:0], m), taken
		case taken == prize:
			biggest = append(biggest, m)
		}
	}
	if len(biggest) == 0 {
		return board.NoMove, engine.ErrNoMove
	}
	rng := diceFor(req.Seed, &p)
	return biggest[rng.below(len(biggest))], ctx.Err()
}

func winsAtOnce(p *board.Position, m board.Move) bool {
	var next board.Position
	p.PlayUnchecked(m, &next)
	winner, won := board.NewGame(next).Winner()
	return won && winner == p.Turn()
}
