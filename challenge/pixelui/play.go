package pixelui

import (
	"cmp"
	"image"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/skin"
)

// The room for all but the board, in ems: at least and at most, beside it or below it.
const (
	narrowestColumn, widestColumn = 13, 22
	lowestFooter, highestFooter   = 13, 26
)

// play puts the rest beside the board or around it, whichever leaves the larger squares. That depends
// on the size, the grid and the seats alone, so the board stays where it is during a game.
func (s *screen) play(area image.Rectangle, play *challenge.PlayView) {
	if !hasGrid(play.Grid) {
		s.column(s.card(centred(area, menuEms*s.em, 30*s.em)), play, true)
		return
	}
	header := s.em*12/10 + s.strong.lineHeight()
	if play.Top != nil {
		header = s.em*12/10 + s.seatHeight(play.Top)
	}
	beside := squareSize(play.Grid, area.Size().Sub(image.Pt(narrowestColumn*s.em+s.gap, 0)))
	below := squareSize(play.Grid, area.Size().Sub(image.Pt(0, header+lowestFooter*s.em+2*s.gap)))
	if size := gridSize(play.Grid).Mul(beside); beside >= below && area.Dy()-size.Y >= 2*(s.seatCardHeight()+s.gap) {
		s.squarePlay(area, size, play)
		return
	}
	if beside >= below {
		// Some of the squares' size is worth giving up for a column that is comfortable to read.
		roomy := squareSize(play.Grid, area.Size().Sub(image.Pt(17*s.em+s.gap, 0)))
		board := gridSize(play.Grid).Mul(max(roomy, min(beside, 3*s.em)))
		area = centred(area, board.X+s.gap+widestColumn*s.em, max(board.Y, 30*s.em))
		s.boardWithin(takeLeft(&area, board.X), play)
		takeLeft(&area, s.gap)
		if area.Dy() >= 28*s.em {
			s.speechLines = 4
		}
		s.column(s.card(area), play, true)
		return
	}
	board := gridSize(play.Grid).Mul(below)
	area = centred(area, max(board.X, 26*s.em), header+board.Y+highestFooter*s.em)
	if top := s.card(takeTop(&area, header)); play.Top != nil {
		s.seat(top, play.Top)
	} else {
		s.title(top, play)
	}
	takeTop(&area, s.gap)
	s.boardWithin(takeTop(&area, board.Y), play)
	takeTop(&area, s.gap)
	s.column(s.card(area), play, false)
}

// seatCardHeight is that of a card for any seat, even one that speaks.
func (s *screen) seatCardHeight() int { return s.em*28/10 + s.speechLines*s.small.lineHeight() }

// squarePlay is for a picture with height to spare. The board takes all the width that it can, the seats
// go above and below it, and the narrow column makes up in height.
func (s *screen) squarePlay(area image.Rectangle, board image.Point, play *challenge.PlayView) {
	band := s.seatCardHeight() + s.gap
	area = centred(area, area.Dx(), board.Y+2*band)
	side := takeLeft(&area, board.X)
	takeLeft(&area, s.gap)
	above, below := takeTop(&side, band), takeBottom(&side, band)
	s.boardWithin(side, play)
	takeBottom(&above, s.gap)
	takeTop(&below, s.gap)
	if play.Top != nil {
		s.seat(s.card(takeBottom(&above, s.em*12/10+s.seatHeight(play.Top))), play.Top)
	}
	if play.Bottom != nil {
		s.seat(s.card(takeTop(&below, s.em*12/10+s.seatHeight(play.Bottom))), play.Bottom)
	}
	seatless := *play
	seatless.Top, seatless.Bottom = nil, nil
	s.column(s.card(area), &seatless, true)
}

// column gives out its room in the order of importance: the buttons, the seats, what is being said, the result, the panels.
func (s *screen) column(area image.Rectangle, play *challenge.PlayView, withHeader bool) {
	s.playButtons(&area, play)
	roomy := area.Dy() >= 16*s.em
	if withHeader && (roomy || play.Top == nil) {
		s.title(takeTop(&area, s.strong.lineHeight()), play)
		takeTop(&area, s.gap)
	}
	if withHeader && play.Top != nil && (roomy || play.End == nil) {
		s.seat(takeTop(&area, s.seatHeight(play.Top)), play.Top)
		takeTop(&area, s.gap)
	}
	if seat := play.Bottom; seat != nil && (roomy || play.End == nil && seat.Clock != nil) {
		takeBottom(&area, s.gap/2)
		s.seat(takeBottom(&area, s.seatHeight(seat)), seat)
		takeBottom(&area, s.gap/2)
	}
	if showsResult(play) {
		s.result(&area, play.End)
		for _, seat := range []*challenge.Seat{play.Top, play.Bottom} {
			// A character's last word stands for the story's ending, so it stays when its seat has no room.
			if seat != nil && !roomy && (withHeader || seat == play.Bottom) {
				s.wholeParagraph(&area, seat.Speech, s.small.in(s.theme.Speech).aligned(centre))
			}
		}
	} else {
		s.statusAndReview(&area, play)
	}
	if !hasGrid(play.Grid) && play.Dialog != nil {
		s.dialog(area, play.Dialog)
		return
	}
	s.panels(&area, play)
}

func showsResult(play *challenge.PlayView) bool {
	return play.End != nil && play.End.Step == play.End.Steps && play.End.Review == nil
}

