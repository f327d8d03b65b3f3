package pixelui

import (
	"image"
	"image/color"
	"iter"
	"sort"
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

// runs yields the figurines of a text one by one, and the parts between them.
func runs(text string) iter.Seq2[string, challenge.Piece] {
	return func(yield func(string, challenge.Piece) bool) {
		start := 0
		for i, char := range text {
			if piece, isPiece := figurine(char); isPiece {
				if !yield(text[start:i], challenge.Piece{}) || !yield(string(char), piece) {
					return
				}
				start = i + len(string(char))
			}
		}
		yield(text[start:], challenge.Piece{})
	}
}

// runWidth also says whether the run is for the shaper.
func (s *screen) runWidth(run string, t typeface) (width int, shaped bool) {
	for _, char := range run {
		g := s.fonts.glyph(char, t)
		if g.shaped {
			return (s.fonts.line(run, t, s.layout.scale).advance + s.layout.scale - 1) / s.layout.scale, true
		}
		width += g.advance
	}
	return width, false
}

func (s *screen) textWidth(text string, t typeface) (width int) {
	for run, piece := range runs(text) {
		if piece != (challenge.Piece{}) {
			width += t.lineHeight()
		} else {
			more, _ := s.runWidth(run, t)
			width += more
		}
	}
	return width
}

// wrap breaks a text into at most so many lines. If it needs more, the last ends in an ellipsis.
func (s *screen) wrap(text string, t typeface, width, most int) (lines []string) {
	measure := func(text string) int { return s.textWidth(text, t) }
	for rest := drawable(text); rest != "" && len(lines) < most; {
		if measure(rest) <= width {
			return append(lines, rest)
		}
		line, after := linebreak.Cut(rest, width, measure)
		if len(lines) == most-1 || measure(line) > width {
			return append(lines, s.shortened(rest, t, width))
		}
		lines, rest = append(lines, line), after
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
func (s *screen) shortened(text string, t typeface, width int) string {
	chars := []rune(text)
	chars = chars[:min(len(chars), max(width, 0))]
	tooMany := sort.Search(len(chars)+1, func(n int) bool { return s.textWidth(string(chars[:n])+"…", t) > width })
	if tooMany == 0 {
		return ""
	}
	return string(chars[:tooMany-1]) + "…"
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
	lines := func() []string { return s.wrap(text, look.typeface, area.Dx(), area.Dy()/look.lineHeight()) }
	for limit := max(look.size*3/4, smallest); !look.tight && look.size > limit && !s.fits(text, look.typeface, area); {
		look.size--
	}
	if look.tight && !s.fits(text, look.typeface, area) {
		look.size = s.em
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

func (s *screen) writeLine(area image.Rectangle, line string, look style) {
	if s.measuring {
		return
	}
	width := s.textWidth(line, look.typeface)
	pen := image.Pt(area.Min.X+(area.Dx()-width)*int(look.align)/2, area.Min.Y+look.baseline())
	s.layout.texts = append(s.layout.texts, image.Rect(pen.X, area.Min.Y, pen.X+width, area.Max.Y))
	for run, piece := range runs(line) {
		if piece != (challenge.Piece{}) {
			s.figurine(image.Rect(pen.X, area.Min.Y, pen.X+look.lineHeight(), area.Min.Y+look.lineHeight()), []rune(run)[0], look.typeface)
			pen.X += look.lineHeight()
		} else if width, shaped := s.runWidth(run, look.typeface); shaped {
			s.fine = append(s.fine, fineText{pen, s.fonts.line(run, look.typeface, s.layout.scale).mask, look.colour})
			pen.X += width
		} else {
			for _, char := range run {
				g := s.fonts.glyph(char, look.typeface)
				stamp(s.image, pen, g.mask, look.colour)
				pen.X += g.advance
			}
		}
	}
}

// figurine has a square of its own, since a black piece would be lost on a dark card.
func (s *screen) figurine(square image.Rectangle, char rune, t typeface) {
	piece, _ := figurine(char)
	if g := s.fonts.glyph(char, t); t.tight && !g.shaped { // a sprite would not survive being so small
		ground, ink := s.theme.LightSquare, s.theme.BlackPiece
		if piece.Side == challenge.White {
			ground, ink = s.theme.DarkSquare, s.theme.WhitePiece
		}
		s.fill(image.Rectangle{Min: square.Min, Max: square.Max.Sub(image.Pt(1, 1))}, ground)
		stamp(s.image, square.Min.Add(image.Pt(1, t.baseline())), g.mask, ink)
		return
	}
	s.rounded(square, t.size/5, s.theme.LightSquare)
	s.piece(square, piece)
}

// withIcon leaves out an icon that would need a search of the system's fonts.
func (s *screen) withIcon(icon, text string) string {
	for _, char := range drawable(icon) {
		if _, isPiece := figurine(char); !isPiece && !s.fonts.has(char) {
			return text
		}
	}
	return icon + " " + text
}
