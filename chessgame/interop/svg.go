package interop

import (
	"bytes"
	"image/color"
	"io"
	"strings"

	"github.com/corentings/chess/v2"
	"github.com/corentings/chess/v2/image"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// SVGOptions change a diagram. The zero value has White at the bottom and marks nothing.
type SVGOptions struct {
	Bottom   board.Color
	LastMove board.Move // its squares are tinted
}

// WriteSVG draws a position of any variant with both kings on the whole 8×8 board, 360 pixels square, in one write.
func WriteSVG(w io.Writer, position board.Position, options SVGOptions) error {
	if position.Variant().FullSize() && position != (board.Position{}) {
		var err error
		piecesAndTurn := strings.Join(strings.Fields(position.FEN())[:2], " ")
		if position, err = board.ParseFEN(board.Chess, piecesAndTurn); err != nil {
			return err
		}
	}
	theirs, err := ToPosition(position)
	if err != nil {
		return err
	}
	bottom := chess.White
	if options.Bottom == board.Black {
		bottom = chess.Black
	}
	var marked []chess.Square
	if last := options.LastMove; last != board.NoMove {
		marked = []chess.Square{chess.Square(last.From()), chess.Square(last.To())} // both packages number the squares alike
	}
	// Draw into a buffer first. The library ignores most failed writes, and a slow writer must not
	// hold the lock.
	picture, err := callLibrary(func() ([]byte, error) {
		var out bytes.Buffer
		err := image.SVG(&out, theirs.Board(), image.Perspective(bottom), image.MarkSquares(color.RGBA{G: 0xff, A: 0xff}, marked...))
		return out.Bytes(), err
	})
	if err == nil {
		_, err = w.Write(picture)
	}
	return err
}
