package pixelui

import (
	"image"
	"image/color"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/skin"
)

// A PadButton is one of a gamepad's, named by its place. The C library has the same numbers.
type PadButton int

// The buttons. On an Xbox pad, South is A, East is B, West is X and North is Y.
const (
	PadUp PadButton = iota
	PadDown
	PadLeft
	PadRight
	// PadSouth confirms, and PadEast goes back.
	PadSouth
	PadEast
	// PadWest gives a hint, starts the review, or goes to a menu's next option.
	PadWest
	// PadNorth leads to the buttons on the screen and back.
	PadNorth
	// PadStart opens and closes the menu. In a game it is like PadNorth.
	PadStart
)

// Pad takes the press of a gamepad's button, and reports whether it was the UI's. From then on the picture shows what
// the buttons do, until a pointer or a key is used.
func (ui *UI) Pad(pressed PadButton) bool {
	ui.refresh()
	h := &ui.hand
	ui.stale, h.usesPad, h.usesKeys = ui.stale || !h.usesPad, true, true
	ui.followWithFocus()
	if pressed == PadNorth || pressed == PadStart && ui.view.Play != nil {
		return ui.toggleFocus()
	}
	control := ui.controlOf(pressed)
	if control == "" {
		return ui.showing
	}
	handled := ui.steer(control)
	h.usesKeys = true
	return handled
}

func (ui *UI) controlOf(pressed PadButton) challenge.Control {
	switch play := ui.view.Play; {
	case pressed == PadEast && play != nil && play.ForfeitPending:
		return challenge.Other // going back twice must not lose the game
	case pressed == PadWest:
		for _, prompt := range ui.view.Controls {
			if c := prompt.Control; c == challenge.Hint || c == challenge.Review || c == challenge.NextOption {
				return c
			}
		}
	}
	return map[PadButton]challenge.Control{
		PadUp: challenge.Up, PadDown: challenge.Down, PadLeft: challenge.Left, PadRight: challenge.Right,
		PadSouth: challenge.Confirm, PadEast: challenge.Cancel, PadStart: challenge.ToggleMenu,
	}[pressed]
}

// promptFor says what a button does now, or nothing.
func (s *screen) promptFor(pressed PadButton) string {
	focus, control := s.hand.focus, s.controlOf(pressed)
	switch {
	case pressed == PadNorth && !focus.on && len(s.pressable()) > 0:
		// What a gamepad's button does: it leads to the buttons on the screen.
		return s.say(challenge.Message{ID: "pixels.buttons", Text: "Buttons"})
	case pressed == PadSouth && focus.on:
		return s.say(challenge.Message{ID: "control.choose", Text: "Choose"})
	case pressed == PadEast && focus.on && !focus.forced:
		return s.say(backLabel)
	}
	at := slices.IndexFunc(s.view.Controls, func(p challenge.Prompt) bool { return p.Control == control })
	if at < 0 && pressed == PadSouth {
		at = slices.IndexFunc(s.view.Controls, func(p challenge.Prompt) bool { return p.Control == challenge.Other })
	}
	if at < 0 {
		return ""
	}
	return s.view.Controls[at].Label
}

// prompts takes a strip from the bottom. A button is shown by its place among the four, which fits every make of pad.
func (s *screen) prompts(area *image.Rectangle) {
	if !s.hand.usesPad || !s.skin.Shows(skin.Prompts) {
		return
	}
	whole, look := s.image.Rect, s.small.in(s.theme.Text)
	strip := takeBottom(&whole, whole.Max.Y-s.bounds.Max.Y+look.lineHeight()+s.gap/4*2)
	area.Max.Y = max(strip.Min.Y-s.gap/2, area.Min.Y)
	s.fill(strip, s.theme.Card)
	strip = padded(strip.Intersect(s.bounds), s.pad)
	for _, each := range []PadButton{PadSouth, PadEast, PadNorth, PadWest} {
		label := s.promptFor(each)
		if width := s.textWidth(label, look.typeface); label != "" && look.lineHeight()+s.gap+width <= strip.Dx() {
			s.padIcon(takeLeft(&strip, look.lineHeight()), each)
			takeLeft(&strip, s.gap/2)
			s.label(takeLeft(&strip, width), label, look)
			takeLeft(&strip, 2*s.gap)
		}
	}
}

func (s *screen) padIcon(area image.Rectangle, lit PadButton) {
	third, dim := min(area.Dx(), area.Dy())/3, s.theme.Muted
	dim.A /= 2
	corner := centred(area, 3*third, 3*third).Min
	for each, place := range map[PadButton]image.Point{PadNorth: {1, 0}, PadWest: {0, 1}, PadEast: {2, 1}, PadSouth: {1, 2}} {
		colour := map[bool]color.NRGBA{true: s.theme.Accent, false: dim}[each == lit]
		s.shape(image.Rect(0, 0, third, third).Add(corner).Add(place.Mul(third)), disc, colour)
	}
}
