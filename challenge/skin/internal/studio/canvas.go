package main

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"strings"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// An rgb is a colour as 0xrrggbb.
type rgb uint32

func (c rgb) alpha(a uint8) color.NRGBA {
	return color.NRGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), a}
}

func (c rgb) RGBA() (r, g, b, a uint32) { return c.alpha(0xff).RGBA() }

// towards mixes in a share of another colour.
func (c rgb) towards(other rgb, share float64) (mixed rgb) {
	for shift := 0; shift < 24; shift += 8 {
		mixed |= rgb(float64(c>>shift&0xff)*(1-share)+float64(other>>shift&0xff)*share) << shift
	}
	return mixed
}

// A ramp is one material from its outline to its highlight.
type ramp struct{ line, shade, base, light rgb }

// rampOf makes shadows cool and lights warm.
func rampOf(base rgb) ramp {
	return ramp{base.towards(0x1a0c1c, 0.74), base.towards(0x3a1638, 0.32), base, base.towards(0xffe6b0, 0.3)}
}

// A canvas is drawn on pixel by pixel, with no smoothing.
type canvas struct{ *image.RGBA }

func newCanvas(width, height int) canvas {
	return canvas{image.NewRGBA(image.Rect(0, 0, width, height))}
}

func (c canvas) box(x, y, width, height int, colour color.Color) {
	draw.Draw(c.RGBA, image.Rect(x, y, x+width, y+height), image.NewUniform(colour), image.Point{}, draw.Over)
}

func (c canvas) dot(x, y int, colour color.Color) { c.box(x, y, 1, 1, colour) }

// block is a box with an outline, lit from the top left.
func (c canvas) block(x, y, width, height int, r ramp) {
	c.box(x, y, width, height, r.line)
	c.box(x+1, y+1, width-2, height-2, r.shade)
	c.box(x+1, y+1, width-3, height-3, r.light)
	c.box(x+2, y+2, width-4, height-4, r.base)
}

type inks map[rune]color.Color

// stamp draws rows of characters, with spaces between the rows. One that has no ink is left out.
func (c canvas) stamp(x, y int, rows string, with inks) {
	for down, row := range strings.Fields(rows) {
		for across, char := range row {
			if ink := with[char]; ink != nil {
				c.dot(x+across, y+down, ink)
			}
		}
	}
}

func (c canvas) each(visit func(x, y int)) { eachIn(c.Rect, visit) }

func eachIn(area image.Rectangle, visit func(x, y int)) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			visit(x, y)
		}
	}
}

// outline goes round all that has been drawn.
func (c canvas) outline(colour color.Color) {
	var edge []image.Point
	solid := func(x, y int) bool { return c.RGBAAt(x, y).A != 0 }
	c.each(func(x, y int) {
		if !solid(x, y) && (solid(x-1, y) || solid(x+1, y) || solid(x, y-1) || solid(x, y+1)) {
			edge = append(edge, image.Pt(x, y))
		}
	})
	for _, at := range edge {
		c.Set(at.X, at.Y, colour)
	}
}

func (c canvas) paste(x, y int, other canvas) {
	draw.Draw(c.RGBA, other.Rect.Add(image.Pt(x, y)), other.RGBA, other.Rect.Min, draw.Over)
}

// coverage fills an SVG path, or strokes it if the pen has a width, with smooth edges.
func coverage(size image.Point, path string, scale, pen float64) *image.Alpha {
	var cursor oksvg.PathCursor
	if err := cursor.CompilePath(path); err != nil {
		panic(fmt.Sprint(path, err))
	}
	mask := image.NewAlpha(image.Rectangle{Max: size})
	scanner := rasterx.NewScannerGV(size.X, size.Y, mask, mask.Rect)
	scanner.SetColor(image.Opaque.C)
	stroker := rasterx.NewStroker(size.X, size.Y, scanner)
	var adder rasterx.Adder = &stroker.Filler
	if pen > 0 {
		stroker.SetStroke(fixed.Int26_6(pen*scale*64), 0, rasterx.RoundCap, nil, rasterx.RoundGap, rasterx.Round)
		adder = stroker
	}
	cursor.AddTo(&rasterx.MatrixAdder{Adder: adder, M: rasterx.Identity.Scale(scale, scale)})
	scanner.Draw()
	return mask
}

func (c canvas) inside(path string, pen float64) func(x, y int) bool {
	mask := coverage(c.Rect.Size(), path, 1, pen)
	return func(x, y int) bool { return mask.AlphaAt(x, min(y, c.Rect.Max.Y-1)).A >= 0x80 }
}

func (c canvas) cover(in func(x, y int) bool, colour color.Color) {
	c.each(func(x, y int) {
		if in(x, y) {
			c.dot(x, y, colour)
		}
	})
}

func (c canvas) flat(path string, colour color.Color) { c.cover(c.inside(path, 0), colour) }
func (c canvas) line(path string, colour color.Color) { c.cover(c.inside(path, 1.05), colour) }

// form draws a rounded thing: an outline, a shadow of that depth on its left and below, and firelight on its right.
func (c canvas) form(path string, r ramp, depth int) {
	in := c.inside(path, 0)
	c.each(func(x, y int) {
		switch {
		case !in(x, y):
			if in(x-1, y) || in(x+1, y) || in(x, y-1) || in(x, y+1) {
				c.dot(x, y, r.line)
			}
		case !in(x+1, y-1) || depth > 2 && !in(x+2, y-1):
			c.dot(x, y, r.light)
		case !in(x-depth, y+depth/2) || !in(x, y+1):
			c.dot(x, y, r.shade)
		default:
			c.dot(x, y, r.base)
		}
	})
}

func oval(x, y, across, down float64) string {
	return fmt.Sprintf("M%g %ga%g %g 0 1 0 %g 0a%g %g 0 1 0 %g 0z", x-across, y, across, down, 2*across, across, down, -2*across)
}

// chance is a number from 0 to 1 that is always the same for the same place.
func chance(x, y int) float64 {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca77 + 0x1234567
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float64(h>>8) / (1 << 24)
}
