package teaui

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
)

// A separator is what lies between squares.
type separator int

const (
	noSeparator separator = iota
	halfBlocks            // a row of half blocks, which centres a piece in a square two rows high
	gridLines             // for terminals without colour
)

// A scale is one way to draw squares.
type scale struct {
	square    image.Point
	separator separator
}

func (s scale) gap() image.Point {
	return [...]image.Point{noSeparator: {}, halfBlocks: {0, 1}, gridLines: {1, 1}}[s.separator]
}

// scales lists the ways that suit the terminal, largest first.
func (s *screen) scales() []scale {
	small, large := image.Pt(3, 1), image.Pt(7, 3)
	switch {
	case !s.theme.coloured():
		return []scale{{large, gridLines}, {image.Pt(5, 1), gridLines}, {small, gridLines}, {small, noSeparator}}
	case !s.blocks:
		return []scale{{large, noSeparator}, {image.Pt(5, 2), noSeparator}, {small, noSeparator}}
	}
	scales := []scale{{spriteSquare, noSeparator}, {large, noSeparator}, {image.Pt(5, 1), halfBlocks}, {small, noSeparator}}
	if !s.theme.coloursSides() {
		return scales[1:]
	}
	return scales
}

// A board is a grid at one scale.
type board struct {
	scale
	grid       challenge.Grid
	rows       int
	labelWidth int // of the row labels and the space after them
}

func newBoard(grid challenge.Grid, scale scale, chars charset) board {
	grid.Columns = min(grid.Columns, len(grid.Cells))
	b := board{scale: scale, grid: grid, rows: (len(grid.Cells)-1)/grid.Columns + 1}
	if len(grid.RowLabels) > 0 {
		b.labelWidth = chars.widest(grid.RowLabels) + 1
	}
	return b
}

func (b board) size() image.Point {
	size := b.squareAt(b.grid.Columns, b.rows).Min
	if len(b.grid.ColumnLabels) > 0 {
		size.Y++
	}
	return size
}

// squareAt returns a square's area, measured from the board's top left corner.
func (b board) squareAt(column, row int) image.Rectangle {
	gap := b.gap()
	pitch := b.square.Add(gap)
	return rect(b.labelWidth+gap.X+column*pitch.X, gap.Y+row*pitch.Y, b.square.X, b.square.Y)
}

// cell returns the cell at a column and row, or false if that is outside the grid.
func (b board) cell(column, row int) (challenge.Cell, bool) {
	if i := row*b.grid.Columns + column; row >= 0 && i < len(b.grid.Cells) {
		return b.grid.Cells[i], true
	}
	return challenge.Cell{}, false
}

func middle(area image.Rectangle) int { return area.Min.Y + area.Dy()/2 }

func (s *screen) drawBoard(b board, at image.Point) {
	for i, cell := range b.grid.Cells {
		area := b.squareAt(i%b.grid.Columns, i/b.grid.Columns).Add(at)
		s.drawSquare(cell, area)
		s.clickAreas = append(s.clickAreas, clickArea{area, challenge.Point(challenge.PointerDown, cell.ID)})
	}
	switch b.separator {
	case halfBlocks:
		s.drawHalfBlocks(b, at)
	case gridLines:
		s.drawGridLines(b, at)
	}
	for row, label := range b.grid.RowLabels[:min(len(b.grid.RowLabels), b.rows)] {
		width := s.width(label)
		s.print(at.X+b.labelWidth-1-width, middle(b.squareAt(0, row).Add(at)), width, styled(label, s.theme.dim))
	}
	for column, label := range b.grid.ColumnLabels[:min(len(b.grid.ColumnLabels), b.grid.Columns)] {
		below := b.squareAt(column, b.rows).Add(at).Min
		s.print(below.X, below.Y, b.square.X, styled(s.centred(label, b.square.X), s.theme.dim))
	}
}

// markBrackets are drawn on both sides of a piece when colour cannot tell the marks apart. If a
// cell has several marks, the first in this list is shown.
var markBrackets = []struct {
	mark        challenge.Mark
	left, right string
}{
	{challenge.Selected, "(", ")"},
	{challenge.Target, "*", "*"},
	{challenge.Check, "!", "!"},
	{challenge.Premove, "{", "}"},
	{challenge.Suggested, ">", "<"},
	{challenge.Danger, "x", "x"},
	{challenge.Goal, "+", "+"},
	{challenge.LastMove, "'", "'"},
	{challenge.Wall, "#", "#"},
}

func mainMark(cell challenge.Cell) (mark challenge.Mark, left, right string) {
	for _, brackets := range markBrackets {
		// A hint's destination is also a target. Show it as the hint, or it would look like all
		// the other targets.
		if brackets.mark == challenge.Target && cell.Has(challenge.Suggested) {
			continue
		}
		if cell.Has(brackets.mark) {
			return brackets.mark, brackets.left, brackets.right
		}
	}
	return "", "", ""
}

// squareSign stands on an empty square whose mark must be seen without colour.
func squareSign(cell challenge.Cell) string {
	switch {
	case cell.Has(challenge.Wall):
		return "#"
	case cell.Has(challenge.Goal):
		return "+"
	case cell.Has(challenge.Danger):
		return "x"
	}
	return ""
}

func (s *screen) hasCursor(cell challenge.Cell) bool {
	return cell.ID != "" && cell.ID == s.view.Play.Cursor
}

