package engine

import "github.com/intermezzo/intermezzo/chessgame/board"

// MaxProofMoves is the longest mate that [ProveMate] looks for. Three moves take milliseconds.
const MaxProofMoves = 3

// ProveMate reports whether attacker forces mate within so many moves against every defence,
// whoever is to move. The line is the quickest mate against the longest defence; it is empty if
// the position is mate already. Nothing is pruned, and draws by repetition or count are ignored.
// A win by a goal or a rule of the variant counts as mate.
func ProveMate(position board.Position, attacker board.Color, within int) (line []board.Move, ok bool) {
	var p prover
	for moves := range min(within, MaxProofMoves) + 1 {
		if p.forcesMate(&position, attacker, moves) {
			return p.line(position, attacker, moves), true
		}
	}
	return nil, false
}

// A prover remembers, by moves left, what worked last. That speeds a proof up, and never changes its line.
type prover struct {
	refutations [MaxProofMoves + 1]board.Move // the defence that held
	attacks     [MaxProofMoves + 1]board.Move // the move that mated
}

func (p *prover) forcesMate(position *board.Position, attacker board.Color, moves int) bool {
	if position.Turn() == attacker {
		return p.canMate(position, moves)
	}
	return p.cannotAvoidMate(position, moves)
}

// canMate reports whether the side to move mates within moves. Any mate will do, so it tries the
// likely ones first.
func (p *prover) canMate(position *board.Position, moves int) bool {
	if moves == 0 {
		return false
	}
	if winner, decided := position.Decided(); decided {
		return winner == position.Turn()
	}
	var next board.Position
	mates := func(move board.Move) bool {
		position.PlayUnchecked(move, &next)
		return p.cannotAvoidMate(&next, moves-1)
	}
	tried := p.attacks[moves]
	if tried != board.NoMove && position.IsLegal(tried) && mates(tried) {
		return true
	}
	var list board.MoveList
	position.Generate(&list, board.AllMoves)
	checks := findCheckingSquares(position)
	for _, checking := range [...]bool{true, false} {
		for _, move := range list.Moves() {
			if checks.mayCheck(position, move) == checking && move != tried && mates(move) {
				p.attacks[moves] = move
				return true
			}
		}
		if moves == 1 && position.Variant().Goal().Kind == "" {
			break // only a check or a king's move wins
		}
	}
	return false
}

// checkingSquares tell, without playing it, that a move gives no check.
type checkingSquares struct {
	to   checkSquares   // where each kind of piece would attack the king
	from board.Bitboard // the pieces that may uncover an attack on it
}

func findCheckingSquares(p *board.Position) (c checkingSquares) {
	us, occupied := p.Turn(), p.Occupied()
	king := p.King(us.Other())
	c.to.find(p)
	for slider := range p.Attackers(king, us, occupied&^(c.to[board.Queen]&p.Side(us))).Squares() {
		c.from |= board.Between(slider, king)
	}
	return c
}

// mayCheck is true of every check. It does not look into king moves, which may castle, promotions
// or captures en passant.
func (c *checkingSquares) mayCheck(p *board.Position, move board.Move) bool {
	kind := p.Mover(move).Kind()
	if c.to[kind].Has(move.To()) || c.from.Has(move.From()) || kind == board.King {
		return true
	}
	if kind != board.Pawn {
		return false
	}
	_, promotes := move.Promotion()
	return promotes || move.From().File() != move.To().File() && !p.Occupied().Has(move.To())
}

// matingMove returns the first of the legal moves that mates within moves, or NoMove. Records depend
// on which one that is.
func (p *prover) matingMove(position *board.Position, moves int) board.Move {
	var list board.MoveList
	var next board.Position
	position.Generate(&list, board.AllMoves)
	for _, move := range list.Moves() {
		if position.PlayUnchecked(move, &next); p.cannotAvoidMate(&next, moves-1) {
			return move
		}
	}
	return board.NoMove
}

// cannotAvoidMate reports whether the side to move is mated now or within moves.
func (p *prover) cannotAvoidMate(position *board.Position, moves int) bool {
	if moves == 0 {
		return position.Lost()
	}
	var next board.Position
	holds := func(defence board.Move) bool {
		position.PlayUnchecked(defence, &next)
		return !p.canMate(&next, moves)
	}
	tried := p.refutations[moves]
	if position.IsLegal(tried) && holds(tried) {
		return false
	}
	var list board.MoveList
	position.Generate(&list, board.AllMoves)
	for _, defence := range list.Moves() {
		if defence != tried && holds(defence) {
			p.refutations[moves] = defence
			return false
		}
	}
	return len(list.Moves()) > 0 || position.Lost()
}

// line returns the quickest mate against the longest defence. moves must be the exact distance to
// mate.
func (p *prover) line(position board.Position, attacker board.Color, moves int) []board.Move {
	line := []board.Move{}
	for moves > 0 && position.HasLegalMove() {
		var move board.Move
		if position.Turn() == attacker {
			move = p.matingMove(&position, moves)
			moves--
		} else {
			move = p.longestDefence(&position, moves)
		}
		line = append(line, move)
		position.PlayUnchecked(move, &position)
	}
	return line
}

// longestDefence returns a move that delays mate as long as possible. Among those it takes the
// biggest piece, as a person would.
func (p *prover) longestDefence(position *board.Position, moves int) board.Move {
	best := board.NoMove
	var next board.Position
	for _, defence := range position.LegalMoves() {
		if best != board.NoMove && position.Victim(defence).Kind() <= position.Victim(best).Kind() {
			continue
		}
		if position.PlayUnchecked(defence, &next); !p.canMate(&next, moves-1) {
			best = defence
		}
	}
	return best
}
