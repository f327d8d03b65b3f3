package pixelui

import (
	"cmp"
	"image"

	"github.com/intermezzo/intermezzo/challenge"
)

func hasGrid(grid challenge.Grid) bool { return grid.Columns > 0 && len(grid.Cells) > 0 }

func gridSize(grid challenge.Grid) image.Point {
	return image.Pt(grid.Columns, (len(grid.Cells)-1)/grid.Columns+1)
}

// squareSize is the largest whole number of pixels at which the grid fits, so that its edges are sharp.
func squareSize(grid challenge.Grid, room image.Point) int {
	return max(min(room.X/gridSize(grid).X, room.Y/gridSize(grid).Y), 0)
}

func (s *screen) board(area image.Rectangle, play *challenge.PlayView) {
	grid, size := play.Grid, squareSize(play.Grid, area.Size())
	for i, cell := range grid.Cells {
		column, row := i%grid.Columns, i/grid.Columns
		square := image.Rect(0, 0, size, size).Add(area.Min).Add(image.Pt(column, row).Mul(size))
		s.layout.cells[cell.ID] = square
		s.square(square, cell)
		if column == 0 && row < len(grid.RowLabels) {
			s.coordinate(square, cell, grid.RowLabels[row], left)
		}
		if row == gridSize(grid).Y-1 && column < len(grid.ColumnLabels) {
			s.coordinate(square, cell, grid.ColumnLabels[column], right)
		}
		if !s.isFloating(cell.ID) {
			s.piece(square, cell.Piece)
		}
		if cell.ID == play.Cursor && s.hand.usesKeys {
			s.shape(square, frame, s.theme.Cursor)
		}
		if play.End == nil && play.Dialog == nil {
			s.hit(square, challenge.Point(challenge.PointerDown, cell.ID))
		}
	}
	if play.Dialog != nil {
		s.dialog(area, play.Dialog)
	}
}

func (s *screen) square(square image.Rectangle, cell challenge.Cell) {
	ground := s.theme.LightSquare
	if cell.Dark {
		ground = s.theme.DarkSquare
	}
	s.fill(square, ground)
	target, goal, danger := dot, pennant, cross
	if cell.Piece != (challenge.Piece{}) {
		target, goal, danger = ring, frame, ring
	}
	if cell.Has(challenge.Wall) {
		s.fill(square, s.theme.Marks[challenge.Wall])
		s.shape(square, bricks, s.theme.PieceEdge)
	}
	for _, mark := range []struct {
		challenge.Mark
		shape
	}{
		{Mark: challenge.LastMove}, {Mark: challenge.Premove}, {Mark: challenge.Selected}, {challenge.Goal, goal}, {challenge.Danger, danger},
		{challenge.Check, disc}, {challenge.Target, target}, {challenge.Suggested, frame},
	} {
		switch {
		case !cell.Has(mark.Mark):
		case mark.shape == shape{}:
			s.fill(square, s.theme.Marks[mark.Mark])
		default:
			s.shape(square, mark.shape, s.theme.Marks[mark.Mark])
		}
	}
}

// coordinate writes a rank into the top left corner of a square, or a file into its bottom right one.
func (s *screen) coordinate(square image.Rectangle, cell challenge.Cell, text string, align alignment) {
	const smallestSquare = 26
	if square.Dx() < smallestSquare {
		return
	}
	look := style{typeface{min(max(square.Dx()/6, 8), s.em), true}, s.theme.DarkSquare, align}
	if cell.Dark || cell.Has(challenge.Wall) {
		look.colour = s.theme.LightSquare
	}
	if square = padded(square, max(square.Dx()/24, 1)); align == right {
		square = takeBottom(&square, look.lineHeight())
	}
	s.paragraph(&square, text, look, 1)
}

// dialog lays the choices over the board, each with its piece if it has one.
func (s *screen) dialog(area image.Rectangle, dialog *challenge.DialogView) {
	veil := s.theme.Card
	veil.A /= 2
	s.fill(area, veil)
	const mostInARow = 4
	columns := max(min(len(dialog.Choices), mostInARow), 1)
	rows := (len(dialog.Choices) + columns - 1) / columns
	size := min((area.Dx()-2*s.em)/columns, (area.Dy()-2*s.em)/max(rows, 1)-s.small.lineHeight(), 6*s.em)
	room := s.card(centred(area, columns*size+s.em*12/10, rows*(size+s.small.lineHeight())+s.em*12/10))
	for n, choice := range dialog.Choices {
		tile := image.Rect(0, 0, max(size, 0), max(size, 0)+s.small.lineHeight())
		tile = tile.Add(room.Min).Add(image.Pt(n%columns*tile.Dx(), n/columns*tile.Dy())).Intersect(room)
		s.hit(tile, challenge.Pick(n))
		ground := s.theme.LightSquare
		if n == dialog.Selected {
			ground = s.theme.Marks[challenge.Selected]
		}
		s.label(takeBottom(&tile, s.small.lineHeight()), cmp.Or(choice.Label, choice.Text), s.small.in(s.theme.Text).aligned(centre))
		s.rounded(tile.Inset(s.em/6), s.em/2, ground)
		s.piece(tile.Inset(s.em/6), choice.Piece)
	}
}
