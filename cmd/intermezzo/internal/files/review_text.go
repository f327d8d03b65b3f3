package files

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/intermezzo/intermezzo/challenge/teaui"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/review"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/files/graph"
)

var (
	// Middle tones, which read on light and dark terminals.
	verdictColors = map[review.Verdict]ansi.IndexedColor{review.Inaccuracy: 31, review.Mistake: 166, review.Blunder: 160}
)

// Text is the report for people, with styles that the writer may have to strip.
func (r ReviewedGame) Text(width int, ascii bool) string {
	width = min(max(width, 24), 100)
	heading := cli.Bold.Render(teaui.Line(gameTitle(r.Game), teaui.Options{ASCII: ascii})) + "  " + string(r.Result)
	if r.opening.Code != "" {
		heading += "\n" + r.opening.String()
	}
	heading = ansi.Wrap(heading, width, "")
	if len(r.Moves) == 0 {
		return heading + "\nNo move was played."
	}
	blocks := []string{heading, graph.Draw(r.report, width, ascii || ansi.StringWidth("▀") != 1), r.tally()}
	for _, ply := range r.report.Plies {
		if ply.Verdict != review.Sound {
			blocks = append(blocks, faultText(ply, width))
		}
	}
	return strings.Join(blocks, "\n\n")
}

func (r ReviewedGame) tally() string {
	rows := [][]string{{"", "Inaccuracies", "Mistakes", "Blunders"}}
	for _, side := range []board.Color{board.White, board.Black} {
		row := []string{cli.Capitalized(side.String())}
		for verdict := review.Inaccuracy; verdict <= review.Blunder; verdict++ {
			row = append(row, fmt.Sprint(r.report.Count(side, verdict)))
		}
		rows = append(rows, row)
	}
	return cli.Table(rows)
}

func faultText(ply review.Ply, width int) string {
	move := cli.Bold.Foreground(verdictColors[ply.Verdict]).Render(ply.String())
	text, fall := move+"  "+ply.Judgement().String(), fmt.Sprintf("(%v to %v)", ply.Before, ply.After)
	if ansi.StringWidth(text+" "+fall) <= width {
		text += " " + fall
	} else {
		text = ansi.Wrap(text, width, "") + "\n  " + fall
	}
	line := func(label string, moves []board.Move) {
		// A move stays on one line with its number, and castling in one piece.
		glued := strings.NewReplacer(". ", "._", "-", "~").Replace(ply.Notation(moves))
		wrapped := ansi.Wrap(glued, width-len(label), "")
		text += "\n" + label + strings.NewReplacer("_", " ", "~", "-", "\n", "\n"+strings.Repeat(" ", len(label))).Replace(wrapped)
	}
	if ply.Cause == review.AllowsMate || ply.Cause == review.LosesMaterial || ply.Cause == review.AllowsDraw && len(ply.Sequel) > 1 {
		line("  Because ", ply.Sequel)
	}
	line("  Better  ", ply.Better)
	return text
}
