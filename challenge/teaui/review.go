package teaui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
)

const (
	graphRows = 3
	// moveWidth holds all but the longest moves with their fault's sign, such as "Nbxd7+??".
	moveWidth = 9
)

var faultSigns = map[challenge.Fault]string{challenge.Inaccuracy: "?!", challenge.Mistake: "?", challenge.Blunder: "??"}

// faults returns the faulty steps of a finished review, in order.
func faults(play *challenge.PlayView) []challenge.ReviewPoint {
	if play == nil || play.End == nil || play.End.Review == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(play.End.Review.Points), func(point challenge.ReviewPoint) bool { return point.Fault == "" })
}

// review returns the graph of the player's chances, in which a click goes to that step, or else how far
// the analysis is. The row below the graph points at the step on the board, and marks the mistakes.
func (s *screen) review(end *challenge.EndView, width, height int) []line {
	points := end.Review.Points
	if len(points) == 0 {
		busy := challenge.Message{ID: "command.review.busy", Text: "Reviewing the game"}.In(s.translator)
		return s.paragraph(fmt.Sprintf("%s %d%%", busy, end.Review.Percent), width, bold)
	}
	rows := min(graphRows, max(height/4, 1))
	lines := make([]line, rows+1)
	for x := range width {
		// A column stands for several steps, or shares one with its neighbours.
		first := x * len(points) / width
		steps := points[first:max((x+1)*len(points)/width, first+1)]
		point, mark := s.telling(steps, end.Step)
		if x > 0 && (x-1)*len(points)/width == first {
			mark.text = " "
		}
		for row := range rows {
			lines[row] = append(lines[row], span{s.bar(point.Chance*rows - 100*(rows-1-row)), style{foreground: s.accent()}, challenge.Seek(point.Step)})
		}
		mark.input = challenge.Seek(point.Step)
		lines[rows] = append(lines[rows], mark)
	}
	return lines
}

// telling chooses the step that a column shows, with its mark: the one on the board, or else a mistake.
func (s *screen) telling(steps []challenge.ReviewPoint, shown int) (challenge.ReviewPoint, span) {
	if i := slices.IndexFunc(steps, func(point challenge.ReviewPoint) bool { return point.Step == shown }); i >= 0 {
		return steps[i], span{text: "^", style: bold}
	}
	if i := slices.IndexFunc(steps, func(point challenge.ReviewPoint) bool { return isMistake(point.Fault) }); i >= 0 {
		return steps[i], span{text: "?", style: s.theme.strong(s.theme.tones[challenge.Bad])}
	}
	return steps[len(steps)-1], span{text: " "}
}

func isMistake(fault challenge.Fault) bool {
	return fault == challenge.Mistake || fault == challenge.Blunder
}

// bar is one cell of a column, filled from below to a percentage.
func (c charset) bar(percent int) string {
	levels := []rune(" ▁▂▃▄▅▆▇█")
	if !c.blocks {
		levels = []rune(" .:#")
	}
	return string(levels[(min(max(percent, 0), 100)*(len(levels)-1)+50)/100])
}

// scoreSheet sets all the moves of a finished game so that each can be clicked, and says which line
// has the move on the board.
func (s *screen) scoreSheet(play *challenge.PlayView, width int) (lines []line, current int) {
	signs := map[int]challenge.Fault{}
	for _, point := range faults(play) {
		signs[point.Step] = point.Fault
	}
	var numbers []string
	for _, move := range play.Moves {
		numbers = append(numbers, move.Number)
	}
	margin := s.widest(numbers)
	column := min(moveWidth, max((width-margin)/2-1, 0))
	for _, move := range play.Moves {
		text, look, pointer := move.Text+faultSigns[signs[move.Step]], style{}, " "
		if isMistake(signs[move.Step]) {
			look = s.theme.strong(s.theme.tones[challenge.Bad])
		}
		if move.Step == play.End.Step {
			look, pointer = s.theme.badge(s.accent()), ">"
		}
		if last := len(lines) - 1; move.Number != "" || last < 0 || s.measure(lines[last])+1+s.width(text) > width {
			lines = append(lines, styled(s.pad(move.Number, margin), style{}))
		}
		padding := strings.Repeat(" ", max(column-s.width(text), 0))
		lines[len(lines)-1] = append(lines[len(lines)-1], line{{text: pointer + text, style: look}, {text: padding}}.clickable(challenge.Seek(move.Step))...)
		if move.Step <= play.End.Step {
			current = len(lines) - 1
		}
	}
	return lines, current
}
