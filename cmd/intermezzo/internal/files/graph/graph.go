// Package graph draws the course of a reviewed game as text that needs no colour.
package graph

import (
	"math"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/review"
)

const (
	rowsASide = 3
	widestPly = 4
)

// glyphs are indexed by how many halves of a cell a bar fills.
type glyphs struct {
	up, down         [3]string
	edge, join, axis string
}

var (
	blocks = glyphs{[3]string{" ", "▄", "█"}, [3]string{" ", "▀", "█"}, "│", "┼", "─"}
	plain  = glyphs{[3]string{" ", ".", "#"}, [3]string{" ", "'", "#"}, "|", "+", "-"}
)

// SideNames label the two halves of the graph, and whatever is printed with it.
var SideNames = map[board.Color]challenge.Message{
	board.White: {ID: "command.review.white", Text: "White"},
	board.Black: {ID: "command.review.black", Text: "Black"},
}

// A column stands for one ply or several.
type column struct {
	halves int // White's lead, in halves of a row
	faulty bool
	number int // of the move that begins in it, or 0
}

// Draw returns White's winning chances above the axis and Black's below, in at most width
// columns. A "?" on the axis is a mistake or a blunder, and move numbers run along the bottom.
func Draw(report review.Report, width int, ascii bool, translator challenge.Translator) string {
	g := blocks
	if ascii {
		g = plain
	}
	white, black := SideNames[board.White].In(translator), SideNames[board.Black].In(translator)
	// Labels the axis of a graph, where the chances are even. Keep it short.
	even := challenge.Message{ID: "command.review.level", Text: "level"}.In(translator)
	// Labels the move numbers under a graph. Keep it short.
	move := challenge.Message{ID: "command.review.move", Text: "move"}.In(translator)
	labelWidth := max(ansi.StringWidth(white), ansi.StringWidth(black), ansi.StringWidth(even), ansi.StringWidth(move))
	margin := func(name, edge string) string {
		return strings.Repeat(" ", labelWidth-ansi.StringWidth(name)) + name + " " + edge
	}
	columns := columnsFor(report.Plies, max(width-len(margin("", "|")), 1))
	var rows []string
	row := func(label string, cell func(column) string) {
		for _, c := range columns {
			label += cell(c)
		}
		rows = append(rows, strings.TrimRight(label, " "))
	}
	label := func(name string, level int) string {
		if level < rowsASide-1 {
			name = ""
		}
		return margin(name, g.edge)
	}
	for level := rowsASide - 1; level >= 0; level-- {
		row(label(white, level), func(c column) string { return g.up[min(max(c.halves-2*level, 0), 2)] })
	}
	row(margin(even, g.join), func(c column) string {
		if c.faulty {
			return "?"
		}
		return g.axis
	})
	for level := range rowsASide {
		row(label(black, level), func(c column) string { return g.down[min(max(-c.halves-2*level, 0), 2)] })
	}
	return strings.Join(append(rows, margin(move, " ")+numbers(columns)), "\n")
}

func columnsFor(plies []review.Ply, room int) []column {
	columns := make([]column, min(room, widestPly*len(plies)))
	for x := range columns {
		first := x * len(plies) / len(columns)
		isNew := x == 0 || first != (x-1)*len(plies)/len(columns)
		for i := first; i < max((x+1)*len(plies)/len(columns), first+1); i++ {
			ply, c := plies[i], &columns[x]
			c.halves = int(math.Round(float64(ply.After.Chance(board.White)-50) / 50 * 2 * rowsASide))
			c.faulty = c.faulty || isNew && ply.Verdict >= review.Mistake
			if isNew && (i == 0 || ply.Position.Turn() == board.White) && !isRound(c.number) {
				c.number = ply.Position.MoveNumber()
			}
		}
	}
	return columns
}

func isRound(number int) bool { return number > 0 && number%5 == 0 }

// numbers labels the first move and every fifth, as far as they fit.
func numbers(columns []column) string {
	text := ""
	for x, c := range columns {
		label := strconv.Itoa(c.number)
		if x == 0 || isRound(c.number) && x > len(text)+1 && x+len(label) <= len(columns) {
			text += strings.Repeat(" ", x-len(text)) + label
		}
	}
	return text
}