// statusAndReview keeps the text from squeezing the graph until it cannot be hit.
func (s *screen) statusAndReview(area *image.Rectangle, play *challenge.PlayView) {
	if play.End == nil || play.End.Review == nil {
		s.status(area, play)
		return
	}
	kept := takeBottom(area, s.em*3/2).Dy()
	s.status(area, play)
	if area.Max.Y += kept; area.Dy() >= s.em {
		s.review(takeTop(area, min(5*s.em, s.bounds.Dy()/6)), play.End)
	}
	takeTop(area, s.gap)
}

func (s *screen) title(area image.Rectangle, play *challenge.PlayView) {
	if !s.skin.Shows(skin.Title) {
		return
	}
	tier := challenge.Plain(play.TierLabel)
	if play.Practice {
		tier = challenge.Message{ID: "terminal.practice", Text: "{tier} (practice)"}.With("tier", tier)
	}
	note := s.say(tier)
	// The tier matters more than the title, which the player has just chosen.
	s.label(takeRight(&area, s.textWidth(note, s.small.typeface)), note, s.small.aligned(right))
	if takeRight(&area, s.gap); area.Dx() > 4*s.em {
		s.label(area, s.view.Title, s.strong)
	}
}

// seatHeight keeps room for a character's speech, so that nothing jumps when it speaks.
func (s *screen) seatHeight(seat *challenge.Seat) int {
	if seat.Portrait != "" || seat.Speech != "" {
		return s.em*16/10 + s.speechLines*s.small.lineHeight()
	}
	return s.em * 18 / 10
}

func (s *screen) seat(area image.Rectangle, seat *challenge.Seat) {
	if seat.Portrait != "" && area.Dx() > 11*s.em && s.skin.Shows(skin.Portraits) {
		column := takeLeft(&area, min(area.Dy(), 4*s.em, area.Dx()/4))
		s.portrait(takeTop(&column, column.Dx()), seat.Portrait, seat.Name, seat.Occasion)
		takeLeft(&area, s.gap)
	}
	line := takeTop(&area, max(area.Dy()-s.speechLines*s.small.lineHeight(), min(area.Dy(), s.em*16/10)))
	s.nameLine(line, seat, s.strong, s.small)
	s.paragraph(&area, seat.Speech, s.small.in(s.theme.Speech), s.speechLines)
}

func (s *screen) nameLine(line image.Rectangle, seat *challenge.Seat, name, note style) {
	if clock := seat.Clock; clock != nil {
		ground, look := s.theme.Raised, s.strong.aligned(centre)
		switch {
		case clock.Running && clock.Low:
			ground, look = s.theme.Bad, look.in(s.theme.Card)
		case clock.Running:
			ground, look = s.theme.Accent, look.in(s.theme.OnAccent)
		case clock.Low:
			look = look.in(s.theme.Bad)
		}
		face := takeRight(&line, s.textWidth(clock.Text, look.typeface)+s.em)
		s.rounded(face, s.em/3, ground)
		s.label(face, clock.Text, look)
		takeRight(&line, s.gap/2)
	}
	s.label(takeLeft(&line, s.textWidth(seat.Name, s.strong.typeface)), seat.Name, name)
	if rating := challenge.Number(seat.Rating).String(); seat.Rating != 0 && s.skin.Shows(skin.Rating) && s.textWidth(rating, s.small.typeface)+s.gap <= line.Dx() {
		takeLeft(&line, s.gap)
		s.label(line, rating, note)
	}
}

func (s *screen) status(area *image.Rectangle, play *challenge.PlayView) {
	s.paragraph(area, play.Goal, s.body.in(s.theme.Accent), 4)
	s.paragraph(area, play.Status, s.strong.in(s.theme.tone(play.Tone)), 2)
	switch {
	case s.hand.typed != "":
		s.paragraph(area, "> "+s.hand.typed+"_", s.strong.in(s.theme.Accent), 1)
	case play.Question != nil:
		s.paragraph(area, play.Question.Price, s.body, 3)
	case s.view.Notice != "":
		s.paragraph(area, s.view.Notice, s.small.in(s.theme.Bad), 4)
	case play.Hint != "":
		s.paragraph(area, play.Hint, s.body.in(s.theme.Accent), 4)
	case play.Turn != play.Status:
		s.paragraph(area, play.Turn, s.small, 1)
	}
	s.paragraph(area, play.Stake, s.small.in(s.theme.Accent), 2)
	s.paragraph(area, play.Heading, s.small, 2)
	takeTop(area, s.gap)
}

// result gives up its story before its title and its reward.
func (s *screen) result(area *image.Rectangle, end *challenge.EndView) {
	tone := map[challenge.Result]challenge.Tone{challenge.Win: challenge.Good, challenge.Loss: challenge.Bad, challenge.Forfeit: challenge.Bad}
	title := cmp.Or(end.Title, s.view.Play.Status)
	look := s.headline.in(s.theme.tone(tone[end.Result])).aligned(centre)
	if large := s.fonts.face(2*s.em, true); s.isStaged() && s.textWidth(title, large) <= area.Dx() {
		look.typeface = large
	}
	s.label(takeTop(area, look.lineHeight()), title, look)
	s.paragraph(area, end.Reward, s.strong.aligned(centre), 2)
	for _, line := range end.Lines {
		s.wholeParagraph(area, line, s.small.aligned(centre))
	}
	takeTop(area, s.gap)
}

// wholeParagraph writes a text of little weight only if all of it fits.
func (s *screen) wholeParagraph(area *image.Rectangle, text string, look style) {
	if s.fits(text, look.typeface, *area) {
		s.paragraph(area, text, look, area.Dy())
	}
}
