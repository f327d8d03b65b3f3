package pixelui

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"
	"unicode"

	"github.com/intermezzo/intermezzo/challenge"
)

type alignment int

const (
	left alignment = iota
	centre
	right
)

// A style is how a text is written.
type style struct {
	typeface
	colour color.NRGBA
	align  alignment
}

func (s style) in(colour color.NRGBA) style {
	s.colour = colour
	return s
}

func (s style) aligned(align alignment) style {
	s.align = align
	return s
}

// figurine returns the piece for a chess symbol, which is drawn as on the board whatever the font.
func figurine(char rune) (challenge.Piece, bool) {
	if char < '♔' || char > '♟' {
		return challenge.Piece{}, false
	}
	n := char - '♔'
	return challenge.Piece{
		Name: [...]string{"king", "queen", "rook", "bishop", "knight", "pawn"}[n%6], Side: [...]challenge.Side{challenge.White, challenge.Black}[n/6],
	}, true
}

func (s *screen) advance(char rune, t typeface) int {
	if _, isPiece := figurine(char); isPiece {
		return t.lineHeight()
	}
	return s.fonts.glyph(char, t).advance
}

func (s *screen) width(chars []rune, t typeface) (width int) {
	for _, char := range chars {
		width += s.advance(char, t)
	}
	return width
}

func (s *screen) textWidth(text string, t typeface) int { return s.width([]rune(text), t) }

// canBreakBefore allows a break at a space, and between Chinese characters but not before their punctuation.
func canBreakBefore(before, char rune) bool {
	return before == ' ' || unicode.Is(unicode.Han, char) || before >= 0x2e80 && !unicode.IsPunct(char)
}

// wrap breaks a text into at most so many lines. If it needs more, the last ends in an ellipsis.
func (s *screen) wrap(text string, t typeface, width, most int) (lines [][]rune) {
	rest := slices.DeleteFunc([]rune(strings.TrimSpace(challenge.Printable(text))), func(char rune) bool { return unicode.Is(unicode.Variation_Selector, char) })
	for len(rest) > 0 && len(lines) < most {
		fits, used, lastBreak := 0, 0, 0
		for ; fits < len(rest); fits++ {
			if fits > 0 && (rest[fits] == ' ' || canBreakBefore(rest[fits-1], rest[fits])) {
				lastBreak = fits
			}
			if used += s.advance(rest[fits], t); used > width {
				break
			}
		}
		switch {
		case fits < len(rest) && len(lines) == most-1, fits == 0:
			return append(lines, s.shortened(rest[:fits], t, width))
		case fits < len(rest) && lastBreak > 0:
			fits = lastBreak
		}
		lines = append(lines, []rune(strings.TrimRight(string(rest[:fits]), " ")))
		for rest = rest[fits:]; len(rest) > 0 && rest[0] == ' '; {
			rest = rest[1:]
		}
	}
	return lines
}

func (s *screen) shortened(chars []rune, t typeface, width int) []rune {
	for n := len(chars); n >= 0; n-- {
		if line := slices.Concat(chars[:n], []rune{'…'}); s.width(line, t) <= width {
			return line
		}
	}
	return nil
}

// paragraph writes a text at the top of an area, in at most so many lines, and takes their room from it.
func (s *screen) paragraph(area *image.Rectangle, text string, look style, most int) {
	for _, line := range s.wrap(text, look.typeface, area.Dx(), min(most, area.Dy()/look.lineHeight())) {
		s.writeLine(takeTop(area, look.lineHeight()), line, look)
	}
}

// label writes a text in the middle of an area's height, in as many lines as fit. If the text
// would be cut, it first tries smaller sizes.
func (s *screen) label(area image.Rectangle, text string, look style) {
	const smallest = 9
	lines := func() [][]rune { return s.wrap(text, look.typeface, area.Dx(), area.Dy()/look.lineHeight()) }
	for limit := max(look.size*3/4, smallest); look.size > limit && !s.fits(text, look.typeface, area); {
		look.size--
	}
	written := lines()
	takeTop(&area, (area.Dy()-len(written)*look.lineHeight())/2)
	for _, line := range written {
		s.writeLine(takeTop(&area, look.lineHeight()), line, look)
	}
}

// fits reports whether a text goes into an area with no word broken or left out.
func (s *screen) fits(text string, t typeface, area image.Rectangle) bool {
	tooWide := func(word string) bool { return s.textWidth(word, t) > area.Dx() && []rune(word)[0] < 0x2e80 }
	most := area.Dy() / t.lineHeight()
	return len(s.wrap(text, t, area.Dx(), most+1)) <= most && !slices.ContainsFunc(strings.Fields(text), tooWide)
}

func (s *screen) writeLine(area image.Rectangle, line []rune, look style) {
	width := s.width(line, look.typeface)
	x := area.Min.X + (area.Dx()-width)*int(look.align)/2
	s.layout.texts = append(s.layout.texts, image.Rect(x, area.Min.Y, x+width, area.Max.Y))
	ink, baseline := image.NewUniform(look.colour), area.Min.Y+look.size
	for _, char := range line {
		if piece, isPiece := figurine(char); isPiece {
			square := image.Rect(x, area.Min.Y, x+look.lineHeight(), area.Min.Y+look.lineHeight())
			s.rounded(square, look.size/5, s.theme.LightSquare) // a black piece would be lost on a dark card
			s.piece(square, piece)
		} else {
			mask := s.fonts.glyph(char, look.typeface).mask
			draw.DrawMask(s.image, mask.Rect.Add(image.Pt(x, baseline)), ink, image.Point{}, mask, mask.Rect.Min, draw.Over)
		}
		x += s.advance(char, look.typeface)
	}
}
