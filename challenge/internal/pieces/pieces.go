// Package pieces holds the pictures of the chess pieces, for every front end that draws its own.
package pieces

import _ "embed"

// JSON maps each piece's name to its [Shape].
//
//go:embed pieces.json
var JSON string

// A Shape is drawn on a square of 100 by 100, from paths as SVG writes them.
type Shape struct {
	Parts []string `json:"parts"` // filled and outlined, from back to front
	Lines string   `json:"lines"` // drawn on top of them
}
