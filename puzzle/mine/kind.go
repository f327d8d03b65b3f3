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
}{
	queenMateInOne: {challenge.Novice, 48},
	otherMateInOne: {challenge.Novice, 36},
	rankMateInOne:  {challenge.Novice, 16},
	fork:           {challenge.Apprentice, 44},
	pin:            {challenge.Apprentice, 30},
	skewer:         {challenge.Apprentice, 26},
	rankMateInTwo:  {challenge.Journeyman, 12},
	takesBlocker:   {challenge.Journeyman, 12},
	mateInTwo:      {challenge.Journeyman, 76},
	sacrifice:      {challenge.Master, 44},
	discovery:      {challenge.Master, 36},
	backRank:       {challenge.Master, 12},
	sameSquareMate: {challenge.Master, 8},
}

// quotas holds how many more puzzles of each kind are wanted.
type quotas [kindCount]int

func newQuotas(perTier int) (q quotas) {
	const unlimited = 1 << 30
	filled, shared := map[challenge.TierID]int{}, map[challenge.TierID]int{}
	for k, info := range kinds {
		if q[k] = unlimited; perTier > 0 {
			shared[info.tier] += info.percent // rounding the running total makes the shares add up to perTier
			q[k] = min(perTier, unlimited/100)*shared[info.tier]/100 - filled[info.tier]
			filled[info.tier] += q[k]
		}
	}
	return q
}

// wantPlainTactics reports whether any best-move puzzles other than sacrifices are still wanted.
func (q quotas) wantPlainTactics() bool { return max(q[fork], q[pin], q[skewer], q[discovery]) > 0 }

// kindOf classifies a puzzle by its main motif, the one that its title names. It returns false if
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
	// Only the first move is judged, so the motif has to be in it.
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
