package pixelui

import (
	"cmp"
	"fmt"
	"image"
	"image/color"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/skin"
)

func hasGrid(grid challenge.Grid) bool { return grid.Columns > 0 && len(grid.Cells) > 0 }

func gridSize(grid challenge.Grid) image.Point {
	return image.Pt(grid.Columns, (len(grid.Cells)-1)/grid.Columns+1)
}

// squareSize is the largest whole number of pixels at which the grid fits, so that its edges are sharp.
func squareSize(grid challenge.Grid, room image.Point) int {
	return max(min(room.X/gridSize(grid).X, room.Y/gridSize(grid).Y), 0)
}

// boardSize is that of the largest board that fits, with its frame. Pixel art comes in whole multiples only.
func (s *screen) boardSize(grid challenge.Grid, room image.Point) image.Point {
	frame := image.Pt(2, 2).Mul(s.art.border(skin.BoardFrame, s.em))
	return gridSize(grid).Mul(s.art.whole(squareSize(grid, room.Sub(frame)), s.art.squareUnit())).Add(frame)
}

// boardWithin draws the board and its frame in the middle of an area.
func (s *screen) boardWithin(area image.Rectangle, play *challenge.PlayView) {
	size, border := s.boardSize(play.Grid, area.Size()), s.art.border(skin.BoardFrame, s.em)
	if area = centred(area, size.X, size.Y); border > 0 {
		s.ground(area, skin.BoardFrame, 0, s.theme.Card)
	}
	s.board(area.Inset(border), play)
}

func (s *screen) board(area image.Rectangle, play *challenge.PlayView) {
	grid, size := play.Grid, squareSize(play.Grid, area.Size())
	if size == 0 {
		return
	}
	s.layout.board = image.Rectangle{Max: gridSize(grid).Mul(size)}.Add(area.Min)
	whole := s.art.picture(s.skin.Boards[fmt.Sprintf("%dx%d", grid.Columns, gridSize(grid).Y)], s.layout.board.Size())
	if whole != nil {
		overlay(s.image, area.Min, whole)
	}
	for i, cell := range grid.Cells {
		column, row := i%grid.Columns, i/grid.Columns
		square := image.Rect(0, 0, size, size).Add(area.Min).Add(image.Pt(column, row).Mul(size))
		s.layout.cells[cell.ID] = square
		if whole == nil {
			s.square(square, cell)
		}
		s.marks(square, cell)
		if column == 0 && row < len(grid.RowLabels) {
			s.coordinate(square, cell, grid.RowLabels[row], left)
		}
		if row == gridSize(grid).Y-1 && column < len(grid.ColumnLabels) {
			s.coordinate(square, cell, grid.ColumnLabels[column], right)
		}
		if !s.isFloating(cell.ID) {
			s.piece(square, cell.Piece)
		}
		if play.End == nil && play.Dialog == nil {
			s.hit(square, challenge.Point(challenge.PointerDown, cell.ID))
		}
	}
	if square := s.layout.cells[play.Cursor]; !square.Empty() && s.hand.usesKeys && !s.hand.focus.on && !s.sprite(square, "cursor") {
		s.shape(square, frame, s.theme.Cursor)
	}
	if play.Dialog != nil {
		s.dialog(area, play.Dialog)
	}
}

// sprite draws one from the skin's sheet of squares, and reports whether that has it.
func (s *screen) sprite(square image.Rectangle, name string) bool {
	sprite := s.art.square(name, square.Dx())
	if sprite != nil {
		overlay(s.image, square.Min, sprite)
	}
	return sprite != nil
}

func (s *screen) square(square image.Rectangle, cell challenge.Cell) {
	name, ground := "light", s.theme.LightSquare
	if cell.Dark {
		name, ground = "dark", s.theme.DarkSquare
	}
	if !s.sprite(square, name) {
		s.fill(square, ground)
	}
}

func (s *screen) marks(square image.Rectangle, cell challenge.Cell) {
	target, goal, danger := dot, pennant, cross
	if cell.Piece != (challenge.Piece{}) {
		target, goal, danger = ring, frame, ring
	}
	if cell.Has(challenge.Wall) && !s.sprite(square, string(challenge.Wall)) {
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
		case !cell.Has(mark.Mark), s.sprite(square, string(mark.Mark)):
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
	if square.Dx() < smallestSquare || !s.skin.Shows(skin.Coordinates) {
		return
	}
	look := style{s.fonts.face(min(max(square.Dx()/6, 8), s.em), true), s.theme.DarkSquare, align}
	if cell.Dark || cell.Has(challenge.Wall) {
		look.colour = s.theme.LightSquare
	}
	if light := color.GrayModel.Convert(s.theme.LightSquare).(color.Gray); light.Y < 0x70 { // both are dark
		look.colour = s.theme.Muted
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
	if least := (columns*36 + 20) * s.em / 10; s.compact && area.Dx() < least { // the labels cannot shrink
		area = image.Rect(-least/2, area.Min.Y, least-least/2, area.Max.Y).Add(image.Pt((area.Min.X+area.Max.X)/2, 0)).Intersect(s.bounds)
	}
	size := min((area.Dx()-2*s.em)/columns, (area.Dy()-2*s.em)/max(rows, 1)-s.small.lineHeight(), 6*s.em)
	room := s.card(centred(area, columns*size+2*s.pad, rows*(size+s.small.lineHeight())+2*s.pad))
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
