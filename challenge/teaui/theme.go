package teaui

import (
	"cmp"
	"image/color"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"github.com/intermezzo/intermezzo/challenge"
)

// shades are the colours of a light and of a dark square.
type shades struct{ light, dark color.Color }

func (s shades) of(cell challenge.Cell) color.Color {
	if cell.Dark {
		return s.dark
	}
	return s.light
}

// A theme reads on light and dark terminals alike: its text is in middle tones, or brings its own paper.
type theme struct {
	squares, cursor shades
	marks           map[challenge.Mark]shades
	// Where squares are middle tones, ink tells the sides apart. Elsewhere white is nil, and the
	// board is a printed diagram: black ink, with hollow pieces for White.
	white, black, neutral color.Color
	cursorInk, targetInk  color.Color
	// reversed keeps a board without colours dark on light, or hollow pieces would be the dark ones.
	reversed bool

	quiet   style
	accents map[challenge.Accent]color.Color
	tones   map[challenge.Tone]color.Color
	// onColour is the ink on an accent or a tone.
	onColour color.Color
}

func rgb(hex uint32) color.Color {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

func indexed(index ansi.IndexedColor) color.Color { return index }

var trueColourTheme = theme{
	squares: shades{rgb(0xbfa27a), rgb(0x94714c)},
	cursor:  shades{rgb(0x5fa3dc), rgb(0x4c8fcb)},
	marks: map[challenge.Mark]shades{
		challenge.Selected:  {rgb(0x3d9a58), rgb(0x348c4e)},
		challenge.Target:    {rgb(0x8db380), rgb(0x6b9460)},
		challenge.Check:     {rgb(0xe5493d), rgb(0xd83c31)},
		challenge.Suggested: {rgb(0xb286d6), rgb(0x9a6bc2)},
		challenge.LastMove:  {rgb(0xc2ad3a), rgb(0xa8932a)},
	},
	white: rgb(0xffffff), black: rgb(0x000000), neutral: rgb(0x10206b),
	cursorInk: rgb(0x06224f), targetInk: rgb(0x14501f),
	quiet:    style{ink: rgb(0x808080)},
	accents:  map[challenge.Accent]color.Color{challenge.Cool: rgb(0x1f8aad), challenge.Fresh: rgb(0x35903f), challenge.Warm: rgb(0xbd6f14)},
	tones:    map[challenge.Tone]color.Color{challenge.Good: rgb(0x2b8a3e), challenge.Bad: rgb(0xd63c35), challenge.Urgent: rgb(0xc25e00)},
	onColour: rgb(0xffffff),
}

// Rounding the true colours would make some of them the same.
var indexedTheme = theme{
	squares: shades{indexed(137), indexed(94)},
	cursor:  shades{indexed(74), indexed(68)},
	marks: map[challenge.Mark]shades{
		challenge.Selected:  {indexed(28), indexed(28)},
		challenge.Target:    {indexed(108), indexed(65)},
		challenge.Check:     {indexed(196), indexed(160)},
		challenge.Suggested: {indexed(140), indexed(97)},
		challenge.LastMove:  {indexed(142), indexed(100)},
	},
	white: indexed(231), black: indexed(16), neutral: indexed(17),
	cursorInk: indexed(17), targetInk: indexed(22),
	quiet:    style{ink: indexed(244)},
	accents:  map[challenge.Accent]color.Color{challenge.Cool: indexed(31), challenge.Fresh: indexed(28), challenge.Warm: indexed(130)},
	tones:    map[challenge.Tone]color.Color{challenge.Good: indexed(28), challenge.Bad: indexed(160), challenge.Urgent: indexed(166)},
	onColour: indexed(231),
}

var basicTheme = theme{
	squares: shades{ansi.White, ansi.Cyan},
	cursor:  shades{ansi.BrightBlue, ansi.BrightBlue},
	marks: map[challenge.Mark]shades{
		challenge.Selected:  {ansi.Green, ansi.Green},
		challenge.Target:    {ansi.BrightGreen, ansi.BrightGreen},
		challenge.Check:     {ansi.BrightRed, ansi.BrightRed},
		challenge.Suggested: {ansi.BrightMagenta, ansi.BrightMagenta},
		challenge.LastMove:  {ansi.BrightYellow, ansi.Yellow},
	},
	black: ansi.Black, neutral: ansi.Black, cursorInk: ansi.Black, targetInk: ansi.Black,
	accents:  map[challenge.Accent]color.Color{challenge.Cool: ansi.Cyan, challenge.Fresh: ansi.Green, challenge.Warm: ansi.Yellow},
	tones:    map[challenge.Tone]color.Color{challenge.Good: ansi.Green, challenge.Bad: ansi.BrightRed, challenge.Urgent: ansi.Yellow},
	onColour: ansi.Black,
}

func themeFor(profile colorprofile.Profile, darkTerminal bool) theme {
	switch profile {
	case colorprofile.TrueColor:
		return trueColourTheme
	case colorprofile.ANSI256:
		return indexedTheme
	case colorprofile.ANSI:
		return basicTheme
	}
	return theme{reversed: darkTerminal}
}

func (t theme) coloured() bool { return t.black != nil }

// inked reports whether ink tells the sides apart.
func (t theme) inked() bool { return t.white != nil }

func (t theme) accent(accent challenge.Accent) color.Color {
	return cmp.Or(t.accents[accent], t.accents[challenge.Cool])
}

// strong is text in a colour. The sixteen are left out: none reads on every background.
func (t theme) strong(ink color.Color) style {
	if !t.inked() {
		return bold
	}
	return style{ink: ink, bold: true}
}

// badge is text on a colour. Bold black is grey in many terminals.
func (t theme) badge(paper color.Color) style {
	if paper == nil {
		return style{bold: true, reverse: true}
	}
	return style{ink: t.onColour, paper: paper, bold: t.inked()}
}

// piece returns a symbol as it is drawn on a square of the given style.
func (t theme) piece(symbol string, side challenge.Side, square style) span {
	solid, shape := figurine(symbol)
	switch {
	case t.inked():
		square.ink = t.ink(side)
		square.bold = shape == "" // a bold figurine is a blot
		symbol = solid
	case t.coloured() && side == challenge.Black && shape == "":
		square.ink, square.paper = ansi.BrightWhite, ansi.Black
	case !t.coloured():
		square.bold = side == challenge.White && shape == ""
	}
	return span{text: symbol, style: square}
}

func (t theme) ink(side challenge.Side) color.Color {
	switch side {
	case challenge.White:
		return t.white
	case challenge.Black:
		return t.black
	}
	return t.neutral
}

func (t theme) square(paper color.Color) style {
	return style{ink: t.black, paper: paper, reverse: t.reversed}
}
