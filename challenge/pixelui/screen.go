package pixelui

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/intermezzo/intermezzo/challenge"
)

// A screen draws one view once. Everything on it gets an area that is taken from what is left, so
// nothing can overlap.
type screen struct {
	*UI
	image  *image.RGBA
	layout layout
	// em is the size of ordinary text, in which all else is measured. gap is the room between things.
	em, gap                       int
	body, small, strong, headline style
	speechLines                   int
}

func newScreen(ui *UI) *screen {
	const smallestEm, emsAcross = 11, 42
	size := ui.backdrop.Rect.Size()
	// A long, narrow strip has room for no larger text than its short side allows.
	em := max(min(int(math.Sqrt(float64(size.X*size.Y))/emsAcross), min(size.X, size.Y)/22), smallestEm)
	s := &screen{UI: ui, image: ui.backdrop, em: em, gap: em / 2, speechLines: 2, layout: layout{em: em, cells: map[challenge.CellID]image.Rectangle{}}}
	s.body = style{typeface: typeface{size: em}, colour: ui.theme.Text}
	s.small = style{typeface: typeface{size: max(em*85/100, 10)}, colour: ui.theme.Muted}
	s.strong = style{typeface: typeface{size: em, bold: true}, colour: ui.theme.Text}
	s.headline = style{typeface: typeface{size: em * 125 / 100, bold: true}, colour: ui.theme.Text}
	return s
}

func (s *screen) paint() {
	s.settleSlides()
	background := s.theme.Background
	if !s.showing {
		background = color.NRGBA{}
	}
	draw.Draw(s.image, s.image.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	switch area := s.image.Rect.Inset(s.em * 6 / 10); {
	case s.view.Play != nil && s.view.Play.Question != nil && len(s.view.Play.Question.Lines) > 0:
		s.page(area, s.view.Play.Question)
	case s.view.Play != nil:
		s.play(area, s.view.Play)
	case s.view.Detail != nil:
		s.detail(area, s.view.Detail)
	case s.view.List != nil:
		s.list(area, s.view.List)
	}
}

func (s *screen) say(message challenge.Message) string {
	if source, ok := s.source.(interface{ Translator() challenge.Translator }); ok {
		return message.In(source.Translator())
	}
	return message.String()
}

func (s *screen) fill(area image.Rectangle, colour color.NRGBA) {
	op := draw.Over
	if colour.A == math.MaxUint8 {
		op = draw.Src // which is much faster
	}
	draw.Draw(s.image, area, image.NewUniform(colour), image.Point{}, op)
}

// rounded fills an area with round corners.
func (s *screen) rounded(area image.Rectangle, radius int, colour color.NRGBA) {
	if radius = min(radius, area.Dx()/2, area.Dy()/2); radius < 1 {
		s.fill(area, colour)
		return
	}
	corners, ink := s.art.mask(disc, 2*radius), image.NewUniform(colour)
	for row, strip := range []image.Rectangle{takeTop(&area, radius), takeBottom(&area, radius)} {
		for column, corner := range []image.Rectangle{takeLeft(&strip, radius), takeRight(&strip, radius)} {
			draw.DrawMask(s.image, corner, ink, image.Point{}, corners, image.Pt(column, row).Mul(radius), draw.Over)
		}
		s.fill(strip, colour)
	}
	s.fill(area, colour)
}

// card draws the ground for text, and returns the room on it.
func (s *screen) card(area image.Rectangle) image.Rectangle {
	s.rounded(area, s.em*7/10, s.theme.Card)
	return area.Inset(s.em * 6 / 10)
}

// shape draws a shape as large as fits into the middle of an area.
func (s *screen) shape(area image.Rectangle, what shape, colour color.NRGBA) {
	if size := min(area.Dx(), area.Dy()); size > 0 {
		stamp(s.image, centred(area, size, size).Min, s.art.mask(what, size), colour)
	}
}

func (s *screen) piece(square image.Rectangle, piece challenge.Piece) {
	if size := min(square.Dx(), square.Dy()); size > 0 && piece != (challenge.Piece{}) {
		overlay(s.image, centred(square, size, size).Min, s.art.piece(piece, size, s.fonts))
	}
}

// portrait draws a character's picture, or else the initial of its name.
func (s *screen) portrait(square image.Rectangle, key, name string) {
	size := min(square.Dx(), square.Dy())
	if size <= 0 {
		return
	}
	if square = centred(square, size, size); s.art.portrait(key, size) != nil {
		draw.Draw(s.image, square, s.art.portrait(key, size), image.Point{}, draw.Over)
		return
	}
	s.shape(square, disc, s.theme.Accent)
	s.label(square, string([]rune(name + " ")[0]), style{typeface{size / 2, true}, s.theme.OnAccent, centre})
}

func (s *screen) hit(area image.Rectangle, in challenge.Input) {
	if !area.Empty() {
		s.layout.spots = append(s.layout.spots, spot{area, in})
	}
}
