package teaui

import (
	"cmp"
	"strings"

	"charm.land/bubbles/v2/spinner"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/intermezzo/intermezzo/challenge"
)

// A charset is the set of characters that the terminal draws correctly.
type charset struct {
	letters  bool // pieces are drawn as letters
	blocks   bool // half blocks and box lines are available, and one cell wide
	border   lipgloss.Border
	spinner  []string
	dot      string
	ellipsis string
	tick     string
}

func charsetFor(options Options) charset {
	// Lines and blocks are two cells wide in East Asian mode. Pieces are not.
	if options.ASCII || ansi.StringWidth("▀") != 1 {
		return charset{letters: options.ASCII, border: lipgloss.ASCIIBorder(), spinner: spinner.Line.Frames, dot: "*", ellipsis: "...", tick: "*"}
	}
	return charset{blocks: true, border: lipgloss.RoundedBorder(), spinner: spinner.MiniDot.Frames, dot: "●", ellipsis: "…", tick: "✓"}
}

// textStyle, after a pawn, keeps a terminal from drawing it as an emoji.
const textStyle = "\ufe0e"

var (
	toText  = strings.NewReplacer("♟"+textStyle, "♟"+textStyle, "♟\ufe0f", "♟"+textStyle, "♟", "♟"+textStyle)
	toASCII = strings.NewReplacer(
		"♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "♙", "P",
		"♚", "k", "♛", "q", "♜", "r", "♝", "b", "♞", "n", "♟", "p", textStyle, "", "\ufe0f", "",
		"→", "->", "←", "<-", "—", "-", "–", "-", "−", "-", "·", "-", "…", "...", "×", "x", "½", "1/2",
		"“", `"`, "”", `"`, "‘", "'", "’", "'",
	)
)

// clean makes text safe for the terminal. All text from a view must pass through it. Cleaning
// twice changes nothing.
func (c charset) clean(text string) string {
	if c.letters {
		return toASCII.Replace(challenge.Printable(text))
	}
	return toText.Replace(challenge.Printable(text))
}

func (c charset) width(text string) int { return ansi.StringWidth(c.clean(text)) }

// symbol is a piece as one character, or nothing for no piece.
func (c charset) symbol(piece challenge.Piece) string {
	text := cmp.Or(piece.Symbol, piece.Letter, piece.Name)
	if c.letters {
		text = cmp.Or(piece.Letter, piece.Name, piece.Symbol)
	}
	first, _ := ansi.FirstGraphemeCluster(c.clean(text), ansi.GraphemeWidth)
	return first
}

func (c charset) titled(icon, title string) string {
	if c.letters || icon == "" {
		return title
	}
	return icon + " " + title
}

// pad fills text with spaces up to width.
func (c charset) pad(text string, width int) string {
	return c.clean(text) + strings.Repeat(" ", max(width-c.width(text), 0))
}

func (c charset) widest(texts []string) int {
	widest := 0
	for _, text := range texts {
		widest = max(widest, c.width(text))
	}
	return widest
}

// The figurines, in the same order for both sides.
const (
	hollowFigurines = "♔♕♖♗♘♙"
	solidFigurines  = "♚♛♜♝♞♟"
)

// figurine returns the solid form of a figurine and the side that its shape stands for.
// Other symbols come back as they are, with no side.
func figurine(symbol string) (string, challenge.Side) {
	bare := strings.TrimSuffix(symbol, textStyle)
	if len(bare) != len("♔") {
		return symbol, ""
	}
	if i := strings.Index(hollowFigurines, bare); i >= 0 {
		return toText.Replace(solidFigurines[i : i+len(bare)]), challenge.White
	}
	if strings.Contains(solidFigurines, bare) {
		return symbol, challenge.Black
	}
	return symbol, ""
}
