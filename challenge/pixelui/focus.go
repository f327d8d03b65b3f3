package pixelui

import (
	"cmp"
	"image"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
)

// A buttonKey finds a button again in the next view.
type buttonKey struct {
	group challenge.ButtonGroup
	id    challenge.ButtonID
	input challenge.Input
}

func keyOf(b challenge.Button) buttonKey { return buttonKey{b.Group, b.ID, b.Input} }

// focus is the button that the directions and Confirm apply to, in place of the board or the menu.
type focus struct {
	on  bool
	key buttonKey
	// forced says that the screen has nothing else to steer, so the focus goes when that changes.
	forced bool
}

// pressable returns the buttons that the focus can be on.
func (ui *UI) pressable() []challenge.Button {
	return slices.DeleteFunc(slices.Clone(ui.view.Buttons), func(b challenge.Button) bool { return !b.Enabled || ui.theme.BoardAlone })
}

// offers reports whether a button sends the control.
func (ui *UI) offers(control challenge.Control) bool {
	return slices.ContainsFunc(ui.view.Buttons, func(b challenge.Button) bool { return b.Enabled && b.Input.Control == control })
}

// followWithFocus keeps the focus on a button that is there, and gives it to a gamepad where there are only buttons.
func (ui *UI) followWithFocus() {
	f, play := &ui.hand.focus, ui.view.Play
	onlyButtons := ui.hand.usesPad && play != nil && play.Dialog == nil && (play.Question != nil || !hasGrid(play.Grid))
	if onlyButtons != f.forced {
		*f = focus{on: onlyButtons, forced: onlyButtons}
	}
	if f.on = f.on || f.forced; !f.on {
		return
	}
	buttons := ui.pressable()
	if len(buttons) == 0 {
		f.on = false
	} else if !slices.ContainsFunc(buttons, func(b challenge.Button) bool { return keyOf(b) == f.key }) {
		f.key = keyOf(buttons[max(slices.IndexFunc(buttons, func(b challenge.Button) bool { return b.Primary }), 0)])
	}
}

func (ui *UI) toggleFocus() bool {
	ui.hand.focus, ui.stale = focus{on: !ui.hand.focus.on, forced: ui.hand.focus.forced}, true
	ui.followWithFocus()
	return ui.showing
}

var directions = map[challenge.Control]image.Point{challenge.Up: {0, -1}, challenge.Down: {0, 1}, challenge.Left: {-1, 0}, challenge.Right: {1, 0}}

// steerFocus reports whether the control was the focus's.
func (ui *UI) steerFocus(control challenge.Control) bool {
	f := &ui.hand.focus
	way, isDirection := directions[control]
	switch {
	case !f.on:
		return false
	case isDirection:
		ui.moveFocus(way)
	case control == challenge.Confirm:
		pressed := f.key
		// A hint is followed by a move, whereas a step through a game is followed by another.
		f.on, ui.stale = f.forced || pressed.group == challenge.StepButtons, true
		ui.send(pressed.input)
	case control == challenge.Cancel && !f.forced:
		ui.toggleFocus()
	default:
		return false
	}
	return true
}

// moveFocus goes left and right through all buttons in their order, and up and down to the nearest of another row.
func (ui *UI) moveFocus(way image.Point) {
	f, buttons := &ui.hand.focus, ui.pressable()
	ui.paintBackdrop()
	ui.stale = true
	if way.X != 0 {
		at := slices.IndexFunc(buttons, func(b challenge.Button) bool { return keyOf(b) == f.key })
		f.key = keyOf(buttons[(at+way.X+len(buttons))%len(buttons)])
		return
	}
	at := slices.IndexFunc(ui.layout.buttons, func(b button) bool { return b.key == f.key })
	if at < 0 {
		return
	}
	away := func(b button) image.Point { return middle(b.area).Sub(middle(ui.layout.buttons[at].area)) }
	if ahead := slices.DeleteFunc(slices.Clone(ui.layout.buttons), func(b button) bool { return away(b).Y*way.Y <= 0 }); len(ahead) > 0 {
		f.key = slices.MinFunc(ahead, func(a, b button) int {
			return cmp.Or((away(a).Y-away(b).Y)*way.Y, away(a).X*away(a).X-away(b).X*away(b).X)
		}).key
	}
}
