package main

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/intermezzo/intermezzo/challenge/teaui"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
	"github.com/intermezzo/intermezzo/chessgame/review"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/graph"
)

var (
	boldText = lipgloss.NewStyle().Bold(true)
	// Middle tones, which read on light and dark terminals.
	verdictColors = map[review.Verdict]ansi.IndexedColor{review.Inaccuracy: 31, review.Mistake: 166, review.Blunder: 160}
	verdictNAGs   = map[review.Verdict]pgn.NAG{review.Inaccuracy: pgn.Inaccuracy, review.Mistake: pgn.Mistake, review.Blunder: pgn.Blunder}
)

// text is the report for people, with styles that the writer may have to strip.
func (r reviewedGame) text(width int, ascii bool) string {
	width = min(max(width, 24), 100)
	heading := boldText.Render(teaui.Line(gameTitle(r.Game), teaui.Options{ASCII: ascii})) + "  " + string(r.Result)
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

func (r reviewedGame) tally() string {
	rows := [][]string{{"", "Inaccuracies", "Mistakes", "Blunders"}}
	for _, side := range []board.Color{board.White, board.Black} {
		row := []string{capitalized(side.String())}
		for verdict := review.Inaccuracy; verdict <= review.Blunder; verdict++ {
			row = append(row, fmt.Sprint(r.report.Count(side, verdict)))
		}
		rows = append(rows, row)
	}
	return table(rows)
}

func faultText(ply review.Ply, width int) string {
	move := boldText.Foreground(verdictColors[ply.Verdict]).Render(ply.String())
	text, fall := move+"  "+judgement(ply), fmt.Sprintf("(%v to %v)", ply.Before, ply.After)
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

// judgement is "Blunder. Loses a knight".
func judgement(ply review.Ply) string { return capitalized(ply.Verdict.String()) + ". " + ply.Reason }

func capitalized(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// annotated has an evaluation after each move, in the form that Lichess and most viewers graph.
func (r reviewedGame) annotated() pgn.Game {
	game := r.Game
	game.SetTag("Annotator", "Intermezzo")
	if r.opening.Code != "" && game.Tag("Opening") == "" {
		if game.Tag("ECO") == "" {
			game.SetTag("ECO", r.opening.Code)
		}
		game.SetTag("Opening", r.opening.Name)
	}
	game.Notes = map[int]pgn.Note{}
	for i, ply := range r.report.Plies {
		var comment []string
		if _, moves, mates := ply.After.Mate(); !mates || moves > 0 {
			comment = append(comment, "[%eval "+strings.TrimPrefix(ply.After.String(), "+")+"]")
		}
		if ply.Verdict != review.Sound {
			comment = append(comment, fmt.Sprintf("%s. %s was better.", judgement(ply), ply.Position.SAN(ply.Better[0])))
		}
		game.Notes[i] = pgn.Note{NAG: verdictNAGs[ply.Verdict], Comment: strings.Join(comment, " "), Variation: ply.Better}
	}
	return game
}

// A reviewLine is the output of review --json.
type reviewLine struct {
	gameLine
	ECO         string           `json:"eco,omitempty"`
	Opening     string           `json:"opening,omitempty"`
	Evaluations []evaluationJSON `json:"evaluations"`
	Mistakes    []mistakeJSON    `json:"mistakes"`
}

// An evaluationJSON is from White's side, and has either Pawns or Mate.
type evaluationJSON struct {
	Pawns  *float64      `json:"pawns,omitempty"`
	Mate   *int          `json:"mate,omitempty"`
	Chance review.Chance `json:"chance"`
}

type mistakeJSON struct {
	Ply     int           `json:"ply"`
	Color   string        `json:"color"`
	Move    string        `json:"move"`
	Verdict string        `json:"verdict"`
	Loss    review.Chance `json:"loss"`
	Cause   review.Cause  `json:"cause"`
	Reason  string        `json:"reason"`
	Better  []string      `json:"better"`
	Sequel  []string      `json:"sequel"`
}

func newReviewLine(number int, r reviewedGame) reviewLine {
	line := reviewLine{
		gameLine: newGameLine(number, r.Game), ECO: r.opening.Code, Opening: r.opening.Name,
		Evaluations: []evaluationJSON{newEvaluationJSON(r.report.Start)}, Mistakes: []mistakeJSON{},
	}
	for i, ply := range r.report.Plies {
		line.Evaluations = append(line.Evaluations, newEvaluationJSON(ply.After))
		if ply.Verdict != review.Sound {
			line.Mistakes = append(line.Mistakes, mistakeJSON{
				i + 1, ply.Position.Turn().String(), ply.Move.String(), ply.Verdict.String(), ply.Loss(),
				ply.Cause, ply.Reason, uciMoves(ply.Better), uciMoves(ply.Sequel),
			})
		}
	}
	return line
}

func newEvaluationJSON(e review.Evaluation) evaluationJSON {
	winner, moves, mates := e.Mate()
	if !mates {
		return evaluationJSON{Pawns: new(e.Pawns()), Chance: e.Chance(board.White)}
	}
	if winner == board.Black {
		moves = -moves
	}
	return evaluationJSON{Mate: &moves, Chance: e.Chance(board.White)}
}
