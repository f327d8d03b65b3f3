package pixelui

import (
	"image"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/skin"
)

const menuEms = 32

// menuCard draws a menu's frame around a body of that height, or as much as fits, and returns the body's room.
func (s *screen) menuCard(area image.Rectangle, title string, body int) image.Rectangle {
	buttons := slices.Concat(s.viewButtons()...)
	frame := 2*s.pad + s.headline.lineHeight() + s.gap
	if len(buttons) > 0 {
		frame += s.buttonHeight() + s.gap
	}
	notice := len(s.wrap(s.view.Notice, s.small.typeface, s.menuWidth(area), 2)) * s.small.lineHeight()
	room := s.card(centred(area, menuEms*s.em, frame+notice+body+1))
	s.paragraph(&room, title, s.headline, 1)
	takeTop(&room, s.gap)
	s.buttonsAtBottom(&room, buttons, 1)
	strip := takeBottom(&room, notice)
	s.paragraph(&strip, s.view.Notice, s.small.in(s.theme.Bad), 2)
	return room
}

func (s *screen) menuTitle() string { return s.withIcon(s.view.Icon, s.view.Title) }

// page shows something to read in place of the game. Every page has the same size, so that its buttons stay where they are.
func (s *screen) page(area image.Rectangle, page *challenge.Question) {
	const mostLines = 4
	room, look := s.menuCard(area, page.Text, 3*(mostLines*s.body.lineHeight()+s.gap)), s.body
	if room.Dy() < 8*s.body.lineHeight() {
		look = s.small.in(s.theme.Text)
	}
	for _, text := range page.Lines {
		s.paragraph(&room, text, look, 2*mostLines)
		takeTop(&room, s.gap)
	}
}

func (s *screen) menuWidth(area image.Rectangle) int {
	return min(area.Dx(), menuEms*s.em) - 2*s.pad
}

// rows draws as many of a list's rows as fit, around the selected one. If some are left out, two
// arrows lead to them.
func (s *screen) rows(area *image.Rectangle, count, selected, height int, draw func(i int, face image.Rectangle, look style)) {
	pitch := height + s.gap/2
	first, end := window(count, (area.Dy()+s.gap/2)/pitch, selected)
	if end-first < count {
		arrows := takeRight(area, s.buttonHeight())
		arrows = takeTop(&arrows, (end-first)*pitch-s.gap/2)
		takeRight(area, s.gap/2)
		s.button(takeTop(&arrows, arrows.Dy()/2-1), button{icon: upIcon, input: challenge.Press(challenge.Up)})
		takeTop(&arrows, 2)
		s.button(arrows, button{icon: downIcon, input: challenge.Press(challenge.Down)})
	}
	for i := first; i < end; i++ {
		row := takeTop(area, height)
		takeTop(area, s.gap/2)
		draw(i, padded(row, s.gap), s.strong.in(s.raised(row, i == selected)))
		s.hit(row, challenge.Pick(i))
	}
}

func (s *screen) list(area image.Rectangle, list *challenge.ListView) {
	height := s.em * 3
	if s.compact {
		area, height = centred(area, 22*s.em, area.Dy()), s.buttonHeight()+s.gap
	}
	room := s.menuCard(area, s.menuTitle(), len(list.Items)*(height+s.gap/2))
	s.rows(&room, len(list.Items), list.Selected, height, func(i int, face image.Rectangle, look style) {
		item := list.Items[i]
		title := challenge.Plain(item.Title)
		if item.Unfinished {
			title = challenge.Message{ID: "terminal.unfinished", Text: "{game} (unfinished)"}.With("game", title)
		}
		s.label(face, s.withIcon(item.Icon, s.say(title)), look)
	})
}

