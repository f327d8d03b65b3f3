package pixelui

import (
	"bytes"
	"image"
	"io"
	"log"
	"slices"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// dependsOnNeighbours reports whether a character is an accent, or of a script that joins or reorders its letters.
func dependsOnNeighbours(char rune) bool {
	return char >= 0x300 && unicode.In(char, unicode.Mn, unicode.Hebrew, unicode.Arabic) || char >= 0x700 && char < 0x1c80
}

// system has the computer's fonts, which are looked for when the first text needs one. All UIs share them, in turns.
var system struct {
	sync.Mutex
	fonts *fontscan.FontMap
}

func systemFonts() *fontscan.FontMap {
	if system.fonts == nil {
		system.fonts = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		_ = system.fonts.UseSystemFonts("") // where there are none, as in a browser, a character is drawn as a box
		system.fonts.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
	}
	return system.fonts
}

type lineKey struct {
	text string
	typeface
	scale int
}

// A shaper draws the lines that cannot be drawn character by character.
type shaper struct {
	lines     map[lineKey]glyph
	faces     map[*sfnt.Font]*font.Face
	segmenter shaping.Segmenter
	harfbuzz  shaping.HarfbuzzShaper
}

// ownFirst is a [shaping.Fontmap] that tries the theme's fonts before the system's.
type ownFirst []*font.Face

func (ownFirst) SetScript(script language.Script) { systemFonts().SetScript(script) }

func (own ownFirst) ResolveFace(char rune) *font.Face {
	for _, face := range own {
		if _, ok := face.NominalGlyph(char); ok {
			return face
		}
	}
	if face := systemFonts().ResolveFace(char); face != nil {
		return face
	}
	return own[len(own)-1]
}

func (s *shaper) facesOf(fonts []*sfnt.Font) (own ownFirst) {
	if s.faces == nil {
		s.faces = map[*sfnt.Font]*font.Face{}
	}
	for _, each := range fonts {
		if _, known := s.faces[each]; !known {
			var file bytes.Buffer
			_, _ = each.WriteSourceTo(nil, &file) // a font from a collection cannot be, and the system's stand in for it
			s.faces[each], _ = font.ParseTTF(bytes.NewReader(file.Bytes()))
		}
		if face := s.faces[each]; face != nil {
			own = append(own, face)
		}
	}
	return own
}

// line returns a whole text as one glyph, enlarged by the scale.
func (f *fonts) line(text string, t typeface, scale int) glyph {
	const mostLines, longest = 1000, 400
	s, key := &f.shaper, lineKey{text, t, scale}
	if line, ok := s.lines[key]; ok {
		return line
	}
	if len(s.lines) >= mostLines {
		clear(s.lines)
	}
	system.Lock()
	defer system.Unlock()
	regular, _ := goFonts()
	chars := []rune(text)
	t.size *= scale
	s.lines[key] = outline(s.shape(chars[:min(len(chars), longest)], t, s.facesOf(append(slices.Clone(f.inWeight(t.bold)), regular))), t.size)
	return s.lines[key]
}

// shape returns the runs of a line from left to right.
func (s *shaper) shape(chars []rune, t typeface, faces ownFirst) (shaped []shaping.Output) {
	const smallestLegible = 12
	input := shaping.Input{Text: chars, RunEnd: len(chars), Size: fixed.I(t.size)}
	if first := slices.IndexFunc(chars, unicode.IsLetter); first >= 0 && unicode.In(chars[first], unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana) {
		input.Direction = di.DirectionRTL
	}
	contrary := 0 // how many runs in a row go against the line
	for _, run := range s.segmenter.Split(input, faces) {
		if t.tight && t.size > smallestLegible && run.Face != faces[0] { // other fonts need room between their lines
			run.Size = fixed.I(t.size * 9 / 10)
		}
		if run.Direction.Progression() == input.Direction.Progression() {
			shaped, contrary = append(shaped, s.harfbuzz.Shape(run)), 0
		} else {
			shaped, contrary = slices.Insert(shaped, len(shaped)-contrary, s.harfbuzz.Shape(run)), contrary+1
		}
	}
	if input.Direction == di.DirectionRTL {
		slices.Reverse(shaped)
	}
	return shaped
}

// outline fills the glyphs of runs, each of which begins on a whole pixel.
func outline(shaped []shaping.Output, size int) glyph {
	var width fixed.Int26_6
	for _, run := range shaped {
		width += run.Advance
	}
	area := image.Rect(-size/2, -size*3/2, width.Ceil()+size/2, size*3/4)
	pen, x := vector.NewRasterizer(area.Dx(), area.Dy()), fixed.I(-area.Min.X)
	for _, run := range shaped {
		unit := float32(run.Size.Round()) / float32(run.Face.Upem())
		for _, g := range run.Glyphs {
			contours, _ := run.Face.GlyphDataOutline(g.GlyphID)
			trace(pen, contours.Segments, image.Pt((x+g.XOffset).Round(), -area.Min.Y-g.YOffset.Round()), unit)
			x += g.Advance
		}
	}
	mask := image.NewAlpha(area)
	pen.Draw(mask, area, image.Opaque, image.Point{})
	return glyph{mask: mask, advance: width.Round(), shaped: true}
}

func trace(pen *vector.Rasterizer, segments []font.Segment, origin image.Point, unit float32) {
	for _, segment := range segments {
		p := segment.Args
		for i := range p {
			p[i].X, p[i].Y = float32(origin.X)+p[i].X*unit, float32(origin.Y)-p[i].Y*unit
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			pen.ClosePath()
			pen.MoveTo(p[0].X, p[0].Y)
		case opentype.SegmentOpLineTo:
			pen.LineTo(p[0].X, p[0].Y)
		case opentype.SegmentOpQuadTo:
			pen.QuadTo(p[0].X, p[0].Y, p[1].X, p[1].Y)
		case opentype.SegmentOpCubeTo:
			pen.CubeTo(p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
		}
	}
	pen.ClosePath()
}
