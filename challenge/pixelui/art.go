package pixelui

import (
	"cmp"
	"encoding/json"
	"image"
	"image/color"
	"image/draw"
	"sync"

	scaling "golang.org/x/image/draw"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/internal/pieces"
)

// A shape is a small picture in one colour, as a path on a square of 100 that is filled or stroked.
type shape struct {
	path  string
	width float64 // of the pen, or 0 to fill
}

var (
	disc      = shape{path: "M0 50a50 50 0 1 0 100 0a50 50 0 1 0-100 0z"}
	dot       = shape{path: "M36 50a14 14 0 1 0 28 0a14 14 0 1 0-28 0z"}
	ring      = shape{"M6 50a44 44 0 1 0 88 0a44 44 0 1 0-88 0z", 8}
	frame     = shape{"M4 4H96V96H4z", 8}
	bricks    = shape{"M0 2H100M0 34H100M0 66H100M0 98H100M50 2V34M22 34V66M78 34V66M50 66V98", 3}
	pennant   = shape{path: "M33 18h5v3l38 15-38 15v31h-5z"}
	cross     = shape{"M38 38L62 62M62 38L38 62", 7}
	padlock   = shape{"M28 48H72V80H28zM37 48V35a13 13 0 0 1 26 0V48", 8}
	tick      = shape{"M22 52L42 72 78 30", 11}
	firstIcon = shape{"M34 32V68M66 32L48 50 66 68", 8}
	backIcon  = shape{"M58 32L40 50 58 68", 8}
	nextIcon  = shape{"M42 32L60 50 42 68", 8}
	upIcon    = shape{"M32 58L50 40 68 58", 8}
	downIcon  = shape{"M32 42L50 60 68 42", 8}
	lastIcon  = shape{"M66 32V68M34 32L52 50 34 68", 8}
)

var pieceShapes = sync.OnceValue(func() (shapes map[string]pieces.Shape) {
	_ = json.Unmarshal([]byte(pieces.JSON), &shapes) // the tests draw every piece
	return shapes
})

type sized[T comparable] struct {
	what T
	size int
}

// art keeps each picture at the sizes in use, since making one takes far longer than drawing it.
type art struct {
	theme     Theme
	masks     map[sized[shape]]*image.Alpha
	sprites   map[sized[challenge.Piece]]*image.RGBA
	portraits map[sized[string]]*image.RGBA
}

func newArt(theme Theme) *art {
	a := &art{theme: theme}
	a.forget()
	return a
}

func (a *art) forget() {
	a.masks, a.sprites, a.portraits = map[sized[shape]]*image.Alpha{}, map[sized[challenge.Piece]]*image.RGBA{}, map[sized[string]]*image.RGBA{}
}

func (a *art) mask(s shape, size int) *image.Alpha {
	mask, ok := a.masks[sized[shape]{s, size}]
	if !ok {
		mask = s.mask(size)
		a.masks[sized[shape]{s, size}] = mask
	}
	return mask
}

func stamp(on *image.RGBA, corner image.Point, mask *image.Alpha, colour color.NRGBA) {
	draw.DrawMask(on, mask.Rect.Add(corner), image.NewUniform(colour), image.Point{}, mask, mask.Rect.Min, draw.Over)
}

// scaled fits a picture into a square, in its own proportions.
func scaled(source image.Image, size int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, size, size))
	fitted := source.Bounds().Size()
	fitted = fitted.Mul(size).Div(max(fitted.X, fitted.Y, 1))
	scaling.CatmullRom.Scale(picture, centred(picture.Rect, fitted.X, fitted.Y), source, source.Bounds(), draw.Src, nil)
	return picture
}

// portrait is nil if the theme has none for the key.
func (a *art) portrait(key string, size int) *image.RGBA {
	picture, ok := a.portraits[sized[string]{key, size}]
	if source := a.theme.Portraits[key]; !ok && source != nil {
		picture = scaled(source, size)
		a.portraits[sized[string]{key, size}] = picture
	}
	return picture
}

func (a *art) piece(piece challenge.Piece, size int, fonts *fonts) *image.RGBA {
	sprite, ok := a.sprites[sized[challenge.Piece]{piece, size}]
	if !ok {
		sprite = a.makePiece(piece, size, fonts)
		a.sprites[sized[challenge.Piece]{piece, size}] = sprite
	}
	return sprite
}

func (a *art) makePiece(piece challenge.Piece, size int, fonts *fonts) *image.RGBA {
	if a.theme.Sprite != nil {
		if own := a.theme.Sprite(piece); own != nil {
			return scaled(own, size)
		}
	}
	sprite := image.NewRGBA(image.Rect(0, 0, size, size))
	body, lines := a.theme.WhitePiece, a.theme.PieceEdge
	if piece.Side == challenge.Black {
		body, lines = a.theme.BlackPiece, a.theme.LightSquare
	}
	picture, isChess := pieceShapes()[piece.Name]
	if piece.Name == "coin" {
		body = a.theme.Coin
	}
	if !isChess {
		picture.Parts = []string{"M14 50a36 36 0 1 0 72 0a36 36 0 1 0-72 0z"} // a token, which bears the piece's symbol
	}
	pen := max(3, 90/float64(size)) // nearly a pixel at least
	for _, part := range picture.Parts {
		stamp(sprite, image.Point{}, shape{path: part}.mask(size), body)
		stamp(sprite, image.Point{}, shape{part, pen}.mask(size), a.theme.PieceEdge)
	}
	if picture.Lines != "" {
		stamp(sprite, image.Point{}, shape{picture.Lines, pen * 0.87}.mask(size), lines)
	}
	if !isChess {
		symbol := []rune(cmp.Or(piece.Symbol, piece.Letter, piece.Name, "?"))[0]
		if !fonts.has(symbol) {
			symbol = []rune(cmp.Or(piece.Letter, piece.Name, "?"))[0]
		}
		g := fonts.glyph(symbol, typeface{size: size * 45 / 100, bold: true})
		stamp(sprite, sprite.Rect.Max.Sub(g.mask.Rect.Min).Sub(g.mask.Rect.Max).Div(2), g.mask, lines)
	}
	return sprite
}

// overlay is draw.Draw with draw.Over, for sprites. Nearly all their pixels are clear or solid, and
// blending those too would be half the time of a redraw.
func overlay(picture *image.RGBA, corner image.Point, sprite *image.RGBA) {
	area := sprite.Rect.Add(corner).Intersect(picture.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from := sprite.Pix[sprite.PixOffset(area.Min.X-corner.X, y-corner.Y):][:4*area.Dx()]
		to := picture.Pix[picture.PixOffset(area.Min.X, y):][:len(from)]
		for ; len(from) >= 4; from, to = from[4:], to[4:] {
			if alpha := from[3]; alpha == 0xff {
				*(*[4]uint8)(to) = [4]uint8(from)
			} else if alpha != 0 {
				for i := range 4 {
					to[i] = from[i] + uint8(uint(to[i])*uint(0xff-alpha)/0xff)
				}
			}
		}
	}
}
