package builtin

// These say which games a program links. "go run ./examples/web -kit DIR -games LIST" builds with a copy of
// this file in which the others are false.
const (
	linksChess      = true
	linksMicrochess = true
	linksPuzzle     = true
	linksLessons    = true
	linksCoins      = true
	linksSolitaire  = true
)
