package teaui

import (
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/intermezzo/intermezzo/challenge"
)

// A clickArea is an area of the canvas and what a click on it means.
type clickArea struct {
	area  image.Rectangle
	input challenge.Input
}

func (m *Model) handleMouse(msg tea.MouseMsg) bool {
	mouse := msg.Mouse()
	at := image.Pt(mouse.X, mouse.Y)
	inside := m.showing && at.In(m.bounds)
	in := m.inputAt(at.Sub(m.bounds.Min))
	switch msg.(type) {
	case tea.MouseReleaseMsg:
		m.carry(challenge.PointerUp, in.Cell)
		return inside
	case tea.MouseMotionMsg:
		return m.carry(challenge.PointerMove, in.Cell)
	}
	if !inside {
		return false
	}
	switch mouse.Button {
	case tea.MouseLeft:
		m.local.typed, in.Again = "", m.presses.Press(at, 1)
		m.send(in)
	case tea.MouseRight: // puts a piece down, and never leads to a forfeit
		if play := m.view.Play; play != nil && (play.Dialog != nil || slices.ContainsFunc(play.Grid.Cells, isInHand)) {
			m.send(challenge.Press(challenge.Cancel))
		}
	case tea.MouseWheelUp:
		m.scroll(challenge.Up, challenge.Left)
	case tea.MouseWheelDown:
		m.scroll(challenge.Down, challenge.Right)
	}
	return true
}

// carry passes on where the piece that is held has got to, if there is one.
func (m *Model) carry(gesture challenge.Control, cell challenge.CellID) bool {
	return m.view.Play != nil && m.view.Play.Held != "" && m.send(challenge.Point(gesture, cell))
}

func isInHand(cell challenge.Cell) bool {
	return cell.Has(challenge.Selected) || cell.Has(challenge.Premove)
}

func (m *Model) inputAt(at image.Point) challenge.Input {
	m.draw()
	for _, c := range m.clickAreas {
		if at.In(c.area) {
			return c.input
		}
	}
	return challenge.Press(challenge.Other)
}

func (m *Model) scroll(inMenu, afterGame challenge.Control) {
	switch {
	case m.view.Play == nil:
		m.send(challenge.Press(inMenu))
	case m.view.Play.End != nil:
		m.send(challenge.Press(afterGame))
	}
}
