package challenge

import (
	"math"
	"slices"
	"strings"
)

// shownStep is the step of the finished game that is on the board.
func (p *Presenter) shownStep() int {
	t := p.table
	return t.stepsIn(t.line[:len(t.line)-p.turnsBack])
}

// seek shows the game just after a step. The last step includes the asides that follow it, which may have ended the game.
func (p *Presenter) seek(step int) {
	t := p.table
	if step = max(step, 0); step >= t.stepsIn(t.line) {
		p.turnsBack = 0
		return
	}
	shown := 0
	for ; step > 0; shown++ {
		if t.isStep(t.line[shown]) {
			step--
		}
	}
	p.turnsBack = len(t.line) - shown
}

// seekFault shows the review's nearest fault before or after the step on the board. Past the last it goes round to
// the first.
func (p *Presenter) seekFault(backwards bool) {
	faults := p.table.faults()
	if len(faults) == 0 {
		return
	}
	if backwards {
		slices.Reverse(faults)
	}
	shown := p.shownStep()
	beyond := func(fault Finding) bool { return fault.Step != shown && (fault.Step < shown) == backwards }
	p.seek(faults[max(slices.IndexFunc(faults, beyond), 0)].Step)
}

func (p *Presenter) addReview(play *PlayView) {
	review := p.table.review
	if review == nil {
		return
	}
	view := &ReviewView{Percent: min(review.percent, 100)}
	for _, finding := range review.findings {
		point := ReviewPoint{Step: finding.Step, Chance: finding.Chance, Fault: finding.Fault, Side: finding.Side, Sentence: p.say(finding.Sentence)}
		if view.Points = append(view.Points, point); point.Step == play.End.Step && point.Fault != "" {
			play.Hint = point.Sentence
			play.Grid.Mark(Suggested, finding.Better.From, finding.Better.To)
		}
	}
	play.End.Review = view
}

// scoreSheet sets the moves in rows, with what a review has found.
func scoreSheet(play *PlayView) (rows []MoveRow) {
	shown, points := math.MaxInt, map[int]ReviewPoint{}
	if end := play.End; end != nil {
		if shown = end.Step; end.Review != nil {
			for _, point := range end.Review.Points {
				points[point.Step] = point
			}
		}
	}
	for i, move := range play.Moves {
		if move.Number != "" || i == 0 {
			rows = append(rows, MoveRow{Number: move.Number, Indented: strings.HasSuffix(move.Number, "...")})
		}
		point, row := points[move.Step], &rows[len(rows)-1]
		row.Moves = append(row.Moves, SheetMove{
			Text: move.Text + faultSigns[point.Fault], Step: move.Step, Fault: point.Fault, Sentence: point.Sentence,
			Current: move.Step <= shown && (i+1 == len(play.Moves) || play.Moves[i+1].Step > shown),
		})
	}
	return rows
}
