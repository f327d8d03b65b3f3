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

// review returns the graph of the player's chances, in which a click goes to that step, or else how far
// the analysis is. The row below the graph points at the step on the board, and marks the mistakes.
func (s *screen) review(end *challenge.EndView, width, height int) []line {
	points := end.Review.Points
	if len(points) == 0 {
		busy := challenge.Message{ID: "terminal.reviewing", Text: "Reviewing the game"}.In(s.translator)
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
	var numbers []string
	for _, row := range play.Rows {
		numbers = append(numbers, row.Number)
	}
	margin := s.widest(numbers)
	column := min(moveWidth, max((width-margin)/2-1, 0))
	for _, row := range play.Rows {
		for n, move := range row.Moves {
			look, pointer := style{}, " "
			if isMistake(move.Fault) {
				look = s.theme.strong(s.theme.tones[challenge.Bad])
			}
			if n == 0 {
				lines = append(lines, styled(s.pad(row.Number, margin), style{}))
			} else if s.measure(lines[len(lines)-1])+1+s.width(move.Text) > width {
				lines = append(lines, styled(s.pad("", margin), style{}))
			}
			if move.Current {
				look, pointer, current = s.theme.badge(s.accent()), ">", len(lines)-1
			}
			padding := strings.Repeat(" ", max(column-s.width(move.Text), 0))
			lines[len(lines)-1] = append(lines[len(lines)-1], line{{text: pointer + move.Text, style: look}, {text: padding}}.clickable(challenge.Seek(move.Step))...)
		}
	}
	return lines, current
}
