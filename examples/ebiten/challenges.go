package main

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/intermezzo/intermezzo/challenge/pixelui"
	"github.com/intermezzo/intermezzo/idle"
)

// challenges is all that an Ebitengine game needs to show a host. Copy this file as it is.
type challenges struct {
	*idle.Host
	ui      *pixelui.UI
	picture *image.RGBA
	texture *ebiten.Image
}

func (c *challenges) update() []pixelui.Cue {
	x, y := ebiten.CursorPosition()
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		c.ui.Point(pixelui.Down, x, y)
	}
	if inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft) { // after a quick click, in the same tick
		c.ui.Point(pixelui.Up, x, y)
	} else if ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) {
		c.ui.Point(pixelui.Move, x, y)
	}
	frame := time.Second / time.Duration(ebiten.TPS())
	return c.ui.Update(frame, c.Advance(frame))
}

func (c *challenges) draw(screen *ebiten.Image) {
	if c.picture == nil || c.picture.Rect != screen.Bounds() {
		c.picture, c.texture = image.NewRGBA(screen.Bounds()), ebiten.NewImageWithOptions(screen.Bounds(), nil)
	}
	if !c.ui.Draw(c.picture).Empty() {
		c.texture.WritePixels(c.picture.Pix)
	}
	screen.DrawImage(c.texture, nil)
}
