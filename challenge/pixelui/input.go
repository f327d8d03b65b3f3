package pixelui

import (
	"image"
	"slices"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/intermezzo/intermezzo/challenge"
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

// A spot is an area of the picture, and the inputs that a click on it sends.
type spot struct {
	area   image.Rectangle
	inputs []challenge.Input
}

// layout is what a screen leaves behind of where it drew things.
type layout struct {
	em    int
	cells map[challenge.CellID]image.Rectangle
	spots []spot
	texts []image.Rectangle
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
	// cell is the piece that is held. It is lifted once the pointer has moved far enough.
	cell                challenge.CellID
	lifted, wasSelected bool
	dropped             challenge.CellID // where the player has just put a piece, which need not slide there
	// deafFor is how long a press near downAt is still the second half of a double tap.
	deafFor  time.Duration
	usesKeys bool
	typed    string
}

const doubleTap = 350 * time.Millisecond

// Point takes one gesture at a pixel of the picture, and reports whether it was the UI's: whether
// anything is showing. A button acts when it is released, and a square when it is pressed.
func (ui *UI) Point(gesture Gesture, x, y int) bool {
	if !ui.Showing() {
		return false
	}
	h := &ui.hand
	h.at = image.Pt(x, y)
	if gesture == Move {
		if h.cell != "" && !h.lifted && !h.isNearDown(ui.layout.em/3) {
			h.lifted, ui.stale = true, true
		}
		return true
	}
	ui.paintBackdrop()
	before := screenOf(ui.view)
	switch gesture {
	case Down:
		ui.press()
	case Up:
		ui.release()
	case Abort:
		ui.letGo()
	case ScrollUp:
		ui.scroll(challenge.Up, challenge.Left)
	case ScrollDown:
		ui.scroll(challenge.Down, challenge.Right)
	}
	if screenOf(ui.view) != before {
		h.deafFor, h.downAt = doubleTap, h.at
	}
	return true
}

func (h *hand) isNearDown(reach int) bool {
	way := h.at.Sub(h.downAt)
	return way.X*way.X+way.Y*way.Y <= reach*reach
}

// screenOf tells apart the screens that have different things under the pointer.
func screenOf(view challenge.View) [5]bool {
	if play := view.Play; play != nil {
		return [5]bool{2: play.Dialog != nil, 3: play.ForfeitPending, 4: play.End != nil}
	}
	return [5]bool{view.List != nil, view.Detail != nil}
}

func (ui *UI) press() {
	h := &ui.hand
	if h.deafFor > 0 && h.isNearDown(ui.layout.em) {
		return
	}
	ui.letGo()
	ui.stale = ui.stale || h.usesKeys || h.typed != ""
	h.downAt, h.usesKeys, h.typed = h.at, false, ""
	target := ui.layout.spotAt(h.at)
	if len(target.inputs) == 0 {
		return
	}
	if cell := target.inputs[0].Cell; cell == "" {
		h.pressed, ui.stale = target, true
	} else if h.wasSelected = ui.isSelected(cell); h.wasSelected || ui.send(target.inputs...) && ui.isSelected(cell) {
		h.cell = cell
	}
}

func (ui *UI) release() {
	held := ui.hand
	target := ui.layout.spotAt(held.at)
	ui.letGo()
	if len(target.inputs) == 0 {
		return
	}
	switch cell := target.inputs[0].Cell; {
	case target.area == held.pressed.area && slices.Equal(target.inputs, held.pressed.inputs):
		ui.send(target.inputs...)
	case held.cell == "" || cell == "":
	case cell != held.cell:
		ui.hand.dropped = cell
		ui.send(challenge.Drop(cell))
	case held.wasSelected && !held.lifted:
		ui.send(challenge.Click(cell))
	}
}

func (ui *UI) letGo() {
	h := &ui.hand
	ui.stale = ui.stale || h.lifted || h.pressed.inputs != nil
	h.cell, h.lifted, h.pressed = "", false, spot{}
}

func (ui *UI) scroll(inMenu, afterGame challenge.Control) {
	if play := ui.view.Play; play == nil {
		ui.send(challenge.Press(inMenu))
	} else if play.End != nil {
		ui.send(challenge.Press(afterGame))
	}
}

// Press takes a key by what it means, and reports whether the source used it. Confirm plays a move
// that has been typed, and Cancel clears it.
func (ui *UI) Press(control challenge.Control) bool {
	ui.refresh()
	h, typed := &ui.hand, ui.hand.typed
	ui.stale = ui.stale || typed != "" || !h.usesKeys
	h.typed, h.usesKeys = "", control != challenge.ToggleMenu
	switch {
	case typed != "" && control == challenge.Confirm:
		return ui.send(challenge.Type(typed))
	case typed != "" && control == challenge.Cancel:
		return true
	}
	return ui.send(challenge.Press(control))
}

// Type takes one character of a move such as "Nf3", or '\b' to take one back. It reports whether a
// game is under way to type in.
func (ui *UI) Type(char rune) bool {
	const longest = 40
	ui.refresh()
	if play := ui.view.Play; play == nil || play.End != nil {
		return false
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
