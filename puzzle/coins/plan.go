package coins

import (
	"math/rand/v2"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/puzzle/internal/solo"
)

// A plan is what the boards of a tier hold.
type plan struct {
	size, walls, guards, coins int
	moves                      int            // the most that the shortest way may take
	pieces                     [][]board.Kind // for each of the player's pieces, what it may be
}

// sketch scatters walls and pieces, and drops the coins along a random walk, so that most boards can be won.
func (plan plan) sketch(random *rand.Rand) solo.Position {
	p := solo.Position{Task: solo.TakeCoins, Files: plan.size, Ranks: plan.size}
	for range plan.walls {
		p.Walls |= solo.AnyOf(random, p.Free()).Bitboard()
	}
	for range plan.guards {
		kind := [...]board.Kind{board.Pawn, board.Knight}[random.IntN(2)]
		p.Put(board.NewPiece(board.Black, kind), solo.AnyOf(random, p.Homes(kind)))
	}
	for _, kinds := range plan.pieces {
		p.Put(board.NewPiece(board.White, kinds[random.IntN(len(kinds))]), solo.AnyOf(random, p.Free()&^p.Survey().Guarded))
	}
	visited := plan.walk(random, p) & p.Free()
	if visited.Count() < plan.coins {
		return p // without moves, which no tier admits
	}
	for range plan.coins {
		p.Coins |= solo.AnyOf(random, visited&^p.Coins).Bitboard()
	}
	p.MovesLeft = plan.moves
	return p
}

// walk returns the squares on which the pieces land, none of them twice.
func (plan plan) walk(random *rand.Rand, p solo.Position) (visited board.Bitboard) {
	for range plan.moves {
		survey := p.Survey()
		from := solo.AnyOf(random, survey.Own)
		// The walk does not cross its own track, where a coin may come to lie.
		reach := board.Attacks(p.At(from), from, survey.Blockers|visited)
		if to := solo.AnyOf(random, reach&p.Area()&^survey.Own&^survey.Guarded&^visited); to != board.NoSquare {
			p.Play(board.NewMove(from, to, board.NoKind))
			visited |= to.Bitboard()
		}
	}
	return visited
}
