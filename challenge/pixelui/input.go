package pixelui

import (
	"image"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/internal/double"
)

// A Gesture is what a pointer does. A finger is a pointer too; pass on only the first.
type Gesture int

// The gestures. The C library has the same numbers.
const (
	Move Gesture = iota
	Down
	Up
	// Abort ends a press without a click or a move, as when the window loses the focus.
	Abort
	// ScrollUp and ScrollDown go through a menu or a finished game.
	ScrollUp
	ScrollDown
)

// A spot is an area of the picture, and the input that a click on it sends, if any.
type spot struct {
	area  image.Rectangle
	input challenge.Input
}

// layout is what a screen leaves behind of where it drew things.
type layout struct {
	em    int
	scale int // of pixel art, or else 1
	// buttons are those of the view that can be pressed, for the focus to go through.
	buttons []button
	board   image.Rectangle
	cells   map[challenge.CellID]image.Rectangle
	spots   []spot
	texts   []image.Rectangle
}

// spotAt prefers what was drawn last, which is on top.
func (l *layout) spotAt(at image.Point) spot {
	for _, s := range slices.Backward(l.spots) {
		if at.In(s.area) {
			return s
		}
	}
	return spot{}
}

// hand is the state of the player's pointer and keys, of which the source knows nothing.
type hand struct {
	at, downAt image.Point
	pressed    spot // the button under the pointer since it went down
	again      bool // that press was the second of a double one
	presses    double.Detector
	// The piece that is held is lifted once the pointer has moved far enough, and is then over a cell.
	lifted   bool
	over     challenge.CellID
	dropped  challenge.CellID // where the player has just put a piece, which need not slide there
	usesKeys bool
	usesPad  bool
	focus    focus
	typed    string
}

// Point takes one gesture at a pixel of the picture, and reports whether it was the UI's: whether
// anything is showing, or with [Theme.BoardAlone], whether it concerned the board. A button acts when it is released, and a square when it is pressed.
func (ui *UI) Point(gesture Gesture, x, y int) bool {
	if !ui.Showing() {
		return false
	}
	ui.hand.at = image.Pt(x, y)
	ours := !ui.theme.BoardAlone || ui.hand.at.In(ui.layout.board) || ui.held() != ""
	if gesture == Move {
		ui.move()
	}
	if gesture == Move || !ours {
		return ours
	}
	ui.paintBackdrop()
	switch gesture {
	case Down:
		ui.press()
	case Up:
		ui.release(ui.layout.spotAt(ui.hand.at))
	case Abort:
		ui.release(spot{})
	case ScrollUp:
		ui.scroll(challenge.Up, challenge.Left)
	case ScrollDown:
		ui.scroll(challenge.Down, challenge.Right)
	}
	return true
}

func (ui *UI) move() {
	h := &ui.hand
	if ui.held() == "" {
		return
	}
	if way, reach := h.at.Sub(h.downAt), ui.layout.em/3; !h.lifted && way.X*way.X+way.Y*way.Y > reach*reach {
		h.lifted, ui.stale = true, true
	}
	// The presenter needs to know only that the piece has left its square, so a drag redraws no more than once.
	if cell := ui.layout.spotAt(h.at).input.Cell; h.over == ui.held() && cell != h.over {
		h.over = cell
		ui.send(challenge.Point(challenge.PointerMove, cell))
	}
}

func (ui *UI) press() {
	h, target := &ui.hand, ui.layout.spotAt(ui.hand.at)
	ui.stale = ui.stale || h.usesKeys || h.typed != "" || h.lifted || h.pressed != spot{}
	h.downAt, h.usesKeys, h.typed, h.lifted, h.pressed = h.at, false, "", false, spot{}
	h.usesPad, h.focus = false, focus{}
	h.again, h.over = h.presses.Press(h.at, ui.layout.em), target.input.Cell
	switch in := target.input; in.Control {
	case "":
	case challenge.PointerDown:
		in.Again = h.again
		ui.send(in)
	default:
		h.pressed, ui.stale = target, true
	}
}

func (ui *UI) release(target spot) {
	h, pressed := &ui.hand, ui.hand.pressed
	ui.stale = ui.stale || h.lifted || pressed != spot{}
	h.lifted, h.pressed = false, spot{}
	switch in := target.input; {
	case ui.held() != "":
		h.dropped = in.Cell
		ui.send(challenge.Point(challenge.PointerUp, in.Cell))
	case target == pressed && in.Control != "":
		in.Again = h.again
		ui.send(in)
	}
}

func (ui *UI) scroll(inMenu, afterGame challenge.Control) {
	if play := ui.view.Play; play == nil {
		ui.send(challenge.Press(inMenu))
	} else if play.End != nil {
		ui.send(challenge.Press(afterGame))
	}
}

// Press takes a key by what it means, and reports whether the source used it. Confirm plays a move
// that has been typed, and Cancel clears it. In a game, NextOption leads to the buttons and back.
func (ui *UI) Press(control challenge.Control) bool {
	ui.stale, ui.hand.usesPad = ui.stale || ui.hand.usesPad, false
	return ui.steer(control)
}

func (ui *UI) steer(control challenge.Control) bool {
	ui.refresh()
	h, typed := &ui.hand, ui.hand.typed
	ui.stale = ui.stale || typed != "" || !h.usesKeys
	h.typed, h.usesKeys = "", control != challenge.ToggleMenu
	switch {
	case typed != "" && control == challenge.Confirm:
		return ui.send(challenge.Type(typed))
	case typed != "" && control == challenge.Cancel:
		return true
	case control == challenge.NextOption && ui.view.Play != nil:
		return ui.toggleFocus()
	case ui.steerFocus(control):
		return true
	}
	return ui.send(challenge.Press(control))
}

// Type takes one character of a move such as "Nf3", or '\b' to take one back. It reports whether a
// game is under way to type in. Once that is over, R is the key for the review, and in a menu H is for the history.
func (ui *UI) Type(char rune) bool {
	const longest = 40
	ui.refresh()
	if play := ui.view.Play; play == nil || play.End != nil {
		control := map[rune]challenge.Control{'r': challenge.Review, 'h': showHistory}[unicode.ToLower(char)]
		return ui.offers(control) && ui.send(challenge.Press(control))
	}
	h := &ui.hand
	if char == '\b' {
		_, size := utf8.DecodeLastRuneInString(h.typed)
		h.typed = h.typed[:len(h.typed)-size]
	} else if unicode.IsGraphic(char) && len(h.typed) < longest && (char != ' ' || h.typed != "") {
		h.typed += string(char)
	}
	ui.stale = true
	return true
}
