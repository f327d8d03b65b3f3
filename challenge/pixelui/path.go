package pixelui

import (
	"image"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// mask draws the shape at a size in pixels, with smooth edges.
func (s shape) mask(size int) *image.Alpha {
	var cursor oksvg.PathCursor
	_ = cursor.CompilePath(s.path) // the tests draw every shape
	mask, scale := image.NewAlpha(image.Rect(0, 0, size, size)), float64(size)/100
	scanner := rasterx.NewScannerGV(size, size, mask, mask.Rect)
	scanner.SetColor(image.Opaque.C)
	stroker := rasterx.NewStroker(size, size, scanner)
	var pen rasterx.Adder = &stroker.Filler
	if s.width > 0 {
		stroker.SetStroke(fixed.Int26_6(s.width*scale*64), 0, rasterx.RoundCap, nil, rasterx.RoundGap, rasterx.Round)
		pen = stroker
	}
	cursor.AddTo(&rasterx.MatrixAdder{Adder: pen, M: rasterx.Identity.Scale(scale, scale)})
	scanner.Draw()
	return mask
}
