package files

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/teaui"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
	"github.com/intermezzo/intermezzo/chessgame/review"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/files/graph"
)

var (
	// Middle tones, which read on light and dark terminals.
	verdictColors = map[review.Verdict]ansi.IndexedColor{review.Inaccuracy: 31, review.Mistake: 166, review.Blunder: 160}
)

// Text is the report for people, with styles that the writer may have to strip.
func (r ReviewedGame) Text(title string, width int, style teaui.Options) string {
	width = min(max(width, 24), 100)
	heading := cli.Bold.Render(teaui.Line(title, style)) + "  " + string(r.Result)
	if r.opening.Code != "" {
		heading += "\n" + r.opening.String()
	}
	heading = ansi.Wrap(heading, width, "")
	if len(r.Moves) == 0 {
		return heading + "\n" + challenge.Message{ID: "command.review.no-moves", Text: "No move was played."}.In(style.Translator)
	}
	picture := graph.Draw(r.report, width, style.ASCII || ansi.StringWidth("▀") != 1, style.Translator)
	blocks := []string{heading, picture, r.tally(style.Translator)}
	for _, ply := range r.report.Plies {
		if ply.Verdict != review.Sound {
			blocks = append(blocks, faultText(ply, width, style))
		}
	}
	return strings.Join(blocks, "\n\n")
}

func (r ReviewedGame) tally(translator challenge.Translator) string {
	rows := [][]string{{
		"",
		challenge.Message{ID: "command.review.inaccuracies", Text: "Inaccuracies"}.In(translator),
		challenge.Message{ID: "command.review.mistakes", Text: "Mistakes"}.In(translator),
		challenge.Message{ID: "command.review.blunders", Text: "Blunders"}.In(translator),
	}}
	for _, side := range []board.Color{board.White, board.Black} {
		row := []string{graph.SideNames[side].In(translator)}
		for verdict := review.Inaccuracy; verdict <= review.Blunder; verdict++ {
			row = append(row, fmt.Sprint(r.report.Count(side, verdict)))
		}
		rows = append(rows, row)
	}
	return cli.Table(rows)
}

func faultText(ply review.Ply, width int, style teaui.Options) string {
	say := func(message challenge.Message) string { return teaui.Line(message.In(style.Translator), style) }
	notation := func(san string) string {
		return teaui.Line(chessgame.Narrator{Translator: style.Translator}.Notation(san), style)
	}
	text := cli.Bold.Foreground(verdictColors[ply.Verdict]).Render(notation(ply.String())) + "  " + say(ply.Judgement())
	// The evaluations before and after a move, such as +0.35 and -2.10.
	fall := say(challenge.Message{ID: "command.review.fall", Text: "({before} to {after})"}.
		With("before", evaluationText(ply, ply.Before)).With("after", evaluationText(ply, ply.After)))
	if ansi.StringWidth(text+" "+fall) <= width {
		text += " " + fall
	} else {
		text = ansi.Wrap(text, width, "") + "\n  " + fall
	}
	// Before the moves that punish a mistake.
	because := say(challenge.Message{ID: "command.review.because", Text: "Because"})
	// Before the moves that should have been played.
	better := say(challenge.Message{ID: "command.review.better", Text: "Better"})
	indent := max(ansi.StringWidth(because), ansi.StringWidth(better)) + len("   ")
	line := func(label string, moves []board.Move) {
		// A move stays on one line with its number, and castling in one piece.
		glued := strings.NewReplacer(". ", "._", "-", "~").Replace(notation(ply.Notation(moves)))
		wrapped := ansi.Wrap(glued, width-indent, "")
		text += "\n" + cli.Pad("  "+label, indent) + strings.NewReplacer("_", " ", "~", "-", "\n", "\n"+cli.Pad("", indent)).Replace(wrapped)
	}
	if ply.Cause == review.AllowsMate || ply.Cause == review.LosesMaterial || ply.Cause == review.AllowsDraw && len(ply.Sequel) > 1 {
		line(because, ply.Sequel)
	}
	line(better, ply.Better)
	return text
}

func evaluationText(ply review.Ply, e review.Evaluation) challenge.Message {
	if winner, moves, mates := e.Mate(); mates && moves == 0 {
		if ply.Position.Variant().Goal() != (board.Goal{}) {
			return challenge.Plain(string(pgn.WinFor(winner)))
		}
		// The evaluation of a position in which a king is checkmated.
		return challenge.Message{ID: "command.review.mate", Text: "mate"}
	}
	return challenge.Plain(e.String())
}
