package pixelui

import "github.com/intermezzo/intermezzo/challenge"

// Notice tells the UI of an input that went to the source by another way, so that the cursor is drawn for a player who
// steers with keys or a gamepad, and not for one who points. [UI.Press] and [UI.Point] need no such call.
func (ui *UI) Notice(in challenge.Input) {
	switch in.Control {
	case challenge.Up, challenge.Down, challenge.Left, challenge.Right, challenge.Confirm, challenge.NextOption:
		ui.stale, ui.hand.usesKeys = ui.stale || !ui.hand.usesKeys, true
	case challenge.Clicked, challenge.Dropped:
		ui.stale, ui.hand.usesKeys = ui.stale || ui.hand.usesKeys, false
	}
}
