package pixelui

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/skin"
)

// A screen draws one view once. Everything on it gets an area that is taken from what is left, so
// nothing can overlap.
type screen struct {
	*UI
	image  *image.RGBA
	layout layout
	// bounds is the part of the image to fill. Of pixel art, a sliver may be left over.
	bounds image.Rectangle
	// em is the size of ordinary text, in which all else is measured. gap is the room between things, and pad that within a card.
	em, gap, pad                  int
	body, small, strong, headline style
	speechLines                   int
	fine                          []fineText
	// compact is for pixel art and for a tiny picture: a button is no higher than one line needs.
	compact bool
	// measuring says that this screen only finds out how much room something takes.
	measuring bool
}

func newScreen(ui *UI) *screen {
	const smallestEm, emsAcross, tiny, tinyEm = 11, 42, 220, 9
	s := &screen{UI: ui, speechLines: 2, layout: layout{scale: ui.scale(), cells: map[challenge.CellID]image.Rectangle{}}}
	s.image, s.bounds = ui.canvas(s.layout.scale)
	size := s.bounds.Size()
	// A long, narrow strip has room for no larger text than its short side allows.
	s.em = max(min(int(math.Sqrt(float64(size.X*size.Y))/emsAcross), min(size.X, size.Y)/22), smallestEm)
	s.gap, s.pad = s.em/2, s.em*6/10
	if ui.skin.Frames[skin.PanelFrame].File != "" {
		s.pad = s.em * 8 / 10
	}
	small, headline := max(s.em*85/100, 10), s.em*125/100
	if s.compact = ui.art.crisp || min(size.X, size.Y) < tiny; s.compact {
		s.em = cmp.Or(ui.fonts.pixelSize, tinyEm)
		s.gap, s.pad, small, headline = s.em*4/10, s.em*4/10, s.em, s.em
	}
	s.layout.em = s.em
	s.body = style{typeface: ui.fonts.face(s.em, false), colour: ui.theme.Text}
	s.small = style{typeface: ui.fonts.face(small, false), colour: ui.theme.Muted}
	s.strong = style{typeface: ui.fonts.face(s.em, true), colour: ui.theme.Text}
	s.headline = style{typeface: ui.fonts.face(headline, true), colour: ui.theme.Text}
	return s
}

func (s *screen) paint() {
	s.settleSlides()
	view := s.view
	if !s.showing || s.theme.BoardAlone {
		draw.Draw(s.image, s.image.Rect, image.Transparent, image.Point{}, draw.Src)
		if view.Play != nil && hasGrid(view.Play.Grid) {
			s.boardWithin(s.bounds, view.Play)
		}
		return
	}
	s.background()
	area := s.bounds.Inset(s.pad)
	s.prompts(&area)
	switch {
	case view.Play != nil && view.Play.Question != nil && len(view.Play.Question.Lines) > 0:
		s.page(area, view.Play.Question)
	case view.Play != nil && s.isStaged():
		s.stagedPlay(area, view.Play)
	case view.Play != nil:
		s.play(area, view.Play)
	case view.Detail != nil && s.isStaged():
		s.stagedDetail(area, view.Detail)
	case view.Detail != nil:
		s.detail(area, view.Detail)
	case view.List != nil:
		s.list(area, view.List)
	}
}

func (s *screen) background() {
	if picture := s.art.backdrop(s.image.Rect.Size()); picture != nil {
		draw.Draw(s.image, s.image.Rect, picture, image.Point{}, draw.Src)
	} else {
		draw.Draw(s.image, s.image.Rect, image.NewUniform(s.theme.Background), image.Point{}, draw.Src)
	}
}

// measure returns how much of a room's height something would take from it.
func (s *screen) measure(room image.Point, take func(*screen, *image.Rectangle)) int {
	trial, area := *s, image.Rectangle{Max: image.Pt(max(room.X, 0), max(room.Y, 0))}
	trial.image, trial.measuring, trial.layout = &image.RGBA{}, true, layout{scale: s.layout.scale}
	before := area.Dy()
	take(&trial, &area)
	return before - area.Dy()
}

func (ui *UI) say(message challenge.Message) string {
	if source, ok := ui.source.(interface{ Translator() challenge.Translator }); ok {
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
	s.ground(area, skin.PanelFrame, s.em*7/10, s.theme.Card)
	return area.Inset(s.pad)
}

// ground draws the skin's frame, or else a colour with round corners.
func (s *screen) ground(area image.Rectangle, frame skin.FrameName, radius int, colour color.NRGBA) {
	switch _, framed := s.skin.Frames[frame]; {
	case s.measuring || area.Empty():
	case framed:
		s.frame(area, frame)
	default:
		s.rounded(area, radius, colour)
	}
}

// frame copies a solid middle, which is most of a frame and several times as fast as laying it over.
func (s *screen) frame(area image.Rectangle, name skin.FrameName) {
	sprite := s.art.frame(name, area.Size(), s.em)
	inner := sprite.Rect.Inset(s.art.border(name, s.em))
	if inner.Empty() || !s.art.solid[name] {
		overlay(s.image, area.Min, sprite)
		return
	}
	draw.Draw(s.image, inner.Add(area.Min), sprite, inner.Min, draw.Src)
	rest := sprite.Rect
	for _, edge := range [...]image.Rectangle{takeTop(&rest, inner.Min.Y), takeBottom(&rest, inner.Min.Y), takeLeft(&rest, inner.Min.X), takeRight(&rest, inner.Min.X)} {
		overlay(s.image, area.Min, part(sprite, edge))
	}
}

// raised draws the ground of a button or a row, and returns the colour for what is written on it.
func (s *screen) raised(area image.Rectangle, primary bool) color.NRGBA {
	if primary {
		s.ground(area, skin.PrimaryFrame, s.em/2, s.theme.Accent)
		return s.theme.OnAccent
	}
	s.ground(area, skin.ButtonFrame, s.em/2, s.theme.Raised)
	return s.theme.Text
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
func (s *screen) portrait(square image.Rectangle, key, name string, mood challenge.Occasion) {
	size := min(square.Dx(), square.Dy())
	if size <= 0 {
		return
	}
	if square = centred(square, size, size); s.art.portrait(key, mood, size) != nil {
		overlay(s.image, square.Min, s.art.portrait(key, mood, size))
		return
	}
	s.shape(square, disc, s.theme.Accent)
	s.label(square, string([]rune(name + " ")[0]), style{s.fonts.face(size/2, true), s.theme.OnAccent, centre})
}

func (s *screen) hit(area image.Rectangle, in challenge.Input) {
	if !area.Empty() {
		s.layout.spots = append(s.layout.spots, spot{area, in})
	}
}
