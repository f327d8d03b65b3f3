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

// A grip is the piece under the pressed button. One that was selected already is let go only when
// the button comes up on it again, since the press may begin a drag.
type grip struct {
	cell        challenge.CellID
	wasSelected bool
}

func (m *Model) isSelected(cell challenge.CellID) bool {
	return slices.Contains(m.marked(challenge.Selected), cell)
}

func (m *Model) handleMouse(msg tea.MouseMsg) bool {
	mouse := msg.Mouse()
	at, held := image.Pt(mouse.X, mouse.Y), m.held
	m.held = grip{}
	if !m.showing || !at.In(m.bounds) {
		return false
	}
	in := m.inputAt(at.Sub(m.bounds.Min))
	if _, released := msg.(tea.MouseReleaseMsg); released {
		switch {
		case held.cell == "" || in.Control != challenge.Clicked:
		case in.Cell != held.cell:
			m.send(challenge.Drop(in.Cell))
		case held.wasSelected:
			m.send(in)
		}
		return true
	}
	play := m.view.Play
	switch mouse.Button {
	case tea.MouseLeft:
		m.local.typed = ""
		wasSelected := m.isSelected(in.Cell)
		if !wasSelected {
			m.send(in)
		}
		if m.isSelected(in.Cell) {
			m.held = grip{in.Cell, wasSelected}
		}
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
