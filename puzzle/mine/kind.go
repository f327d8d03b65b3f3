package mine

import (
	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/puzzle"
	"github.com/intermezzo/intermezzo/puzzle/internal/motif"
)

// A kind is a sort of puzzle with its own share of a tier, so that common sorts leave room for rare ones.
type kind uint8

const (
	queenMateInOne kind = iota
	otherMateInOne
	rankMateInOne // along the king's own rank, the commonest of mates
	fork
	pin
	skewer
	rankMateInTwo
	takesBlocker // check, and take whatever steps in
	mateInTwo
	sacrifice
	discovery
	backRank
	sameSquareMate // give a piece and mate on the same square, the easiest of combinations
	kindCount
)

var kinds = [kindCount]struct {
	tier    challenge.TierID
	percent int
	// byCheck caps how often a random check is the first move, and byRule how often any one cheap rule
	// solves the whole puzzle. Both are means over the kind, in percent.
	byCheck, byRule int
}{
	queenMateInOne: {challenge.Novice, 48, 35, 75},
	otherMateInOne: {challenge.Novice, 36, 41, 75},
	rankMateInOne:  {challenge.Novice, 16, 42, 75},
	fork:           {challenge.Apprentice, 58, 24, 30},
	pin:            {challenge.Apprentice, 22, 18, 25},
	skewer:         {challenge.Apprentice, 20, 48, 48},
	rankMateInTwo:  {challenge.Journeyman, 10, 27, 33},
	takesBlocker:   {challenge.Journeyman, 6, 27, 33},
	mateInTwo:      {challenge.Journeyman, 84, 23, 30},
	sacrifice:      {challenge.Master, 35, 22, 16},
	discovery:      {challenge.Master, 55, 14, 11},
	backRank:       {challenge.Master, 8, 42, 33},
	sameSquareMate: {challenge.Master, 2, 42, 40},
}

// suits reports whether a rating keeps the kind's tier clear of its neighbours.
func (k kind) suits(rating challenge.Rating) bool {
	switch kinds[k].tier {
	case challenge.Novice:
		return rating <= 1100
	case challenge.Apprentice:
		return rating <= 1500
	case challenge.Journeyman:
		return rating >= 1150
	default:
		return rating >= 1250 || k == backRank || k == sameSquareMate // those are seldom harder
	}
}

// kindOf classifies a puzzle by its main motif, the one that its hint names. It returns false if
// the puzzle is of no kind that is mined.
func kindOf(position board.Position, goal puzzle.Goal, line []board.Move) (kind, bool) {
	var main motif.Finding
	if tactics := motif.Tactics(position, line); len(tactics) > 0 {
		main = tactics[0]
	}
	if goal == puzzle.Mate {
		return mateKind(position, line, main.Theme)
	}
	k, known := map[motif.Theme]kind{
		motif.Fork: fork, motif.Pin: pin, motif.Skewer: skewer, motif.Sacrifice: sacrifice,
		motif.DiscoveredAttack: discovery, motif.DoubleCheck: discovery,
	}[main.Theme]
	if k == sacrifice && line[1].To() != line[0].To() {
		return k, false // the piece was lost, not offered
	}
	const maxApprenticePlies = 5
	// The hint is for the first move, so the motif has to be in it.
	return k, known && main.Ply == 0 && (kinds[k].tier == challenge.Master || len(line) <= maxApprenticePlies)
}

func mateKind(position board.Position, line []board.Move, main motif.Theme) (kind, bool) {
	switch {
	case len(line) == 1 && matesAlongBackRank(position, line):
		return rankMateInOne, true
	case len(line) == 1 && position.Mover(line[0]).Kind() == board.Queen:
		return queenMateInOne, true
	case len(line) == 1:
		return otherMateInOne, true
	case len(line) == 3 && line[0].To() == line[1].To() && line[1].To() == line[2].To():
		return sameSquareMate, main == motif.BackRankMate
	case main == motif.BackRankMate && offersPiece(line):
		return backRank, true // without a piece offered, it is only a check and some useless blocks
	case main == motif.Sacrifice:
		return sacrifice, offersPiece(line)
	case main == motif.DiscoveredAttack, main == motif.DoubleCheck:
		return discovery, true
	case matesAlongBackRank(position, line):
		return rankMateInTwo, len(line) == 3
	case line[2].To() == line[1].To():
		return takesBlocker, len(line) == 3
	}
	return mateInTwo, len(line) == 3
}

// matesAlongBackRank reports whether the line ends in a mate from a distance along the first or
// last rank. Unlike the back-rank motif, it does not ask what blocks the king's escape.
func matesAlongBackRank(position board.Position, line []board.Move) bool {
	for _, move := range line {
		position.PlayUnchecked(move, &position)
	}
	king, checker := position.King(position.Turn()), position.Checkers().First()
	return king.Rank() == checker.Rank() && (king.Rank() == 0 || king.Rank() == 7) && !board.KingAttacks(king).Has(checker)
}

// offersPiece reports whether the opponent takes a piece that the solver has just moved.
func offersPiece(line []board.Move) bool {
	for ply := 1; ply < len(line); ply += 2 {
		if line[ply].To() == line[ply-1].To() {
			return true
		}
	}
	return false
}
