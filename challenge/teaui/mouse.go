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
	at, dragging := image.Pt(mouse.X, mouse.Y), m.dragging
	m.dragging = false
	if !m.showing || !at.In(m.bounds) {
		return false
	}
	in := m.inputAt(at.Sub(m.bounds.Min))
	if _, released := msg.(tea.MouseReleaseMsg); released {
		if dragging && in.Control == challenge.Clicked {
			m.send(challenge.Drop(in.Cell))
		}
		return true
	}
	play := m.view.Play
	switch mouse.Button {
	case tea.MouseLeft:
		m.local.typed = ""
		m.send(in)
		m.dragging = slices.Contains(m.marked(challenge.Selected), in.Cell)
	case tea.MouseRight: // puts a piece down, and never leads to a forfeit
		if play != nil && (play.Dialog != nil || len(m.marked(challenge.Selected)) > 0) {
			m.send(challenge.Press(challenge.Cancel))
		}
	case tea.MouseWheelUp:
		m.scroll(challenge.Up, challenge.Left)
	case tea.MouseWheelDown:
		m.scroll(challenge.Down, challenge.Right)
	}
	return true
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

func (m *Model) marked(mark challenge.Mark) []challenge.CellID {
	if m.view.Play == nil {
		return nil
	}
	var cells []challenge.CellID
	for _, cell := range m.view.Play.Grid.Cells {
		if cell.Has(mark) {
			cells = append(cells, cell.ID)
		}
	}
	return cells
}