// detail gives up the description first, then the terms, and then shows fewer tiers at once.
func (s *screen) detail(area image.Rectangle, detail *challenge.DetailView) {
	height, width := s.em*23/10, s.menuWidth(area)
	if area.Dy() < 26*s.em {
		height = s.em * 18 / 10
	}
	pitch, terms := height+s.gap/2, strings.Join(detail.Terms, "  ·  ")
	tiers, options := len(detail.Tiers)*pitch, len(detail.Options)*pitch
	termsHeight := len(s.wrap(terms, s.small.typeface, width, 2))*s.small.lineHeight() + s.gap/2
	description := len(s.wrap(detail.Description, s.body.typeface, width, 5))*s.body.lineHeight() + s.gap
	room := s.menuCard(area, s.menuTitle(), description+tiers+s.gap+options+termsHeight)

	strip := takeBottom(&room, min(termsHeight, room.Dy()-options-2*pitch))
	s.paragraph(&strip, terms, s.small, 2)
	for _, option := range slices.Backward(detail.Options) {
		takeBottom(&room, s.gap/2)
		s.option(takeBottom(&room, height), option)
	}
	strip = takeTop(&room, min(description, room.Dy()-tiers))
	s.paragraph(&strip, detail.Description, s.body.in(s.theme.Muted), 5)
	if detail.NoOpponent {
		return
	}
	s.rows(&room, len(detail.Tiers), detail.Selected, height, func(i int, face image.Rectangle, look style) { s.tier(face, detail.Tiers[i], look) })
}

func (s *screen) tier(face image.Rectangle, tier challenge.TierView, look style) {
	if size := face.Dy() - s.em/8*2; !s.compact && size > 0 && s.skin.Shows(skin.Portraits) && s.art.portrait(tier.Portrait, "", size) != nil {
		s.portrait(takeLeft(&face, face.Dy()).Inset(s.em/8), tier.Portrait, tier.Label, "")
		takeLeft(&face, s.gap/2)
	}
	if tier.Locked { // what opens it matters more than what it would pay
		s.shape(takeLeft(&face, s.em*3/2), padlock, look.colour)
		if tier.Detail, tier.Reward = "", tier.Detail; s.isStaged() { // it is said beside the rows
			tier.Reward = ""
		}
	} else if tier.Beaten {
		s.shape(takeLeft(&face, s.em*3/2), tick, look.colour)
	}
	note := style{typeface: s.small.typeface, colour: look.colour}
	if s.isStaged() && s.textWidth(tier.Label+tier.Reward, look.typeface)+s.gap > face.Dx() {
		tier.Reward = "" // the terms have it too
	}
	s.label(takeRight(&face, min(s.textWidth(tier.Reward, note.typeface), face.Dx()/2)), tier.Reward, note.aligned(right))
	takeRight(&face, s.gap)
	s.label(takeLeft(&face, s.textWidth(tier.Label, look.typeface)), tier.Label, look)
	if takeLeft(&face, s.gap); s.textWidth(tier.Detail, note.typeface) <= face.Dx() {
		s.label(face, tier.Detail, note)
	}
}

// option shows all its values side by side, or if they do not fit, the chosen one between two arrows.
func (s *screen) option(area image.Rectangle, option challenge.OptionView) {
	look := s.small
	if option.Focused && s.hand.usesKeys {
		look = s.strong.in(s.theme.Accent)
	}
	s.label(takeLeft(&area, min(max(s.textWidth(option.Label, s.strong.typeface)+s.gap, area.Dx()/4), area.Dx()*2/5)), option.Label, look)
	choose := func(n int) challenge.Input {
		return challenge.Choose(option.ID, option.Values[(n+len(option.Values))%len(option.Values)].Value)
	}
	var values []button
	for n, value := range option.Values {
		values = append(values, button{label: value.Label, primary: n == option.Selected, input: choose(n)})
	}
	rows, widthOf := s.buttonRows(values, area.Dx(), 1)
	if len(rows) > 1 && option.Selected >= 0 && option.Selected < len(values) {
		values = []button{{icon: backIcon, input: choose(option.Selected - 1)}, values[option.Selected], {icon: nextIcon, input: choose(option.Selected + 1)}}
		s.button(takeLeft(&area, s.buttonHeight()), values[0])
		s.button(takeRight(&area, s.buttonHeight()), values[2])
		area, values = padded(area, s.gap/2), values[1:2]
	}
	s.buttonRow(area, values, widthOf)
}
