package teaui

import (
	"cmp"
	"image/color"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"github.com/intermezzo/intermezzo/challenge"
)

// squareColours are the colours of a light and of a dark square.
type squareColours struct{ light, dark color.Color }

func (s squareColours) of(cell challenge.Cell) color.Color {
	if cell.Dark {
		return s.dark
	}
	return s.light
}

// A theme is readable on both light and dark terminals. Its text either has a medium tone or sets
// its own background.
type theme struct {
	squares, cursor squareColours
	marks           map[challenge.Mark]squareColours
	// white, black and neutral are the colours of the pieces. If the palette has no medium tones
	// for the squares, white is nil. The board then looks like a printed diagram, with every piece
	// in black and White's pieces hollow.
	white, black, neutral      color.Color
	cursorColour, targetColour color.Color
	// reversed swaps foreground and background on a dark terminal without colours. Otherwise
	// White's hollow pieces would look like the dark ones.
	reversed bool

	dim     style
	accents map[challenge.Accent]color.Color
	tones   map[challenge.Tone]color.Color
	// badgeText is the colour of text on an accent or a tone.
	badgeText color.Color
}

func rgb(hex uint32) color.Color {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

func indexed(index ansi.IndexedColor) color.Color { return index }

var trueColourTheme = theme{
	squares: squareColours{rgb(0xbfa27a), rgb(0x94714c)},
	cursor:  squareColours{rgb(0x5fa3dc), rgb(0x4c8fcb)},
	marks: map[challenge.Mark]squareColours{
		challenge.Selected:  {rgb(0x3d9a58), rgb(0x348c4e)},
		challenge.Target:    {rgb(0x8db380), rgb(0x6b9460)},
		challenge.Check:     {rgb(0xe5493d), rgb(0xd83c31)},
		challenge.Premove:   {rgb(0x9fb0d0), rgb(0x7d90b8)},
		challenge.Suggested: {rgb(0xb286d6), rgb(0x9a6bc2)},
		challenge.LastMove:  {rgb(0xc2ad3a), rgb(0xa8932a)},
		challenge.Wall:      {rgb(0x6a6a70), rgb(0x6a6a70)},
		challenge.Goal:      {rgb(0x4fb8ae), rgb(0x3fa399)},
		challenge.Danger:    {rgb(0xd98a6a), rgb(0xc47050)},
	},
	white: rgb(0xffffff), black: rgb(0x000000), neutral: rgb(0x10206b),
	cursorColour: rgb(0x06224f), targetColour: rgb(0x14501f),
	dim:       style{foreground: rgb(0x808080)},
	accents:   map[challenge.Accent]color.Color{challenge.Cool: rgb(0x1f8aad), challenge.Fresh: rgb(0x35903f), challenge.Warm: rgb(0xbd6f14)},
	tones:     map[challenge.Tone]color.Color{challenge.Good: rgb(0x2b8a3e), challenge.Bad: rgb(0xd63c35), challenge.Urgent: rgb(0xc25e00)},
	badgeText: rgb(0xffffff),
}

// indexedTheme is for 256 colours. It is a theme of its own, because rounding the true colours
// would make some of them the same.
var indexedTheme = theme{
	squares: squareColours{indexed(137), indexed(94)},
	cursor:  squareColours{indexed(74), indexed(68)},
	marks: map[challenge.Mark]squareColours{
		challenge.Selected:  {indexed(28), indexed(28)},
		challenge.Target:    {indexed(108), indexed(65)},
		challenge.Check:     {indexed(196), indexed(160)},
		challenge.Premove:   {indexed(110), indexed(67)},
		challenge.Suggested: {indexed(140), indexed(97)},
		challenge.LastMove:  {indexed(142), indexed(100)},
		challenge.Wall:      {indexed(242), indexed(242)},
		challenge.Goal:      {indexed(73), indexed(37)},
		challenge.Danger:    {indexed(173), indexed(167)},
	},
	white: indexed(231), black: indexed(16), neutral: indexed(17),
	cursorColour: indexed(17), targetColour: indexed(22),
	dim:       style{foreground: indexed(244)},
	accents:   map[challenge.Accent]color.Color{challenge.Cool: indexed(31), challenge.Fresh: indexed(28), challenge.Warm: indexed(130)},
	tones:     map[challenge.Tone]color.Color{challenge.Good: indexed(28), challenge.Bad: indexed(160), challenge.Urgent: indexed(166)},
	badgeText: indexed(231),
}

var basicTheme = theme{
	squares: squareColours{ansi.White, ansi.Cyan},
	cursor:  squareColours{ansi.BrightBlue, ansi.BrightBlue},
	marks: map[challenge.Mark]squareColours{
		challenge.Selected:  {ansi.Green, ansi.Green},
		challenge.Target:    {ansi.BrightGreen, ansi.BrightGreen},
		challenge.Check:     {ansi.BrightRed, ansi.BrightRed},
		challenge.Premove:   {ansi.BrightBlue, ansi.BrightBlue},
		challenge.Suggested: {ansi.BrightMagenta, ansi.BrightMagenta},
		challenge.LastMove:  {ansi.BrightYellow, ansi.Yellow},
		challenge.Wall:      {ansi.BrightBlack, ansi.BrightBlack},
		challenge.Goal:      {ansi.BrightCyan, ansi.BrightCyan},
		challenge.Danger:    {ansi.Red, ansi.Red},
	},
	black: ansi.Black, neutral: ansi.Black, cursorColour: ansi.Black, targetColour: ansi.Black,
	accents:   map[challenge.Accent]color.Color{challenge.Cool: ansi.Cyan, challenge.Fresh: ansi.Green, challenge.Warm: ansi.Yellow},
	tones:     map[challenge.Tone]color.Color{challenge.Good: ansi.Green, challenge.Bad: ansi.BrightRed, challenge.Urgent: ansi.Yellow},
	badgeText: ansi.Black,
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

// coloursSides reports whether the two sides' pieces are drawn in different colours.
func (t theme) coloursSides() bool { return t.white != nil }

func (t theme) accent(accent challenge.Accent) color.Color {
	return cmp.Or(t.accents[accent], t.accents[challenge.Cool])
}

// strong returns the style for bold, coloured text. With only sixteen colours it is just bold,
// because none of them is readable on every background.
func (t theme) strong(foreground color.Color) style {
	if !t.coloursSides() {
		return bold
	}
	return style{foreground: foreground, bold: true}
}

// badge returns the style for text on a coloured background. Black text is never bold, because
// many terminals draw that grey.
func (t theme) badge(background color.Color) style {
	if background == nil {
		return style{bold: true, reverse: true}
	}
	return style{foreground: t.badgeText, background: background, bold: t.coloursSides()}
}

// piece returns a symbol as it is drawn on a square of the given style.
func (t theme) piece(symbol string, side challenge.Side, square style) span {
	solid, shape := figurine(symbol)
	switch {
	case t.coloursSides():
		square.foreground = t.foreground(side)
		square.bold = shape == "" // bold would blur a figurine
		symbol = solid
	case t.coloured() && side == challenge.Black && shape == "":
		square.foreground, square.background = ansi.BrightWhite, ansi.Black
	case !t.coloured():
		square.bold = side == challenge.White && shape == ""
	}
	return span{text: symbol, style: square}
}

func (t theme) foreground(side challenge.Side) color.Color {
	switch side {
	case challenge.White:
		return t.white
	case challenge.Black:
		return t.black
	}
	return t.neutral
}

func (t theme) square(background color.Color) style {
	return style{foreground: t.black, background: background, reverse: t.reversed}
}