func (s *screen) background(cell challenge.Cell) color.Color {
	mark, _, _ := mainMark(cell)
	switch {
	case s.hasCursor(cell) && !slices.Contains([]challenge.Mark{challenge.Selected, challenge.Check, challenge.Premove, challenge.Suggested}, mark):
		return s.theme.cursor.of(cell)
	case mark != "":
		return s.theme.marks[mark].of(cell)
	}
	return s.theme.squares.of(cell)
}

func (s *screen) drawSquare(cell challenge.Cell, area image.Rectangle) {
	square, symbol := s.theme.square(s.background(cell)), s.symbol(cell.Piece)
	if area.Size() == spriteSquare {
		if s.paintSquare(cell, symbol, area.Min) {
			return
		}
	} else {
		s.fill(area, " ", square)
	}
	mark, left, right := mainMark(cell)
	centre := s.theme.piece(symbol, cell.Piece.Side, square)
	if symbol == "" {
		centre = span{text: " ", style: square}
		switch {
		case cell.Has(challenge.Target):
			centre.text, centre.style.foreground = s.dot, s.theme.targetColour
		case squareSign(cell) != "":
			centre.text, centre.style.foreground = squareSign(cell), s.theme.neutral
		case cell.Dark && !s.theme.coloured():
			centre.text = "."
		}
	}
	if mark == challenge.Target && symbol == "" || mark != challenge.Target && s.theme.coloured() {
		left, right = "", ""
	}
	x, y, distance := area.Min.X+area.Dx()/2, middle(area), min(area.Dx()/2, 2)
	edge := square
	edge.foreground, edge.bold = s.theme.targetColour, s.theme.coloursSides() || !s.theme.coloured()
	s.drawBrackets(x, y, 1, left, right, edge)
	if s.hasCursor(cell) && area.Size() != spriteSquare {
		edge.foreground = s.theme.cursorColour
		s.drawBrackets(x, y, distance, "[", "]", edge)
		centre.style.underline = distance == 1 && left != "" // the cursor covers the mark's brackets
	}
	width := s.width(centre.text)
	s.print(x-width/2, y, width, line{centre})
}

func (s *screen) drawBrackets(x, y, distance int, left, right string, style style) {
	s.print(x-distance, y, 1, styled(left, style))
	s.print(x+distance, y, 1, styled(right, style))
}

// paintSquare draws a large square with sprites. It returns false if the piece has no sprite and
// must still be drawn as text.
func (s *screen) paintSquare(cell challenge.Cell, symbol string, at image.Point) bool {
	picture, pictured := spriteFor(symbol)
	layers := []layer{{picture, s.theme.foreground(cell.Piece.Side)}}
	if symbol == "" {
		layers = []layer{{signSprites[squareSign(cell)], s.theme.neutral}}
	}
	switch {
	case cell.Has(challenge.Target) && symbol == "":
		layers = append(layers, layer{targetSprite, s.theme.targetColour})
	case cell.Has(challenge.Target):
		layers = append(layers, layer{cursorSprite, s.theme.targetColour})
	case s.hasCursor(cell):
		layers = append(layers, layer{cursorSprite, s.theme.cursorColour})
	}
	s.paint(at, s.background(cell), layers)
	return pictured || symbol == ""
}

func (s *screen) drawHalfBlocks(b board, at image.Point) {
	for row := range b.rows + 1 {
		for column := range b.grid.Columns {
			var upper, lower color.Color
			above, ok := b.cell(column, row-1)
			if ok {
				upper = s.background(above)
			}
			below, ok := b.cell(column, row)
			if ok {
				lower = s.background(below)
			}
			area, half := b.squareAt(column, row).Add(at).Sub(b.gap()), halves(upper, lower)
			s.fill(area, half.text, half.style)
			if cell := clickedCell(above, below); cell != "" {
				s.clickAreas = append(s.clickAreas, clickArea{area, challenge.Point(challenge.PointerDown, cell)})
			}
		}
	}
}

// clickedCell returns the cell that a click on the half blocks between two cells is meant for. If
// that is unclear it returns none, because a wrong guess could play a move.
func clickedCell(above, below challenge.Cell) challenge.CellID {
	likely := func(cell challenge.Cell) bool { return cell.Has(challenge.Target) || cell.Piece.Side != "" }
	switch {
	case below.ID == "" || likely(above) && !likely(below):
		return above.ID
	case above.ID == "" || likely(below) && !likely(above):
		return below.ID
	}
	return ""
}

func (s *screen) drawGridLines(b board, at image.Point) {
	lines, foreground := s.border, s.theme.square(nil)
	width := b.size().X - b.labelWidth
	for row := range b.rows + 1 {
		left, cross, right := lines.MiddleLeft, lines.Middle, lines.MiddleRight
		switch row {
		case 0:
			left, cross, right = lines.TopLeft, lines.MiddleTop, lines.TopRight
		case b.rows:
			left, cross, right = lines.BottomLeft, lines.MiddleBottom, lines.BottomRight
		}
		side, corner := strings.Repeat(lines.Top, b.square.X), b.squareAt(0, row).Add(at).Min.Sub(b.gap())
		s.print(corner.X, corner.Y, width, styled(left+strings.Repeat(side+cross, b.grid.Columns-1)+side+right, foreground))
		for column := 0; row < b.rows && column <= b.grid.Columns; column++ {
			square := b.squareAt(column, row).Add(at)
			s.fill(rect(square.Min.X-1, square.Min.Y, 1, b.square.Y), lines.Left, foreground)
		}
	}
}
