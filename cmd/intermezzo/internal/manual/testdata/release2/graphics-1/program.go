package mygame

import (
	"image"
	"time"

	"github.com/intermezzo/intermezzo/challenge/pixelui"
	"github.com/intermezzo/intermezzo/idle"
)

type Board struct {
	host    *idle.Host
	ui      *pixelui.UI // pixelui.New(host, pixelui.Dark())
	picture *image.RGBA // of any size
}

// Pointer reports whether the gesture was the board's, and not your game's.
func (b *Board) Pointer(gesture pixelui.Gesture, x, y int) bool { return b.ui.Point(gesture, x, y) }

func (b *Board) Frame(elapsed time.Duration, play func(pixelui.Cue), upload func(*image.RGBA, image.Rectangle)) error {
	for _, cue := range b.ui.Update(elapsed, b.host.Advance(elapsed)) {
		play(cue)
	}
	if changed := b.ui.Draw(b.picture); !changed.Empty() {
		upload(b.picture, changed)
	}
	return b.host.Flush()
}
