package pixelui

import (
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

// A typeface is a size in pixels and a weight.
type typeface struct {
	size int
	bold bool
}

func (t typeface) lineHeight() int { return (t.size*13 + 5) / 10 }

// A glyph's mask lies relative to its place on the baseline.
type glyph struct {
	mask    *image.Alpha
	advance int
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
}

func newFonts(theme Theme) *fonts {
	regular, bold := goFonts()
	f := &fonts{regular: slices.Concat(theme.Fonts, []*sfnt.Font{regular}), bold: slices.Concat(theme.BoldFonts, theme.Fonts, []*sfnt.Font{bold})}
	isNil := func(font *sfnt.Font) bool { return font == nil }
	f.regular, f.bold = slices.DeleteFunc(f.regular, isNil), slices.DeleteFunc(f.bold, isNil)
	f.forget()
	return f
}

func (f *fonts) forget() { f.glyphs = map[glyphKey]glyph{} }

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
	among := f.regular
	if t.bold {
		among = f.bold
	}
	source, _ := f.find(char, among)
	g.mask = &image.Alpha{}
	if face, err := opentype.NewFace(source, &opentype.FaceOptions{Size: float64(max(t.size, 1)), DPI: 72, Hinting: font.HintingFull}); err == nil {
		if area, mask, corner, advance, _ := face.Glyph(fixed.Point26_6{}, char); mask != nil {
			g = glyph{image.NewAlpha(area), advance.Round()}
			draw.Draw(g.mask, area, mask, corner, draw.Src)
		}
	}
	f.glyphs[glyphKey{char, t}] = g
	return g
}
