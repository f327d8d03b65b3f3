package engine

import "github.com/intermezzo/intermezzo/chessgame/board"

// MaxProofMoves is the longest mate that [ProveMate] looks for. Three moves take milliseconds.
const MaxProofMoves = 3

// ProveMate reports whether attacker forces mate within so many moves against every defence,
// whoever is to move. The line is the quickest mate against the longest defence; it is empty if
// the position is mate already. Nothing is pruned, and draws by repetition or count are ignored.
func ProveMate(position board.Position, attacker board.Color, within int) (line []board.Move, ok bool) {
	var p prover
	for moves := range min(within, MaxProofMoves) + 1 {
		if p.forcesMate(&position, attacker, moves) {
			return p.line(position, attacker, moves), true
		}
	}
	return nil, false
}

type prover struct {
	refutations [MaxProofMoves + 1]board.Move // the defence that last held, by moves left
}

func (p *prover) forcesMate(position *board.Position, attacker board.Color, moves int) bool {
	if position.Turn() == attacker {
		return p.matingMove(position, moves) != board.NoMove
	}
	return p.cannotAvoidMate(position, moves)
}

// matingMove returns a move that mates within moves, or NoMove.
func (p *prover) matingMove(position *board.Position, moves int) board.Move {
	if moves == 0 {
		return board.NoMove
	}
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
		return position.Checkers() != 0 && !position.HasLegalMove()
	}
	var next board.Position
	holds := func(defence board.Move) bool {
		position.PlayUnchecked(defence, &next)
		return p.matingMove(&next, moves) == board.NoMove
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
	return len(list.Moves()) > 0 || position.InCheck()
}

// line returns the quickest mate against the longest defence. moves must be the exact distance to
// mate.
func (p *prover) line(position board.Position, attacker board.Color, moves int) []board.Move {
	line := []board.Move{}
	for moves > 0 {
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
		if position.PlayUnchecked(defence, &next); p.matingMove(&next, moves-1) == board.NoMove {
			best = defence
		}
	}
	return best
}
