package human

import "github.com/intermezzo/intermezzo/chessgame/board"

// onImpulse returns a move as a beginner makes it: for what it does, with no thought of the reply. The
// player brings pieces out, takes what it notices and gives checks, and so misses threats and leaves
// pieces hanging.
func (pl *Player) onImpulse(game *board.Game, rng *dice) board.Move {
	p := game.Position()
	lastMoved := board.NoSquare
	if played := game.Moves(); len(played) >= 2 {
		lastMoved = played[len(played)-2].To()
	}
	// With little left to take, it looks less often. Games would else end with two bare kings.
	noticesCaptures := rng.chance(pl.skill.greed * int(min(material(&p, p.Turn().Other()), plenty)) / int(plenty))
	moves := p.LegalMoves()
	weights := make([]int, len(moves))
	for i, m := range moves {
		const usual = 10 * doubling // so that few weights are rounded down to nothing
		a := usual + lure(&p, m, noticesCaptures) + pl.config.Style.liking(&p, m)/2
		if m.From() == lastMoved && p.Victim(m) == board.NoPiece {
			a -= doubling
		}
		weights[i] = max(weightOf(a), 1)
	}
	return moves[rng.pick(weights)]
}

// plenty is about half of a side's material in chess.
const plenty pawns = 20

// lure is how much a move appeals at first sight.
func lure(p *board.Position, m board.Move, noticesCaptures bool) appeal {
	var next board.Position
	p.PlayUnchecked(m, &next)
	if winner, decided := next.Decided(); decided && winner == p.Turn() {
		return 6 * doubling
	}
	total := purpose(p, m)
	if kind, promotes := m.Promotion(); promotes {
		total = appeal(worth[kind]-worth[board.Rook]) * doubling
	}
	switch victim := p.Victim(m); {
	case victim == board.NoPiece:
	case noticesCaptures:
		total = max(total, 0) + 4*doubling + appeal(worth[victim.Kind()])*doubling/4
	default:
		total -= 6 * doubling
	}
	if next.InCheck() {
		total += 2 * doubling
	}
	if deficit(p, p.Turn()) >= winningLead {
		total += givingIn(&next)
	}
	return total
}

// givingIn is what a position gains in appeal for a player that is far behind, and has just moved. A
// newcomer seldom knows how to force mate, so the player tends to walk into one, and away from a draw.
func givingIn(p *board.Position) (total appeal) {
	if p.InsufficientMaterial() {
		return -4 * doubling
	}
	var list board.MoveList
	var next board.Position
	p.Generate(&list, board.AllMoves)
	for _, m := range list.Moves() {
		switch p.PlayUnchecked(m, &next); {
		case next.HasLegalMove():
		case next.InCheck():
			return 5 * doubling
		default:
			total = -3 * doubling
		}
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
