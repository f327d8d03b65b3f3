package pixelui

import (
	_ "embed"
	"image"
	"image/draw"
	"slices"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

var goFonts = sync.OnceValues(func() (regular, bold *sfnt.Font) {
	regular, _ = sfnt.Parse(goregular.TTF) // both are known to be good
	bold, _ = sfnt.Parse(gobold.TTF)
	return regular, bold
})

// pixelFont is for pixel art that brings no font. It covers English, German and Russian.
//
//go:embed pixel.ttf
var pixelFont []byte

const pixelFontSize = 10

// A typeface is a size in pixels and a weight.
type typeface struct {
	size int
	bold bool
	// tight is for a pixel font, whose size includes the room between its lines.
	tight bool
}

func (t typeface) lineHeight() int {
	if t.tight {
		return t.size
	}
	return (t.size*13 + 5) / 10
}

func (t typeface) baseline() int {
	if t.tight {
		return t.size - t.size/5
	}
	return t.size
}

// A glyph's mask lies relative to its place on the baseline.
type glyph struct {
	mask    *image.Alpha
	advance int
	// shaped says that the character cannot be drawn by itself, or is in none of these fonts.
	shaped bool
}

type glyphKey struct {
	char rune
	typeface
}

// fonts draws each character once for each size, on whole pixels, which keeps small text sharp.
type fonts struct {
	regular, bold []*sfnt.Font
	buffer        sfnt.Buffer
	glyphs        map[glyphKey]glyph
	pixelSize     int // the one size of pixel art's text, or 0
	shaper        shaper
}

func newFonts(theme Theme) *fonts {
	regular, bold := goFonts()
	parse := func(file []byte) *sfnt.Font {
		parsed, _ := sfnt.Parse(file) // nil for a file that the skin lacks, since it has checked the others
		return parsed
	}
	f, wish := &fonts{}, theme.Skin.Font
	own, ownBold := parse(theme.Skin.Bytes(wish.File)), parse(theme.Skin.Bytes(wish.Bold))
	if theme.Skin.PixelArt != nil {
		if f.pixelSize = wish.Size; own == nil {
			own, f.pixelSize = parse(pixelFont), pixelFontSize
		}
		regular, bold = own, own // any other font is blurred at this size, and is left to the shaper
	}
	f.regular = slices.Concat(theme.Fonts, []*sfnt.Font{own, regular})
	f.bold = slices.Concat(theme.BoldFonts, theme.Fonts, []*sfnt.Font{ownBold, own, bold})
	isNil := func(font *sfnt.Font) bool { return font == nil }
	f.regular, f.bold = slices.DeleteFunc(f.regular, isNil), slices.DeleteFunc(f.bold, isNil)
	f.forget()
	return f
}

func (f *fonts) forget() { f.glyphs, f.shaper.lines = map[glyphKey]glyph{}, map[lineKey]glyph{} }

// face returns the typeface that is nearest to a wish.
func (f *fonts) face(size int, bold bool) typeface {
	if f.pixelSize > 0 {
		return typeface{max(size/f.pixelSize, 1) * f.pixelSize, bold, true}
	}
	return typeface{size: size, bold: bold}
}

func (f *fonts) inWeight(bold bool) []*sfnt.Font {
	if bold {
		return f.bold
	}
	return f.regular
}

// find returns the first font that has the character, or else the last, which draws a box for it.
func (f *fonts) find(char rune, among []*sfnt.Font) (*sfnt.Font, bool) {
	for _, candidate := range among {
		if index, err := candidate.GlyphIndex(&f.buffer, char); err == nil && index != 0 {
			return candidate, true
		}
	}
	return among[len(among)-1], false
}

func (f *fonts) has(char rune) bool {
	_, found := f.find(char, f.bold)
	return found
}

func (f *fonts) glyph(char rune, t typeface) glyph {
	g, ok := f.glyphs[glyphKey{char, t}]
	if ok {
		return g
	}
	source, found := f.find(char, f.inWeight(t.bold))
	g.mask = &image.Alpha{}
	if face, err := opentype.NewFace(source, &opentype.FaceOptions{Size: float64(max(t.size, 1)), DPI: 72, Hinting: font.HintingFull}); err == nil {
		if area, mask, corner, advance, _ := face.Glyph(fixed.Point26_6{}, char); mask != nil {
			g = glyph{mask: image.NewAlpha(area), advance: advance.Round()}
			draw.Draw(g.mask, area, mask, corner, draw.Src)
		}
	}
	g.shaped = !found || dependsOnNeighbours(char)
	f.glyphs[glyphKey{char, t}] = g
	return g
}
