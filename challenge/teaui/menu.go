package teaui

import (
	"image"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
)

const (
	menuWidth     = 62
	menuMinHeight = 8
	menuHelpRows  = 3
)

// drawMenu draws a menu's title and footer. body returns the lines for the room between them.
func (s *screen) drawMenu(body func(width, height int) []line) {
	if s.size.X < minWidth || s.size.Y < menuMinHeight {
		s.drawTooSmall(image.Pt(minWidth, menuMinHeight))
		return
	}
	s.drawTitle("")
	width := min(s.size.X-2, menuWidth)
	area := rect((s.size.X-width)/2, 2, width, s.size.Y-2)
	footer := slices.Concat([]line{nil}, s.buttons(width), window(s.notice(width), 0, area.Dy()/3), s.help(width, min(menuHelpRows, area.Dy()/3)))
	s.printAll(area, append(body(width, area.Dy()-len(footer)), footer...))
}

// drawPage shows something to read in place of the game.
func (s *screen) drawPage(page *challenge.Question) {
	s.drawMenu(func(width, height int) []line {
		blocks := [][]line{s.paragraph(page.Text, width, bold)}
		for _, text := range page.Lines {
			blocks = append(blocks, s.paragraph(text, width, style{}))
		}
		if lines := stack(blocks...); len(lines) <= height {
			return lines
		}
		return window(slices.Concat(blocks[1:]...), 0, height)
	})
}

func (s *screen) drawList(list *challenge.ListView) {
	s.drawMenu(func(width, height int) []line {
		var lines []line
		for i, item := range list.Items {
			row := s.choice(s.itemText(item, s.translator), width, i == list.Selected, challenge.Pick(i))
			if i == list.Selected {
				row[0].style = s.theme.badge(s.theme.accent(item.Accent))
			}
			lines = append(lines, row)
		}
		return window(lines, list.Selected, height)
	})
}

// drawDetail draws a game's tiers, options and terms. When room is short the description is cut
// first, and the tiers last.
func (s *screen) drawDetail(detail *challenge.DetailView) {
	s.drawMenu(func(width, height int) []line {
		lines := []line{styled(challenge.Message{ID: "terminal.difficulty", Text: "Select difficulty:"}.In(s.translator), bold)}
		for i, row := range s.tierRows(detail.Tiers, width-2) {
			choice := s.choice(row, width, i == detail.Selected, challenge.Pick(i))
			if detail.Tiers[i].Locked && i != detail.Selected {
				choice[0].style = s.theme.dim
			}
			lines = append(lines, choice)
		}
		if detail.NoOpponent {
			clear(lines)
		}
		var options, terms []line
		for _, option := range detail.Options {
			options = append(options, s.option(option, len(detail.Options) > 1, width)...)
		}
		for _, term := range detail.Terms {
			terms = append(terms, s.paragraph(term, width, style{})...)
		}
		for _, section := range [][]line{options, terms} {
			if len(section) > 0 && len(lines)+len(options)+len(terms)+2 <= height {
				lines = append(lines, nil)
			}
			lines = append(lines, section...)
			options = nil
		}
		description := window(s.paragraph(detail.Description, width, style{}), 0, height-len(lines)-1)
		if len(description) > 0 {
			return slices.Concat(description, []line{nil}, lines)
		}
		return window(lines, detail.Selected+1, height)
	})
}

// tierRows lays out the tiers in columns. When room is short it drops the details and keeps the
// rewards.
func (c charset) tierRows(tiers []challenge.TierView, width int) []string {
	var labels, details, rewards []string
	tiers = slices.Clone(tiers)
	for i, tier := range tiers {
		if tier.Locked { // what opens it matters more than what it would pay
			tier.Detail, tier.Reward = "", tier.Detail
		} else if tier.Beaten {
			tier.Label += " " + c.tick
		}
		tiers[i] = tier
		labels, details, rewards = append(labels, tier.Label), append(details, tier.Detail), append(rewards, tier.Reward)
	}
	labelWidth, detailWidth := c.widest(labels)+2, c.widest(details)+2
	rows := make([]string, len(tiers))
	for i, tier := range tiers {
		rows[i] = c.pad(tier.Label, labelWidth)
		if detailWidth > 2 && labelWidth+detailWidth+c.widest(rewards) <= width {
			rows[i] += c.pad(tier.Detail, detailWidth)
		}
		rows[i] = strings.TrimRight(rows[i]+tier.Reward, " ")
	}
	return rows
}

// option keeps room for the focus's mark in each of several options, so that no row shifts.
func (s *screen) option(option challenge.OptionView, several bool, width int) []line {
	label := withColon(option.Label, s.translator)
	items := []line{styled(label, bold)}
	if option.Focused {
		items[0] = styled("> "+label, s.theme.strong(s.accent()))
	} else if several {
		items[0] = styled("  "+label, bold)
	}
	for i, value := range option.Values {
		items = append(items, s.chip(value.Label, i == option.Selected).clickable(challenge.Choose(option.ID, value.Value)))
	}
	return s.flow(items, " ", width)
}

// chip is one of several choices side by side.
func (s *screen) chip(text string, selected bool) line {
	if selected {
		return styled("["+text+"]", s.theme.badge(s.accent()))
	}
	return styled(" "+text+" ", style{})
}
