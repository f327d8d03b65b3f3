package engine

import "github.com/intermezzo/intermezzo/chessgame/board"

const (
	// widestMisjudgement is the largest bonus that a move gets at MaxSloppiness.
	widestMisjudgement = 350
	// oversightOdds is one in how many pieces are overlooked at MaxSloppiness.
	oversightOdds = 2
	// uglyMargin is how much worse than the present position a move may look and still tempt.
	uglyMargin = 40
)

// misjudge deals this move's errors, which the search then takes for the truth.
// So the move played always has a point, if not a good one.
func (t *tree) misjudge(sloppiness Sloppiness, d *dice) {
	p := &t.frames[0].pos
	for s := range (p.Side(p.Turn().Other()) &^ p.OfKind(board.King)).Squares() {
		if d.below(oversightOdds*int(MaxSloppiness)) < int(sloppiness) {
			t.overlooked |= s.Bitboard()
		}
	}
	spread := int(widestMisjudgement * sloppiness / MaxSloppiness)
	now := t.evaluate(p)
	for i := range t.roots {
		if r := &t.roots[i]; r.ceiling > Draw && t.tempts(r.move, now) {
			r.whim = Score(d.below(spread + 1))
		}
	}
}

// seeClearly undoes misjudge.
func (t *tree) seeClearly() {
	for i := range t.roots {
		t.roots[i].whim = 0
	}
	if t.overlooked != 0 {
		t.overlooked = 0
		t.table.distrust()
	}
}

// tempts reports whether a person might like m at a glance. Nobody is drawn to
// an underpromotion, a king stroll amid the pieces or a move that looks worse
// than standing still; those are played on merit only.
func (t *tree) tempts(m board.Move, now Score) bool {
	p, next := &t.frames[0].pos, &t.frames[1].pos
	if promotion, promotes := m.Promotion(); promotes {
		return promotion == board.Queen
	}
	steps := p.Mover(m).Kind() == board.King && board.KingAttacks(m.From()).Has(m.To())
	if steps && isQuiet(p, m) && officers(p, p.Turn().Other()).Count() > 2 {
		return false
	}
	p.PlayUnchecked(m, next)
	return -t.evaluate(next) >= now-uglyMargin
}
