package teaui

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/charmbracelet/x/ansi"

	"github.com/intermezzo/intermezzo/challenge"
)

const (
	footerRows           = 4 // the status, a message and two of help
	goalRows             = 2
	gutter               = 2
	minSidebarWidth      = 15
	maxSidebarWidth      = 34
	minSidebarRows       = 4  // when the sidebar is below the board
	preferredSidebarRows = 16 // even beside a board with fewer rows
	textWidth            = 76 // the width of a game without a grid, and of the footer under a narrow board
)

// A layout says where the parts of a game go. It depends only on the bounds, the grid's shape and
// whether there are seats, a heading and a goal, so that nothing jumps during a game.
type layout struct {
	board                    board
	origin                   image.Point // the board's top left corner
	heading, sidebar, footer image.Rectangle
	top, bottom              image.Rectangle // the seats
}

// arrange returns the layout. If the screen is too small, ok is false and need is the smallest
// size that would do.
func (s *screen) arrange(play *challenge.PlayView) (l layout, need image.Point, ok bool) {
	headingRows := min(len(play.Heading), 1) + goalRows*min(len(play.Goal), 1)
	room := s.size.Sub(image.Pt(0, 1+headingRows+footerRows))
	var board image.Point
	beside := false
	if hasGrid(play) {
		l.board, beside = s.largestBoard(play.Grid, room)
		board = l.board.size()
	}
	need = image.Pt(max(board.X, minWidth), s.size.Y-room.Y+board.Y+minSidebarRows)
	if wide := board.X + gutter + minSidebarWidth; hasGrid(play) && s.size.X >= wide {
		need = image.Pt(max(wide, minWidth), need.Y-minSidebarRows)
	}
	if s.size.X < need.X || s.size.Y < need.Y {
		return l, need, false
	}

	width, height := max(min(room.X-2, textWidth), board.X), min(room.Y, board.Y+preferredSidebarRows)
	if beside {
		width = min(max(room.X-2, board.X+gutter+minSidebarWidth), board.X+gutter+maxSidebarWidth)
		height = min(room.Y, max(board.Y, preferredSidebarRows))
	}
	x, y := (room.X-width+1)/2, 1+(room.Y-height)/2
	wide := max(width, min(textWidth, room.X-x-1))
	l.heading = rect(x, y, wide, headingRows)
	y += headingRows
	l.origin = image.Pt(x, y)
	l.sidebar = rect(x, y+board.Y, width, height-board.Y)
	if beside {
		l.sidebar = rect(x+board.X+gutter, y, width-board.X-gutter, height)
	}
	l.placeSeats(play, beside)
	l.footer = rect(x, y+height, wide, s.size.Y-y-height)
	return l, need, true
}

// largestBoard prefers any board with its panels beside it to one with them below.
func (s *screen) largestBoard(grid challenge.Grid, room image.Point) (b board, beside bool) {
	for _, beside := range []bool{true, false} {
		sidebar := image.Pt(0, minSidebarRows)
		if beside {
			sidebar = image.Pt(gutter+minSidebarWidth, 0)
		}
		for _, scale := range s.scales() {
			b = newBoard(grid, scale, s.charset)
			if need := b.size().Add(sidebar); need.X <= room.X && need.Y <= room.Y {
				return b, beside
			}
		}
	}
	return b, false
}

func (s *screen) drawPlay(play *challenge.PlayView) {
	l, need, ok := s.arrange(play)
	if !ok {
		s.drawTooSmall(need)
		return
	}
	s.drawTitle(tierNote(play, s.translator))
	heading := s.paragraph(play.Goal, l.heading.Dx(), s.theme.strong(s.accent()))
	if play.Heading != "" {
		heading = slices.Insert(heading, 0, styled(play.Heading, bold))
	}
	s.printAll(l.heading, heading)
	if hasGrid(play) {
		s.drawBoard(l.board, l.origin)
	}
	s.drawSeat(play.Top, l.top)
	s.drawSeat(play.Bottom, l.bottom)
	s.printAll(l.sidebar, s.sidebar(play, l.sidebar.Dx(), l.sidebar.Dy()))
	s.printAll(l.footer, s.footer(play, l.footer.Dx(), l.footer.Dy()))
}

func (s *screen) footer(play *challenge.PlayView, width, height int) []line {
	var messages []line
	switch {
	case s.typed != "":
		messages = []line{s.entry(width)}
	case s.view.Notice != "":
		messages = s.notice(width)
	case play.Question != nil:
		messages = s.paragraph(play.Question.Price, width, bold)
	case play.Dialog != nil:
		messages = s.dialog(play.Dialog, width, height-2)
	case play.Hint != "":
		messages = s.paragraph(play.Hint, width, s.theme.strong(s.theme.marks[challenge.Suggested].dark))
	default:
		messages = s.paragraph(speech(play, s.translator), width, s.theme.strong(s.accent()))
	}
	lines := s.status(play, width)
	lines = window(lines, 0, max(height-1-len(messages), 1))
	lines = append(lines, window(messages, 0, height-1-len(lines))...)
	if len(lines) == 1 {
		lines = append(lines, nil)
	}
	return append(lines, s.help(width, height-len(lines))...)
}

func (s *screen) status(play *challenge.PlayView, width int) []line {
	text, look := play.Status, bold
	// A pause after a verdict such as "Correct!" is time to read it. Nobody is thinking, so there
	// is no spinner.
	if play.Waiting && play.Tone != challenge.Good && play.Tone != challenge.Bad {
		text = s.spinner[s.frame%len(s.spinner)] + " " + text
	}
	if play.Tone != challenge.Neutral && text != "" {
		text, look = " "+text+" ", s.theme.badge(s.theme.tones[play.Tone])
	}
	items := s.paragraph(text, width, look)
	if play.Turn != "" && play.Turn != play.Status {
		items = append(items, styled(play.Turn, s.theme.dim))
	}
	if play.Stake != "" {
		items = append(items, styled(play.Stake, s.theme.strong(s.accent())))
	}
	if end := play.End; end != nil && end.Step != end.Steps {
		items = append(items, styled(fmt.Sprintf("%d/%d", end.Step, end.Steps), style{}))
	}
	if len(items) == 0 {
		return []line{nil}
	}
	return s.flow(items, "  ", width)
}

// entry shows the end of the move being typed.
func (s *screen) entry(width int) line {
	const prompt = "> "
	typed := s.clean(s.typed)
	typed = ansi.TruncateLeft(typed, len(prompt)+s.width(typed)+2-width, "")
	return line{{text: prompt, style: s.theme.strong(s.accent())}, {text: typed, style: bold}, {text: "_"}}
}

func (s *screen) dialog(dialog *challenge.DialogView, width, height int) []line {
	var items []line
	for i, choice := range dialog.Choices {
		items = append(items, s.chip(s.actionText(choice), i == dialog.Selected).clickable(challenge.Pick(i)))
	}
	lines := s.flow(items, " ", width)
	selected := slices.IndexFunc(lines, func(l line) bool {
		return slices.ContainsFunc(l, func(s span) bool { return s.input == challenge.Pick(dialog.Selected) })
	})
	return window(lines, selected, height)
}

func (c charset) actionText(action challenge.Action) string {
	label := cmp.Or(action.Label, action.Text)
	if symbol := c.symbol(action.Piece); symbol != "" {
		return symbol + " " + label
	}
	return label
}
