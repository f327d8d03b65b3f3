package review

import (
	"math"
	"strconv"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// A Report is a game, judged.
type Report struct {
	Start Evaluation // before the first move
	Plies []Ply      // one for each move
}

// Count returns how many of a side's moves got the verdict.
func (r Report) Count(side board.Color, verdict Verdict) (count int) {
	for _, ply := range r.Plies {
		if ply.Position.Turn() == side && ply.Verdict == verdict {
			count++
		}
	}
	return count
}

// A Verdict is how bad a move was. Verdicts are in order, the worst last.
type Verdict uint8

// An inaccuracy gives up 5 points of [Chance] or a mate in up to three, a mistake 10, a blunder 15.
// The engine's own move and an only move are always sound.
const (
	Sound Verdict = iota
	Inaccuracy
	Mistake
	Blunder
)

// String returns "sound", "inaccuracy", "mistake" or "blunder".
func (v Verdict) String() string {
	return [...]string{"sound", "inaccuracy", "mistake", "blunder"}[min(v, Blunder)]
}

// Glyph returns "", "?!", "?" or "??".
func (v Verdict) Glyph() string { return [...]string{"", "?!", "?", "??"}[min(v, Blunder)] }

// A Ply is one move, judged.
type Ply struct {
	Position      board.Position // before the move
	Move          board.Move
	Before, After Evaluation
	Verdict       Verdict

	// The rest is set unless the move is sound.
	Better      []board.Move // the better move, and best play after it
	Sequel      []board.Move // the move played, and best play after it
	Cause       Cause
	Explanation challenge.Message // the cause in a few words, such as "Loses a knight"
}

// Loss returns the chances that the move gave up.
func (p Ply) Loss() Chance {
	side := p.Position.Turn()
	return Chance(max(math.Round(10*float64(p.Before.Chance(side)-p.After.Chance(side))), 0) / 10)
}

// String returns the move with its number and glyph, such as "12... Nf6??".
func (p Ply) String() string { return p.Notation([]board.Move{p.Move}) + p.Verdict.Glyph() }

// Judgement is the verdict with its reason, such as "Blunder. Loses a knight", for any language.
// It is empty for a sound move.
func (p Ply) Judgement() challenge.Message {
	if p.Verdict == Sound {
		return challenge.Message{}
	}
	return judgements[min(p.Verdict, Blunder)].With("reason", p.Explanation)
}

var judgements = map[Verdict]challenge.Message{
	Inaccuracy: {ID: "review.inaccuracy", Text: "Inaccuracy. {reason}"},
	Mistake:    {ID: "review.mistake", Text: "Mistake. {reason}"},
	Blunder:    {ID: "review.blunder", Text: "Blunder. {reason}"},
}

// Notation writes a line from the ply's position, such as Better: "12... Nd7 13. Qe2 O-O".
// It stops before a move that is not legal.
func (p Ply) Notation(line []board.Move) string {
	var words []string
	position := p.Position
	for i, move := range line {
		next, err := position.Play(move)
		if err != nil {
			break
		}
		if number := strconv.Itoa(position.MoveNumber()); position.Turn() == board.White {
			words = append(words, number+".")
		} else if i == 0 {
			words = append(words, number+"...")
		}
		words, position = append(words, position.SAN(move)), next
	}
	return strings.Join(words, " ")
}

func (p Ply) grade() Verdict {
	moves, missed := p.missedMate()
	switch loss := p.Loss(); {
	case loss >= 15:
		return Blunder
	case loss >= 10, p.throwsGoalAway():
		return Mistake
	case loss >= 5, missed && moves <= engine.MaxProofMoves:
		return Inaccuracy
	}
	return Sound
}

// throwsGoalAway reports whether the move allows a short forced loss in a game with a goal. A side
// that only has to hold out may be far behind, and so have no chances to lose by the usual measure.
func (p Ply) throwsGoalAway() bool {
	opponent := p.Position.Turn().Other()
	_, was := p.Before.mateBy(opponent)
	moves, is := p.After.mateBy(opponent)
	return p.Position.Variant().Goal() != board.Goal{} && is && !was && moves <= engine.MaxProofMoves
}

func (p Ply) missedMate() (moves int, missed bool) {
	moves, had := p.Before.mateBy(p.Position.Turn())
	_, kept := p.After.mateBy(p.Position.Turn())
	return moves, had && !kept
}
