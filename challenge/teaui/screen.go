package teaui

import (
	"fmt"
	"image"
	"image/color"

	"charm.land/bubbles/v2/key"

	"github.com/intermezzo/intermezzo/challenge"
)

// A screen draws one view once.
type screen struct {
	*canvas
	localState
	theme      theme
	view       challenge.View
	translator challenge.Translator
	parentKeys []key.Binding
	keptKeys   []key.Binding
}

// minWidth is the narrowest screen on which text is still readable.
const minWidth = 26

func (s *screen) draw() {
	switch {
	case s.view.Play != nil && s.view.Play.Question != nil && len(s.view.Play.Question.Lines) > 0:
		s.drawPage(s.view.Play.Question)
	case s.view.Play != nil:
		s.drawPlay(s.view.Play)
	case s.view.Detail != nil:
		s.drawDetail(s.view.Detail)
	case s.view.List != nil:
		s.drawList(s.view.List)
	}
}

func (s *screen) accent() color.Color { return s.theme.accent(s.view.Accent) }

// drawTitle draws the title on a line across the top row, with a note at its right end if there is
// room.
func (s *screen) drawTitle(note string) {
	s.fill(rect(0, 0, s.size.X, 1), s.border.Top, style{foreground: s.accent()})
	title := styled(" "+s.titled(s.view.Icon, s.view.Title)+" ", s.theme.strong(s.accent()))
	s.print(1, 0, s.size.X-2, title)
	if width := s.width(note) + 2; note != "" && s.measure(title)+width+3 <= s.size.X {
		s.print(s.size.X-width-1, 0, width, styled(" "+note+" ", style{}))
	}
}

func (s *screen) drawTooSmall(need image.Point) {
	size := func(p image.Point) challenge.Message { return challenge.Plain(fmt.Sprintf("%dx%d", p.X, p.Y)) }
	title := challenge.Message{ID: "terminal.too-small", Text: "Window too small"}
	// Both are sizes in characters, such as 80x24.
	detail := challenge.Message{ID: "terminal.too-small.sizes", Text: "The game needs {needed} and has {actual}."}.
		With("needed", size(need)).With("actual", size(s.size))
	lines := append(s.paragraph(title.In(s.translator), s.size.X, bold), s.paragraph(detail.In(s.translator), s.size.X, style{})...)
	for i, l := range lines {
		s.print(max(s.size.X-s.measure(l), 0)/2, max(s.size.Y-len(lines), 0)/2+i, s.size.X, l)
	}
}

func (s *screen) notice(width int) []line {
	return s.paragraph(s.view.Notice, width, s.theme.strong(s.theme.tones[challenge.Bad]))
}

// choice returns a row of a list. The selected row has a ">", so that it shows without colour too.
func (s *screen) choice(text string, width int, selected bool, in challenge.Input) line {
	if selected {
		return styled(s.pad("> "+text, width), s.theme.badge(s.accent())).clickable(in)
	}
	return styled(s.pad("  "+text, width), style{}).clickable(in)
}
