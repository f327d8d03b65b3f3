package pixelui

import (
	"image"
	"image/color"

	"github.com/intermezzo/intermezzo/challenge/skin"
)

// A fineText has been shaped, and is drawn last and in the picture's own pixels. So a script that a pixel font lacks can be read.
type fineText struct {
	pen    image.Point
	mask   *image.Alpha
	colour color.NRGBA
}

// scale is the whole number by which pixel art is enlarged, or else 1.
func (ui *UI) scale() int {
	size, play := ui.backdrop.Rect.Size(), ui.view.Play
	if !ui.art.crisp {
		return 1
	}
	if unit := ui.art.squareUnit(); ui.theme.BoardAlone && unit > 0 && play != nil && hasGrid(play.Grid) {
		board := gridSize(play.Grid).Mul(unit).Add(image.Pt(2, 2).Mul(ui.art.border(skin.BoardFrame, 0)))
		return max(min(size.X/board.X, size.Y/board.Y), 1)
	}
	return ui.skin.PixelArt.Scale(size)
}

// canvas returns what to paint on, and the part of it that will show whole.
func (ui *UI) canvas(scale int) (*image.RGBA, image.Rectangle) {
	if scale == 1 {
		return ui.backdrop, ui.backdrop.Rect
	}
	size := ui.backdrop.Rect.Size()
	if area := (image.Rectangle{Max: size.Add(image.Pt(scale-1, scale-1)).Div(scale)}); ui.small == nil || ui.small.Rect != area {
		ui.small = image.NewRGBA(area)
	}
	return ui.small, image.Rectangle{Max: size.Div(scale)}
}

// onPicture returns where an area of the canvas ends up.
func (l *layout) onPicture(area image.Rectangle, picture *image.RGBA) image.Rectangle {
	if l.scale == 1 || area.Empty() {
		return area
	}
	return image.Rectangle{Min: area.Min.Mul(l.scale), Max: area.Max.Mul(l.scale)}.Add(picture.Rect.Min)
}

// enlarge brings what has been painted, and its layout, to the size of the picture.
func (s *screen) enlarge() {
	l := &s.layout
	if l.scale > 1 {
		repeatPixels(s.backdrop, s.image, l.scale)
		for id, area := range l.cells {
			l.cells[id] = l.onPicture(area, s.backdrop)
		}
		for i := range l.spots {
			l.spots[i].area = l.onPicture(l.spots[i].area, s.backdrop)
		}
		for i := range l.texts {
			l.texts[i] = l.onPicture(l.texts[i], s.backdrop)
		}
		l.board, l.em = l.onPicture(l.board, s.backdrop), l.em*l.scale
	}
	for _, text := range s.fine {
		stamp(s.backdrop, l.onPicture(image.Rectangle{Min: text.pen, Max: text.pen.Add(image.Pt(1, 1))}, s.backdrop).Min, text.mask, text.colour)
	}
}

// repeatPixels fills a picture with a smaller one, of which each pixel becomes a square.
func repeatPixels(large, small *image.RGBA, scale int) {
	width := 4 * large.Rect.Dx()
	for y := range large.Rect.Dy() {
		row := large.Pix[y*large.Stride:][:width]
		if y%scale != 0 {
			copy(row, large.Pix[(y-1)*large.Stride:])
			continue
		}
		for from := small.Pix[y/scale*small.Stride:]; len(row) > 0; from = from[4:] {
			for n := 0; n < scale && len(row) >= 4; n, row = n+1, row[4:] {
				*(*[4]uint8)(row) = [4]uint8(from)
			}
		}
	}
}
