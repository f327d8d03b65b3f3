package engine

import "cmp"

// Sloppiness is how much a [Level] errs on purpose, from 0 to [MaxSloppiness]. Strength falls
// steadily as it rises. It causes two kinds of error. First, moves that look natural are
// overrated, which may drop a pawn. Second, some moves are chosen in haste, by a search that sees
// captures but no tactics; the value is how many moves in a thousand. Neither kind leaves a piece
// to be simply taken.
type Sloppiness int

// MaxSloppiness chooses every move in haste.
const MaxSloppiness Sloppiness = 1000

// Percent is a chance, from 0 to 100.
type Percent int

const always Percent = 100

// defaultNodes is the usual node cap of a [Level]: a few milliseconds.
const defaultNodes = 20_000

// Level is a playing strength. A value out of range counts as the nearest one in range.
// At every level a win in one is played, and a side that is ahead avoids
// repetition and stalemate.
type Level struct {
	// Depth is how many plies it looks ahead, from 1 to MaxDepth. Checks and
	// captures are followed further.
	Depth int
	// Nodes caps the positions visited for one move, though depth 1 always
	// completes. 0 means 20,000 up to depth 4, and four times as many
	// for each further ply up to depth 7.
	Nodes uint64
	// Sloppiness is the main error setting. With this and Carelessness at 0,
	// play is sound, and the seed only chooses among equal moves.
	Sloppiness Sloppiness
	// Carelessness is the chance, at each move, that a given enemy piece goes
	// unseen with all that it attacks and guards. That is how pieces are left
	// hanging. A pawn goes unseen twenty times less often.
	Carelessness Percent
	// MaxLoss, if positive, is the most that a deliberate error may cost, as measured by a second
	// search without errors. A piece is then left hanging only if that search chooses to.
	MaxLoss Score
	// Technique makes it play its best against a lone king. It then makes no deliberate error,
	// searches as deep as Nodes allows, and knows the key squares of a pawn ending.
	Technique bool
	// WaryMoves is the move number up to which it sees every mate against it in [MaxProofMoves] or
	// fewer, whatever its errors. It allows one only if every move does, and then holds out longest.
	// This is meant for the small board: on the full one it is slow, and Nodes does not cap it.
	WaryMoves int
	// Vigilant makes it allow no mate in one that it can avoid, all through the game.
	Vigilant bool
}

// Novice looks one ply ahead and often leaves a piece hanging.
func Novice() Level { return Level{Depth: 1, Sloppiness: 900, Carelessness: 33} }

// Apprentice looks two plies ahead and sometimes leaves a piece hanging.
func Apprentice() Level { return Level{Depth: 2, Sloppiness: 830, Carelessness: 6} }

// Journeyman looks three plies ahead. It drops pawns and may lose a piece to a
// tactic, but never gives a queen away, and it mates with a queen or rook
// against a lone king.
func Journeyman() Level { return Level{Depth: 3, Sloppiness: 810, MaxLoss: 500, Technique: true} }

// Master is a [Journeyman] that looks four plies ahead and errs less.
func Master() Level { return Level{Depth: 4, Sloppiness: 610, MaxLoss: 500, Technique: true} }

func (l Level) makesErrors() bool { return l.Sloppiness > 0 || l.Carelessness > 0 }

// lookout returns the length of the longest mate against it that it must see at a move number.
func (l Level) lookout(moveNumber int) int {
	switch {
	case moveNumber <= l.WaryMoves:
		return MaxProofMoves
	case l.Vigilant:
		return 1
	default:
		return 0
	}
}

func (l Level) clamped() Level {
	l.Depth = min(max(l.Depth, 1), MaxDepth)
	l.Nodes = cmp.Or(l.Nodes, defaultNodes<<(2*min(max(l.Depth-4, 0), 3)))
	l.Sloppiness = min(max(l.Sloppiness, 0), MaxSloppiness)
	l.Carelessness = min(max(l.Carelessness, 0), always)
	l.MaxLoss = min(l.MaxLoss, MaxEvaluation)
	return l
}
