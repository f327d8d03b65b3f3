package pixelui

import (
	"cmp"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"

	scaling "golang.org/x/image/draw"

	"github.com/intermezzo/intermezzo/challenge/skin"
)

// whole rounds a length down to a multiple of a sprite's, if this is pixel art and there is room for one.
func (a *art) whole(length, unit int) int {
	if !a.crisp || unit == 0 || length < unit {
		return length
	}
	return length / unit * unit
}

// squareUnit is the width for which the skin's squares were drawn, or 0.
func (a *art) squareUnit() int {
	s := a.theme.Skin
	return cmp.Or(s.CellSize(s.Squares).X, s.CellSize(s.Pieces).X)
}

func (a *art) scaler() scaling.Scaler {
	if a.crisp {
		return scaling.NearestNeighbor
	}
	return scaling.CatmullRom
}

func (a *art) resized(source image.Image, size image.Point) *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: size})
	a.scaler().Scale(picture, picture.Rect, source, source.Bounds(), draw.Src, nil)
	return picture
}

// fittedSize is that of a picture within a square, in its own proportions.
func (a *art) fittedSize(source image.Image, size int) image.Point {
	own := source.Bounds().Size()
	longer := max(own.X, own.Y, 1)
	return own.Mul(a.whole(size, longer)).Div(longer)
}

// fitted puts a picture into the middle of a square.
func (a *art) fitted(source image.Image, size int) *image.RGBA {
	picture, own := image.NewRGBA(image.Rect(0, 0, size, size)), a.fittedSize(source, size)
	a.scaler().Scale(picture, centred(picture.Rect, own.X, own.Y), source, source.Bounds(), draw.Src, nil)
	return picture
}

// picture is nil if the skin has no such file.
func (a *art) picture(file skin.File, size image.Point) *image.RGBA {
	source := a.theme.Skin.Picture(file)
	if source == nil {
		return nil
	}
	return a.kept(spriteKey{file: file, size: size}, func() *image.RGBA { return a.resized(source, size) })
}

// backdrop covers a size, on the background's colour. It is nil if the skin has none.
func (a *art) backdrop(size image.Point) *image.RGBA {
	s := a.theme.Skin
	file, tall := cmp.Or(s.Backdrop, s.TallBackdrop), size.Y > size.X && s.TallBackdrop != ""
	if tall {
		file = s.TallBackdrop
	}
	source := s.Picture(file)
	if source == nil {
		return nil
	}
	return a.kept(spriteKey{file: file, size: size, scale: 1}, func() *image.RGBA {
		own, picture := source.Rect.Size(), image.NewRGBA(image.Rectangle{Max: size})
		covering, scaler := image.Pt(max(size.X, own.X*size.Y/own.Y), max(size.Y, own.Y*size.X/own.X)), scaling.ApproxBiLinear
		if a.crisp {
			covering, scaler = own.Mul(max((size.X-1)/own.X, (size.Y-1)/own.Y)+1), scaling.NearestNeighbor
		}
		corner := size.Div(2).Sub(covering.Div(2))
		if tall {
			corner.Y = 0
		}
		draw.Draw(picture, picture.Rect, image.NewUniform(a.theme.Background), image.Point{}, draw.Src)
		scaler.Scale(picture, image.Rectangle{Max: covering}.Add(corner), source, source.Rect, draw.Over, nil)
		return picture
	})
}

// border is how wide a frame's is drawn, or 0 if the skin lacks the frame.
func (a *art) border(name skin.FrameName, em int) int {
	if a.crisp {
		return a.theme.Skin.Frames[name].Slice
	}
	return a.theme.Skin.Frames[name].Slice * em / skin.FrameEm
}

// frame keeps the corners of a nine-slice picture, and repeats or stretches the rest.
func (a *art) frame(name skin.FrameName, size image.Point, em int) *image.RGBA {
	return a.kept(spriteKey{frame: name, size: size, emOfText: em}, func() *image.RGBA {
		file, border := a.theme.Skin.Frames[name].File, a.border(name, em)
		source := a.theme.Skin.Picture(file)
		if !a.crisp {
			source = a.picture(file, source.Rect.Size().Mul(em).Div(skin.FrameEm).Add(image.Pt(1, 1)))
		}
		from := func(at, length, own int) int {
			switch edge := min(border, length/2); {
			case at < edge:
				return at
			case at >= length-edge:
				return own - (length - at)
			case a.crisp:
				return border + (at-edge)%(own-2*border)
			default:
				return border + (at-edge)*(own-2*border)/(length-2*edge)
			}
		}
		picture, columns := image.NewRGBA(image.Rectangle{Max: size}), make([]int, size.X)
		for x := range columns {
			columns[x] = 4 * from(x, size.X, source.Rect.Dx())
		}
		for y := range size.Y {
			row, to := source.Pix[from(y, size.Y, source.Rect.Dy())*source.Stride:], picture.Pix[y*picture.Stride:]
			for x, column := range columns {
				*(*[4]uint8)(to[4*x:]) = [4]uint8(row[column:])
			}
		}
		return picture
	})
}

func (a *art) enlarged(sprite *image.RGBA, scale int) *image.RGBA {
	if scale == 1 {
		return sprite
	}
	return a.kept(spriteKey{enlarged: sprite, scale: scale}, func() *image.RGBA {
		large := image.NewRGBA(image.Rectangle{Min: sprite.Rect.Min.Mul(scale), Max: sprite.Rect.Max.Mul(scale)})
		repeatPixels(large, sprite, scale)
		return large
	})
}

func (a *art) spark(colour color.NRGBA, side int) *image.RGBA {
	return a.kept(spriteKey{spark: colour, scale: side}, func() *image.RGBA {
		sprite := image.NewRGBA(image.Rect(0, 0, side, side))
		draw.Draw(sprite, sprite.Rect, image.NewUniform(colour), image.Point{}, draw.Src)
		return sprite
	})
}

// part shares its pixels with the picture.
func part(picture *image.RGBA, area image.Rectangle) *image.RGBA {
	shared, _ := picture.SubImage(area).(*image.RGBA)
	return shared
}

// overlay is draw.Draw with draw.Over, for sprites. Nearly all their pixels are clear or solid, and
// blending those too would be half the time of a redraw.
func overlay(picture *image.RGBA, corner image.Point, sprite *image.RGBA) {
	const evenBytes = 0x00ff00ff
	area, le := sprite.Rect.Add(corner).Intersect(picture.Rect), binary.LittleEndian
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from := sprite.Pix[sprite.PixOffset(area.Min.X-corner.X, y-corner.Y):][:4*area.Dx()]
		to := picture.Pix[picture.PixOffset(area.Min.X, y):][:len(from)]
		for ; len(from) >= 4 && len(to) >= 4; from, to = from[4:], to[4:] {
			if over := le.Uint32(from); over>>24 == 0xff {
				le.PutUint32(to, over)
			} else if over>>24 != 0 {
				under, rest := le.Uint32(to), 0x100-over>>24
				le.PutUint32(to, over+(under&evenBytes*rest>>8&evenBytes|under>>8&evenBytes*rest&^evenBytes))
			}
		}
	}
}
