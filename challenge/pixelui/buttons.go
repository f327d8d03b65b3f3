package pixelui

import (
	"cmp"
	"image"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
)

// A button has a label or an icon. Without inputs it is greyed out.
type button struct {
	label   string
	icon    shape
	primary bool
	inputs  []challenge.Input
}

func (s *screen) buttonHeight() int { return s.em * 22 / 10 }

// buttonFace is the same for measuring a label and for drawing it.
func (s *screen) buttonFace() typeface { return typeface{s.em * 9 / 10, true} }

func (s *screen) button(area image.Rectangle, b button) {
	ground, ink := s.theme.Raised, s.theme.Text
	if b.primary {
		ground, ink = s.theme.Accent, s.theme.OnAccent
	}
	if b.inputs == nil {
		ink = s.theme.Muted
		ink.A /= 2
	}
	face := area
	if area == s.hand.pressed.area {
		face = area.Inset(max(s.em/10, 1))
	}
	s.rounded(face, s.em/2, ground)
	s.shapeOrLabel(area, b, style{s.buttonFace(), ink, centre})
	s.hit(area, b.inputs...)
}

func (s *screen) shapeOrLabel(area image.Rectangle, b button, look style) {
	if b.icon != (shape{}) {
		s.shape(area, b.icon, look.colour)
	} else {
		s.label(padded(area, s.em/4), b.label, look)
	}
}

func (s *screen) naturalWidth(b button) int {
	return s.textWidth(b.label, s.buttonFace()) + s.em
}

// foldedWidth is what a button needs if its label may take two lines.
func (s *screen) foldedWidth(b button) int {
	look, narrowest := s.buttonFace(), s.naturalWidth(b)-s.em/2
	for i, char := range b.label {
		if char == ' ' {
			narrowest = min(narrowest, max(s.textWidth(b.label[:i], look), s.textWidth(b.label[i+1:], look))+s.em/2)
		}
	}
	return narrowest + 1
}

// buttonRows breaks buttons into rows, and says how wide each wants to be. A label can name a cost, so
// it is folded, and then given more rows than were wished for, before it is shortened.
func (s *screen) buttonRows(buttons []button, width, wished int) (rows [][]button, widthOf func(button) int) {
	for _, widthOf = range []func(button) int{s.naturalWidth, s.foldedWidth} {
		rows = nil
		used := 0
		for _, b := range buttons {
			if used += widthOf(b) + s.gap/2; len(rows) == 0 || used > width {
				rows, used = append(rows, nil), widthOf(b)
			}
			rows[len(rows)-1] = append(rows[len(rows)-1], b)
		}
		if len(rows) <= wished {
			break
		}
	}
	if most := 2 * max(wished, 1); len(rows) > most {
		rows = slices.Collect(slices.Chunk(buttons, (len(buttons)+most-1)/most))
	}
	return rows, widthOf
}

// buttonRow shares a row out in proportion to what the buttons want.
func (s *screen) buttonRow(area image.Rectangle, row []button, widthOf func(button) int) {
	total := 0
	for _, b := range row {
		total += widthOf(b)
	}
	room := area.Dx() - s.gap/2*(len(row)-1)
	spare := max(room-total, 0) / max(len(row), 1)
	total += spare * len(row)
	for _, b := range row {
		share := widthOf(b) + spare
		width := room * share / total
		room, total = room-width, total-share
		s.button(takeLeft(&area, width), b)
		takeLeft(&area, s.gap/2)
	}
}

// buttonsAtBottom takes the room for buttons from the bottom of an area.
func (s *screen) buttonsAtBottom(area *image.Rectangle, buttons []button, wishedRows int) {
	rows, widthOf := s.buttonRows(buttons, area.Dx(), wishedRows)
	for _, row := range slices.Backward(rows) {
		s.buttonRow(takeBottom(area, s.buttonHeight()), row, widthOf)
		takeBottom(area, s.gap/2)
	}
}

// prompted returns a button for each of these controls that the view offers. The others, such as the
// four that move a cursor, are for keys.
func (s *screen) prompted(primary challenge.Control, controls ...challenge.Control) (buttons []button) {
	for _, control := range controls {
		if i := slices.IndexFunc(s.view.Controls, func(p challenge.Prompt) bool { return p.Control == control }); i >= 0 {
			buttons = append(buttons, button{label: s.view.Controls[i].Label, primary: control == primary, inputs: []challenge.Input{challenge.Press(control)}})
		}
	}
	return buttons
}

