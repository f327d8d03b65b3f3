package teaui

import (
	"image"
	"image/color"
	"strings"
)

// A sprite is a picture for a large square, in pixels that are half a cell high.
type sprite [8]string

// spriteSquare is the size of a square that holds a sprite, in cells.
var spriteSquare = image.Pt(9, 4)

// sprites enlarge the figurines, since a terminal has only one size of character.
var sprites = map[string]sprite{
	"♚": {
		"    #    ",
		"   ###   ",
		"    #    ",
		" ### ### ",
		" ####### ",
		"  #####  ",
		"  #####  ",
	},
	"♛": {
		"         ",
		" # # # # ",
		" # # # # ",
		"  #####  ",
		"   ###   ",
		"   ###   ",
		" ####### ",
	},
	"♜": {
		"         ",
		"  # # #  ",
		"  #####  ",
		"   ###   ",
		"   ###   ",
		"  #####  ",
		"  #####  ",
	},
	"♝": {
		"    #    ",
		"   ###   ",
		"  ### #  ",
		"  ## ##  ",
		"   ###   ",
		"    #    ",
		" ####### ",
	},
	"♞": {
		"     #   ",
		"   ####  ",
		"  # #### ",
		" ####### ",
		" ##  ### ",
		"    #### ",
		"  ###### ",
	},
	"●": {2: "   ###   ", 3: "  #####  ", 4: "  #####  ", 5: "   ###   "},
	"♟": {
		"         ",
		"         ",
		"   ###   ",
		"   ###   ",
		"    #    ",
		"   ###   ",
		"  #####  ",
	},
}

// signSprites enlarge what [squareSign] returns.
var signSprites = map[string]sprite{
	"#": {"", "#### ####", "#### ####", "", "# ##### #", "# ##### #", "", "#### ####"},
	"+": {"", "   ####  ", "   ##### ", "   ####  ", "   #     ", "   #     ", "  ###    "},
	"x": {2: "   # #   ", 3: "    #    ", 4: "   # #   "},
}

var (
	targetSprite = sprite{3: "   ###   ", 4: "   ###   "}
	cursorSprite = sprite{0: "##     ##", 1: "#       #", 6: "#       #", 7: "##     ##"}
)

func spriteFor(symbol string) (sprite, bool) {
	solid, _ := figurine(symbol)
	picture, ok := sprites[strings.TrimSuffix(solid, textStyle)]
	return picture, ok
}

// A layer is a sprite in one colour.
type layer struct {
	sprite     sprite
	foreground color.Color
}

// paint fills a square of spriteSquare's size with the layers, the last on top.
func (c *canvas) paint(at image.Point, background color.Color, layers []layer) {
	pixel := func(x, y int) color.Color {
		colour := background
		for _, l := range layers {
			if row := l.sprite[y]; x < len(row) && row[x] == '#' {
				colour = l.foreground
			}
		}
		return colour
	}
	for y := range spriteSquare.Y {
		for x := range spriteSquare.X {
			c.set(at.X+x, at.Y+y, halves(pixel(x, 2*y), pixel(x, 2*y+1)), 1)
		}
	}
}

// halves is a cell with one colour above another. One of them may be nil, the terminal's own.
func halves(upper, lower color.Color) glyph {
	switch lower {
	case upper:
		return glyph{" ", style{foreground: upper, background: upper}}
	case nil: // an upper half block leaves a hairline in many fonts
		return glyph{"▄", style{foreground: upper, reverse: true}}
	}
	return glyph{"▄", style{foreground: lower, background: upper}}
}
