package pixelui

import (
	"image"
	"testing"
)

func TestASquarePictureIsMostlyBoard(t *testing.T) {
	g := newTable(t, nil)
	for _, side := range []int{500, 800} {
		g.picture = image.NewRGBA(image.Rect(0, 0, side, side))
		g.frame(0)
		if width := g.CellBounds("h1").Max.X - g.CellBounds("a1").Min.X; width < side*64/100 {
			t.Errorf("the board is %d pixels wide in a picture of %d", width, side)
		}
	}
}
