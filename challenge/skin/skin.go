// Package skin reads and checks a skin: a folder or a zip with skin.json, pictures, fonts and sounds, which makes the
// games look and sound like the one around them. docs/skins.md describes the format.
//
//	tavern, err := skin.Open("tavern.zip")
//	ui := pixelui.New(host, pixelui.Skinned(tavern))
package skin

//go:generate go run ./internal/studio

import (
	"embed"
	"image"
	"image/color"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
)

// A Skin has been checked, and holds all its files in memory. It is safe to share as long as nobody changes it.
// The zero value is the default skin.
type Skin struct {
	Manifest

	files    map[File][]byte
	pictures map[File]*image.RGBA
}

// Bytes returns a file that the manifest names, or nil.
func (s *Skin) Bytes(file File) []byte { return s.files[file] }

// Picture returns a picture that the manifest names, or nil.
func (s *Skin) Picture(file File) *image.RGBA { return s.pictures[file] }

// Sprite returns the cell of a sheet that has the name, or nil.
func (s *Skin) Sprite(sheet Sheet, name string) *image.RGBA {
	picture := s.pictures[sheet.File]
	for row, names := range sheet.Names {
		if column := slices.Index(names, name); column >= 0 && name != "" && picture != nil {
			size := s.CellSize(sheet)
			return crop(picture, image.Rectangle{Max: size}.Add(image.Pt(column*size.X, row*size.Y)))
		}
	}
	return nil
}

func crop(picture *image.RGBA, area image.Rectangle) *image.RGBA {
	return &image.RGBA{Pix: picture.Pix[picture.PixOffset(area.Min.X, area.Min.Y):], Stride: picture.Stride, Rect: area}
}

// CellSize returns the size of a sheet's sprites, which is zero if the skin has no such sheet.
func (s *Skin) CellSize(sheet Sheet) image.Point {
	picture, grid := s.pictures[sheet.File], sheet.grid()
	if picture == nil || grid.X == 0 {
		return image.Point{}
	}
	return image.Pt(picture.Rect.Dx()/grid.X, picture.Rect.Dy()/grid.Y)
}

// Piece returns the sprite of a piece, or nil.
func (s *Skin) Piece(piece challenge.Piece) *image.RGBA {
	if sprite := s.Sprite(s.Pieces, string(piece.Side)+"-"+piece.Name); sprite != nil {
		return sprite
	}
	return s.Sprite(s.Pieces, piece.Name)
}

// Portrait returns a character in the mood for an occasion, or else in its first. It is nil if the skin lacks the key.
func (s *Skin) Portrait(key string, occasion challenge.Occasion) *image.RGBA {
	sheet := s.Portraits[key]
	for _, mood := range slices.Concat([]string{string(occasion), s.Moods[occasion]}, slices.Concat(sheet.Names...)) {
		if sprite := s.Sprite(sheet, mood); sprite != nil {
			return sprite
		}
	}
	return nil
}

// Palette returns the colours that the skin sets, by name. It is what a terminal takes of a skin.
func (s *Skin) Palette() map[string]color.NRGBA {
	palette := map[string]color.NRGBA{}
	for name, colour := range s.Colors {
		palette[string(name)], _ = colour.NRGBA()
	}
	return palette
}

// Shows reports whether a part of the screen is drawn.
func (s *Skin) Shows(part Part) bool { return !slices.Contains(s.Hide, part) }

//go:embed sounds
var defaultSounds embed.FS

// Sound returns a cue's sound as a WAV file: the skin's own, or else the default one. It is nil for a cue that the
// skin silences, or that has no sound.
func (s *Skin) Sound(cue challenge.Cue) []byte {
	if file, ok := s.Sounds[cue]; ok {
		return s.files[file]
	}
	sound, _ := defaultSounds.ReadFile("sounds/" + string(cue) + ".wav") // a game's own cue has none
	return sound
}
