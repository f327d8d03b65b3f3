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
	updated time.Time
	wheel   float64 // how far it has turned, short of a whole notch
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
	_, turn := ebiten.Wheel()
	for c.wheel += turn; c.wheel >= 1; c.wheel-- {
		c.ui.Point(pixelui.ScrollUp, x, y)
	}
	for ; c.wheel <= -1; c.wheel++ {
		c.ui.Point(pixelui.ScrollDown, x, y)
	}
	tick := c.tick()
	return c.ui.Update(tick, c.Advance(tick))
}

// tick returns the time since the last update. Under [ebiten.SyncWithFPS] it has to be measured, and a long gap means
// that the game was paused.
func (c *challenges) tick() time.Duration {
	last := c.updated
	c.updated = time.Now()
	if tps := ebiten.TPS(); tps > 0 {
		return time.Second / time.Duration(tps)
	}
	if last.IsZero() {
		return 0
	}
	return min(c.updated.Sub(last), time.Second)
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
