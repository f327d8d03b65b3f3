package skin

import (
	"encoding/hex"
	"image"
	"image/color"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
)

// ManifestFile is the name of the file that makes a folder a skin.
const ManifestFile = "skin.json"

// A Manifest is what skin.json says. Whatever it leaves out is the default.
type Manifest struct {
	// Base is the look that the skin starts from: "dark", which is the default, or "light".
	Base Base `json:"base,omitempty"`
	// PixelArt, if set, has everything enlarged by a whole number and never smoothed.
	PixelArt *PixelArt           `json:"pixelArt,omitempty"`
	Colors   map[ColorName]Color `json:"colors,omitempty"`
	// Backdrop covers the screen from its middle. TallBackdrop takes its place, from the top, on one that is higher than wide.
	Backdrop     File `json:"backdrop,omitempty"`
	TallBackdrop File `json:"tallBackdrop,omitempty"`
	// Squares has sprites named "light", "dark" and "cursor", or as a [challenge.Mark].
	Squares Sheet `json:"squares,omitzero"`
	// Boards take the place of the light and dark squares, by columns and rows: "8x8".
	Boards map[string]File `json:"boards,omitempty"`
	// Pieces has sprites named by side and piece, as "white-king", or by the piece alone, as "coin".
	Pieces Sheet               `json:"pieces,omitzero"`
	Frames map[FrameName]Frame `json:"frames,omitempty"`
	Font   Font                `json:"font,omitzero"`
	// Portraits has a sheet of moods for each of the tiers' portrait keys.
	Portraits map[string]Sheet `json:"portraits,omitempty"`
	// Moods names the sprite for an occasion, where a portrait has none of the occasion's own name.
	Moods map[challenge.Occasion]string `json:"moods,omitempty"`
	// Sounds are WAV files. An empty name silences the cue.
	Sounds map[challenge.Cue]File `json:"sounds,omitempty"`
	Hide   []Part                 `json:"hide,omitempty"`
}

// A File is a path within a skin, with forward slashes.
type File string

// A Base is one of the looks that need no skin.
type Base string

// The bases.
const (
	Dark  Base = "dark"
	Light Base = "light"
)

// PixelArt is the smallest screen that the art was drawn for, in its own pixels.
type PixelArt struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

// Scale returns the largest whole number by which that screen, lying or standing, can be enlarged within a size.
func (p PixelArt) Scale(size image.Point) int {
	return max(min(max(size.X, size.Y)/max(p.Width, p.Height, 1), min(size.X, size.Y)/max(min(p.Width, p.Height), 1)), 1)
}

// A Sheet is a picture that is cut into equal cells.
type Sheet struct {
	File File `json:"file"`
	// Names has a list for each row. An empty name skips a cell.
	Names [][]string `json:"names"`
}

func (s Sheet) grid() image.Point {
	grid := image.Pt(0, len(s.Names))
	for _, row := range s.Names {
		grid.X = max(grid.X, len(row))
	}
	return grid
}

// A Frame is a nine-slice picture: its corners keep their shape, and the rest fills any size.
type Frame struct {
	File File `json:"file"`
	// Slice is the width of its border, in the picture's pixels.
	Slice int `json:"slice"`
}

// FrameEm is the size of text, in pixels, beside which a frame that is no pixel art is drawn at its own size.
const FrameEm = 32

// A FrameName says what a [Frame] is for.
type FrameName string

// The frames.
const (
	PanelFrame   FrameName = "panel"
	ButtonFrame  FrameName = "button"
	PrimaryFrame FrameName = "primary" // the main button and the chosen row
	SpeechFrame  FrameName = "speech"
	BoardFrame   FrameName = "board" // its border lies around the squares
)

var frameNames = []FrameName{PanelFrame, ButtonFrame, PrimaryFrame, SpeechFrame, BoardFrame}

// A Font is a TTF or OTF file, and another for bold text.
type Font struct {
	File File `json:"file"`
	Bold File `json:"bold,omitempty"`
	// Size is for pixel art: the one size at which the font is sharp, which is also the height of a line.
	Size int `json:"size,omitempty"`
}

// A Part is something on the screen that a skin can hide.
type Part string

// The parts.
const (
	Rating      Part = "rating"
	Moves       Part = "moves"  // the move list, until the game is reviewed
	Panels      Part = "panels" // the other panels of a game with a board
	Title       Part = "title"  // the name of the game and its tier, during play
	Coordinates Part = "coordinates"
	Portraits   Part = "portraits"
	Prompts     Part = "prompts" // what a gamepad's buttons do
)

var parts = []Part{Rating, Moves, Panels, Title, Coordinates, Portraits, Prompts}

// A ColorName says what a colour is for. That of a mark is the [challenge.Mark] itself.
type ColorName string

// colorNames lists every colour that a skin can set.
func colorNames() []ColorName {
	return []ColorName{
		"background", "panel", "button", "text", "muted", "accent", "on-accent", "good", "bad", "speech",
		"light", "dark", "cursor", "white-piece", "black-piece", "piece-edge", "coin",
		"selected", "target", "premove", "hint", "last-move", "check", "wall", "goal", "danger",
	}
}

// A Color is written as in CSS: "#rgb", "#rrggbb" or "#rrggbbaa".
type Color string

// NRGBA returns the colour, and whether it is one.
func (c Color) NRGBA() (color.NRGBA, bool) {
	digits, ok := strings.CutPrefix(string(c), "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if len(digits) == 6 {
		digits += "ff"
	}
	channels, err := hex.DecodeString(digits)
	if !ok || err != nil || len(channels) != 4 {
		return color.NRGBA{}, false
	}
	return color.NRGBA{R: channels[0], G: channels[1], B: channels[2], A: channels[3]}, true
}
