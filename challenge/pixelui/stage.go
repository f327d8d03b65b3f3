package pixelui

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/skin"
)

// isStaged reports whether the screen is a scene: a character sits in front of the backdrop, and panels are no larger
// than what they hold.
func (s *screen) isStaged() bool {
	return s.compact || s.skin.Backdrop != "" || s.skin.Frames[skin.SpeechFrame].File != ""
}

// A speaker is who sits in the scene, and the box below them.
type speaker struct {
	challenge.Seat
	lines int // of speech, at most
}

// bust is the side of a speaker's portrait, or 0 if none is drawn.
func (s *screen) bust(who speaker) int {
	own := s.skin.CellSize(s.skin.Portraits[who.Portrait])
	switch {
	case !s.skin.Shows(skin.Portraits), own == image.Point{} && s.theme.Portraits[who.Portrait] == nil:
		return 0
	case s.art.crisp && own != image.Point{}:
		return max(s.art.whole(6*s.em, max(own.X, own.Y)), own.X, own.Y)
	}
	return min(11*s.em, s.bounds.Dy()*36/100)
}

func (s *screen) nameHeight() int { return s.strong.lineHeight() + s.gap/2 }

func (s *screen) speechHeight(who speaker, width int) int {
	if who.Name == "" && who.Speech == "" {
		return 0
	}
	height := 2*s.pad - s.gap/2 + len(s.wrap(who.Speech, s.body.typeface, width-2*s.pad-s.gap/2, who.lines))*s.body.lineHeight()
	if who.Name != "" {
		height += s.nameHeight()
	}
	return height
}

func (s *screen) speechBox(area image.Rectangle, who speaker) {
	if area.Empty() {
		return
	}
	frame, name := skin.SpeechFrame, s.strong.in(s.theme.Speech)
	if s.skin.Frames[frame].File == "" {
		frame, name = skin.PanelFrame, s.strong
	} else if who.Speech != "" {
		name.colour.A -= name.colour.A / 3
	}
	s.ground(area, frame, s.em*7/10, s.theme.Card)
	room := centred(area, area.Dx()-2*s.pad-s.gap/2, area.Dy()-2*s.pad+s.gap/2)
	if who.Name != "" {
		s.nameLine(takeTop(&room, s.nameHeight()), &who.Seat, name, s.small.in(name.colour))
	}
	s.paragraph(&room, who.Speech, s.body.in(s.theme.Speech), who.lines)
}

// sitter draws a speaker at the bottom of an area. Short of room they sink behind its edge, as long as the face shows.
func (s *screen) sitter(area image.Rectangle, who speaker) {
	size := s.bust(who)
	if size == 0 || area.Dy() < size/2 {
		return
	}
	corner := image.Pt(area.Min.X+max(area.Dx()/2-size, 0)/2+s.pad, max(area.Max.Y-size, min(area.Min.Y-s.pad, area.Max.Y-size*3/4)))
	corner.X = min(corner.X, area.Max.X-size)
	area.Min.Y -= s.pad
	overlay(part(s.image, area), corner, s.art.portrait(who.Portrait, who.Occasion, size))
}

// wings divides a wide area into the main part and the column beside it. The main part has a size for its room.
func (s *screen) wings(area image.Rectangle, sizeIn func(room image.Point) image.Point) (main, column image.Rectangle) {
	width := min(max(area.Dx()*36/100, 15*s.em), 20*s.em)
	if s.compact {
		width = min(max(area.Dx()*2/5, 15*s.em), 18*s.em)
	}
	size := sizeIn(area.Size().Sub(image.Pt(width+s.gap, 0)))
	area = centred(area, max(size.X, 16*s.em)+2*s.gap+width, max(size.Y, 22*s.em))
	column = takeRight(&area, width)
	takeRight(&area, s.gap)
	return area, column
}

// A filling is what a panel holds. It takes what it needs from the top of a room.
type filling func(s *screen, room *image.Rectangle)

// panelHeight leaves out the gap with which every filling ends.
func (s *screen) panelHeight(size image.Point, fill filling) int {
	if taken := s.measure(size.Sub(image.Pt(2*s.pad+s.gap/2, 2*s.pad-s.gap)), fill); taken > s.gap {
		return taken + 2*s.pad - s.gap
	}
	return 0
}

func (s *screen) panel(area image.Rectangle, fill filling) {
	if !area.Empty() {
		room := padded(s.card(area), s.gap/4)
		room.Max.Y += s.gap / 2
		fill(s, &room)
	}
}

