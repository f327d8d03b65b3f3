package pixelui

import (
	"image"
	"image/color"

	"golang.org/x/image/font/sfnt"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/skin"
)

// A Theme is the look of a [UI]. Start from [Light], [Dark] or [Skinned] and change what you like.
type Theme struct {
	// Background fills the whole picture. Set it to the zero value to let your own game show through.
	Background color.NRGBA
	// Card lies behind all text, and Raised is a button or a row on it.
	Card, Raised color.NRGBA
	Text, Muted  color.NRGBA
	// Accent is the main button and the chosen row, and OnAccent the text on them.
	Accent, OnAccent color.NRGBA
	Good, Bad        color.NRGBA
	// Speech is what a character says. The zero value means Accent.
	Speech color.NRGBA

	LightSquare, DarkSquare color.NRGBA
	// Marks are laid over the squares that carry them.
	Marks  map[challenge.Mark]color.NRGBA
	Cursor color.NRGBA
	// The pieces' own colours, and that of their outline.
	WhitePiece, BlackPiece, PieceEdge color.NRGBA
	Coin                              color.NRGBA

	// Fonts are tried in order for each character, then the skin's, the Go font and the
	// system's. BoldFonts come before those in bold text.
	Fonts, BoldFonts []*sfnt.Font
	// Sprite, if set, returns the picture of a piece, or nil for the usual one. It is scaled to the square.
	Sprite func(challenge.Piece) image.Image
	// Portraits holds the characters' pictures by their keys. One that has none shows its initial.
	Portraits map[string]image.Image

	// Skin has the pictures, the font and the parts to hide. Fonts, Sprite and Portraits come before its own.
	Skin *skin.Skin
	// BoardAlone leaves out all but a game's board, for a host with its own dialogue and buttons.
	BoardAlone bool
	// ReducedMotion has pieces jump to their squares, and leaves out every effect.
	ReducedMotion bool
}

// Skinned returns the theme of a skin.
func Skinned(s *skin.Skin) Theme {
	t := Dark()
	if s.Base == skin.Light {
		t = Light()
	}
	t.Skin = s
	fields := t.colours()
	for name, written := range s.Colors {
		if colour, _ := written.NRGBA(); fields[name] != nil {
			*fields[name] = colour
		} else {
			t.Marks[challenge.Mark(name)] = colour
		}
	}
	return t
}

// colours has all but the marks', by their names in a skin.
func (t *Theme) colours() map[skin.ColorName]*color.NRGBA {
	return map[skin.ColorName]*color.NRGBA{
		"background": &t.Background, "panel": &t.Card, "button": &t.Raised, "text": &t.Text, "muted": &t.Muted, "accent": &t.Accent,
		"on-accent": &t.OnAccent, "good": &t.Good, "bad": &t.Bad, "speech": &t.Speech, "light": &t.LightSquare, "dark": &t.DarkSquare,
		"cursor": &t.Cursor, "white-piece": &t.WhitePiece, "black-piece": &t.BlackPiece, "piece-edge": &t.PieceEdge, "coin": &t.Coin,
	}
}

func rgba(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 24), G: uint8(hex >> 16), B: uint8(hex >> 8), A: uint8(hex)}
}

// Light returns a theme of dark text on paper.
func Light() Theme {
	return Theme{
		Background: rgba(0xefe8d8ff), Card: rgba(0xfffdf8ff), Raised: rgba(0xeee7d7ff), Text: rgba(0x26231eff), Muted: rgba(0x655e52ff),
		Accent: rgba(0x1f6356ff), OnAccent: rgba(0xffffffff), Good: rgba(0x1c6b37ff), Bad: rgba(0xac2a22ff),
		LightSquare: rgba(0xefe6cfff), DarkSquare: rgba(0x7fa08cff), Cursor: rgba(0x8a1f7aff),
		Marks: map[challenge.Mark]color.NRGBA{
			challenge.LastMove: rgba(0xf7d4588c), challenge.Selected: rgba(0xffd84dff), challenge.Target: rgba(0x14382f90),
			challenge.Suggested: rgba(0x1d5fd6ff), challenge.Check: rgba(0xe5322ae0), challenge.Premove: rgba(0x3f6fc48c),
			challenge.Wall: rgba(0x6b6560ff), challenge.Goal: rgba(0xd9730dff), challenge.Danger: rgba(0xc92a22c0),
		},
		WhitePiece: rgba(0xfffcf3ff), BlackPiece: rgba(0x38352fff), PieceEdge: rgba(0x1c1a17ff), Coin: rgba(0xf5c02eff),
	}
}

// Dark returns a theme of light text on slate.
func Dark() Theme {
	t := Light()
	t.Background, t.Card, t.Raised, t.Text, t.Muted = rgba(0x141a19ff), rgba(0x1e2625ff), rgba(0x303c39ff), rgba(0xedeae0ff), rgba(0xa7b0a8ff)
	t.Accent, t.OnAccent, t.Good, t.Bad = rgba(0x82cdb5ff), rgba(0x0e211cff), rgba(0x8bdc9fff), rgba(0xff9a8fff)
	t.LightSquare, t.DarkSquare = rgba(0xd3cdb7ff), rgba(0x678a78ff)
	return t
}

func (t *Theme) tone(tone challenge.Tone) color.NRGBA {
	switch tone {
	case challenge.Good:
		return t.Good
	case challenge.Bad, challenge.Urgent:
		return t.Bad
	}
	return t.Text
}
