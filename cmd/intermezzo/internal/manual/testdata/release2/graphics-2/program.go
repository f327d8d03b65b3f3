package mygame

import (
	"image"
	"image/color"

	"golang.org/x/image/font/sfnt"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/pixelui"
)

func Theme(fontFile []byte, pictures map[string]image.Image) (pixelui.Theme, error) {
	theme := pixelui.Dark()
	theme.Background = color.NRGBA{} // your game shows through
	theme.Portraits = pictures       // by the tiers' Portrait keys
	theme.Sprite = func(piece challenge.Piece) image.Image { return pictures[string(piece.Side)+"-"+piece.Name] }

	fonts, err := sfnt.ParseCollection(fontFile) // a .ttf, .otf or .ttc file
	if err != nil {
		return theme, err
	}
	font, err := fonts.Font(0)
	theme.Fonts = []*sfnt.Font{font}
	return theme, err
}
