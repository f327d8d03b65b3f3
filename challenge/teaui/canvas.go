package teaui

import (
	"image"
	"image/color"
	"iter"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/intermezzo/intermezzo/challenge"
)

// A style is how text is drawn. A nil colour means the terminal's default.
type style struct {
	foreground, background   color.Color
	bold, underline, reverse bool
}

var bold = style{bold: true}

func (s style) sequence() string {
	sgr := ansi.Style{}.Reset()
	if s.bold {
		sgr = sgr.Bold()
	}
	if s.underline {
		sgr = sgr.Underline(true)
	}
	if s.reverse {
		sgr = sgr.Reverse(true)
	}
	if s.foreground != nil {
		sgr = sgr.ForegroundColor(s.foreground)
	}
	if s.background != nil {
		sgr = sgr.BackgroundColor(s.background)
	}
	return sgr.String()
}

// A span is text in one style. If it has an input, it can be clicked.
type span struct {
	text  string
	style style
	input challenge.Input
}

type line []span

func styled(text string, style style) line { return line{{text: text, style: style}} }

// clickable returns the line with the same input on all of it.
func (l line) clickable(input challenge.Input) line {
	for i := range l {
		l[i].input = input
	}
	return l
}

// A glyph is one cell of the screen. The cell after a wide character has no text.
type glyph struct {
	text  string
	style style
}

// A canvas is a rectangle of cells. It cleans all that is drawn on it, and clips it.
type canvas struct {
	charset
	size       image.Point
	glyphs     []glyph
	clickAreas []clickArea
}

func newCanvas(size image.Point, chars charset) *canvas {
	c := &canvas{charset: chars, size: size, glyphs: make([]glyph, size.X*size.Y)}
	c.fill(image.Rectangle{Max: size}, " ", style{})
	return c
}

func (c *canvas) fill(area image.Rectangle, text string, style style) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c.set(x, y, glyph{text, style}, 1)
		}
	}
}

func (c *canvas) set(x, y int, g glyph, width int) {
	if width == 0 || x < 0 || y < 0 || x+width > c.size.X || y >= c.size.Y {
		return
	}
	row := c.glyphs[y*c.size.X:][:c.size.X]
	// Blank out any wide character that the new glyph partly covers.
	for left := x; row[left].text == "" && left > 0; left-- {
		row[left].text = " "
		if row[left-1].text != "" {
			row[left-1].text = " "
		}
	}
	for right := x + width; right < len(row) && row[right].text == ""; right++ {
		row[right].text = " "
	}
	row[x] = g
	for i := 1; i < width; i++ {
		row[x+i] = glyph{style: g.style}
	}
}

func graphemes(text string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for text != "" {
			cluster, width := ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
			if !yield(cluster, width) {
				return
			}
			text = text[len(cluster):]
		}
	}
}

// print draws a line in at most width cells, and shows where it was cut.
func (c *canvas) print(x, y, width int, l line) {
	right := x + width
	for _, span := range l {
		if x >= right {
			return
		}
		start := x
		for cluster, width := range graphemes(ansi.Truncate(c.clean(span.text), right-x, c.ellipsis)) {
			c.set(x, y, glyph{cluster, span.style}, width)
			x += width
		}
		if span.input.Control != "" {
			c.clickAreas = append(c.clickAreas, clickArea{image.Rect(start, y, x, y+1), span.input})
		}
	}
}

// printAll draws as many lines as fit.
func (c *canvas) printAll(area image.Rectangle, lines []line) {
	for i, l := range lines[:min(len(lines), max(area.Dy(), 0))] {
		c.print(area.Min.X, area.Min.Y+i, area.Dx(), l)
	}
}

func (c *canvas) measure(l line) int {
	width := 0
	for _, span := range l {
		width += c.width(span.text)
	}
	return width
}

func (c *canvas) paragraph(text string, width int, style style) []line {
	if text == "" {
		return nil
	}
	var lines []line
	for _, part := range c.wrap(text, width) {
		lines = append(lines, styled(part, style))
	}
	return lines
}

func (c *canvas) centred(text string, width int) string {
	return c.pad(strings.Repeat(" ", max(width-c.width(text), 0)/2)+text, width)
}

// flow sets items side by side, starting a new line where one would not fit.
func (c *canvas) flow(items []line, gap string, width int) []line {
	var lines []line
	for _, item := range items {
		last := len(lines) - 1
		if last < 0 || c.measure(lines[last])+len(gap)+c.measure(item) > width {
			lines = append(lines, append(line{}, item...))
			continue
		}
		lines[last] = append(append(lines[last], span{text: gap}), item...)
	}
	return lines
}

func (c *canvas) String() string {
	var out strings.Builder
	for y := range c.size.Y {
		if y > 0 {
			out.WriteByte('\n')
		}
		var current style
		for _, g := range c.glyphs[y*c.size.X:][:c.size.X] {
			if g.style != current {
				current = g.style
				out.WriteString(current.sequence())
			}
			out.WriteString(g.text)
		}
		if current != (style{}) {
			out.WriteString(ansi.ResetStyle)
		}
	}
	return out.String()
}

// window returns at most height lines, among them the one at index keep.
func window(lines []line, keep, height int) []line {
	height = min(max(height, 0), len(lines))
	first := max(min(keep-height/2, len(lines)-height), 0)
	return lines[first : first+height : first+height]
}

func rect(x, y, width, height int) image.Rectangle {
	return image.Rect(x, y, x+max(width, 0), y+max(height, 0))
}
