package pixelui

import (
	"image"
	"image/color"
	"image/draw"
	"strings"
	"unicode"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/internal/linebreak"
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

// wrap breaks a text into at most so many lines. If it needs more, the last ends in an ellipsis.
func (s *screen) wrap(text string, t typeface, width, most int) (lines [][]rune) {
	measure := func(text string) int { return s.textWidth(text, t) }
	for rest := drawable(text); rest != "" && len(lines) < most; {
		if measure(rest) <= width {
			return append(lines, []rune(rest))
		}
		line, after := linebreak.Cut(rest, width, measure)
		if len(lines) == most-1 || measure(line) > width {
			return append(lines, s.shortened([]rune(rest), t, width))
		}
		lines, rest = append(lines, []rune(line)), after
	}
	return lines
}

// drawable leaves out what no font has a picture for.
func drawable(text string) string {
	return strings.Map(func(char rune) rune {
		if unicode.Is(unicode.Variation_Selector, char) {
			return -1
		}
		return char
	}, strings.TrimSpace(challenge.Printable(text)))
}

// shortened returns as many characters as fit before an ellipsis, or nothing if even that is too wide.
func (s *screen) shortened(chars []rune, t typeface, width int) []rune {
	if width -= s.advance('…', t); width < 0 {
		return nil
	}
	fits := 0
	for ; fits < len(chars); fits++ {
		if width -= s.advance(chars[fits], t); width < 0 {
			break
		}
	}
	return append(chars[:fits], '…')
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
	if s.textWidth(text, t) > area.Dx() {
		for word := range linebreak.Words(text) {
			if s.textWidth(strings.TrimSpace(word), t) > area.Dx() {
				return false
			}
		}
	}
	most := area.Dy() / t.lineHeight()
	return len(s.wrap(text, t, area.Dx(), most+1)) <= most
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
