package pixelui

import (
	"image"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
)

// A button has a label or an icon. Without an input it is greyed out.
type button struct {
	label   string
	icon    shape
	primary bool
	input   challenge.Input
	// key is set for a button of the view, and area once it has been drawn.
	key  buttonKey
	area image.Rectangle
}

func (s *screen) buttonHeight() int {
	switch {
	case !s.compact:
		return s.em * 22 / 10
	case s.bounds.Dy() < 30*s.em:
		return max(s.em*14/10, s.body.lineHeight()+s.gap)
	}
	return s.em * 2 // for a finger
}

// buttonFace is the same for measuring a label and for drawing it.
func (s *screen) buttonFace() typeface { return s.fonts.face(max(s.em*9/10, 9), true) }

func (s *screen) button(area image.Rectangle, b button) {
	enabled, face := b.input.Control != "", area
	if s.layout.onPicture(area, s.backdrop) == s.hand.pressed.area {
		face = area.Inset(max(s.em/10, 1))
	}
	if focus := s.hand.focus; focus.on && b.key != (buttonKey{}) {
		if b.primary = b.key == focus.key; b.primary {
			s.rounded(area.Inset(-max(s.em/8, 1)), s.em/4, s.theme.Text)
		}
	}
	ink := s.raised(face, b.primary && enabled)
	if !enabled {
		ink = s.theme.Muted
		ink.A /= 2
	}
	s.shapeOrLabel(area, b, style{s.buttonFace(), ink, centre})
	if s.hit(area, b.input); enabled && b.key != (buttonKey{}) {
		b.area = area
		s.layout.buttons = append(s.layout.buttons, b)
	}
}

func (s *screen) shapeOrLabel(area image.Rectangle, b button, look style) {
	if b.icon != (shape{}) {
		s.shape(area, b.icon, look.colour)
	} else {
		s.label(padded(area, s.em/4), b.label, look)
	}
}

func (s *screen) naturalWidth(b button) int {
	if s.compact {
		return max(s.textWidth(b.label, s.buttonFace())+s.em*6/10, s.em*12/10)
	}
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
		if len(rows) <= wished || s.compact { // whose buttons have room for one line
			break
		}
	}
	if most := max(2*wished, 3); len(rows) > most {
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

// icons take the place of these buttons' labels.
var icons = map[challenge.ButtonID]shape{"first": firstIcon, "back": backIcon, "forward": nextIcon, "last": lastIcon}

// viewButtons returns the view's buttons, group by group. Answers take the place of all others.
func (s *screen) viewButtons() (groups [][]button) {
	offered := s.view.Buttons
	if at := slices.IndexFunc(offered, func(b challenge.Button) bool { return b.Group == challenge.AnswerButtons }); at >= 0 {
		offered = offered[at:]
	}
	for i, each := range offered {
		// The sequels share the row of the buttons before them, or a small screen would have no room for the result.
		if i == 0 || each.Group != offered[i-1].Group && each.Group != challenge.SequelButtons {
			groups = append(groups, nil)
		}
		b := button{label: each.Label, primary: each.Primary}
		if each.Group == challenge.StepButtons && icons[each.ID] != (shape{}) {
			b = button{icon: icons[each.ID]}
		}
		if each.Input.Control == challenge.HowToPlay {
			b.label = "?"
		}
		if b.key = keyOf(each); each.Enabled {
			b.input = each.Input
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], b)
	}
	return groups
}

// playButtons takes their room from the bottom of an area. Each group has rows of its own.
func (s *screen) playButtons(area *image.Rectangle, play *challenge.PlayView) {
	wishedRows := 1
	if !hasGrid(play.Grid) {
		wishedRows = max(area.Dy()/s.buttonHeight()/3, 1)
	}
	for _, group := range slices.Backward(s.viewButtons()) {
		s.buttonsAtBottom(area, group, wishedRows)
	}
}
