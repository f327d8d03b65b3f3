package engine

import "github.com/intermezzo/intermezzo/chessgame/board"

// weight is a middlegame and an endgame value in one number, so that both are
// summed at once: middle*inMiddle + end*inEnd.
type weight int32

const (
	inMiddle weight = 1
	inEnd    weight = 1 << 16
)

func blend(middle, end int) weight { return weight(middle)*inMiddle + weight(end)*inEnd }

func (w weight) middle() int { return int(int16(w)) }
func (w weight) end() int    { return int((w + inEnd/2) >> 16) }

const (
	bishopPair    = 28*inMiddle + 48*inEnd
	openFile      = 26*inMiddle + 8*inEnd
	halfOpenFile  = 12*inMiddle + 8*inEnd
	nearShield    = 15 * inMiddle
	farShield     = 8 * inMiddle
	kingAttack    = 1 * inMiddle
	threat        = 38*inMiddle + 28*inEnd
	loosePiece    = 12*inMiddle + 14*inEnd
	doubledPawn   = -9*inMiddle - 18*inEnd
	isolatedPawn  = -9*inMiddle - 11*inEnd
	connectedPawn = 5*inMiddle + 5*inEnd

	unstoppablePawn = 350 // in the endgame
	tempo           = 10
	fullPhase       = 24 // a minor piece counts 1, a rook 2 and a queen 4
)

var material = [8]weight{
	board.Pawn:   blend(85, 110),
	board.Knight: blend(330, 320),
	board.Bishop: blend(340, 335),
	board.Rook:   blend(460, 560),
	board.Queen:  blend(990, 1020),
}

var (
	mobility   = mobilityTable()
	evaluators = namedEvaluators()
)

func namedEvaluators() map[board.Variant]*evaluator {
	all := map[board.Variant]*evaluator{}
	for _, v := range board.Variants() {
		all[v] = newEvaluator(v)
	}
	return all
}

// mobilityTable rates the number of safe squares of each kind. It is zero at
// the usual number, and the first squares count most.
func mobilityTable() (table [8][32]weight) {
	curves := [...]struct{ usual, middle, end int }{
		board.Knight: {4, 70, 80}, board.Bishop: {6, 100, 120}, board.Rook: {6, 55, 130}, board.Queen: {12, 70, 150},
	}
	for kind := board.Knight; kind <= board.Queen; kind++ {
		c := curves[kind]
		for n := range table[kind] {
			gain, span := n-c.usual, 2*(n+c.usual)
			table[kind][n] = blend(c.middle*gain/span, c.end*gain/span)
		}
	}
	return table
}

// evaluator holds the tables that depend on the variant.
type evaluator struct {
	variant board.Variant
	stakes
	routes         *routes // nil without a goal
	area, walls    board.Bitboard
	placement      [2][8][64]weight                   // by colour, kind and square; material included
	kingZone       [board.NoSquare + 1]board.Bitboard // empty for a missing king
	centreDistance [64]uint8                          // files plus ranks from the centre
}

func newEvaluator(v board.Variant) *evaluator {
	e := &evaluator{variant: v, stakes: stakesOf(v), area: v.Area(), walls: v.Walls()}
	if e.hasGoal {
		e.routes = newRoutes(v)
	}
	files, ranks := v.Files(), v.Ranks()
	for s := range (e.area | e.walls).Squares() {
		file, rank := s.File(), s.Rank()
		at := location{wing: min(file, files-1-file), depth: min(rank, ranks-1-rank), rank: rank, toGo: ranks - 1 - rank}
		for kind := board.Pawn; kind <= board.King; kind++ {
			w := material[kind] + at.bonusFor(kind)
			e.placement[board.White][kind][s] = w
			e.placement[board.Black][kind][board.SquareAt(file, at.toGo)] = w
		}
		e.centreDistance[s] = uint8((files-1)/2 - at.wing + (ranks-1)/2 - at.depth)
		e.kingZone[s] = (board.KingAttacks(s) | s.Bitboard()) & e.area
	}
	e.drawKingsToGoal()
	return e
}

// location describes a square from White's side.
type location struct {
	wing, depth int // steps to the nearest side, and to the nearest end
	rank, toGo  int // steps to the home rank, and to the far one
}

// bonusFor returns how good this location is for a kind of piece.
func (s location) bonusFor(kind board.Kind) weight {
	// centre runs from -6 in a corner to 6 in the middle, most steeply at the rim.
	centre := s.wing*(7-s.wing)/2 + s.depth*(7-s.depth)/2 - 6
	undeveloped := 0
	if s.rank == 0 {
		undeveloped = 1
	}
	switch kind {
	case board.Pawn:
		return blend(min(s.rank-1, 2)*(s.wing*s.wing*3/2-2)+2*max(s.rank-3, 0)*s.rank, s.rank*s.rank/2-s.wing)
	case board.Knight:
		return blend(4*centre+3*min(s.rank, 4)-9-4*undeveloped, 4*centre)
	case board.Bishop:
		return blend(centre-14*undeveloped, 2*centre)
	case board.Rook:
		if s.toGo == 1 {
			return blend(18+2*s.wing, 16)
		}
		return blend(3*s.wing-4, 0)
	case board.Queen:
		return blend(centre/2-2*min(s.rank, 3), 3*centre)
	default:
		// The king hides one file from the corner, until the endgame calls it to the centre.
		return blend(36-8*(s.wing-1)*(s.wing-1)-14*abs(s.wing-1)-26*min(s.rank, 4), 7*centre)
	}
}
