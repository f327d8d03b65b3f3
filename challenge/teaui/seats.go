package teaui

import (
	"image"

	"github.com/charmbracelet/x/ansi"

	"github.com/intermezzo/intermezzo/challenge"
)

// roomySidebarRows is the height from which a blank row sets each seat apart from the panels.
const roomySidebarRows = 14

// placeSeats takes a row for each seat out of the sidebar: its first and last beside the board, so
// that each player is at their own edge, and otherwise its first two.
func (l *layout) placeSeats(play *challenge.PlayView, beside bool) {
	gap := 0
	if l.sidebar.Dy() >= roomySidebarRows {
		gap = 1
	}
	row := func(y int) image.Rectangle { return rect(l.sidebar.Min.X, y, min(l.sidebar.Dx(), maxSidebarWidth), 1) }
	if play.Top != nil {
		l.top = row(l.sidebar.Min.Y)
		l.sidebar.Min.Y++
	}
	switch {
	case play.Bottom != nil && beside:
		l.bottom = row(l.sidebar.Max.Y - 1)
		l.sidebar.Max.Y -= 1 + gap
	case play.Bottom != nil:
		l.bottom = row(l.sidebar.Min.Y)
		l.sidebar.Min.Y++
	}
	if play.Top != nil {
		l.sidebar.Min.Y += gap
	}
}

// drawSeat puts the name at the left and the clock at the right. When room is short the rating
// goes first, and the clock never.
func (s *screen) drawSeat(seat *challenge.Seat, area image.Rectangle) {
	if seat == nil {
		return
	}
	clock := span{text: s.clockText(seat.Clock)}
	switch {
	case seat.Clock == nil:
	case seat.Clock.Running && seat.Clock.Low:
		clock.style = s.theme.badge(s.theme.tones[challenge.Bad])
	case seat.Clock.Running:
		clock.style = s.theme.badge(s.accent())
	case seat.Clock.Low:
		clock.style = s.theme.strong(s.theme.tones[challenge.Bad])
	}
	room, name := max(area.Dx()-s.width(clock.text), 0), ratedName(seat, s.translator)
	if s.width(name) > room {
		name = ansi.Truncate(s.clean(seat.Name), room, s.ellipsis)
	}
	s.printAll(area, []line{{{text: s.pad(name, room), style: bold}, clock}})
}

// clockText marks a running clock with a dot and a low one with "!", so that neither needs colour.
// The marks keep their cells when they are off.
func (c charset) clockText(clock *challenge.ClockView) string {
	if clock == nil {
		return ""
	}
	running, low := " ", " "
	if clock.Running {
		running = c.dot
	}
	if clock.Low {
		low = "!"
	}
	return " " + running + " " + clock.Text + low
}

// seatText is a seat as one plain line, or nothing for no seat.
func (c charset) seatText(seat *challenge.Seat, translator challenge.Translator) string {
	if seat == nil {
		return ""
	}
	return ratedName(seat, translator) + c.clockText(seat.Clock)
}

func ratedName(seat *challenge.Seat, translator challenge.Translator) string {
	if seat.Rating == 0 {
		return seat.Name
	}
	// An opponent and its rating.
	return challenge.Message{ID: "terminal.rated-name", Text: "{name} ({rating})"}.
		With("name", challenge.Plain(seat.Name)).With("rating", challenge.Number(seat.Rating)).In(translator)
}

// speech is what a character is saying, with its name, or nothing.
func speech(play *challenge.PlayView, translator challenge.Translator) string {
	for _, seat := range []*challenge.Seat{play.Top, play.Bottom} {
		if seat != nil && seat.Speech != "" {
			// A character and what it says. Use your language's quotation marks.
			return challenge.Message{ID: "terminal.speech", Text: "{name}: “{line}”"}.
				With("name", challenge.Plain(seat.Name)).With("line", challenge.Plain(seat.Speech)).In(translator)
		}
	}
	return ""
}