// lastButtons are those that a game has offered. They stay, greyed out, while it does not, so that the
// buttons do not change places from turn to turn.
type lastButtons struct{ help, own []button }

// steady returns the buttons on offer, or the last ones if those were more.
func steady(last *[]button, offered []button) []button {
	if len(offered) >= len(*last) {
		*last = offered
		return offered
	}
	shown := slices.Clone(*last)
	for i, old := range shown {
		if at := slices.IndexFunc(offered, func(b button) bool { return slices.Equal(b.inputs, old.inputs) }); at >= 0 {
			shown[i] = offered[at]
			offered = slices.Delete(offered, at, at+1)
		} else {
			shown[i].inputs = nil
		}
	}
	if len(offered) > 0 { // other buttons altogether
		*last = slices.Concat(slices.DeleteFunc(shown, func(b button) bool { return b.inputs == nil }), offered)
		return *last
	}
	return shown
}

// playButtons takes the room for a game's buttons from the bottom of an area. Each kind has rows of
// its own, and those that can cost the reward are the farthest from the harmless ones.
func (s *screen) playButtons(area *image.Rectangle, play *challenge.PlayView) {
	resign := s.prompted("", challenge.Resign)
	switch {
	case play.End != nil:
		s.endButtons(area)
		s.buttonsAtBottom(area, stepButtons(play.End), 1)
	case play.ForfeitPending:
		s.buttonsAtBottom(area, s.prompted(challenge.Other, challenge.Cancel, challenge.Other), 1)
	case resign == nil: // a dialog is open, or the last moves of a settled game are being shown
		s.buttonsAtBottom(area, s.prompted("", challenge.Flip, challenge.Cancel), 1)
	default:
		// Cancel asks before it forfeits. With a piece selected, the first one only lets go of that.
		resign[0].inputs = []challenge.Input{challenge.Press(challenge.Cancel)}
		if slices.ContainsFunc(play.Grid.Cells, func(c challenge.Cell) bool { return c.Has(challenge.Selected) }) {
			resign[0].inputs = append(resign[0].inputs, challenge.Press(challenge.Cancel))
		}
		ownRows := 1
		if !hasGrid(play.Grid) {
			ownRows = area.Dy() / s.buttonHeight() / 3
		}
		s.buttonsAtBottom(area, append(s.prompted("", challenge.Flip), resign...), 1)
		s.buttonsAtBottom(area, steady(&s.buttons.own, actionButtons(play.Buttons)), ownRows)
		s.buttonsAtBottom(area, steady(&s.buttons.help, s.prompted("", challenge.Hint, challenge.Undo)), 1)
	}
}

// endButtons keeps a place for Continue, which is offered a moment after the others. That is a row of
// its own where the three would not fit into one without breaking a word.
func (s *screen) endButtons(area *image.Rectangle) {
	width := func(label challenge.Message) int { return s.foldedWidth(button{label: s.say(label)}) }
	others := width(challenge.Message{ID: "control.review", Text: "Review"}) + width(challenge.Message{ID: "control.flip", Text: "Flip"})
	row := takeBottom(area, s.buttonHeight())
	place := row
	if share := max(row.Dx()*36/100, width(challenge.Message{ID: "control.continue", Text: "Continue"})); share+others+s.gap <= row.Dx() {
		place = takeRight(&row, share)
		takeRight(&row, s.gap/2)
	} else {
		takeBottom(area, s.gap/2)
		row = takeBottom(area, s.buttonHeight())
	}
	s.buttonRow(place, s.prompted(challenge.Other, challenge.Other), s.foldedWidth)
	s.buttonRow(row, s.prompted("", challenge.Review, challenge.Flip), s.foldedWidth)
	takeBottom(area, s.gap/2)
}

func actionButtons(actions []challenge.Action) (buttons []button) {
	for _, action := range actions {
		buttons = append(buttons, button{label: cmp.Or(action.Label, action.Text), inputs: []challenge.Input{challenge.Type(action.Text)}})
	}
	return buttons
}

// stepButtons wind a finished game back and forth.
func stepButtons(end *challenge.EndView) []button {
	to := func(icon shape, step int) button {
		if step = min(max(step, 0), end.Steps); step == end.Step {
			return button{icon: icon}
		}
		return button{icon: icon, inputs: []challenge.Input{challenge.Seek(step)}}
	}
	return []button{to(firstIcon, 0), to(backIcon, end.Step-1), to(nextIcon, end.Step+1), to(lastIcon, end.Steps)}
}
