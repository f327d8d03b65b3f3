package pixelui

import (
	"cmp"
	"encoding/json"
	"image"
	"image/color"
	"image/draw"
	"sync"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/internal/pieces"
	"github.com/intermezzo/intermezzo/challenge/skin"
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
	padlock   = shape{path: "M27 47H33V33a17 14 0 0 1 34 0V47H73V80H27zM40 47H60V33a10 7 0 0 0-20 0zM47 57V70H53V57z"}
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

// tallestPiece is in squares.
const tallestPiece = 3

type sized[T comparable] struct {
	what T
	size int
}

// art keeps each picture at the sizes in use, since making one takes far longer than drawing it.
type art struct {
	theme   Theme
	crisp   bool                    // it is pixel art
	solid   map[skin.FrameName]bool // whether a frame's middle hides all behind it
	masks   map[sized[shape]]*image.Alpha
	sprites map[spriteKey]*image.RGBA
}

// A spriteKey has one of its first fields set.
type spriteKey struct {
	piece           challenge.Piece
	portrait        string
	square          string
	file            skin.File
	frame           skin.FrameName
	enlarged        *image.RGBA
	spark           color.NRGBA
	mood            challenge.Occasion
	size            image.Point
	scale, emOfText int
}

func newArt(theme Theme) *art {
	a := &art{theme: theme, crisp: theme.Skin.PixelArt != nil, solid: map[skin.FrameName]bool{}}
	for name, frame := range theme.Skin.Frames {
		picture := theme.Skin.Picture(frame.File)
		a.solid[name] = part(picture, picture.Rect.Inset(frame.Slice)).Opaque()
	}
	a.forget()
	return a
}

func (a *art) forget() {
	a.masks, a.sprites = map[sized[shape]]*image.Alpha{}, map[spriteKey]*image.RGBA{}
}

func (a *art) kept(key spriteKey, create func() *image.RGBA) *image.RGBA {
	const most = 300
	sprite, ok := a.sprites[key]
	if !ok {
		if len(a.sprites) >= most {
			clear(a.sprites)
		}
		sprite = create()
		a.sprites[key] = sprite
	}
	return sprite
}

func (a *art) mask(s shape, size int) *image.Alpha {
	mask, ok := a.masks[sized[shape]{s, size}]
	if !ok {
		if mask = s.mask(size); a.crisp {
			for i, cover := range mask.Pix {
				mask.Pix[i] = min(cover/0x70, 1) * 0xff
			}
		}
		a.masks[sized[shape]{s, size}] = mask
	}
	return mask
}

func stamp(on *image.RGBA, corner image.Point, mask *image.Alpha, colour color.NRGBA) {
	draw.DrawMask(on, mask.Rect.Add(corner), image.NewUniform(colour), image.Point{}, mask, mask.Rect.Min, draw.Over)
}

// portrait is nil if there is none for the key. It fits into a square, and a skin's stands on the bottom edge.
func (a *art) portrait(key string, mood challenge.Occasion, size int) *image.RGBA {
	return a.kept(spriteKey{portrait: key, mood: mood, size: image.Pt(size, size)}, func() *image.RGBA {
		if own := a.theme.Portraits[key]; own != nil {
			return a.fitted(own, size)
		}
		if source := a.theme.Skin.Portrait(key, mood); source != nil {
			own := a.fittedSize(source, size)
			sprite := a.resized(source, own)
			sprite.Rect = sprite.Rect.Add(image.Pt((size-own.X)/2, size-own.Y))
			return sprite
		}
		return nil
	})
}

// square is nil if the skin has no sprite of the name.
func (a *art) square(name string, size int) *image.RGBA {
	return a.kept(spriteKey{square: name, size: image.Pt(size, size)}, func() *image.RGBA {
		if source := a.theme.Skin.Sprite(a.theme.Skin.Squares, name); source != nil {
			return a.resized(source, image.Pt(size, size))
		}
		return nil
	})
}

// piece lies relative to the corner of its square, above which a tall one begins.
func (a *art) piece(piece challenge.Piece, size int, fonts *fonts) *image.RGBA {
	return a.kept(spriteKey{piece: piece, size: image.Pt(size, size)}, func() *image.RGBA { return a.makePiece(piece, size, fonts) })
}

func (a *art) makePiece(piece challenge.Piece, size int, fonts *fonts) *image.RGBA {
	if a.theme.Sprite != nil {
		if own := a.theme.Sprite(piece); own != nil {
			return a.fitted(own, size)
		}
	}
	if source := a.theme.Skin.Piece(piece); source != nil {
		width := a.whole(size, source.Rect.Dx())
		sprite := a.resized(source, image.Pt(width, min(source.Rect.Dy()*width/source.Rect.Dx(), tallestPiece*size)))
		sprite.Rect = sprite.Rect.Add(image.Pt((size-width)/2, size-sprite.Rect.Dy()))
		return sprite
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
		stamp(sprite, image.Point{}, a.mask(shape{path: part}, size), body)
		stamp(sprite, image.Point{}, a.mask(shape{part, pen}, size), a.theme.PieceEdge)
	}
	if picture.Lines != "" {
		stamp(sprite, image.Point{}, a.mask(shape{picture.Lines, pen * 0.87}, size), lines)
	}
	if !isChess {
		symbol := []rune(cmp.Or(piece.Symbol, piece.Letter, piece.Name, "?"))[0]
		if !fonts.has(symbol) {
			symbol = []rune(cmp.Or(piece.Letter, piece.Name, "?"))[0]
		}
		g := fonts.glyph(symbol, fonts.face(size*45/100, true))
		stamp(sprite, sprite.Rect.Max.Sub(g.mask.Rect.Min).Sub(g.mask.Rect.Max).Div(2), g.mask, lines)
	}
	return sprite
}
