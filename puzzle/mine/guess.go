package mine

import (
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/puzzle"
	"github.com/intermezzo/intermezzo/puzzle/internal/motif"
)

// A chance is in millionths, so that every platform chooses the same puzzles.
type chance int64

const certain chance = 1_000_000

// A glance is what a player sees of a move without working anything out.
type glance struct {
	first         bool // it is the puzzle's first move
	checks        bool
	takesLast     bool // the piece that has just moved
	canBeTaken    bool
	touchesKing   bool
	mover, victim motif.Pawns
}

// A cheapRule is a way to play without thought: any one of the moves that it likes most.
type cheapRule struct {
	name  string
	likes func(glance) motif.Pawns
}

// A rule's first wish outweighs its second, and that any piece.
const firstWish, secondWish motif.Pawns = 1000, 200

func when(holds bool, liking motif.Pawns) motif.Pawns {
	if holds {
		return liking
	}
	return 0
}

var randomCheck = cheapRule{"a random check", func(g glance) motif.Pawns { return when(g.checks, firstWish) }}

var cheapRules = [...]cheapRule{
	randomCheck,
	{"the biggest capture", func(g glance) motif.Pawns { return g.victim }},
	{"the piece that just moved", func(g glance) motif.Pawns { return when(g.takesLast, firstWish) }},
	{"the piece that just moved, or a check", func(g glance) motif.Pawns { return when(g.takesLast, firstWish) + when(g.checks, secondWish) }},
	{"the check that takes most", func(g glance) motif.Pawns { return when(g.checks, firstWish) + g.victim }},
	{"a check, then the biggest capture", func(g glance) motif.Pawns { return when(g.first && g.checks, firstWish) + when(!g.first, g.victim) }},
	{"a safe check", func(g glance) motif.Pawns { return when(g.checks, firstWish+when(!g.canBeTaken, secondWish)) }},
	{"a check with the biggest piece", func(g glance) motif.Pawns { return when(g.checks, firstWish+g.mover) }},
	{"a check beside the king", func(g glance) motif.Pawns { return when(g.checks, firstWish+when(g.touchesKing, secondWish)) }},
}

// favourites returns the moves among which the rule draws.
func (r cheapRule) favourites(position board.Position, last board.Move, first bool) (moves []board.Move) {
	var most motif.Pawns
	var next board.Position
	for _, move := range position.LegalMoves() {
		position.PlayUnchecked(move, &next)
		liking := r.likes(glance{
			first: first, checks: next.InCheck(), takesLast: last != board.NoMove && move.To() == last.To(),
			canBeTaken:  next.InCheck() && canTake(next, move.To()),
			touchesKing: board.KingAttacks(next.King(next.Turn())).Has(move.To()),
			mover:       motif.Worth(position.Mover(move).Kind()), victim: motif.Worth(position.Victim(move).Kind()),
		})
		if liking > most {
			most, moves = liking, moves[:0]
		}
		if liking == most {
			moves = append(moves, move)
		}
	}
	return moves
}

// finds returns the chance that the rule finds so many of the solver's moves, or all that are asked
// for if those are fewer. As in a run, any move that mates in time is right.
func (r cheapRule) finds(p puzzle.Puzzle, moves int) chance {
	if p.Goal == puzzle.BestMove {
		moves = min(moves, max(p.Asks, 1))
	}
	var follow func(position board.Position, last board.Move, line []board.Move, found int) chance
	follow = func(position board.Position, last board.Move, line []board.Move, found int) (sum chance) {
		favourites := r.favourites(position, last, found == 0)
		for _, move := range favourites {
			var next board.Position
			position.PlayUnchecked(move, &next)
			rest, right := line[1:], move == line[0]
			if !right && p.Goal == puzzle.Mate {
				rest, right = engine.ProveMate(next, position.Turn(), len(line)/2)
			}
			switch {
			case !right:
			case len(rest) < 2 || found+1 == moves:
				sum += certain
			default:
				next.PlayUnchecked(rest[0], &next)
				sum += follow(next, rest[0], rest[1:], found+1)
			}
		}
		return sum / chance(len(favourites))
	}
	return follow(p.Position, p.LastMove, p.Solution, 0)
}

// luck is how well a player does at a puzzle by the cheap rules.
type luck struct {
	startsByCheck  chance // a random check is a right first move
	startsByTaking chance // the line starts by taking the piece that has just moved
	solves         [len(cheapRules)]chance
}

func luckOf(p puzzle.Puzzle) luck {
	l := luck{startsByCheck: randomCheck.finds(p, 1)}
	if p.Solution[0].To() == p.LastMove.To() {
		l.startsByTaking = certain
	}
	for i, rule := range cheapRules {
		l.solves[i] = rule.finds(p, len(p.Solution))
	}
	return l
}

func (l luck) plus(other luck) luck {
	l.startsByCheck += other.startsByCheck
	l.startsByTaking += other.startsByTaking
	for i, solves := range other.solves {
		l.solves[i] += solves
	}
	return l
}