// stageColumn seats the speaker on the middle line of the screen, with their words and a panel below. What must be said
// pushes them up, and the rest gets the room that is left.
func (s *screen) stageColumn(area image.Rectangle, who speaker, must, all filling) {
	needed, speech := s.panelHeight(area.Size(), must), s.speechHeight(who, area.Dx())
	for ; who.lines > 0 && needed+speech > area.Dy(); speech = s.speechHeight(who, area.Dx()) {
		who.lines--
	}
	if needed+speech > area.Dy() && who.Clock == nil {
		speech = 0
	}
	below := area.Max.Y - max(middle(s.bounds).Y, area.Min.Y) - speech
	roomy := max(below, area.Dy()-speech-max(s.bust(who), area.Dy()/3))
	height := max(min(needed, area.Dy()-speech), s.panelHeight(image.Pt(area.Dx(), roomy), all))
	if spare := below - height; s.bust(who) > 0 && spare > 0 {
		takeBottom(&area, spare)
	}
	s.panel(takeBottom(&area, height), all)
	box := takeBottom(&area, speech)
	s.sitter(area, who)
	s.speechBox(box, who)
}

// stageTop seats the speaker at the top of a tall screen: above their words, or short of room beside them.
func (s *screen) stageTop(area image.Rectangle, who speaker) {
	box := 2*s.pad + s.nameHeight() + 2*s.body.lineHeight()
	if size := s.bust(who); area.Dy() < box+size*3/4 {
		s.sitter(takeLeft(&area, size), who)
		area = takeBottom(&area, s.speechHeight(who, area.Dx()))
	} else {
		box = max(box, s.speechHeight(who, area.Dx()))
		s.sitter(takeTop(&area, area.Dy()-box), who)
	}
	s.speechBox(takeTop(&area, s.speechHeight(who, area.Dx())), who)
}

func (s *screen) topHeight(who speaker) int {
	if who.Name == "" && who.Speech == "" {
		return 0
	}
	return s.bust(who)*135/100 + 2*s.pad + s.nameHeight() + 2*s.body.lineHeight()
}

// stagedButtons lets all but help and steps share their rows, since there are few to spare.
func (s *screen) stagedButtons(area *image.Rectangle) {
	groups := s.viewButtons()
	for last := len(groups) - 1; last > 0; last-- {
		shared := slices.Concat(groups[last-1], groups[last])
		if rows, _ := s.buttonRows(shared, area.Dx(), len(shared)); len(rows) == 1 && groups[last-1][0].key.group == challenge.GameButtons {
			groups = slices.Replace(groups, last-1, last+1, shared)
		}
	}
	for _, group := range slices.Backward(groups) {
		s.buttonsAtBottom(area, group, max(len(group)/4, 1))
	}
}

// cast tells the character from the seats that have only a name and a clock.
func cast(play *challenge.PlayView) (who speaker, others []*challenge.Seat) {
	for _, seat := range []*challenge.Seat{play.Top, play.Bottom} {
		switch {
		case seat == nil:
		case who.Name == "" && (seat.Portrait != "" || seat.Speech != ""):
			who = speaker{*seat, 3}
		case seat.Clock != nil && !showsResult(play):
			others = append(others, seat)
		}
	}
	return who, others
}

