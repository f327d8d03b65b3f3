package teaui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
)

const (
	minHistoryRows = 3
	minBoxWidth    = 24
)

// sidebar returns the lines beside or below the board. The result or the buttons get their room
// first, and the panels get the rest.
func (s *screen) sidebar(play *challenge.PlayView, width, height int) []line {
	if play.End != nil && play.End.Review != nil {
		graph := stack(s.review(play.End, width, height), s.buttons(width))
		history := slices.DeleteFunc(slices.Clone(play.Panels), func(panel challenge.Panel) bool { return !isHistory(panel) })
		return stack(graph, s.panels(history, width, height-len(graph)-1))
	}
	if play.End != nil {
		card := stack(s.endCard(play.End, width, height), s.buttons(width))
		panels, room := play.Panels, height-len(card)-1
		// The moves can be clicked now, so they are the last to give way.
		if at := slices.IndexFunc(panels, isHistory); at > 0 && len(play.Rows) > 0 && len(s.panels(panels[:at], width, room))+2+minHistoryRows > room {
			panels = panels[at:]
		}
		return stack(card, s.panels(panels, width, room))
	}
	room := height
	if len(play.Panels) > 0 {
		room = max(height*2/3, height-len(s.panels(play.Panels, width, height))-1)
	}
	buttons := window(s.buttons(width), s.button, room)
	if len(buttons) > 0 {
		height -= len(buttons) + 1
	}
	return stack(s.panels(play.Panels, width, height), buttons)
}

func isHistory(panel challenge.Panel) bool { return panel.Growing }

// stack puts a blank line between blocks.
func stack(blocks ...[]line) []line {
	var lines []line
	for _, block := range blocks {
		if len(lines) > 0 && len(block) > 0 {
			lines = append(lines, nil)
		}
		lines = append(lines, block...)
	}
	return lines
}

func (s *screen) buttons(width int) []line {
	var lines []line
	for i, button := range keylessButtons(s.view) {
		key, look := "   ", style{}
		if i < buttonKeys {
			key = fmt.Sprintf("F%d ", i+1)
		}
		if !button.Enabled {
			key, look = "   ", s.theme.dim
		}
		row := line{{text: key, style: bold}, {text: "[" + button.Label + "]", style: look}}
		switch gridless := underWay(s.view) && !hasGrid(s.view.Play); {
		case !button.Enabled:
		case gridless:
			row = s.choice(button.Label, min(width, maxSidebarWidth), i == s.button, button.Input)
		default:
			row = row.clickable(button.Input)
		}
		lines = append(lines, row)
	}
	return lines
}

// panels gives room to the panels in order. A growing panel, such as the move list, first gets
// only a few lines, and then whatever the others leave over.
func (s *screen) panels(panels []challenge.Panel, width, height int) []line {
	titles, bodies, shown := make([][]line, len(panels)), make([][]line, len(panels)), make([]int, len(panels))
	left, count := height+1, 0
	inView := make([]int, len(panels)) // the line of a history that must show
	for i, panel := range panels {
		titles[i] = s.paragraph(panel.Title, width, s.theme.strong(s.accent()))
		for _, text := range panel.Lines {
			for _, part := range s.wrap(text, width) {
				bodies[i] = append(bodies[i], s.withFigurines(part))
			}
		}
		inView[i] = len(bodies[i])
		if play := s.view.Play; panel.Growing && play.End != nil && len(play.Rows) > 0 {
			bodies[i], inView[i] = s.scoreSheet(play, width)
		}
		room := left - 1 - len(titles[i])
		// Only a history, and the first panel of a game that goes on, are worth showing in part.
		if room < min(len(bodies[i]), 1) || room < len(bodies[i]) && (i > 0 || s.view.Play.End != nil) && !panel.Growing {
			break
		}
		if shown[i] = min(len(bodies[i]), room); panel.Growing {
			shown[i] = min(shown[i], minHistoryRows)
		}
		left, count = room-shown[i], i+1
	}
	blocks := make([][]line, count)
	for i, body := range bodies[:count] {
		more := min(len(body)-shown[i], left)
		left, shown[i] = left-more, shown[i]+more
		if panels[i].Growing {
			body = window(body, inView[i], shown[i])
		} else if shown[i] < len(body) {
			body[shown[i]-1] = append(body[shown[i]-1], span{text: s.ellipsis})
		}
		blocks[i] = slices.Concat(titles[i], body[:shown[i]])
	}
	return stack(blocks...)
}

// withFigurines gives the figurines in a text the colours that they have on the board. In a dark
// terminal's default colours, Black's pieces would look white.
func (s *screen) withFigurines(text string) line {
	var l line
	for cluster := range graphemes(text) {
		if _, side := figurine(cluster); side != "" {
			l = append(l, s.theme.piece(cluster, side, s.theme.square(s.theme.squares.light)))
		} else {
			l = append(l, span{text: cluster})
		}
	}
	return l
}

// endCard returns the box that shows the result. When room is short it drops the border, then the
// blank lines, then the story. The title and the reward always stay.
func (s *screen) endCard(end *challenge.EndView, width, height int) []line {
	tone := map[challenge.Result]challenge.Tone{challenge.Win: challenge.Good, challenge.Loss: challenge.Bad, challenge.Forfeit: challenge.Bad}
	colour := cmp.Or(s.theme.tones[tone[end.Result]], s.accent())
	parts := func(width int) (title, story, reward []line) {
		centred := func(text string, look style) []line {
			lines := s.paragraph(text, width, look)
			for _, l := range lines {
				l[0].text = s.centred(l[0].text, width)
			}
			return lines
		}
		for _, text := range end.Lines {
			story = append(story, centred(text, style{})...)
		}
		// A note in brackets reads better whole, on a line of its own.
		amount, note := end.Reward, ""
		if i := max(strings.LastIndex(amount, " ("), strings.LastIndex(amount, "（")); i >= 0 && s.width(amount) > width {
			amount, note = amount[:i], strings.TrimSpace(amount[i:])
		}
		return centred(end.Title, s.theme.badge(colour)), story, append(centred(amount, bold), centred(note, bold)...)
	}
	if card := stack(parts(width - 4)); width >= minBoxWidth && len(card)+2 <= height {
		return s.box(card, width, style{foreground: colour})
	}
	title, story, reward := parts(width)
	if card := stack(title, story, reward); len(card) <= height {
		return card
	}
	return slices.Concat(title, window(story, 0, height-len(title)-len(reward)), reward)
}

func (s *screen) box(lines []line, width int, look style) []line {
	b := s.border
	boxed := []line{styled(b.TopLeft+strings.Repeat(b.Top, width-2)+b.TopRight, look)}
	for _, l := range lines {
		padding := strings.Repeat(" ", max(width-3-s.measure(l), 0))
		boxed = append(boxed, slices.Concat(styled(b.Left+" ", look), l, styled(padding+b.Right, look)))
	}
	return append(boxed, styled(b.BottomLeft+strings.Repeat(b.Bottom, width-2)+b.BottomRight, look))
}
