package mygame

import (
	"image"

	"github.com/intermezzo/intermezzo/challenge/pixelui"
	"github.com/intermezzo/intermezzo/idle"
)

// NewBoard lets the driver fill what the page leaves unexported.
func NewBoard(host *idle.Host, ui *pixelui.UI, picture *image.RGBA) *Board {
	return &Board{host, ui, picture}
}