func (s *screen) stagedPlay(area image.Rectangle, play *challenge.PlayView) {
	who, others := cast(play)
	if who.Name != "" { // the status says whose move it is
		terse := *play
		terse.Turn, play = "", &terse
	}
	state := func(s *screen, room *image.Rectangle, play *challenge.PlayView) {
		if s.skin.Shows(skin.Title) && s.bounds.Dy() >= 24*s.em {
			s.title(takeTop(room, s.nameHeight()), play)
		}
		for _, seat := range others {
			s.nameLine(takeTop(room, s.nameHeight()), seat, s.strong, s.small)
		}
		if showsResult(play) {
			s.result(room, play.End)
		} else {
			s.statusAndReview(room, play)
		}
	}
	must := func(s *screen, room *image.Rectangle) {
		brief := *play
		if showsResult(play) {
			end := *play.End
			end.Lines, brief.End = nil, &end
		}
		state(s, room, &brief)
	}
	all := func(s *screen, room *image.Rectangle) {
		if state(s, room, play); hasGrid(play.Grid) && !showsResult(play) {
			s.panels(room, play)
		}
	}
	mainSize := func(room image.Point) image.Point {
		if hasGrid(play.Grid) {
			return s.boardSize(play.Grid, room)
		}
		return image.Pt(min(room.X, 24*s.em), min(room.Y, 16*s.em))
	}
	var main image.Rectangle
	if s.bounds.Dx() >= s.bounds.Dy() {
		main, area = s.wings(area, mainSize)
		s.stagedButtons(&area)
		s.stageColumn(area, who, must, all)
	} else {
		footer := 3*(s.buttonHeight()+s.gap/2) + 2*s.pad + 3*s.body.lineHeight()
		size := mainSize(image.Pt(s.bounds.Dx(), area.Dy()-footer-min(s.topHeight(who), 5*s.em)))
		area = centred(area, max(size.X, 26*s.em), area.Dy())
		spare := area.Dy() - size.Y - footer - 2*s.gap
		s.stageTop(takeTop(&area, min(cmp.Or(s.topHeight(who), spare/2), spare)), who)
		if main = takeTop(&area, size.Y+2*s.gap); hasGrid(play.Grid) { // the board may use the margins
			main.Min.X, main.Max.X = s.bounds.Min.X, s.bounds.Max.X
		}
		s.stagedButtons(&area)
		s.panel(takeTop(&area, s.panelHeight(area.Size(), all)), all)
	}
	s.stagedMain(main, play)
}

// stagedMain draws the board, or in its place the panels of a game that has none.
func (s *screen) stagedMain(area image.Rectangle, play *challenge.PlayView) {
	panels := func(s *screen, room *image.Rectangle) { s.panels(room, play) }
	switch {
	case hasGrid(play.Grid):
		s.boardWithin(area, play)
	case play.Dialog != nil:
		s.dialog(area, play.Dialog)
	default:
		s.panel(centred(area, area.Dx(), s.panelHeight(area.Size(), panels)), panels)
	}
}

// stagedDetail has the chosen tier's character sit beside the list.
func (s *screen) stagedDetail(area image.Rectangle, detail *challenge.DetailView) {
	var tier challenge.TierView
	if detail.Selected >= 0 && detail.Selected < len(detail.Tiers) && !detail.NoOpponent {
		tier = detail.Tiers[detail.Selected]
	}
	who := speaker{challenge.Seat{Portrait: tier.Portrait, Speech: detail.Description}, 6}
	terms := func(s *screen, room *image.Rectangle) {
		switch {
		case s.view.Notice != "":
			s.paragraph(room, s.view.Notice, s.small.in(s.theme.Bad), 3)
		case tier.Locked:
			s.paragraph(room, tier.Detail, s.small.in(s.theme.Accent), 3)
		default:
			s.paragraph(room, strings.Join(detail.Terms, " · "), s.small, 4)
		}
		takeTop(room, s.gap)
	}
	pitch := s.buttonHeight() + s.gap/2
	height := 2*s.pad + s.headline.lineHeight() + s.gap/2 + (len(detail.Tiers)+len(detail.Options))*pitch
	if s.bounds.Dx() >= s.bounds.Dy() {
		var column image.Rectangle
		area, column = s.wings(area, func(room image.Point) image.Point { return image.Pt(min(room.X, 26*s.em), min(room.Y, height)) })
		s.stagedButtons(&column)
		s.stageColumn(column, who, terms, terms)
		area = centred(area, area.Dx(), height)
	} else {
		area = centred(area, menuEms*s.em, area.Dy())
		s.stageTop(takeTop(&area, min(s.topHeight(who)+s.body.lineHeight(), area.Dy()/3)), who)
		s.stagedButtons(&area)
		s.panel(takeBottom(&area, 2*s.pad+3*s.small.lineHeight()), terms)
		area = centred(area, area.Dx(), min(height, area.Dy()-s.gap))
	}
	room := s.card(area)
	s.paragraph(&room, s.menuTitle(), s.headline.in(s.theme.Accent), 1)
	takeTop(&room, s.gap)
	for _, option := range slices.Backward(detail.Options) {
		s.option(takeBottom(&room, s.buttonHeight()), option)
		takeBottom(&room, s.gap/2)
	}
	if !detail.NoOpponent {
		s.rows(&room, len(detail.Tiers), detail.Selected, s.buttonHeight(), func(i int, face image.Rectangle, look style) { s.tier(face, detail.Tiers[i], look) })
	}
}
