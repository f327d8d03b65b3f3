package main

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/pixelui"
)

var keys = map[ebiten.Key]challenge.Control{
	ebiten.KeyUp: challenge.Up, ebiten.KeyDown: challenge.Down, ebiten.KeyLeft: challenge.Left, ebiten.KeyRight: challenge.Right,
	ebiten.KeyEnter: challenge.Confirm, ebiten.KeyEscape: challenge.Cancel, ebiten.KeyTab: challenge.NextOption,
}

// readKeys lets the player steer a cursor, or type a move.
func readKeys(ui *pixelui.UI) {
	for _, char := range ebiten.AppendInputChars(nil) {
		ui.Type(char)
	}
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		if control, ok := keys[key]; ok {
			ui.Press(control)
		} else if key == ebiten.KeyBackspace {
			ui.Type('\b')
		}
	}
}

// readTouch passes a finger on, and reports whether one came down on the game instead.
func readTouch(ui *pixelui.UI) (tapped bool) {
	if fingers := ebiten.AppendTouchIDs(nil); len(fingers) > 0 {
		gesture := pixelui.Move
		if inpututil.TouchPressDuration(fingers[0]) == 1 {
			gesture = pixelui.Down
		}
		x, y := ebiten.TouchPosition(fingers[0])
		return !ui.Point(gesture, x, y) && gesture == pixelui.Down
	}
	for _, finger := range inpututil.AppendJustReleasedTouchIDs(nil) {
		x, y := inpututil.TouchPositionInPreviousTick(finger)
		ui.Point(pixelui.Up, x, y)
	}
	return false
}

var padButtons = map[ebiten.StandardGamepadButton]pixelui.PadButton{
	ebiten.StandardGamepadButtonLeftTop: pixelui.PadUp, ebiten.StandardGamepadButtonLeftBottom: pixelui.PadDown,
	ebiten.StandardGamepadButtonLeftLeft: pixelui.PadLeft, ebiten.StandardGamepadButtonLeftRight: pixelui.PadRight,
	ebiten.StandardGamepadButtonRightBottom: pixelui.PadSouth, ebiten.StandardGamepadButtonRightRight: pixelui.PadEast,
	ebiten.StandardGamepadButtonRightLeft: pixelui.PadWest, ebiten.StandardGamepadButtonRightTop: pixelui.PadNorth,
	ebiten.StandardGamepadButtonCenterRight: pixelui.PadStart,
}

// readGamepads passes their buttons on. A direction repeats while it is held.
func readGamepads(ui *pixelui.UI) {
	const delay, interval = 20, 6 // ticks
	for _, pad := range ebiten.AppendGamepadIDs(nil) {
		for button, meaning := range padButtons {
			held := inpututil.StandardGamepadButtonPressDuration(pad, button)
			if held == 1 || meaning <= pixelui.PadRight && held > delay && held%interval == 0 {
				ui.Pad(meaning)
			}
		}
	}
}
