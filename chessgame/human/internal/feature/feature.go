// Package feature turns a position and its legal moves into the facts that the network weighs.
// Training and play share it. Every fact is told from the side of the player to move.
package feature

import (
	"math/bits"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// Pace is what is known of a game's time control.
type Pace uint8

// The paces. Play always asks for Slow, so that haste in the training games is not copied.
const (
	Slow Pace = iota
	Fast
	UnknownPace
)

// Facts describes one position. The zero value is ready, and Extract reuses its memory.
type Facts struct {
	Position []Row        // in rising order
	Moves    []board.Move // the legal moves
	rows     []Row

	list     board.MoveList
	outcomes [board.MaxMoves]outcome
	scene    scene
	move     candidate
}

// OfMove returns the [PerMove] facts about Moves[i], in rising order.
func (f *Facts) OfMove(i int) []Row { return f.rows[i*PerMove:][:PerMove] }

// An outcome is what the moves of a position are ranked by.
type outcome struct {
	material int // pawns won once the captures are played out
	merit    int // the same in hundredths, with the change in placement
}

// Extract describes the current position of h, which must be one of standard chess.
func (f *Facts) Extract(h *History, pace Pace) {
	h.now.Generate(&f.list, board.AllMoves)
	f.Moves = f.list.Moves()
	if len(f.Moves) == 0 {
		return
	}
	if need := len(f.Moves) * PerMove; cap(f.rows) < need {
		f.rows = make([]Row, need)
	}
	f.scene.survey(h)
	f.move.scene = &f.scene
	outcomes := f.outcomes[:len(f.Moves)]
	best := -2 * mateWorth
	for i, m := range f.Moves {
		outcomes[i] = f.move.describe(m, f.OfMove(i)[:0])
		best = max(best, outcomes[i].material)
	}
	asGood := 0
	for _, o := range outcomes {
		asGood += bit(o.material == best)
	}
	choice := grade(asGood, 2, 4, 10)
	for i, o := range outcomes {
		better := 0
		for _, other := range outcomes {
			better += bit(other.merit > o.merit)
		}
		s := sheet{rows: f.OfMove(i)[:PerMove-2], next: f.move.next}
		s.put(grade(best-o.material, 1, 2, 3, 4, 6, 9, 15)*4+choice, 8*4)
		s.put(grade(better, 1, 2, 3, 5, 8, 12, 20), 8)
	}
	f.Position = f.scene.describe(f.Position[:0], pace, best, len(f.Moves))
}

// A scene is what holds before the move, worked out once for all moves.
type scene struct {
	*History
	us, them               board.Color
	flip                   board.Square // turns the board so that we play upwards
	ours, theirs           reach
	oursBefore             reach // on our last turn
	theirsBefore           reach
	chances, dangers       threats
	ourChecks              checks
	theirChecks            checks
	lastHits               board.Bitboard // what the piece that has just moved attacks
	ourPassed, theirPassed board.Bitboard
	ourPins, theirPins     board.Bitboard
	lead, phase            int
	evaluator              engine.Evaluator
	evaluation             int
}

func (s *scene) survey(h *History) {
	p := &h.now
	*s = scene{History: h, us: p.Turn(), them: p.Turn().Other(), evaluator: engine.DefaultEvaluator(board.Chess)}
	s.flip = board.Square(56 * s.us)
	s.ours.survey(p, s.us)
	s.theirs.survey(p, s.them)
	s.chances, s.dangers = findThreats(p, s.us, &s.ours, &s.theirs), findThreats(p, s.them, &s.theirs, &s.ours)
	s.ourChecks, s.theirChecks = findChecks(p, s.us, &s.ours, &s.theirs), findChecks(p, s.them, &s.theirs, &s.ours)
	if last := h.moves[0]; last != board.NoMove {
		s.lastHits = board.Attacks(pieceAt(p, last.To()), last.To(), p.Occupied())
	}
	if h.moves[1] != board.NoMove {
		s.oursBefore.survey(&h.earlier[1], s.us)
		s.theirsBefore.survey(&h.earlier[1], s.them)
	}
	s.ourPassed, s.theirPassed = passedPawns(p, s.us), passedPawns(p, s.them)
	s.ourPins, s.theirPins = p.Pinned(s.us), p.Pinned(s.them)
	s.lead = material(p, s.us) - material(p, s.them)
	s.phase = grade(material(p, s.us)+material(p, s.them), 12, 22, 32, 44, 56, 66, 74)
	s.evaluation = int(s.evaluator.Evaluate(p))
}

func (s *scene) describe(rows []Row, pace Pace, bestOutcome, moves int) []Row {
	p, out := &s.now, sheet{rows: rows, next: ratingRows}
	for _, side := range [...]board.Color{s.us, s.them} {
		for kind := board.Pawn; kind <= board.King; kind++ {
			set := p.Pieces(side, kind)
			if s.us == board.Black {
				set = board.Bitboard(bits.ReverseBytes64(uint64(set)))
			}
			for ; set != 0; set &= set - 1 {
				out.rows = append(out.rows, Row(out.next+int(set.First())))
			}
			out.next += 64
		}
	}
	out.put(int(pace), 3)
	out.put(int(s.us), 2)
	out.put(s.phase, 8)
	out.put(grade(p.MoveNumber(), 3, 5, 7, 9, 12, 15, 20, 30, 40), 10)
	out.put(grade(s.lead+bestOutcome, -8, -4, -2, -1, 0, 1, 2, 3, 5, 9), 11)
	out.put(grade(bestOutcome, -2, 0, 1, 2, 4, 15)*2+bit(p.InCheck()), 7*2)
	out.put(grade(moves, 4, 10, 20, 30, 40), 6)
	out.put(gainGrade(s.dangers.best)*2+bit(s.theirChecks.mate), 6*2)
	out.put(int(s.lastVictim(0))*2+bit(s.lastVictim(1) != board.NoKind), 6*2)
	out.put(grade(p.HalfmoveClock(), 4, 10, 20), 4)
	out.put(bit(p.Pieces(s.us, board.Queen) != 0)*2+bit(p.Pieces(s.them, board.Queen) != 0), 4)
	out.put(grade(material(p, s.them)-p.Pieces(s.them, board.Pawn).Count(), 1, 4, 6), 4)
	if last := s.moves[0]; last == board.NoMove {
		out.put(64, 65)
		out.put(0, 7)
	} else {
		out.put(int(last.To()^s.flip), 65)
		out.put(int(kindAt(p, last.To())), 7)
	}
	return out.rows
}
