package human

import (
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// Effort says how long the player would think about its move, from 1 to 100. It is 1 for an only
// move, a recapture and the first moves of a game. Otherwise it grows with the number of moves, and
// with the captures that either side has. It neither searches nor asks the model, and takes about a
// microsecond.
func (pl *Player) Effort(game *board.Game) engine.Percent {
	const least, most = 1, 100
	if game == nil {
		return least
	}
	p := game.Position()
	var list board.MoveList
	p.Generate(&list, board.AllMoves)
	choices := len(list.Moves())
	if choices <= 1 || pl.knowsByHeart(game) || canRecapture(game) {
		return least
	}
	effort := choices + 7*(underAttack(&p, board.White)+underAttack(&p, board.Black))
	// People speed up while they develop, and once the game is decided.
	if lead := material(&p, board.White) - material(&p, board.Black); max(lead, -lead) >= hopelessDeficit || inDevelopment(&p) {
		effort /= 2
	}
	return engine.Percent(min(max(effort, least+1), most))
}

// knowsByHeart reports whether the game is in the favourite opening, or so young that everybody
// plays from memory.
func (pl *Player) knowsByHeart(game *board.Game) bool {
	const memorisedMoves = 3
	p := game.Position()
	return pl.favouriteMove(&p) != board.NoMove || p.MoveNumber() <= memorisedMoves && game.Start() == board.Chess.Start()
}

func inDevelopment(p *board.Position) bool { return p.MoveNumber() <= 8 && p.Occupied().Count() >= 28 }

// underAttack counts the pieces and pawns of a side that the other side attacks.
func underAttack(p *board.Position, side board.Color) (count int) {
	for s := range p.Side(side).Squares() {
		if p.Attackers(s, side.Other(), p.Occupied()) != 0 {
			count++
		}
	}
	return count
}
