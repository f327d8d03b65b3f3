package human

import "github.com/intermezzo/intermezzo/chessgame/board"

// onImpulse returns a move as a beginner makes it: for what it does, with no thought of the reply. The
// player brings pieces out, takes things and gives checks, and so misses threats and leaves pieces hanging.
func (pl *Player) onImpulse(game *board.Game, rng *dice) board.Move {
	p := game.Position()
	lastMoved := board.NoSquare
	if played := game.Moves(); len(played) >= 2 {
		lastMoved = played[len(played)-2].To()
	}
	moves := p.LegalMoves()
	weights := make([]int, len(moves))
	for i, m := range moves {
		const usual = 8 * doubling // so that no weight is rounded down to nothing
		a := usual + lure(&p, m) + pl.config.Style.liking(&p, m)/2
		if m.From() == lastMoved && p.Victim(m) == board.NoPiece {
			a -= doubling
		}
		weights[i] = max(weightOf(a), 1)
	}
	return moves[rng.pick(weights)]
}

// lure is how much a move appeals at first sight.
func lure(p *board.Position, m board.Move) appeal {
	if kind, promotes := m.Promotion(); promotes {
		return appeal(worth[kind]-worth[board.Rook]) * doubling
	}
	total := purpose(p, m)
	if victim := p.Victim(m); victim != board.NoPiece {
		total = max(total, 0) + 2*doubling + appeal(worth[victim.Kind()])*doubling/8
	}
	var next board.Position
	if p.PlayUnchecked(m, &next); next.InCheck() {
		total += 2 * doubling
	}
	return total
}

// purpose is high for a move that castles, develops or heads for the middle, and low for one that goes
// back or takes the king for a walk among many pieces.
func purpose(p *board.Position, m board.Move) appeal {
	v, kind := p.Variant(), p.Mover(m).Kind()
	from, to := ownRank(p, m.From()), ownRank(p, m.To())
	fromEdge := appeal(min(m.To().File(), v.Files()-1-m.To().File()))
	switch crowded := material(p, p.Turn().Other()) > fewPieces; {
	case p.Effect(m).Castles:
		return 3 * doubling
	case crowded && kind == board.King:
		return -3 * doubling
	case crowded && kind == board.Rook && from == 0, to < from:
		return -2 * doubling
	case to == from:
		return -doubling
	case from == 0 && (kind == board.Knight || kind == board.Bishop):
		return doubling/2 + fromEdge*doubling/2
	}
	return (fromEdge - 1) * doubling / 2
}
